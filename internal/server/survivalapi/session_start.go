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
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
)

// begin gives the session its first run: the saved one, or else a new one.
func (s *session) begin(ctx context.Context, choice Choice) error {
	data, _ := s.saver.Open(ctx) // a failure shows in the saver's status
	if ctx.Err() != nil {
		return ctx.Err()
	}
	s.unsaved = unsavedNotice(s.saver.Status())
	return s.resume(ctx, data, choice)
}

// startAgain abandons the run for a new one, unless an earlier one has been waiting for it to end.
func (s *session) startAgain(ctx context.Context, choice Choice) error {
	if status := s.saver.Status(); status.Replaced && status.Unread {
		return s.resumeEarlier(ctx, choice)
	}
	return s.restart(choice)
}

// resumeEarlier takes up the run that was out of reach when the session began.
func (s *session) resumeEarlier(ctx context.Context, choice Choice) error {
	s.changed, s.unsaved = false, ""
	if err := s.resume(ctx, s.saver.Adopt(), choice); err != nil || !s.begun {
		return err
	}
	return s.socket.Send(Message{Warning: "This is your earlier run, which was out of reach while storage was down."})
}

func (s *session) resume(ctx context.Context, data []byte, choice Choice) error {
	if len(data) == 0 {
		return s.restart(choice)
	}
	saved, run, err := openSavedRun(data)
	switch {
	case errors.Is(err, survival.ErrNewer):
		return wire.Final(fault.New(fault.Invalid, "your saved run %w: upgrade this server to carry on", survival.ErrNewer))
	case err != nil:
		slog.WarnContext(ctx, "a saved Survival run cannot be resumed", "error", err)
		if err := s.saver.SetAside(ctx, data); err != nil {
			return err
		}
		warning := Message{Warning: "Your saved run could not be resumed: " + err.Error()}
		return cmp.Or(s.socket.Send(warning), s.restart(choice))
	}
	if !run.Over() {
		if run = s.room.latest(ctx, saved.ID, run); run == nil {
			return s.restart(choice)
		}
	}

	s.run, s.runID, s.begun, s.scored, s.choice = run, saved.ID, true, saved.Scored, choice
	if run.Over() {
		s.score(ctx)
	}
	return s.introduce(describeRun(s.runID, run.Setup()))
}

// latest returns a run as it ended, if it has a score. A crash can lose the last
// snapshot and keep the score, and the run must not then be played a second time.
// It returns nil if the run has ended and its replay is gone.
func (room *Room) latest(ctx context.Context, id string, saved *survival.Run) *survival.Run {
	file, finished, _ := room.store.Scores.Finished(ctx, id) // in an outage, play goes on
	if !finished {
		return saved
	}
	ended, _ := resumeReplay(file)
	return ended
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
	s.run, s.runID, s.begun, s.scored, s.choice = run, rand.Text(), false, false, choice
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
