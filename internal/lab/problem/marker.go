package problem

import (
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// marker is one gene with a plain effect. Its working allele is dominant, and its broken one recessive.
type marker struct {
	gene     genetics.Gene
	position int
	letter   string // of the dominant allele
	noun     string // what it gives: "an eye on the tail"
	trait    string
}

func markerIn(slot creature.Slot, gene genetics.Gene, letter, noun, aspect string) marker {
	return marker{gene, slot.Locus(gene), letter, noun, creature.Trait{Part: slot.String(), Aspect: aspect}.String()}
}

// Markers near the two ends of the chromosome are 3,000 bases or more apart, so they assort almost independently.
func nearMarkers() []marker {
	return []marker{
		markerIn(creature.Torso, genetics.Wing, "W", "a wing on the back", "wings"),
		markerIn(creature.Tail, genetics.Eye, "E", "an eye on the tail", "eyes"),
		markerIn(creature.Tail, genetics.Tooth, "T", "a fang on the tail", "teeth"),
	}
}

func farMarkers() []marker {
	return []marker{
		markerIn(creature.BackEar, genetics.Leaf, "G", "a leaf for a back ear", "texture"), // not L, whose l passes for an I
		markerIn(creature.FrontEar, genetics.Scaled, "S", "a scaly front ear", "texture"),
		markerIn(creature.BackEar, genetics.Wing, "F", "feathers on the back ear", "wings"),
	}
}

// plainBunny has no dormant genes, so that a problem's markers are the only ones to find afterwards.
func plainBunny() creature.Design { return withoutDormant(creature.Bunny()) }

func withoutDormant(design creature.Design) creature.Design {
	for slot, plan := range design {
		plan.Dormant = nil
		design[slot] = plan
	}
	return design
}

// alleles says which chromosomes have a marker's working allele.
type alleles [2]bool

var (
	homozygous   = alleles{true, true}
	heterozygous = alleles{true, false}
	recessive    = alleles{}
)

func (m marker) plant(genome genetics.Genome, working alleles) genetics.Genome {
	for i := range genome.Chromosomes {
		allele := m.gene.Dormant()
		if working[i] {
			allele = m.gene.Sequence()
		}
		genome.Chromosomes[i] = genome.Chromosomes[i].Overwrite(m.position, allele)
	}
	return genome
}

// spell writes a genotype, the dominant allele first: "Ee".
func (m marker) spell(working alleles) string {
	switch lower := strings.ToLower(m.letter); working {
	case homozygous:
		return m.letter + m.letter
	case recessive:
		return lower + lower
	default:
		return m.letter + lower
	}
}

// pair is two markers in one design.
type pair struct {
	base          creature.Design
	first, second marker
}

type genotype [2]alleles

func (p pair) stock(name string, g genotype) Stock {
	return Stock{name, p.second.plant(p.first.plant(p.base.Genome(), g[0]), g[1])}
}

func (p pair) spell(g genotype) string { return p.first.spell(g[0]) + " " + p.second.spell(g[1]) }

func (p pair) question(name string, among []genotype, right int) Question {
	choices := make([]string, len(among))
	for i, g := range among {
		choices[i] = p.spell(g)
	}
	return choice("What is the genotype of "+name+"?", choices, right)
}
