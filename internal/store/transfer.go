package store

import (
	"context"
	"slices"
)

// maxKeptID leaves room after an imported id, in PostgreSQL's 32 bits, for the ids to come.
const maxKeptID = MaxNumber / 2

// AllScores returns every score, best first.
func (s *Store) AllScores(ctx context.Context) ([]Score, error) {
	var scores []Score
	err := s.scores.view(ctx, func(tx *transaction) (err error) {
		scores, err = tx.allScores()
		return err
	})
	return scores, err
}

// ImportScores adds those of scores that the store lacks, all or none, and
// returns how many that was. Each keeps its id if that is free.
func (s *Store) ImportScores(ctx context.Context, scores []Score) (added int, err error) {
	defer s.tops.clear()
	err = s.scores.transact(ctx, func(tx *transaction) error {
		if _, err := tx.exec(tx.lockTables); err != nil {
			return err
		}
		present, err := tx.allScores()
		if err != nil {
			return err
		}
		missing := withoutScores(scores, present)
		added = len(missing)
		return tx.insertScores(missing, present)
	})
	return added, err
}

// withoutScores removes from scores one twin for each of present. An id says nothing,
// since two servers give the same ids to different scores.
func withoutScores(scores, present []Score) []Score {
	type result struct {
		username, difficulty            string
		points, time, threats, placings int
		moment                          int64
	}
	resultOf := func(s Score) result {
		return result{s.Username, s.Difficulty, s.Points, s.TimeSurvived, s.ThreatsDefeated, s.CellsPlaced, s.Timestamp.UnixMilli()}
	}
	twins, runs := map[result]int{}, map[string]bool{}
	for _, score := range present {
		twins[resultOf(score)]++
		runs[score.RunID] = true
	}
	return slices.DeleteFunc(slices.Clone(scores), func(score Score) bool {
		known := twins[resultOf(score)] > 0 || score.RunID != "" && runs[score.RunID]
		twins[resultOf(score)]--
		runs[score.RunID] = true
		return known
	})
}

func (t *transaction) allScores() ([]Score, error) {
	var scores []Score
	err := t.each(selectScores+bestFirst, nil, collectScores(&scores))
	return scores, err
}

func (t *transaction) replaceScores(scores []Score) error {
	if _, err := t.exec(`DELETE FROM high_scores`); err != nil {
		return err
	}
	return t.insertScores(scores, nil)
}

// insertScores stores first the scores whose ids are free, so that the others' new ids take none of theirs.
func (t *transaction) insertScores(scores, present []Score) error {
	taken := map[int64]bool{}
	for _, score := range present {
		taken[score.ID] = true
	}
	var displaced []Score
	for _, score := range scores {
		if taken[score.ID] || score.ID < 1 || score.ID > maxKeptID {
			displaced = append(displaced, score)
			continue
		}
		taken[score.ID] = true
		if err := t.insertScore(&score); err != nil {
			return err
		}
	}
	if _, err := t.exec(t.continueIDs); err != nil {
		return err
	}
	for _, score := range displaced {
		score.ID = 0
		if err := t.insertScore(&score); err != nil {
			return err
		}
	}
	return nil
}
