package expedition

import (
	"iter"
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
// A gene that neither has is traced to the first stock with it that the player has worked on.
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
		for e, founder := range j.stocks() {
			if len(entry.Sources) == 0 {
				add(founder.Name, founder.Genome, "Stock of "+e.Title)
			}
		}
		index = append(index, entry)
	}
	return index
}

// stocks yields the founders of the expeditions on which the player has made a move.
func (j *Journal) stocks() iter.Seq2[*Expedition, Founder] {
	return func(yield func(*Expedition, Founder) bool) {
		for _, e := range All() {
			attempt := j.Attempts[e.Name]
			for _, founder := range e.Stock {
				if attempt != nil && (len(attempt.Steps) > 0 || attempt.Best != nil) && !yield(e, founder) {
					return
				}
			}
		}
	}
}

// Credit adds the species that the player knows other than from a trip on record:
// those of the stocks, and of some catches in the lab, going by their names.
func (j *Journal) Credit(names []string) {
	for _, species := range wilds.AllSpecies() {
		for e, founder := range j.stocks() {
			if strings.EqualFold(founder.Name, string(species)) {
				j.Sight(species, e.Title, false)
			}
		}
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, spelling.Capitalised(string(species))) }) {
			j.Sight(species, "The Wilds", true)
		}
	}
}
