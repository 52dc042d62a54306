package survival

import (
	"slices"
	"time"
)

const (
	// grace is how far back a placement may reach. The board's next second follows from what
	// is on show, and anyone may pause, so it tells a player nothing that they could not know.
	grace = 400 * time.Millisecond

	mostBackdated = int(grace * MaxSpeed / time.Second) // generations
)

// checkpoints are copies of a game at its last two multiples of mostBackdated, before any commands there.
type checkpoints [2]*Game

func (c *checkpoints) keep(g *Game) {
	if g.generation%mostBackdated == 0 {
		slot := &c[g.generation/mostBackdated%len(c)]
		*slot = g.copyOver(*slot)
	}
}

// before returns the latest at or before a generation, or nil if that was not kept.
func (c *checkpoints) before(generation int) *Game {
	kept := c[generation/mostBackdated%len(c)]
	if kept == nil || kept.generation != generation-generation%mostBackdated {
		return nil
	}
	return kept
}

// ApplyAt makes a placement on the board that the player saw, and plays the generations since then again.
// It goes back no further than the grace or the last command, and settles for a later board if the rules refuse that one.
// It returns the events that the placement has added to the past.
func (r *Run) ApplyAt(generation int, placement Placement) ([]Event, error) {
	present, now := r.Game, r.generation
	generation = max(generation, now-int(grace*time.Duration(r.speed)/time.Second), 0)
	if len(r.moves) > 0 {
		generation = max(generation, r.moves[len(r.moves)-1].Generation)
	}
	for ; generation < now && !r.over; generation++ {
		from := r.checkpoints.before(generation)
		if from == nil {
			continue
		}
		earlier := r.moves
		r.spare = replayFrom(from.copyOver(r.spare), earlier, generation)
		if r.Game = r.spare; r.Apply(placement) == nil {
			r.spare = replayFrom(from.copyOver(present), earlier, generation)
			r.hashes = r.hashes[:generation/hashInterval]
			return r.catchUp(r.spare, now), nil
		}
		r.Game = present
	}
	return nil, r.Apply(placement)
}

// replayFrom takes a checkpoint to a generation that is at or after the last of some moves.
func replayFrom(game *Game, moves []Move, generation int) *Game {
	first := game.generation
	for _, move := range moves {
		if move.Generation >= first {
			game.stepTo(move.Generation)
			_ = game.Apply(move.Command) // it was accepted before
		}
	}
	game.stepTo(generation)
	return game
}

func (g *Game) stepTo(generation int) {
	for g.generation < generation && !g.over {
		g.Step()
	}
}

// catchUp plays on beside the game as it first went, and returns the events that are new.
func (r *Run) catchUp(without *Game, generation int) (added []Event) {
	for r.generation < generation && !r.over {
		shown := without.Step()
		for _, event := range r.Step() {
			same := func(e Event) bool { return e.Kind == event.Kind && slices.Equal(e.Cells, event.Cells) }
			if !slices.ContainsFunc(shown, same) {
				event.Cells = slices.Clone(event.Cells)
				added = append(added, event)
			}
		}
	}
	return added
}

// copyOver returns a game that plays on by itself. It reuses an old one of the same run, if it is
// given one, since a thousand runs that copy afresh make enough garbage to delay their ticks.
func (g *Game) copyOver(old *Game) *Game {
	if old == nil {
		old = &Game{grid: g.grid.Clone()}
	}
	grid, threats, events := old.grid, old.threats, old.events
	*old = *g // the lineage is only scratch, and can be shared
	grid.CopyFrom(g.grid)
	old.grid, old.events = grid, events[:0]
	old.history.blows, old.history.sizes = slices.Clone(g.history.blows), slices.Clip(g.history.sizes)
	old.threats = slices.Grow(threats[:0], len(g.threats))[:len(g.threats)]
	for i, threat := range g.threats {
		old.threats[i] = threat.copyOver(old.threats[i])
	}
	return old
}

func (t *Threat) copyOver(old *Threat) *Threat {
	if old == nil {
		old = &Threat{}
	}
	alive, earlier := old.alive, old.earlier
	switch *old = *t; {
	case !t.landed():
	case alive == nil:
		old.alive, old.earlier = t.alive.Clone(), t.earlier.Clone()
	default:
		old.alive, old.earlier = alive, earlier
		alive.CopyFrom(t.alive)
		earlier.CopyFrom(t.earlier)
	}
	return old
}
