package survival

import (
	"slices"
	"time"
)

const (
	// Grace is how far back a placement may reach. The board's next second follows from what
	// is on show, and anyone may pause, so it tells a player nothing that they could not know.
	Grace = 400 * time.Millisecond

	mostBackdated = int(Grace * MaxSpeed / time.Second) // generations
)

// ApplyAt makes a placement on the board that the player saw, and plays the generations since then again.
// It goes back no further than [Grace] or the last command, and settles for a later board if the rules refuse that one.
// It returns the events that the placement has added to the past.
func (r *Run) ApplyAt(generation int, placement Placement) ([]Event, error) {
	now := r.generation
	generation = max(generation, now-int(Grace*time.Duration(r.speed)/time.Second))
	if len(r.moves) > 0 {
		generation = max(generation, r.moves[len(r.moves)-1].Generation)
	}
	for ; generation < now && !r.over; generation++ {
		past := r.rewound(generation)
		if past == nil {
			continue
		}
		if without := past.clone(); past.Apply(placement) == nil {
			*r = *past
			return r.catchUp(without, now), nil
		}
	}
	return nil, r.Apply(placement)
}

// rewound returns the run as it stood at a generation with no later commands, or nil if that is out of reach.
func (r *Run) rewound(generation int) *Run {
	from := r.newer
	if from != nil && from.generation > generation {
		from = r.older
	}
	if from == nil {
		return nil
	}
	game := from.clone()
	for _, move := range r.moves {
		if move.Generation >= from.generation {
			game.stepTo(move.Generation)
			_ = game.Apply(move.Command) // it was accepted before
		}
	}
	game.stepTo(generation)
	return &Run{Game: game, moves: slices.Clip(r.moves), hashes: slices.Clip(r.hashes[:generation/hashInterval]), newer: from}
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
