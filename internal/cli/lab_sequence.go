package cli

import (
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/lab"
)

type labSequenceCmd struct {
	creatureArg
	Dormant bool `help:"List instead the genes that are one letter from working."`
	JSON    bool `help:"Print JSON."`
}

func (labSequenceCmd) Help() string {
	return "Positions count from 0.\n\nExample:\n\n\tvivarium lab sequence bunny.fasta"
}

func (c labSequenceCmd) Run(con *console) error {
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	body := creature.Grow(file.Genome)
	readings := lab.GenesAndTags(body)
	if c.Dormant {
		readings = lab.Readings(body, file.Genome.Dormant())
	}
	if c.JSON {
		return con.printJSON(readings)
	}
	con.printf("position  gene      copies  part\n")
	for _, reading := range readings {
		con.printf("%8d  %-9s %6d  %s\n", reading.Position, reading.Gene, reading.Copies, reading.Part)
	}
	return nil
}
