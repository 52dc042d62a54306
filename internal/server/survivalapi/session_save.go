package survivalapi

import (
	"context"
	"time"

	"github.com/vivarium/vivarium/internal/server/live"
)

// snapshot hands the run to the saver, if it has changed.
func (s *session) snapshot() {
	if !s.changed {
		return
	}
	var saved savedRun
	if s.begun {
		saved = savedRun{ID: s.runID, Scored: s.scored, Replay: s.run.Replay()}
	}
	if s.playing {
		s.saver.SaveSoon(saved.encode)
	} else {
		s.saver.Save(saved.encode)
	}
	s.changed, s.savedAt = false, time.Now()
}

// noteStorage acts on the saver's news. An earlier run that comes to light never interrupts one that has begun.
func (s *session) noteStorage(ctx context.Context) error {
	status := s.saver.Status()
	switch {
	case status.Replaced && !status.Unread:
		return live.ErrMoved
	case status.Replaced && !s.begun && !s.playing:
		return s.resumeEarlier(ctx, s.choice)
	}
	if notice := unsavedNotice(status); notice != s.unsaved {
		s.unsaved, s.stale = notice, true
	}
	return nil
}

func unsavedNotice(status live.Status) string {
	switch {
	case status.Replaced:
		return "This run counts but is not saved. Your earlier one comes next."
	case status.Problem != nil:
		return "This run is not being saved: " + status.Reason() + "."
	}
	return ""
}
