package population

import (
	"cmp"
	"math"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Allele is a working gene at a position.
type Allele struct {
	Position int           `json:"position"`
	Gene     genetics.Gene `json:"gene" ts:"string"`
}

// copiesIn counts a genome's copies of the allele, and its chromosomes that could have one. A Y is blank there.
func (a Allele) copiesIn(genome genetics.Genome) (copies, places int) {
	onY := genome.OnY(a.Position)
	for chromosome, has := range genome.Has(a.Position, a.Gene.Sequence()) {
		if onY[chromosome] {
			continue
		}
		if places++; has {
			copies++
		}
	}
	return copies, places
}

// Frequency is the allele's share of the chromosomes that could have it.
func (a Allele) Frequency(genomes []genetics.Genome) float64 {
	var census Census
	for _, genome := range genomes {
		census.add(a.copiesIn(genome))
	}
	return census.Frequency()
}

// Varying lists the alleles that some of the genomes' chromosomes have and others lack, in order of position.
// It leaves out genes on a Y, which [Allele.Frequency] does not count.
func Varying(genomes []genetics.Genome) (varying []Allele) {
	copies := map[Allele]int{}
	var yRegions []genetics.Span // of every chromosome, and mostly empty
	for _, genome := range genomes {
		regions := []genetics.Span{genome.YRegion(0), genome.YRegion(1)}
		for _, locus := range genome.Read() {
			for chromosome, has := range locus.On {
				if has && !locus.Gene.IsMarker() && !regions[chromosome].Contains(locus.Position) {
					copies[Allele{locus.Position, locus.Gene}]++
				}
			}
		}
		yRegions = append(yRegions, regions...)
	}
	for allele, count := range copies {
		places := 0
		for _, region := range yRegions {
			if !region.Contains(allele.Position) {
				places++
			}
		}
		if count < places {
			varying = append(varying, allele)
		}
	}
	slices.SortFunc(varying, func(a, b Allele) int { return cmp.Or(a.Position-b.Position, cmp.Compare(a.Gene, b.Gene)) })
	return varying
}

// Describe names an allele by the part that it lies in: "furry in the torso".
func (a Allele) Describe(body creature.Body) string {
	return a.Gene.String() + " in the " + body.OwnerOf(a.Position)
}

// Likeliest picks the allele to follow if none is chosen: the one that does most for a founder in a habitat.
func Likeliest(varying []Allele, genomes []genetics.Genome, habitat Habitat) (likeliest Allele) {
	most := -1.0
	for _, allele := range varying {
		// Has is quick, and rules most genomes out.
		carrier := genomes[slices.IndexFunc(genomes, func(g genetics.Genome) bool {
			return g.Has(allele.Position, allele.Gene.Sequence()) != [2]bool{} && allele.Frequency([]genetics.Genome{g}) > 0
		})]
		without := carrier
		for i, chromosome := range without.Chromosomes {
			without.Chromosomes[i] = chromosome.Overwrite(allele.Position, allele.Gene.Dormant())
		}
		if effect := math.Abs(habitat.Fitness(creature.Grow(carrier)) - habitat.Fitness(creature.Grow(without))); effect > most {
			likeliest, most = allele, effect
		}
	}
	return likeliest
}
