package survivalapi

import (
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

func (s savedRun) encode() ([]byte, error) {
	if s.ID == "" {
		return nil, nil
	}
	s.Version = savedVersion
	return json.Marshal(s)
}

func decodeSavedRun(data []byte) (savedRun, error) {
	if len(data) == 0 {
		return savedRun{}, nil
	}
	var raw struct {
		savedRun
		Replay json.RawMessage `json:"replay"`
	}
	err := json.Unmarshal(data, &raw)
	switch {
	case raw.Version > savedVersion:
		return savedRun{}, survival.ErrNewer
	case err != nil || raw.ID == "":
		return savedRun{}, errors.New("it is damaged")
	}
	raw.savedRun.Replay, err = survival.DecodeReplay(raw.Replay)
	return raw.savedRun, err
}
