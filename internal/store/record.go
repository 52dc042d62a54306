package store

// scoreRecord is a score as files hold it, with the fields that the public JSON hides.
type scoreRecord struct {
	Score
	Tuning string `json:"tuning,omitempty"`
	Player string `json:"player,omitempty"`
	RunID  string `json:"runId,omitempty"`
}

func recordOf(score Score) scoreRecord {
	return scoreRecord{Score: score, Tuning: score.Tuning, Player: score.Player, RunID: score.RunID}
}

func (r scoreRecord) score() Score {
	score := r.Score
	score.Tuning, score.Player, score.RunID = r.Tuning, r.Player, r.RunID
	return score
}
