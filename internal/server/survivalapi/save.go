package survivalapi

import (
	"context"
	"log/slog"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
)

// snapshot hands the run to the keeper, if it has changed, and wakes keepSaving.
func (s *session) snapshot() {
	if !s.changed {
		return
	}
	var saved savedRun
	if s.begun {
		saved = savedRun{ID: s.runID, Scored: s.scored, Replay: s.run.Replay()}
	}
	s.keeper.hold(saved)
	s.changed, s.savedAt = false, time.Now()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// keepSaving writes snapshots in a goroutine of its own, and reports how each went.
// While storage is down it keeps trying, so that the player hears when it is back.
func (s *session) keepSaving(ctx context.Context, down bool) {
	for {
		var retry <-chan time.Time
		if down {
			retry = time.After(retryInterval)
		}
		select {
		case <-s.wake:
		case <-retry:
		case <-ctx.Done():
			return
		}
		var err error
		if down && s.keeper.held.Load() == nil {
			err = s.room.store.Check(ctx)
		} else {
			err = s.keeper.flush(ctx, true)
		}
		down = fault.Is(err, fault.Unavailable)
		select {
		case s.saves <- err:
		case <-ctx.Done():
			return
		}
	}
}

func (s *session) noteSave(ctx context.Context, err error) error {
	if fault.Is(err, fault.Conflict) {
		return errMoved
	}
	if failed := err != nil; failed != s.unsaved {
		s.unsaved, s.stale = failed, true
		if failed && !fault.Is(err, fault.Unavailable) { // the store logs its own outages
			slog.ErrorContext(ctx, "a Survival run cannot be saved", "error", err)
		}
	}
	return nil
}
