// Package analyze says what a pattern is, by running it until it repeats.
package analyze

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/apgcode"
	"github.com/vivarium/vivarium/internal/life/engine"
)

// Kind is what a whole pattern comes to in the end.
type Kind string

// The kinds.
const (
	StillLife  Kind = "still-life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Dies       Kind = "dies"
	Unsettled  Kind = "unsettled" // it did not repeat as a whole while we watched
)

// DefaultMaxGenerations is enough for the longest-lived of the well-known small patterns.
const DefaultMaxGenerations = 40_000

// Options bounds the search. The zero Options gives the defaults.
type Options struct {
	MaxGenerations int
	Engine         engine.Options
	// Progress, if it is set, is told how many generations have been watched.
	Progress func(generations int)
}

// Result is what [Identify] found.
type Result struct {
	Kind Kind
	// Generation is when the pattern became of its kind, or if it is unsettled, when we stopped.
	Generation *big.Int
	Period     int    // 0 if it dies or is unsettled
	DX, DY     int    // how far a spaceship moves in a period
	Apgcode    string // empty if it does not repeat, is very large, has more than two states, or needs its grid's edges
	Trend      *Trend // of an unsettled pattern, if it has one
	Name       string // its common name, if it has one
	Motion     *Motion
	// SteadySince is when the population began to repeat, if it has.
	SteadySince *big.Int

	wasAlready bool // of its kind when we began
}

// Identify runs a world until it repeats, dies or passes a bound: MaxGenerations,
// or fewer if it is huge or explodes. When ctx ends first, the error comes with
// an Unsettled result for the generations that were watched.
func Identify(ctx context.Context, world life.World, options Options) (Result, error) {
	options.MaxGenerations = cmp.Or(options.MaxGenerations, DefaultMaxGenerations)
	world = world.Simplified()
	s := search{ctx: ctx, options: options}
	found, err := s.findCycle(world)
	unsettled := Result{Kind: Unsettled, Generation: later(world.Generation, max(len(s.populations)-1, 0))}
	if found == nil {
		unsettled.Name, unsettled.Trend = LibraryName(world), findTrend(s.populations, world.Generation)
		if trend := unsettled.Trend; trend != nil && trend.Gain == 0 {
			unsettled.SteadySince = trend.Since
		}
		return unsettled, err
	}
	result, err := s.describe(world, *found)
	if err != nil {
		return unsettled, err
	}
	result.wasAlready = result.Generation.Cmp(world.Generation) == 0
	if result.Name = apgcode.Name(result.Apgcode); result.Name == "" {
		result.Name = LibraryName(world)
	}
	return result, nil
}

func (s *search) describe(start life.World, c cycle) (r Result, err error) {
	if c.period == 0 {
		return Result{Kind: Dies, Generation: c.world.Generation}, nil
	}
	if c, err = s.shorten(c); err != nil {
		return r, err
	}
	r = Result{Kind: Oscillator, Period: c.period, DX: c.dx, DY: c.dy}
	if c.dx != 0 || c.dy != 0 {
		r.Kind = Spaceship
	} else if c.period == 1 {
		r.Kind = StillLife
	}
	if r.Generation, err = s.findBeginning(start, c); err != nil {
		return r, err
	}
	r.SteadySince = later(start.Generation, steadySince(s.populations, c.period, 0))
	if r.Motion, err = s.measure(r.Kind, c); err != nil {
		return r, err
	}
	r.Apgcode, err = s.apgcode(c)
	return r, err
}

func later(generation *big.Int, by int) *big.Int {
	return new(big.Int).Add(generation, big.NewInt(int64(by)))
}

// Speed is a spaceship's speed as Life's players write it: c/4, 2c/7 or (2,1)c/6.
func (r Result) Speed() string {
	fast, slow := max(abs(r.DX), abs(r.DY)), min(abs(r.DX), abs(r.DY))
	switch {
	case fast == 0:
		return ""
	case slow != 0 && slow != fast:
		return fmt.Sprintf("(%d,%d)c/%d", fast, slow, r.Period)
	}
	speed, text := big.NewRat(int64(fast), int64(r.Period)), "c"
	if speed.Num().Int64() > 1 {
		text = speed.Num().String() + text
	}
	if !speed.IsInt() {
		text += "/" + speed.Denom().String()
	}
	return text
}

func (r Result) heading() string {
	vertical := [...]string{"up", "", "down"}[cmp.Compare(r.DY, 0)+1]
	horizontal := [...]string{"left", "", "right"}[cmp.Compare(r.DX, 0)+1]
	if vertical == "" || horizontal == "" {
		return vertical + horizontal
	}
	return vertical + " and " + horizontal
}

func abs(n int) int { return max(n, -n) }

// String is the result in a sentence or two, without the apgcode.
func (r Result) String() string {
	var what string
	switch r.Kind {
	case Dies:
		if r.wasAlready {
			return "There are no live cells."
		}
		return fmt.Sprintf("It dies out at generation %v.", r.Generation)
	case Unsettled:
		return fmt.Sprintf("It is unsettled: it has not repeated as a whole by generation %v.%s", r.Generation, r.Trend.sentence())
	case StillLife:
		what = "a still life"
	case Oscillator:
		what = fmt.Sprintf("an oscillator of period %d", r.Period)
	case Spaceship:
		what = fmt.Sprintf("a spaceship of period %d, moving %s at %s", r.Period, r.heading(), r.Speed())
	}
	if r.wasAlready {
		return "It is " + what + "."
	}
	return fmt.Sprintf("At generation %v it becomes %s.", r.Generation, what)
}
