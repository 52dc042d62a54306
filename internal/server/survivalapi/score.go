package survivalapi

import (
	"context"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/survival"
)

// score has the finished run stored, while the session carries on.
// Doing so twice is harmless, since the store takes each run's score once.
func (s *session) score(ctx context.Context) {
	if !s.run.Setup().Ranked() {
		return
	}
	score, replay, scored := s.finalScore(), s.run.Replay(), s.scored
	s.helpers.Go(func() {
		var err error
		if !scored {
			// The run is over whether or not its player stays to see the rank.
			adding, cancel := context.WithTimeout(context.WithoutCancel(ctx), storageTimeout)
			defer cancel()
			_, err = s.room.store.Scores.Add(adding, score, replay.Encode())
		}
		s.reportOutcome(ctx, score.RunID, err)
	})
}

func (s *session) finalScore() scores.Score {
	score := scoreOf(s.run)
	score.Player, score.RunID, score.Username = s.player, s.runID, acceptedName(s.choice.Name)
	return score
}

func scoreOf(run *survival.Run) scores.Score {
	setup, result := run.Setup(), run.Result()
	return scores.Score{
		Verified:   true,
		Difficulty: string(setup.Difficulty), Daily: setup.Daily, Tuning: setup.Fingerprint(),
		Points: result.Score, TimeSurvived: result.TimeSurvived, ThreatsDefeated: result.ThreatsDefeated,
		CellsPlaced: result.CellsPlaced, Level: result.Level, Generation: result.Generation,
	}
}

// reportOutcome tells the session what became of a score. If storage is down, the
// store keeps trying to add it, and this keeps looking for it.
func (s *session) reportOutcome(ctx context.Context, runID string, added error) {
	report := func(outcome Outcome) {
		select {
		case s.outcomes <- outcome:
		case <-ctx.Done():
		}
	}
	outcome, err := Outcome{Run: runID}, added
	if err == nil {
		outcome, err = s.room.outcomeOf(ctx, runID)
	}
	if fault.Is(err, fault.Unavailable) {
		report(Outcome{Run: runID, Waiting: true})
	}
	for fault.Is(err, fault.Unavailable) || added != nil && fault.Is(err, fault.NotFound) {
		select {
		case <-time.After(retryInterval):
			outcome, err = s.room.outcomeOf(ctx, runID)
		case <-ctx.Done():
			return
		}
	}
	if err != nil && ctx.Err() == nil {
		outcome.Problem = wire.Explain(ctx, err)
	}
	report(outcome)
}

func (room *Room) outcomeOf(ctx context.Context, runID string) (Outcome, error) {
	ctx, cancel := context.WithTimeout(ctx, storageTimeout)
	defer cancel()
	score, err := room.store.Scores.OfRun(ctx, runID)
	if err != nil {
		return Outcome{Run: runID}, err
	}
	outcome := Outcome{Run: runID, Score: &score, Name: givenName(score.Username)}
	if score.Tuning != room.Fingerprint() {
		outcome.Problem = "the server's settings have changed since this run began, and that started new leaderboards"
	}
	return outcome, nil
}

func (s *session) noteOutcome(outcome Outcome) error {
	if outcome.Run == s.runID && outcome.Score != nil && !s.scored {
		s.scored, s.changed = true, true
		if outcome.Score.Generation != s.run.Result().Generation || outcome.Score.Points != s.run.Result().Score {
			outcome.Problem = "this run had already ended on a server that was out of reach, and its first result stands"
		}
	}
	return s.socket.Send(Message{Outcome: &outcome})
}
