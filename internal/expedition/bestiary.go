package expedition

import (
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/wilds"
)

// GeneSources is a gene, and the known species that have it.
type GeneSources struct {
	Gene    string   `json:"gene"`
	Effect  string   `json:"effect"`
	Sources []Source `json:"sources"`
}

// Source is a species that has a gene, the parts that hold it, and where the player came by it.
type Source struct {
	Species string   `json:"species"`
	Parts   []string `json:"parts"`
	Where   string   `json:"where"`
}

// GeneSources traces the genes that decide a trip, those of coats and organs, to the starting stock and the player's catches.
func (j *Journal) GeneSources() []GeneSources {
	var index []GeneSources
	for _, gene := range []genetics.Gene{genetics.Furry, genetics.Leaf, genetics.Scaled, genetics.Wing, genetics.Tooth, genetics.Eye} {
		entry := GeneSources{gene.String(), gene.Effect(), []Source{}}
		add := func(species string, genome genetics.Genome, where string) {
			body := creature.Grow(genome)
			if parts := body.Matching(gene.Sequence()); where != "" && len(parts) > 0 {
				entry.Sources = append(entry.Sources, Source{spelling.Capitalised(species), body.Names(creature.SetOf(parts...)), where})
			}
		}
		for _, name := range creature.SpeciesNames() {
			genome, _ := creature.Species(name) // it is listed
			add(name, genome, "Starting stock")
		}
		for _, species := range wilds.AllSpecies() {
			add(string(species), species.Design().Genome(), j.Bestiary[species].Caught)
		}
		index = append(index, entry)
	}
	return index
}

// CreditCatches adds the species of some catches that the journal has no record of, going by their names.
func (j *Journal) CreditCatches(names []string) {
	for _, species := range wilds.AllSpecies() {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, spelling.Capitalised(string(species))) }) {
			j.Sight(species, "The Wilds", true)
		}
	}
}
