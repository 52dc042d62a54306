package cli

import (
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

type labNewCmd struct {
	Species string `arg:"" names:"species" help:"bunny, bird or tree."`
	dnaOutput
}

func (labNewCmd) Help() string {
	return "Example:\n\n\tvivarium lab new bunny -o bunny.fasta"
}

func (c labNewCmd) Run(con *console) error {
	genome, err := creature.Species(c.Species)
	if err != nil {
		return usageError{err}
	}
	return con.write(c.Output, genetics.File{Name: strings.ToLower(c.Species), Genome: genome}.Write)
}
