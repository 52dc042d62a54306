package analyze

import (
	"fmt"
	"math/big"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

// An object larger than these has a code too long to be a name.
const (
	maxCodedSide  = 1024
	maxCodedCells = 2_000_000 // summed over its phases
)

// apgcode names the object in a cycle by the shortest of its encodings in every
// phase and orientation, and among those, the first in the alphabet.
func (s *search) apgcode(kind Kind, c cycle) (string, error) {
	world := c.world
	if world.Rule.States() > 2 || world.Rule.Family() == life.Tabled {
		return "", nil
	}
	if world.Rule.Grid().Bounded() {
		if world.Rule = world.Rule.WithGrid(life.Grid{}); world.Rule.Check() != nil {
			return "", nil
		}
		if standsAlone, err := s.repeats(world, c); !standsAlone {
			return "", err
		}
	}
	phases, err := s.phases(world, c.period)
	if len(phases) == 0 {
		return "", err
	}
	var best string
	for _, orient := range symmetriesOf(world.Rule) {
		for _, phase := range phases {
			code := pattern.Wechsler(orient(phase))
			if best == "" || len(code) < len(best) || len(code) == len(best) && code < best {
				best = code
			}
			if err := checkpoint.Pass(s.ctx); err != nil {
				return "", err
			}
		}
	}
	switch kind {
	case StillLife:
		return fmt.Sprintf("xs%v_%s", world.Cells.Population(), best), nil
	case Oscillator:
		return fmt.Sprintf("xp%d_%s", c.period, best), nil
	default:
		return fmt.Sprintf("xq%d_%s", c.period, best), nil
	}
}

// phases returns the generations of one period that a code could start from, or
// none if the object is too large.
func (s *search) phases(world life.World, period int) (phases []life.Cells, err error) {
	universe, err := engine.New(world, s.options.Engine)
	if err != nil {
		return nil, err
	}
	var cells int64
	for range period {
		bounds, _ := universe.Bounds()
		if limit := big.NewInt(maxCodedSide); bounds.Width.Cmp(limit) > 0 || bounds.Height.Cmp(limit) > 0 {
			return nil, nil
		}
		if cells += universe.Population().Int64(); cells > maxCodedCells {
			return nil, nil
		}
		if !world.Rule.Alternates() || universe.Generation().Bit(0) == 0 {
			phases = append(phases, universe.Snapshot().Cells)
		}
		if err := universe.Advance(s.ctx, big.NewInt(1)); err != nil {
			return nil, err
		}
	}
	return phases, nil
}

type orientation func(life.Cells) life.Cells

// symmetriesOf returns the turns and flips under which a rule behaves the same.
// A hexagonal or MAP rule has fewer than all eight.
func symmetriesOf(rule life.Rule) (symmetries []orientation) {
	for i := range 8 {
		orient := func(cells life.Cells) life.Cells {
			if i >= 4 {
				cells = cells.FlipX()
			}
			for range i % 4 {
				cells = cells.TurnRight()
			}
			return cells
		}
		if rule.Family() == life.LargerThanLife || reoriented(rule, orient) == rule {
			symmetries = append(symmetries, orient)
		}
	}
	return symmetries
}

func reoriented(rule life.Rule, orient orientation) life.Rule {
	cell := func(bit int64) life.Cells { return orient(life.Cells{}.With(life.Pt(bit%3, bit/3), 1)) }
	square, _ := cell(0).Union(cell(8)).Bounds()
	var target [9]int64 // where each bit of a neighbourhood goes
	for bit := range target {
		for x, y := range cell(int64(bit)).Translate(square.Min().Neg()).All() {
			target[bit] = 3*y + x
		}
	}
	return life.NewRule(func(n uint16) bool {
		var image uint16
		for bit, to := range target {
			image |= (n >> bit & 1) << to
		}
		return rule.Next(image)
	})
}
