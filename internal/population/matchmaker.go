package population

import (
	"math/rand/v2"
	"sort"

	"github.com/vivarium/vivarium/internal/genetics"
)

// matchmaker draws parents from a crowd in proportion to their fitness.
type matchmaker struct {
	members []*Individual
	// For each sex, the running total of fitness over the members that it can mate with.
	totals map[genetics.Sex][]float64
}

func newMatchmaker(crowd Crowd) matchmaker {
	m := matchmaker{crowd.Members, map[genetics.Sex][]float64{}}
	for _, sex := range []genetics.Sex{genetics.NoSex, genetics.Female, genetics.Male} {
		totals, total := make([]float64, len(crowd.Members)), 0.0
		for i, member := range crowd.Members {
			if sex.Mates(member.Sex) {
				total += crowd.Fitness[i]
			}
			totals[i] = total
		}
		m.totals[sex] = totals
	}
	return m
}

// couple gives no second parent if there is no couple to be had.
func (m matchmaker) couple(selfing float64, rng *rand.Rand) (first, second *Individual) {
	first = m.mateFor(genetics.NoSex, rng)
	if first == nil || first.Sex == genetics.NoSex && rng.Float64() < selfing {
		return first, first
	}
	return first, m.mateFor(first.Sex, rng)
}

func (m matchmaker) mateFor(sex genetics.Sex, rng *rand.Rand) *Individual {
	totals := m.totals[sex]
	if total := totals[len(totals)-1]; total > 0 {
		return m.members[sort.SearchFloat64s(totals, (1-rng.Float64())*total)]
	}
	return nil
}
