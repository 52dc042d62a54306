package cli

import (
	"fmt"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/wilds"
)

type labNewCmd struct {
	Species string `arg:"" names:"species" help:"bunny, bird or tree; or from the Wilds, tortoise, snapper, moth, peeper, cactus or mammoth."`
	dnaOutput
}

func (labNewCmd) Help() string {
	return "Example:\n\n\tvivarium lab new bunny -o bunny.fasta"
}

func (c labNewCmd) Run(con *console) error {
	genome, err := speciesGenome(c.Species)
	if err != nil {
		return usageError{err}
	}
	return con.write(c.Output, genetics.File{Name: strings.ToLower(c.Species), Genome: genome}.Write)
}

func speciesNames() []string {
	names := creature.SpeciesNames()
	for _, species := range wilds.AllSpecies() {
		names = append(names, string(species))
	}
	return names
}

// speciesGenome gives a starting species, or a wild one pure-bred, with none of its variants.
func speciesGenome(name string) (genetics.Genome, error) {
	for _, species := range wilds.AllSpecies() {
		if strings.EqualFold(strings.TrimSpace(name), string(species)) {
			return species.Design().Genome(), nil
		}
	}
	genome, err := creature.Species(name)
	if err != nil {
		err = fmt.Errorf("there is no species called %q; choose from %s", name, strings.Join(speciesNames(), ", "))
	}
	return genome, err
}
