package puzzle

import (
	"encoding/json"
	"slices"

	"github.com/vivarium/vivarium/internal/textfile"
)

const progressVersion = 1

// Progress is the puzzles that one player has won.
type Progress struct {
	Version int      `json:"version"`
	Solved  []string `json:"solved"` // by name
}

// NewProgress returns that of a newcomer.
func NewProgress() *Progress { return &Progress{Version: progressVersion} }

// Encode writes it as JSON.
func (p *Progress) Encode() ([]byte, error) { return json.Marshal(p) }

// DecodeProgress reads what [Progress.Encode] wrote.
func DecodeProgress(data []byte) (*Progress, error) {
	p := NewProgress()
	return p, textfile.ReadVersioned(data, progressVersion, p)
}

// Has reports whether a puzzle has been won.
func (p *Progress) Has(name string) bool { return slices.Contains(p.Solved, name) }

// Add notes a win, and reports whether it is the first of that puzzle.
func (p *Progress) Add(name string) bool {
	if p.Has(name) {
		return false
	}
	p.Solved = append(p.Solved, name)
	return true
}
