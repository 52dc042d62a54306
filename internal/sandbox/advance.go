package sandbox

import (
	"context"
	"math"
	"math/big"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
)

// Speeds are in steps a second.
const (
	FullSpeed    = 0 // as fast as the engine goes
	DefaultSpeed = 15
	fastestSpeed = 1_000_000
)

const (
	largestStride = 200
	// The page's camera works in floating point, which ends a little beyond this.
	lastGenerationBits = 800
)

// goal is a generation to reach.
type goal struct {
	from, to *big.Int
	// asked is false for the batches of a running world, which show no progress bar.
	asked bool
	// waypoint is a generation on the way at which to keep a copy, or nil.
	waypoint *big.Int
}

// Job is a step or a jump that has not finished.
type Job struct {
	Target string  `json:"target"`
	Done   float64 `json:"done"` // from 0 to 1
}

func (s *Sandbox) job() *Job {
	if s.goal == nil || !s.goal.asked {
		return nil
	}
	covered := new(big.Int).Sub(s.universe.Generation(), s.goal.from)
	done, _ := new(big.Rat).SetFrac(covered, new(big.Int).Sub(s.goal.to, s.goal.from)).Float64()
	return &Job{Target: s.goal.to.String(), Done: done}
}

// Running reports whether the world is playing, and at how many steps a second.
func (s *Sandbox) Running() (running bool, speed float64) { return s.running, s.speed }

// Busy reports whether [Sandbox.Advance] has anything to do.
func (s *Sandbox) Busy() bool { return s.goal != nil }

// Generation is the world's generation.
func (s *Sandbox) Generation() *big.Int { return s.universe.Generation() }

// Schedule tells a running world that is not busy how many steps are due.
func (s *Sandbox) Schedule(steps int64) {
	if s.running && s.goal == nil && steps > 0 {
		now := s.universe.Generation()
		s.goal = &goal{from: now, to: new(big.Int).Add(now, s.generationsIn(steps))}
	}
}

// Advance works towards the generation wanted until it gets there or ctx ends,
// and carries on when called again. If the world outgrows its memory it is
// paused, and a step or jump is taken back.
func (s *Sandbox) Advance(ctx context.Context) error {
	g := s.goal
	if g == nil {
		return nil
	}
	s.beginRun()
	err := s.reserve(0)
	if err == nil {
		err = s.travel(ctx, g)
	}
	switch {
	case err == nil:
		s.goal = nil
	case ctx.Err() != nil:
		return nil
	case g.asked:
		s.abandon()
	default:
		s.pause()
	}
	return err
}

func (s *Sandbox) travel(ctx context.Context, g *goal) error {
	if g.waypoint != nil {
		if err := s.advanceTo(ctx, g.waypoint); err != nil {
			return err
		}
		s.history.waypoint.world, g.waypoint = s.universe.Snapshot(), nil
	}
	return s.advanceTo(ctx, g.to)
}

func (s *Sandbox) advanceTo(ctx context.Context, generation *big.Int) error {
	return s.universe.Advance(ctx, new(big.Int).Sub(generation, s.universe.Generation()))
}

func (s *Sandbox) generationsIn(steps int64) *big.Int {
	return new(big.Int).Lsh(big.NewInt(steps), uint(s.stride))
}

// heading is the generation that the user will see when what they asked for is done.
func (s *Sandbox) heading() *big.Int {
	if s.goal != nil && s.goal.asked {
		return s.goal.to
	}
	return s.universe.Generation()
}

func (s *Sandbox) pause() {
	s.running, s.goal = false, nil
	s.history.finish(advancing)
}

// stop is the user's pause. Going back replays a run from long before, which is no place to be left.
func (s *Sandbox) stop() {
	if s.job() != nil && s.history.open == retracing {
		s.abandon()
	}
	s.pause()
}

func (s *Sandbox) toggle() {
	if s.running || s.goal != nil {
		s.stop()
	} else {
		s.running = true
	}
}

func (s *Sandbox) setSpeed(speed float64) error {
	if !(speed >= 0 && speed <= fastestSpeed) {
		return refuse("the speed must be from 0 (full speed) to %d steps a second", fastestSpeed)
	}
	s.speed = speed
	s.dropBatch()
	return nil
}

func (s *Sandbox) setStride(exponent float64) error {
	if exponent < 0 || exponent > largestStride || exponent != math.Trunc(exponent) {
		return refuse("a step must be from 2^0 to 2^%d generations", largestStride)
	}
	s.stride = int(exponent)
	s.dropBatch()
	return nil
}

// dropBatch forgets steps that were due at an earlier pace.
func (s *Sandbox) dropBatch() {
	if s.goal != nil && !s.goal.asked {
		s.goal = nil
	}
}

func (s *Sandbox) step() error {
	return s.goTo(new(big.Int).Add(s.heading(), s.generationsIn(1)))
}

func (s *Sandbox) jump(text string) error {
	count, relative := strings.CutPrefix(strings.TrimSpace(text), "+")
	to, err := life.ParseGeneration(count)
	if err != nil {
		return refuse("%w", err)
	}
	if relative {
		to = new(big.Int).Add(to, s.heading())
	}
	return s.goTo(to)
}

func (s *Sandbox) goTo(generation *big.Int) error {
	if generation.BitLen() > lastGenerationBits {
		return refuse("the Sandbox stops short of generation 2^%d; \"vivarium life run\" goes further", lastGenerationBits)
	}
	now := s.universe.Generation()
	if generation.Cmp(now) < 0 {
		return s.goBackTo(generation)
	}
	s.pause()
	s.history.finish(retracing)
	if generation.Cmp(now) > 0 {
		s.goal = &goal{from: now, to: generation, asked: true}
	}
	return nil
}
