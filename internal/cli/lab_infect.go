package cli

import (
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
)

type labInfectCmd struct {
	creatureArg
	Find    string `required:"" placeholder:"SEQ" help:"The sequence to look for, or a gene's name."`
	Replace string `required:"" placeholder:"SEQ" help:"What to put there. A shorter one is padded; a longer one overwrites what follows."`
	dnaOutput
}

func (labInfectCmd) Help() string {
	return "Examples:\n\n\tvivarium lab infect bunny.fasta --find ABCCDBDC --replace ADCDBDDC\n" +
		"\tvivarium lab infect bunny.fasta --find furry --replace scaled -o scaly.fasta"
}

func (c labInfectCmd) Run(con *console) error {
	virus, err := genetics.NewVirus(c.Find, c.Replace)
	if err != nil {
		return usageError{err}
	}
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	infection := virus.Infect(file.Genome)
	if !infection.Took() {
		con.warnf("the sequence %s is on neither chromosome", virus.Find)
	}
	for _, warning := range lab.BreakageWarnings(creature.Grow(file.Genome), infection) {
		con.warnf("%s", warning)
	}
	return c.writeChanged(con, file, infection.Genome)
}
