package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/vivarium/vivarium/internal/fault"
)

// Replay returns the replay of the score with an id, or a NotFound fault.
func (s *Store) Replay(ctx context.Context, scoreID int64) ([]byte, error) {
	score, err := s.Score(ctx, scoreID)
	if err != nil {
		return nil, err
	}
	var replay []byte
	if err := s.db.get(ctx, `SELECT data FROM replays WHERE run_id = $1`, []any{score.RunID}, &replay); err != nil {
		return nil, s.explain(err)
	}
	if len(replay) == 0 {
		return nil, fault.New(fault.NotFound, "that score has no replay")
	}
	return replay, nil
}

// addReplay keeps a run's replay. Past the player's limit, their lowest-scoring replays make way.
func (s *Store) addReplay(ctx context.Context, score Score, replay []byte) error {
	return s.write(ctx, s.db, func(tx *transaction) error {
		_, err := tx.exec(`INSERT INTO replays (run_id, player, score, data) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			score.RunID, score.Player, score.Points, replay)
		if err != nil || s.maxPlayerBytes == 0 {
			return err
		}
		_, err = tx.exec(`
			DELETE FROM replays WHERE run_id IN (
				SELECT run_id FROM (
					SELECT run_id, sum(length(data)) OVER (ORDER BY score DESC, run_id) AS total FROM replays WHERE player = $1
				) AS best_first WHERE total > $2)`,
			score.Player, s.maxPlayerBytes)
		return err
	})
}

func (s *Store) deleteReplay(ctx context.Context, runID string) error {
	return s.write(ctx, s.db, func(tx *transaction) error {
		_, err := tx.exec(`DELETE FROM replays WHERE run_id = $1`, runID)
		return err
	})
}

// markReplays sets HasReplay on up to TopSize scores. A join would not do, for
// the scores may be in a file and the replays in a database.
func (s *Store) markReplays(ctx context.Context, scores []Score) error {
	if !slices.ContainsFunc(scores, func(score Score) bool { return score.RunID != "" }) {
		return nil
	}
	runIDs := make([]any, TopSize)
	for i, score := range scores {
		runIDs[i] = score.RunID
	}
	const query = `SELECT run_id FROM replays WHERE run_id IN ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`
	return s.explain(s.db.each(ctx, query, runIDs, func(rows *sql.Rows) error {
		var runID string
		if err := rows.Scan(&runID); err != nil {
			return err
		}
		scores[slices.Index(runIDs, any(runID))].HasReplay = true
		return nil
	}))
}
