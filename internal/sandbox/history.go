package sandbox

import (
	"slices"

	"github.com/vivarium/vivarium/internal/life"
)

const mostMoments = 500

// history is the state before each edit and each run.
type history struct {
	past, future []*moment
	// open is what the newest moment of the past is still collecting.
	open     activity
	waypoint waypoint
}

type activity int

const (
	resting activity = iota
	advancing
	painting
	retracing // stepping back
	replacing // with a world that does not follow from this one
	mixing    // soups, one after another
)

type moment struct {
	number int // rises through the past
	world  life.World
	setting
	before activity // what came next; resting for a single edit
	bytes  int64
}

// newest is the moment that Undo returns to, whose number is 0 if there is none.
func (h *history) newest() *moment {
	if len(h.past) == 0 {
		return &moment{}
	}
	return h.past[len(h.past)-1]
}

// finish makes sure that more of an activity will be undone separately.
func (h *history) finish(a activity) {
	if h.open == a {
		h.open = resting
	}
}

func (h *history) bytes() (total int64) {
	for _, m := range slices.Concat(h.past, h.future) {
		total += m.bytes
	}
	return total
}

// record adds a moment to the past, and forgets the oldest beyond the budget. The newest is always kept.
func (h *history) record(m *moment, budget int64) {
	h.past, h.future, h.open = append(h.past, m), nil, m.before
	excess := h.bytes() - budget
	for len(h.past) > 1 && (excess > 0 || len(h.past) > mostMoments) {
		excess -= h.past[0].bytes
		h.past = slices.Delete(h.past, 0, 1)
	}
}

func (s *Sandbox) now() *moment {
	world := s.universe.Snapshot()
	s.moments++
	return &moment{number: s.moments, world: world, setting: s.setting, bytes: weigh(world.Cells)}
}

// begin records the present, unless this activity is already under way.
func (s *Sandbox) begin(a activity) {
	if s.history.open != a {
		present := s.now()
		present.before = a
		s.history.record(present, s.options.HistoryBytes)
	}
}

func (s *Sandbox) beginRun() {
	replaying := s.history.open == retracing && s.goal.asked
	if !replaying && s.history.open != painting {
		s.begin(advancing)
	}
	if s.start == nil {
		s.start = startAt(s.universe.Snapshot())
	}
}

// edit is put for a change to some cells.
func (s *Sandbox) edit(change func(life.World) life.World) error {
	err := s.put(change)
	if err == nil {
		s.noteChange(1)
	}
	return err
}

// put replaces the world with a changed one, as one step of undo. A job under way goes no further.
func (s *Sandbox) put(change func(life.World) life.World) error {
	before := s.now()
	world, dropped := change(before.world).Confined()
	if err := s.load(world); err != nil {
		return err
	}
	if before.rule.Table() != s.rule.Table() {
		before.bytes += tableBytes(before.rule)
	}
	s.history.record(before, s.options.HistoryBytes)
	if dropped.Sign() > 0 {
		s.offerUndo("Cells outside the grid were dropped (" + dropped.String() + ").")
	}
	return nil
}

// undo returns to the numbered moment, or for 0 to the newest.
func (s *Sandbox) undo(number int) error {
	past := s.history.past
	index := len(past) - 1
	if number != 0 {
		if index = slices.IndexFunc(past, func(m *moment) bool { return m.number == number }); index < 0 {
			return refuse("that world is no longer in the undo history")
		}
	}
	if index < 0 {
		return refuse("there is nothing to undo")
	}
	return s.shift(&s.history.past, &s.history.future, index)
}

func (s *Sandbox) redo() error {
	if len(s.history.future) == 0 {
		return refuse("there is nothing to redo")
	}
	return s.shift(&s.history.future, &s.history.past, len(s.history.future)-1)
}

// shift restores a moment of one stack, and leaves the present and those between on the other.
func (s *Sandbox) shift(from, to *[]*moment, index int) error {
	left, restored := s.now(), (*from)[index]
	if err := s.load(restored.world); err != nil {
		return err
	}
	for _, m := range slices.Backward((*from)[index:]) {
		left.before = m.before // the same activity lies between the two, either way
		*to, left = append(*to, left), m
	}
	*from = slices.Delete(*from, index, len(*from))
	s.setting, s.running, s.history.open = restored.setting, false, resting
	return nil
}

// abandon takes back a job that could not finish, and leaves nothing to redo.
func (s *Sandbox) abandon() {
	if s.undo(0) == nil {
		s.history.future = nil
	}
	s.pause()
}

// retract takes back the stroke under way, and leaves a running world running.
func (s *Sandbox) retract() {
	if running := s.running; s.history.open == painting {
		s.abandon()
		s.running = running
	}
}
