// Package population breeds whole generations of creatures, and says what theory expects of them.
//
// Generations do not overlap, and each is counted at birth. Every young draws two parents from the last,
// each in proportion to its fitness, and both may be the same creature. With nothing else, this is the
// Wright-Fisher model. One gene is followed: A is its working allele, and a is anything else in its place.
//
// A run is kept as its settings, so the order in which random numbers are drawn is part of the format.
// Products are converted with float64 before they are added, since a fused multiply-add rounds differently.
package population

import (
	"slices"

	"github.com/vivarium/vivarium/internal/fault"
)

// Settings are all that decides a run, apart from its founders.
type Settings struct {
	Seed        uint64   `json:"seed"`
	Size        int      `json:"size"` // of each island
	Generations int      `json:"generations"`
	Lines       int      `json:"lines"`   // how many times the experiment is run
	Islands     []Island `json:"islands"` // one or two

	Migration    float64    `json:"migration"`    // the chance that a young comes from the other island
	Mutation     float64    `json:"mutation"`     // the chance that a gamete's A becomes a
	BackMutation float64    `json:"backMutation"` // and that its a becomes A
	Selfing      float64    `json:"selfing"`      // the chance that a parent seeks no mate
	Bottleneck   Bottleneck `json:"bottleneck"`
}

// Island is one place where the population lives.
type Island struct {
	Start float64 `json:"start"` // the frequency of A in a stock. Founders bring their own
	Eras  []Era   `json:"eras"`  // in order, the first from generation 0
}

// Era is the selection that acts from one generation on: a habitat's, or else typed fitnesses.
type Era struct {
	From    int       `json:"from"`
	Habitat string    `json:"habitat"`
	Fitness []float64 `json:"fitness"` // of AA, Aa and aa
}

// Bottleneck makes some generations small. One that lasts for none does nothing.
type Bottleneck struct {
	From  int `json:"from"`
	Lasts int `json:"lasts"`
	Size  int `json:"size"`
}

func (s Settings) sizeAt(generation int) int {
	if b := s.Bottleneck; b.From <= generation && generation-b.From < b.Lasts {
		return b.Size
	}
	return s.Size
}

func (i Island) eraAt(generation int) (current Era) {
	for _, era := range i.Eras {
		if era.From <= generation {
			current = era
		}
	}
	return current
}

// Births is how many creatures one line has in all, at most.
func (s Settings) Births() int64 {
	return int64(len(s.Islands)) * int64(s.Size) * int64(s.Generations+1)
}

// Limits bound the work that settings may ask for.
type Limits struct {
	Size        int // of all islands together
	Generations int
	Lines       int
}

// Bounds on any settings.
const (
	MinSize    = 2
	MaxIslands = 2
	MaxEras    = 12
	maxFitness = 1000
)

// Check says what is wrong with the settings, if anything. All else in this package assumes that nothing is.
func (s Settings) Check(limits Limits) error {
	switch b := s.Bottleneck; {
	case len(s.Islands) < 1 || len(s.Islands) > MaxIslands:
		return refuse("there must be one island or two")
	case s.Size < MinSize || s.Size > limits.Size/len(s.Islands):
		return refuse("the size must be from %d to %d", MinSize, limits.Size/len(s.Islands))
	case s.Generations < 1 || s.Generations > limits.Generations:
		return refuse("the number of generations must be from 1 to %d", limits.Generations)
	case s.Lines < 1 || s.Lines > limits.Lines:
		return refuse("the number of lines must be from 1 to %d", limits.Lines)
	case b.Lasts < 0:
		return refuse("the bottleneck cannot last for fewer than 0 generations")
	case b.Lasts > 0 && (b.From < 1 || b.From > s.Generations):
		return refuse("the bottleneck must begin between generations 1 and %d", s.Generations)
	case b.Lasts > 0 && (b.Size < MinSize || b.Size > s.Size):
		return refuse("the bottleneck's size must be from %d to %d", MinSize, s.Size)
	case !within(1, s.Mutation, s.BackMutation):
		return refuse("a mutation rate must be from 0 to 1")
	case !within(1, s.Migration):
		return refuse("the migration rate must be from 0 to 1")
	case !within(1, s.Selfing):
		return refuse("the share of selfing must be from 0 to 1")
	}
	for _, island := range s.Islands {
		if err := island.check(s.Generations); err != nil {
			return err
		}
	}
	return nil
}

func (i Island) check(generations int) error {
	switch {
	case !within(1, i.Start):
		return refuse("the starting frequency must be from 0 to 1")
	case len(i.Eras) < 1 || i.Eras[0].From != 0:
		return refuse("an island needs a habitat or fitnesses from generation 0")
	case len(i.Eras) > MaxEras:
		return refuse("an island's selection can change at most %d times", MaxEras-1)
	case i.Eras[len(i.Eras)-1].From > generations:
		return refuse("a change of selection must come by generation %d, when the run ends", generations)
	}
	for number, era := range i.Eras {
		if number > 0 && era.From <= i.Eras[number-1].From {
			return refuse("each change of selection must come at a later generation than the last")
		}
		if err := era.check(); err != nil {
			return err
		}
	}
	return nil
}

func (e Era) check() error {
	switch {
	case e.Habitat != "":
		_, err := FindHabitat(e.Habitat)
		return err
	case len(e.Fitness) != len(Genotypes{}):
		return refuse("give three fitnesses, for AA, Aa and aa, such as 1,1,0.8")
	case !within(maxFitness, e.Fitness...):
		return refuse("a fitness must be from 0 to %d", maxFitness)
	case slices.Max(e.Fitness) == 0:
		return refuse("at least one fitness must be above 0")
	}
	return nil
}

// within is false for NaN too.
func within(most float64, values ...float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return !(x >= 0 && x <= most) })
}

func refuse(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }
