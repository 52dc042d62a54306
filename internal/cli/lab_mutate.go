package cli

import (
	"github.com/vivarium/vivarium/internal/lab"
)

type labMutateCmd struct {
	creatureArg
	chanceFlag
	dnaOutput
	Aim     string `placeholder:"PART" help:"Give one part, such as 'hind leg', a strong dose."`
	Uniform bool   `help:"Use plain radiation, which shields nothing and wakes nothing on purpose."`
}

func (labMutateCmd) Help() string {
	return "What visibly changed goes to standard error.\n\nExample:\n\n\tvivarium lab mutate bunny.fasta --aim head --seed 7 -o mutant.fasta"
}

func (c labMutateCmd) Run(con *console) error {
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	mutant, err := lab.Dose{Aim: c.Aim, Uniform: c.Uniform}.Give(file.Genome, c.seed(con))
	if err != nil {
		return err
	}
	return c.writeChanged(con, file, mutant)
}
