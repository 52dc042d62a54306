package engine

import (
	"context"
	"math/big"
	"sync"

	"github.com/vivarium/vivarium/internal/life"
)

// stepped makes a [life.Algorithm] of a [life.Stepper]. All that is seen and edited is a
// snapshot, which is taken when it is first needed and loaded again if it was changed.
type stepped struct {
	life.Stepper
	rule   life.Rule
	marked life.World
	cycle  cycleSearch

	mu     sync.Mutex // since Snapshot may run beside other calls
	world  life.World
	known  bool // world is the present
	edited bool // and the stepper has yet to be told
}

func newStepped(stepper life.Stepper, world life.World, maxMemory int64) (life.Algorithm, error) {
	return &stepped{Stepper: stepper, rule: world.Rule, world: world, known: true}, stepper.Load(world, maxMemory)
}

func (s *stepped) Snapshot() life.World {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.known {
		s.world, s.known = s.Stepper.Snapshot(), true
	}
	return s.world
}

func (s *stepped) replace(world life.World) {
	s.world, s.known, s.edited, s.cycle = world, true, true, cycleSearch{}
}

func (s *stepped) Generation() *big.Int {
	if s.edited {
		return s.world.Generation
	}
	return s.Stepper.Generation()
}

func (s *stepped) Population() *big.Int               { return s.Snapshot().Population() }
func (s *stepped) Bounds() (life.Rect, bool)          { return s.Snapshot().Live().Bounds() }
func (s *stepped) Draw(view life.View, pixels []byte) { s.Snapshot().Draw(view, pixels) }
func (s *stepped) Mark()                              { s.marked = s.Snapshot() }

func (s *stepped) Set(at life.Point, state life.State) {
	if area, bounded := s.rule.Grid().Rect(); !bounded || area.Contains(at) {
		world := s.Snapshot()
		world.Cells = world.Cells.With(at, state)
		s.replace(world)
	}
}

func (s *stepped) Rewind() {
	s.replace(s.marked)
	_ = s.Load(life.NewWorld(s.rule, life.Cells{}), 0) // frees the memory, and nothing always fits
	s.Trim()
}

func (s *stepped) Trim() {
	if cache, ok := s.Stepper.(interface{ Trim() }); ok {
		cache.Trim()
	}
}

func (s *stepped) Run(ctx context.Context, target *big.Int, budget life.Budget) error {
	if s.edited {
		if err := s.Load(s.world, budget.Memory); err != nil {
			return err
		}
		s.edited = false
	}
	s.known = false
	if s.rule.Grid().Bounded() && new(big.Int).Sub(target, s.Generation()).BitLen() > farBits {
		return s.runToCycle(ctx, target, budget)
	}
	return s.Stepper.Run(ctx, target, budget)
}

// HashLife cannot leap over a bounded grid's generations, but sooner or later they repeat.
// We look for that on the way to a target that is far off, comparing worlds a round number of generations apart.
const farBits, cycleStride = 20, 240

// A cycleSearch is Brent's: each world is compared with one that is replaced ever more seldom.
type cycleSearch struct {
	due             *big.Int // the next generation to compare
	kept            life.World
	compared, limit int
}

func (s *stepped) runToCycle(ctx context.Context, target *big.Int, budget life.Budget) error {
	c := &s.cycle
	if c.due == nil || c.due.Cmp(s.Generation()) <= 0 {
		c.due = new(big.Int).Add(s.Generation(), big.NewInt(cycleStride))
	}
	if err := s.Stepper.Run(ctx, c.due, budget); err != nil || s.Generation().Cmp(c.due) < 0 {
		return err
	}
	world := s.Snapshot()
	if c.kept.Generation != nil && world.Cells.Equal(c.kept.Cells) && c.kept.Generation.Bit(0) == world.Generation.Bit(0) {
		left, period := new(big.Int).Sub(target, world.Generation), new(big.Int).Sub(world.Generation, c.kept.Generation)
		world.Generation = left.Sub(target, left.Mod(left, period))
		s.replace(world)
	} else if c.compared++; c.compared > c.limit {
		c.kept, c.compared, c.limit = world, 0, 2*c.limit+1
	}
	return nil
}
