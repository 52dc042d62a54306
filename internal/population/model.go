package population

import (
	"context"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Model is a population reduced to its followed gene, for when fitness depends on nothing else.
// It has the same law as a crowd of creatures, and is several hundred times as fast.
type Model struct {
	settings Settings
	first    []Census
	habitats map[string][]float64 // the fitness of AA, Aa and aa in each
}

// NewModel returns the model of a run, if there is one: a habitat judges all of a founder's genes, not one.
func NewModel(s Settings, f Founders) (Model, bool) {
	m := Model{settings: s, habitats: map[string][]float64{}}
	for _, island := range s.Islands {
		var census Census
		for _, genome := range f.first(island, s.Size) {
			census.add(f.Followed.copiesIn(genome))
		}
		m.first = append(m.first, census)
		for _, era := range island.Eras {
			habitat, err := FindHabitat(era.Habitat)
			if err != nil || m.habitats[era.Habitat] != nil {
				continue
			}
			if f.stock == nil {
				return Model{}, false
			}
			for _, genome := range f.Genomes {
				m.habitats[era.Habitat] = append(m.habitats[era.Habitat], habitat.Fitness(creature.Grow(genome)))
			}
		}
	}
	return m, f.mendelian() && (s.BackMutation == 0 || f.wakeable())
}

// Fitness is that of AA, Aa and aa in an era.
func (m Model) Fitness(era Era) []float64 {
	if era.Habitat == "" {
		return era.Fitness
	}
	return m.habitats[era.Habitat]
}

// shares are the shares of AA, Aa and aa, or anything in proportion to them.
type shares [3]float64

func (g Genotypes) shares() shares { return shares{float64(g[0]), float64(g[1]), float64(g[2])} }

// young is what one island's parents are expected to give. It is false if none survives.
func (m Model) young(parents shares, fitness []float64) (shares, bool) {
	s := m.settings
	gives := [3]float64{1 - s.Mutation, (1 - s.Mutation + s.BackMutation) / 2, s.BackMutation} // the chance of A in a gamete
	var total, p float64
	var selfed shares
	for genotype, share := range parents {
		weight := float64(share * fitness[genotype])
		total, p = total+weight, p+float64(weight*gives[genotype])
		selfed = selfed.plus(randomMating(gives[genotype]), weight)
	}
	if total == 0 {
		return shares{}, false
	}
	return shares{}.plus(randomMating(p/total), 1-s.Selfing).plus(selfed, s.Selfing/total), true
}

func randomMating(p float64) shares { return shares{p * p, 2 * p * (1 - p), (1 - p) * (1 - p)} }

func (s shares) plus(other shares, weight float64) shares {
	for i := range s {
		s[i] += float64(other[i] * weight)
	}
	return s
}

// follow runs a line. Chance, if any, is in how it turns expected shares into a generation.
func (m Model) follow(born func(expected shares, size int) shares) Line {
	s := m.settings
	line, islands := make(Line, len(s.Islands)), make([]shares, len(s.Islands))
	for i, census := range m.first {
		islands[i] = census.Genotypes.shares()
		line.extend(i, census.Frequency())
	}
	for generation := range s.Generations {
		var natives [MaxIslands]shares
		for i, island := range s.Islands {
			var survives bool
			if natives[i], survives = m.young(islands[i], m.Fitness(island.eraAt(generation))); !survives {
				return line
			}
		}
		for i := range islands {
			expected := natives[i]
			if len(islands) > 1 {
				expected = shares{}.plus(expected, 1-s.Migration).plus(natives[1-i], s.Migration)
			}
			next := born(expected, s.sizeAt(generation+1))
			islands[i] = next
			line.extend(i, (next[0]+next[1]/2)/(next[0]+next[1]+next[2]))
		}
	}
	return line
}

// Theory is the line of a population too large for chance to matter.
func (m Model) Theory() Line {
	return m.follow(func(expected shares, _ int) shares { return expected })
}

// Line runs the line with a number. Each has its own stream of the seed.
func (m Model) Line(ctx context.Context, number int) (Line, error) {
	rng := genetics.NewRand(m.settings.Seed, uint64(number))
	var err error
	line := m.follow(func(expected shares, size int) shares {
		if err == nil {
			err = checkpoint.Pass(ctx)
		}
		if err != nil {
			return shares{} // and so the line ends
		}
		return draw(expected, size, rng).shares()
	})
	return line, err
}

func draw(expected shares, size int, rng *rand.Rand) (drawn Genotypes) {
	if expected[0] == 1 || expected[2] == 1 { // most lines spend most of a long run fixed
		return Genotypes{size * int(expected[0]), 0, size * int(expected[2])}
	}
	for range size {
		x := rng.Float64()
		drawn[atLeast(x, expected[0])+atLeast(x, 1-expected[2])]++
	}
	return drawn
}

// atLeast compiles without a branch, which here would be guessed wrong half the time.
func atLeast(x, threshold float64) int {
	if x >= threshold {
		return 1
	}
	return 0
}
