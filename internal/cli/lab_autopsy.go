package cli

import (
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/lab"
)

type labAutopsyCmd struct {
	creatureArg
	JSON bool `help:"Print JSON."`
}

func (labAutopsyCmd) Help() string {
	return "Each part comes with its own DNA. The file is not harmed.\n\nExample:\n\n\tvivarium lab autopsy bunny.fasta --json"
}

func (c labAutopsyCmd) Run(con *console) error {
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	torso := lab.Dissect(creature.Grow(file.Genome))
	if c.JSON {
		return con.printJSON(torso)
	}
	printFinding(con, torso, "")
	return nil
}

func printFinding(con *console, part lab.Finding, indent string) {
	con.printf("%s%s: %s; size %d, stretch %d, at %d°\n", indent, part.Name, part.Description, part.Size, part.Stretch, part.Angle)
	if part.DNA[0] == part.DNA[1] {
		con.printf("%s  both: %s\n", indent, part.DNA[0])
	} else {
		con.printf("%s  1: %s\n%s  2: %s\n", indent, part.DNA[0], indent, part.DNA[1])
	}
	for _, child := range part.Children {
		printFinding(con, child, indent+"    ")
	}
}
