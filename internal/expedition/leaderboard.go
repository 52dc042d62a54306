package expedition

import (
	"encoding/json"
	"maps"
	"slices"
)

const (
	boardVersion = 1
	boardSize    = 10
)

// Board is the top ten of each of the latest daily expeditions.
type Board struct {
	Version int                `json:"version"`
	Days    map[string][]Entry `json:"days"`
}

// Entry is one player's best crossing of a day.
type Entry struct {
	Result
	Player string `json:"player"`
	Name   string `json:"name"`
}

// NewBoard returns an empty board.
func NewBoard() *Board { return &Board{boardVersion, map[string][]Entry{}} }

// Encode writes the board as JSON.
func (b *Board) Encode() ([]byte, error) { return json.Marshal(b) }

// DecodeBoard reads what [Board.Encode] wrote.
func DecodeBoard(data []byte) (*Board, error) {
	b := NewBoard()
	return b, decode(data, boardVersion, b, func() bool { return b.Days != nil })
}

// Enter ranks a crossing by moves and then time, behind any equal one, and reports whether the board changed.
func (b *Board) Enter(day string, entry Entry) bool {
	top := append(slices.Clone(b.Days[day]), entry)
	slices.SortStableFunc(top, func(a, b Entry) int { return a.compare(b.Result) })
	seen := map[string]bool{}
	top = slices.DeleteFunc(top, func(e Entry) bool {
		again := seen[e.Player]
		seen[e.Player] = true
		return again
	})
	top = top[:min(len(top), boardSize)]
	changed := !slices.Equal(top, b.Days[day])
	if b.Days[day] = top; len(b.Days) > DaysKept {
		delete(b.Days, slices.Min(slices.Collect(maps.Keys(b.Days))))
	}
	return changed
}

// Rename changes a player's name on every day, and reports whether they are on any.
func (b *Board) Rename(player, name string) (found bool) {
	for _, top := range b.Days {
		if i := slices.IndexFunc(top, func(e Entry) bool { return e.Player == player }); i >= 0 {
			top[i].Name, found = name, true
		}
	}
	return found
}
