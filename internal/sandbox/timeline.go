package sandbox

import (
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/vivarium/vivarium/internal/life"
)

// After a long replay we keep a copy this many steps short of its end, so that stepping further back is quick.
const waypointSteps = 64

// timeline is how the world has come from its start. Life cannot be run
// backwards, so to go back we replay the run that passed that way.
type timeline struct {
	start *start // nil until the pattern has run
	edits int    // of cells, since the start
	// firstChange is the generation at which cells or the rule were first changed, or nil.
	// Those before it can be replayed from the start, when the history no longer has them.
	firstChange *big.Int
}

// start is the world as it first ran.
type start struct {
	moment
	// packed is its stored form, made once and off the sandbox's goroutine. It is empty if that would be too large.
	packed atomic.Pointer[[]byte]
}

func startAt(world life.World) *start { return &start{moment: moment{world: world}} }

// waypoint is a later state of the run that began at a moment.
type waypoint struct {
	run   *moment
	world life.World
}

// noteChange records that the user has changed the world at this generation.
func (s *Sandbox) noteChange(edits int) {
	now := s.universe.Generation()
	if now.Cmp(s.earliest()) == 0 {
		s.timeline = timeline{} // the changed world is the next start
		return
	}
	s.edits += edits
	if s.firstChange == nil {
		s.firstChange = now
	}
}

// earliest is the first generation that is known of this pattern.
func (s *Sandbox) earliest() *big.Int {
	if s.start == nil {
		return s.universe.Generation()
	}
	return s.start.world.Generation
}

// refuseEarlier does not call a later generation the start: its run may not have been saved.
func (s *Sandbox) refuseEarlier() error {
	if earliest := s.earliest(); earliest.Sign() > 0 {
		return refuse("the generations before %v were not kept", earliest)
	}
	return refuse("this is the start; there is no earlier generation")
}

// rewind keeps the present rule, so that one pattern can be tried under several.
func (s *Sandbox) rewind() error {
	if s.start == nil && s.earliest().Sign() > 0 {
		return s.refuseEarlier()
	}
	if s.start != nil {
		first, _ := s.start.world.Under(s.rule)
		if err := s.put(func(life.World) life.World { return first }); err != nil {
			return err
		}
		if s.edits > 0 {
			s.offerUndo("Returning to the start dropped your later edits.")
		}
	}
	s.timeline = timeline{}
	s.pause()
	return nil
}

func (s *Sandbox) stepBack() error {
	earliest := s.earliest()
	if s.start == nil || s.heading().Cmp(earliest) <= 0 {
		return s.refuseEarlier()
	}
	to := new(big.Int).Sub(s.heading(), s.generationsIn(1))
	if to.Cmp(earliest) < 0 {
		to = earliest
	}
	return s.goTo(to)
}

func (s *Sandbox) goBackTo(generation *big.Int) error {
	run, err := s.runThrough(generation)
	if err != nil {
		return err
	}
	from := run.world
	if w := s.history.waypoint; w.run == run && w.world.Generation != nil && w.world.Generation.Cmp(generation) <= 0 {
		from = w.world
	}
	rule := s.rule
	s.begin(retracing)
	if err := s.load(from); err != nil {
		return err
	}
	s.reportGoingBack(rule, s.edits > run.edits)
	s.running, s.edits, s.firstChange = false, run.edits, run.firstChange
	if from.Generation.Cmp(generation) == 0 {
		return nil
	}
	s.goal = &goal{from: from.Generation, to: generation, asked: true}
	if short := new(big.Int).Sub(generation, s.generationsIn(waypointSteps)); short.Cmp(from.Generation) > 0 {
		s.goal.waypoint, s.history.waypoint = short, waypoint{run: run}
	}
	return nil
}

// runThrough finds where the run began that last passed an earlier generation.
func (s *Sandbox) runThrough(generation *big.Int) (*moment, error) {
	if generation.Cmp(s.earliest()) < 0 {
		return nil, s.refuseEarlier()
	}
	for _, m := range slices.Backward(s.history.past) {
		if m.before == replacing {
			break
		}
		switch order := m.world.Generation.Cmp(generation); {
		case order > 0:
		case order == 0 || m.before == advancing:
			return m, nil
		default:
			return nil, refuse("generation %v passed while you were drawing, and was not kept; Undo goes further back", generation)
		}
	}
	if s.firstChange == nil || generation.Cmp(s.firstChange) < 0 {
		return &s.start.moment, nil
	}
	return nil, refuse("generation %v is no longer kept, but you can return to the start", generation)
}
