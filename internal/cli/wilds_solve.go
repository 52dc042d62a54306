package cli

import (
	"github.com/vivarium/vivarium/internal/genetics"
)

type wildsSolveCmd struct {
	Name string `arg:"" names:"expeditions" help:"An expedition's name, or daily."`
	dateFlag
	Output string `short:"o" placeholder:"FILE" help:"Save the DNA of the creature that finished, or print it alone with -."`
	JSON   bool   `name:"json" help:"Print the result as JSON."`
}

func (wildsSolveCmd) Help() string {
	return "It takes the solution's steps from the stock, and then lets the auto pilot try what the last one made.\n\n" +
		"Example:\n\n\tvivarium wilds solve skip-a-generation -o finisher.fasta"
}

type solution struct {
	Solved bool     `json:"solved"`
	Moves  int      `json:"moves"`
	Par    int      `json:"par"`
	Steps  []string `json:"steps"`
}

func (c wildsSolveCmd) Run(con *console) error {
	if c.JSON && c.Output == standardStream {
		return usagef("--json and -o - both need standard output; give -o a file")
	}
	e, err := c.findExpedition(c.Name)
	if err != nil {
		return usagef("%v; see `vivarium wilds list`", err)
	}
	pen, finisher, err := e.Solve()
	if err != nil {
		return err
	}
	if finisher != nil && c.Output != "" {
		err := con.write(c.Output, genetics.File{Name: finisher.Name, Genome: finisher.Genome}.Write)
		if err != nil || c.Output == standardStream {
			return err
		}
	}
	result := solution{Solved: finisher != nil, Moves: pen.Moves(), Par: e.Par()}
	for _, step := range pen.Steps {
		result.Steps = append(result.Steps, pen.Describe(step))
	}
	if c.JSON {
		return con.printJSON(result)
	}
	for _, step := range result.Steps {
		con.printf("%s\n", step)
	}
	if finisher == nil {
		con.printf("Nothing got through.\n")
	} else {
		con.printf("%s got through. Moves: %d, against a par of %d.\n", finisher.Name, result.Moves, result.Par)
	}
	return nil
}
