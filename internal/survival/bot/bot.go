// Package bot plays Survival, to measure how hard it is. A bot sees what the
// page shows, gives only a player's commands, and gives them at a person's pace.
package bot

import (
	"context"
	"image"
	"math/rand/v2"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/survival"
)

// Kind names a way of playing.
type Kind string

// The bots.
const (
	Idle    Kind = "idle"    // does nothing
	Random  Kind = "random"  // stamps anything that is ready, anywhere
	Guided  Kind = "guided"  // makes the stamp with the best forecast, of a few
	Skilled Kind = "skilled" // simulates a few stamps, and makes the one that turns out best
)

// Pace is the time that a person takes to choose a pattern and place it.
const Pace = 1500 * time.Millisecond

// strategy chooses a move, or none.
type strategy func(game *survival.Game) (stamp survival.Stamp, ok bool)

func newStrategy(kind Kind, setup survival.Setup) (strategy, error) {
	random := rand.New(rand.NewPCG(setup.Seed, 0))
	switch kind {
	case Idle:
		return func(*survival.Game) (survival.Stamp, bool) { return survival.Stamp{}, false }, nil
	case Random:
		return func(game *survival.Game) (survival.Stamp, bool) {
			return randomStamp(game, random, randomPoint(game.Arena(), random))
		}, nil
	case Guided:
		return guided(random), nil
	case Skilled:
		return newPlanner(setup, random).choose, nil
	}
	return nil, fault.New(fault.Invalid, "there is no bot called %q", kind)
}

// Play lets a bot play a run to its end, at the given speed.
func Play(ctx context.Context, kind Kind, setup survival.Setup, speed int) (*survival.Run, error) {
	run, err := survival.NewRun(setup)
	if err != nil {
		return nil, err
	}
	choose, err := newStrategy(kind, setup)
	if err != nil {
		return nil, err
	}
	if err := run.Apply(survival.SetSpeed(speed)); err != nil {
		return nil, err
	}
	for nextTurn := Pace; !run.Over() && ctx.Err() == nil; run.Step() {
		if run.Played() < nextTurn {
			continue
		}
		nextTurn = run.Played() + Pace
		if stamp, ok := choose(run.Game); ok {
			_ = run.Apply(stamp) // a refusal costs the bot its turn, as it would a person
		}
	}
	return run, ctx.Err()
}

// randomStamp places any pattern that is ready, any way round, near centre.
func randomStamp(game *survival.Game, random *rand.Rand, centre image.Point) (survival.Stamp, bool) {
	ready := readyPatterns(game)
	if len(ready) == 0 {
		return survival.Stamp{}, false
	}
	return anyWayRound(ready[random.IntN(len(ready))], game, random, centre)
}

func readyPatterns(game *survival.Game) (ready []survival.Pattern) {
	for pattern := range survival.Patterns {
		if game.Cooldown(pattern) == 0 && !game.Locked(pattern) {
			ready = append(ready, pattern)
		}
	}
	return ready
}

func anyWayRound(pattern survival.Pattern, game *survival.Game, random *rand.Rand, centre image.Point) (survival.Stamp, bool) {
	orientation := survival.Orientation(random.IntN(survival.Orientations))
	corner, fits := pattern.Shape().Oriented(orientation).Fit(centre, game.Arena())
	return survival.Stamp{Pattern: pattern, Corner: corner, Orientation: orientation}, fits
}

func randomPoint(area image.Rectangle, random *rand.Rand) image.Point {
	return area.Min.Add(image.Pt(random.IntN(area.Dx()), random.IntN(area.Dy())))
}
