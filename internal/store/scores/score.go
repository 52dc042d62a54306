package scores

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/store/db"
)

// The limits of a score, which are the older server's.
const (
	MaxNameLength = 32
	MaxNumber     = math.MaxInt32
	minNumber     = math.MinInt32 // of a score that it stored; a new one has none below zero
)

// Difficulties are the difficulties that have leaderboards. Only a score from the older server can have another.
var Difficulties = []string{"easy", "normal", "hard"}

// Score is the result of one run. Its JSON is public, and extends the older server's.
type Score struct {
	Username        string  `json:"username"`
	Points          int     `json:"score"`
	TimeSurvived    int     `json:"timeSurvived"` // in seconds
	ThreatsDefeated int     `json:"threatsDefeated"`
	CellsPlaced     int     `json:"cellsPlaced"`
	Difficulty      string  `json:"difficulty"`
	ID              int64   `json:"id"`
	Timestamp       db.Time `json:"timestamp"`

	// Verified says that the server played the run itself.
	Verified   bool   `json:"verified"`
	Level      int    `json:"level,omitempty"`
	Generation int    `json:"generation,omitempty"`
	Daily      string `json:"daily,omitempty"` // the date of its daily challenge
	HasReplay  bool   `json:"hasReplay,omitempty"`

	Tuning string `json:"-"` // names the rules and settings; empty unless Verified
	Player string `json:"-"`
	RunID  string `json:"-"` // unique among scores, unless empty
}

// CheckName returns an Invalid fault unless name may stand on a leaderboard.
// It lets some names pass that show as nothing, as the public API always has.
func CheckName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return fault.New(fault.Invalid, "username must not be empty")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return fault.New(fault.Invalid, "username must be at most %d characters", MaxNameLength)
	case spelling.HasControls(name):
		return fault.New(fault.Invalid, "username must not hold control characters")
	}
	return nil
}

// IsDifficulty reports whether text is one of [Difficulties].
func IsDifficulty(text string) bool { return slices.Contains(Difficulties, text) }

// ParseDifficulty reads a difficulty in any letter case.
func ParseDifficulty(text string) (string, error) {
	difficulty := strings.ToLower(text)
	if !IsDifficulty(difficulty) {
		return "", fault.New(fault.Invalid, "difficulty must be easy, normal or hard")
	}
	return difficulty, nil
}

// WholeNumber converts a number of JSON's for a score. One that a score cannot hold becomes one that the store refuses.
func WholeNumber(number float64) int {
	if number != math.Trunc(number) || number < minNumber || number > MaxNumber {
		return math.MinInt
	}
	return int(number)
}

func (score *Score) checkNumbers(lowest int) error {
	numbers := []struct {
		name  string
		value int
	}{
		{"score", score.Points},
		{"timeSurvived", score.TimeSurvived},
		{"threatsDefeated", score.ThreatsDefeated},
		{"cellsPlaced", score.CellsPlaced},
		{"level", score.Level},
		{"generation", score.Generation},
	}
	for _, number := range numbers {
		if number.value < lowest || number.value > MaxNumber {
			return fault.New(fault.Invalid, "%s must be a whole number from %d to %d", number.name, lowest, MaxNumber)
		}
	}
	return nil
}

// tidy puts a score in the form that is stored.
func (score *Score) tidy() {
	if !score.Verified {
		score.Tuning = ""
	}
	if score.Timestamp.IsZero() {
		score.Timestamp = db.Now()
	}
	score.Timestamp = db.TimeOf(score.Timestamp.Time)
}
