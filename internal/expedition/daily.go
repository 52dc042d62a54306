package expedition

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/wilds"
)

const (
	dailyPrefix = "daily-"
	dailyStock  = 4

	fewestStretches, mostStretches = 3, 5
	// fewestFit of the last litter must suit the course, so that the right crosses do not also need luck.
	fewestFit = 2
)

// DailyName is the name of a day's expedition. A day is written as 2026-12-25.
func DailyName(day string) string { return dailyPrefix + day }

// DayOf returns the day in the name of a daily expedition.
func DayOf(name string) (day string, daily bool) { return strings.CutPrefix(name, dailyPrefix) }

// Daily makes a day's expedition. Attempts are replayed on it, so it must never change.
func Daily(day string) (*Expedition, error) {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return nil, refuse("a day is written as 2026-12-25, not %q", day)
	}
	e := Generate(genetics.NewRand(uint64(date.Unix()), 0))
	e.Name, e.Title, e.Day = DailyName(day), "Daily expedition", day
	e.Story = "Everyone has this stock and this land today, and the same litters. Every move counts."
	return e, nil
}

// Generate makes an expedition that has yet to be named. It breeds a real pedigree, lays out
// a course that suits its last litter and no first hybrid, and lets the autopilot prove it.
func Generate(rng *rand.Rand) *Expedition {
	founders := speciesSample(rng)
	unbred := traitsOfHybrids(founders, rng)
	for {
		e := &Expedition{Tools: []Tool{Cross}, Course: wilds.Course{Seed: rng.Uint64(), Bindings: 3}}
		for _, i := range rng.Perm(len(founders))[:dailyStock] {
			e.Stock = append(e.Stock, founders[i])
		}
		if e.fitCourse(e.breedPedigree(rng), unbred, rng) {
			return e
		}
	}
}

// speciesSample returns one creature of each species, tame or wild.
func speciesSample(rng *rand.Rand) []Founder {
	founders := []Founder{pure("Bunny", creature.Bunny()), pure("Bird", creature.Bird()), pure("Tree", creature.Tree())}
	for _, species := range wilds.AllSpecies() {
		founders = append(founders, Founder{spelling.Capitalised(string(species)), species.Individual(rng)})
	}
	return founders
}

// traitsOfHybrids measures each founder, and some young of every pair.
func traitsOfHybrids(founders []Founder, rng *rand.Rand) []wilds.Traits {
	const young = 4
	var all []wilds.Traits
	for i, a := range founders {
		all = append(all, traitsOf(a.Genome))
		for _, b := range founders[:i] {
			for range young {
				all = append(all, traitsOf(genetics.Cross(a.Genome, b.Genome, rng)))
			}
		}
	}
	return all
}

func traitsOf(genome genetics.Genome) wilds.Traits { return wilds.Measure(genome).Laden().Traits }

// breedPedigree crosses two founders, and their young with a third or with the young of the other two.
// It sets the solution, and returns the last litter.
func (e *Expedition) breedPedigree(rng *rand.Rand) []Creature {
	pen := e.NewPen()
	cross := func(a, b int) []Creature {
		litter, _ := pen.Apply(crossing(a, b)) // both are in the pen, and it has moves to spare
		return litter
	}
	order := rng.Perm(dailyStock)
	hybrid, mate := cross(order[0], order[1])[0].Number, order[2]
	if rng.IntN(2) == 0 {
		mate = cross(order[2], order[3])[0].Number
	}
	litter := cross(hybrid, mate)
	e.Solution = pen.Steps
	return litter
}

// fitCourse lays out a course round one of a litter, and reports whether it makes a fair puzzle.
func (e *Expedition) fitCourse(litter []Creature, unbred []wilds.Traits, rng *rand.Rand) bool {
	chosen := litter[rng.IntN(len(litter))]
	stretches := stretchesFor(traitsOf(chosen.Genome))
	rng.Shuffle(len(stretches), func(i, j int) { stretches[i], stretches[j] = stretches[j], stretches[i] })
	if len(stretches) < fewestStretches {
		return false
	}
	e.Course.Stretches = stretches[:min(len(stretches), mostStretches)]
	fit := 0
	for _, young := range litter {
		if e.Course.Suits(traitsOf(young.Genome)) {
			fit += young.Alike
		}
	}
	return fit >= fewestFit && !slices.ContainsFunc(unbred, e.Course.Suits) && !e.fallsToOneMove() && e.isCrossedBy(chosen.Genome)
}

func (e *Expedition) fallsToOneMove() bool {
	for a := range e.Stock {
		for b := range a + 1 {
			litter, _ := e.NewPen().Apply(crossing(a, b)) // as in breedPedigree
			if slices.ContainsFunc(litter, func(c Creature) bool { return e.Course.Suits(traitsOf(c.Genome)) }) {
				return true
			}
		}
	}
	return false
}

// stretchesFor lists the stretches that a body can cross. Their limits leave room for its like.
func stretchesFor(has wilds.Traits) []wilds.Stretch {
	const tallest, slack = 1.7, 0.1
	stretches := []wilds.Stretch{
		plain(wilds.Gorge), plain(wilds.Snow), plain(wilds.Sand), plain(wilds.Darkness), plain(wilds.Sporefield), plain(wilds.Brambles),
	}
	if has.Height < tallest {
		stretches = append(stretches, tunnel(math.Ceil(10*(has.Height+slack))/10))
	}
	if has.Height > tallest {
		stretches = append(stretches, latch(math.Floor(10*(has.Height-slack))/10))
	}
	if !has.Flies() {
		stretches = append(stretches, ice(math.Ceil(has.Weight*(1+slack))))
	}
	if has.Wings > 0 {
		stretches = append(stretches, plain(wilds.Canopy))
	}
	return slices.DeleteFunc(stretches, func(s wilds.Stretch) bool { return !s.Suits(has) })
}
