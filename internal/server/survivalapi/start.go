package survivalapi

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"image"
	"log/slog"
	mathrand "math/rand/v2"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/survival"
)

// resumeOrRestart gives the session its first run: the saved one, or else a new one.
func (s *session) resumeOrRestart(ctx context.Context, choice Choice) error {
	s.name = choice.Name
	data, err := s.keeper.claim(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	s.unsaved = err != nil

	saved, err := decodeSavedRun(data)
	if err == nil && saved.ID == "" {
		return s.restart(choice)
	}
	var run *survival.Run
	if err == nil {
		run, err = survival.Resume(saved.Replay)
	}
	switch {
	case errors.Is(err, survival.ErrNewer):
		return fault.New(fault.Forbidden, "your saved run %w: upgrade this server to carry on", survival.ErrNewer)
	case err != nil:
		slog.WarnContext(ctx, "a saved Survival run cannot be resumed", "error", err)
		warning := Message{Warning: "Your saved run could not be resumed: " + err.Error()}
		return cmp.Or(s.socket.Send(warning), s.restart(choice))
	}

	s.run, s.runID, s.begun, s.scored = run, saved.ID, true, saved.Scored
	if run.Over() {
		s.score(ctx)
	}
	return s.introduce(describeRun(s.runID, run.Setup()))
}

// restart abandons the run, unscored, for a new one.
func (s *session) restart(choice Choice) error {
	run, err := survival.NewRun(s.room.setupFor(choice))
	if err != nil {
		return err
	}
	if speed := cmp.Or(choice.Speed, survival.StandardSpeed); speed != run.Speed() {
		if err := run.Apply(survival.SetSpeed(speed)); err != nil {
			return err
		}
	}
	s.changed = s.changed || s.begun // the old run must be cleared from storage
	s.run, s.runID, s.begun, s.scored, s.name = run, rand.Text(), false, false, choice.Name
	return s.introduce(describeRun(s.runID, run.Setup()))
}

func (room *Room) setupFor(choice Choice) survival.Setup {
	if choice.Daily {
		return survival.DailySetup(room.tuning(), time.Now())
	}
	screen := image.Pt(choice.Screen[0], choice.Screen[1])
	setup := survival.NewSetup(room.tuning(), choice.Difficulty, screen, mathrand.Uint64())
	setup.Unlocks = choice.Unlocks
	return setup
}
