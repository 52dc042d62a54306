package wilds

import (
	"math/rand/v2"

	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
)

// Species names a kind of wild creature.
type Species string

// The wild species.
const (
	Tortoise Species = "tortoise"
	Snapper  Species = "snapper"
	Moth     Species = "moth"
	Peeper   Species = "peeper"
	Cactus   Species = "cactus"
	Mammoth  Species = "mammoth"
)

// AllSpecies lists the wild species.
func AllSpecies() []Species { return []Species{Tortoise, Snapper, Moth, Peeper, Cactus, Mammoth} }

// Design returns the species' typical chromosome, with none of its variants.
func (s Species) Design() c.Design { return s.kind().design }

// allele is one gene in one slot.
type allele struct {
	slot c.Slot
	gene g.Gene
}

// kind is all that makes a species.
type kind struct {
	design c.Design
	temper temper
	// recessive is broken on one chromosome of every individual, so it shows only in inbred young.
	recessive allele
	// variants are dormant in the design. Each works on some of the population's chromosomes.
	variants []allele
}

// Individual returns the genome of one member of the species.
func (s Species) Individual(rng *rand.Rand) g.Genome {
	const variantFrequency = 0.25
	k := s.kind()
	genome := c.Pair(k.withVariantsDormant(), k.withVariantsDormant().Break(k.recessive.slot, k.recessive.gene))
	body := c.Grow(genome)
	for _, locus := range genome.Dormant() {
		if !k.varies(body.OwnerOf(locus.Position), locus.Gene) {
			continue
		}
		for i := range genome.Chromosomes {
			if rng.Float64() < variantFrequency {
				genome.Chromosomes[i] = genome.Chromosomes[i].Overwrite(locus.Position, locus.Gene.Sequence())
			}
		}
	}
	return genome
}

func (k kind) withVariantsDormant() c.Design {
	design := k.design
	for _, variant := range k.variants {
		design = design.Add(variant.slot, variant.gene).Break(variant.slot, variant.gene)
	}
	return design
}

func (k kind) varies(slot string, gene g.Gene) bool {
	for _, variant := range k.variants {
		if variant.slot.String() == slot && variant.gene == gene {
			return true
		}
	}
	return false
}
