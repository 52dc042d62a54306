package cli

import (
	"github.com/vivarium/vivarium/internal/lab"
)

type labGenesCmd struct {
	JSON bool `help:"Print JSON."`
}

func (labGenesCmd) Help() string {
	return "Example:\n\n\tvivarium lab genes --json"
}

func (c labGenesCmd) Run(con *console) error {
	if c.JSON {
		return con.printJSON(lab.CodeBook())
	}
	for _, gene := range lab.CodeBook() {
		con.printf("%-9s %-13s %s\n", gene.Name, gene.Sequence, gene.Effect)
	}
	return nil
}
