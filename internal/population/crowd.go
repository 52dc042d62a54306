package population

import (
	"context"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Individual is one creature of a crowd. Those with the same DNA may be the same pointer.
type Individual struct {
	creature.Body
	Copies, Places int // of A, and where it could be
}

// Genotype is AA, Aa or aa, or for a male's X, AY or aY.
func (i *Individual) Genotype() string {
	return strings.Repeat("A", i.Copies) + strings.Repeat("a", i.Places-i.Copies) + strings.Repeat("Y", 2-i.Places)
}

func (a Allele) grow(genome genetics.Genome) *Individual {
	copies, places := a.copiesIn(genome)
	return &Individual{creature.Grow(genome), copies, places}
}

// Crowd is one generation of one island.
type Crowd struct {
	Members []*Individual
	Fitness []float64 // of each member
}

// Census counts the crowd.
func (c Crowd) Census() (census Census) {
	for _, member := range c.Members {
		census.add(member.Copies, member.Places)
	}
	return census
}

// Genomes lists each member's.
func (c Crowd) Genomes() (genomes []genetics.Genome) {
	for _, member := range c.Members {
		genomes = append(genomes, member.Genome)
	}
	return genomes
}

// MeanFitness is the share of the crowd that is expected to survive.
func (c Crowd) MeanFitness() (mean float64) {
	for _, fitness := range c.Fitness {
		mean += fitness
	}
	return mean / float64(len(c.Members))
}

// Breed runs the line with a number as real creatures, and shows each generation's crowds, one for each island.
// It stops early if the population dies out, or if show returns false.
func Breed(ctx context.Context, s Settings, f Founders, number int, show func(generation int, crowds []Crowd) bool) (Line, error) {
	b := breeder{Settings: s, followed: f.Followed, rng: genetics.NewRand(s.Seed, uint64(number))}
	line, crowds := make(Line, len(s.Islands)), make([]Crowd, len(s.Islands))
	grown := map[genetics.Genome]*Individual{}
	for i, island := range s.Islands {
		for _, genome := range f.first(island, s.Size) {
			if grown[genome] == nil {
				grown[genome] = f.Followed.grow(genome)
			}
			crowds[i].Members = append(crowds[i].Members, grown[genome])
		}
	}
	for generation := 0; crowds != nil; generation++ {
		for i, island := range s.Islands {
			crowds[i].judge(island.eraAt(generation))
			line.extend(i, crowds[i].Census().Frequency())
		}
		if !show(generation, crowds) || generation == s.Generations {
			break
		}
		var err error
		if crowds, err = b.next(ctx, crowds, s.sizeAt(generation+1)); err != nil {
			return nil, err
		}
	}
	return line, nil
}

func (c *Crowd) judge(era Era) {
	habitat, err := FindHabitat(era.Habitat)
	judged := map[*Individual]float64{}
	for _, member := range c.Members {
		fitness, known := judged[member]
		switch {
		case known:
		case err == nil:
			fitness = habitat.Fitness(member.Body)
		default: // a male with one place for the gene counts as a homozygote
			fitness = era.Fitness[2-2*member.Copies/max(member.Places, 1)]
		}
		judged[member], c.Fitness = fitness, append(c.Fitness, fitness)
	}
}
