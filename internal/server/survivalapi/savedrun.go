package survivalapi

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/vivarium/vivarium/internal/survival"
)

const savedVersion = 1

// savedRun is a player's run as it is stored. Its zero value is no run.
type savedRun struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	// Scored keeps a score that an operator has deleted from coming back with the next reload.
	Scored bool            `json:"scored,omitempty"`
	Replay survival.Replay `json:"replay"`
}

func (s savedRun) encode(context.Context) ([]byte, error) {
	if s.ID == "" {
		return nil, nil
	}
	s.Version = savedVersion
	return json.Marshal(s)
}

// openSavedRun plays a stored run up to where it was left.
func openSavedRun(data []byte) (savedRun, *survival.Run, error) {
	var raw struct {
		savedRun
		Replay json.RawMessage `json:"replay"`
	}
	err := json.Unmarshal(data, &raw)
	switch {
	case raw.Version > savedVersion:
		return savedRun{}, nil, survival.ErrNewer
	case err != nil || raw.ID == "":
		return savedRun{}, nil, errors.New("it is damaged")
	}
	run, err := resumeReplay(raw.Replay)
	return raw.savedRun, run, err
}

func resumeReplay(file []byte) (*survival.Run, error) {
	replay, err := survival.DecodeReplay(file)
	if err != nil {
		return nil, err
	}
	return survival.Resume(replay)
}

// isSpent reports a stored run that is over, and is owed no score.
func isSpent(data []byte) bool {
	saved, run, err := openSavedRun(data)
	return err == nil && run.Over() && (saved.Scored || !run.Setup().Ranked())
}
