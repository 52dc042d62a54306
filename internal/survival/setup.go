package survival

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"
	"time"
)

// Setup is everything that is chosen before a run's first generation.
type Setup struct {
	// Version selects the rules.
	Version    int        `json:"version"`
	Difficulty Difficulty `json:"difficulty"`
	Width      int        `json:"width"`
	Height     int        `json:"height"`
	Seed       uint64     `json:"seed,string"`
	// Unlocks is the unranked variant, in which most of the dock must be bought.
	Unlocks bool `json:"unlocks,omitempty"`
	// Daily is the date of the challenge that this run answers, if it does.
	Daily  string `json:"daily,omitempty"`
	Tuning Tuning `json:"tuning"`
}

// StandardScreen is the shape of the daily challenge's board, and of the bots'.
func StandardScreen() image.Point { return image.Pt(15, 11) }

// NewSetup shapes a board like the screen, with the same area as every other.
func NewSetup(tuning Tuning, difficulty Difficulty, screen image.Point, seed uint64) Setup {
	area, minSide := tuning.Board.Area, tuning.Board.MinSide
	long, short := max(screen.X, screen.Y, 1), max(min(screen.X, screen.Y), 1)
	height := max(minSide, squareRoot(int(float64(area)*float64(short)/float64(long))))
	width := area / height
	if screen.Y > screen.X {
		width, height = height, width
	}
	return Setup{Version: Version, Difficulty: difficulty, Width: width, Height: height, Seed: seed, Tuning: tuning}
}

// DailySetup is the challenge that everyone plays on one day, as the calendar stands in UTC.
func DailySetup(tuning Tuning, day time.Time) Setup {
	date := day.UTC().Format(time.DateOnly)
	sum := sha256.Sum256([]byte("vivarium daily " + date))
	setup := NewSetup(tuning, Normal, StandardScreen(), binary.BigEndian.Uint64(sum[:]))
	setup.Daily = date
	return setup
}

// Ranked reports whether the run belongs on a leaderboard.
func (s Setup) Ranked() bool { return !s.Unlocks }

// Fingerprint is the same for two setups only if they play alike, and so may share a leaderboard.
func (s Setup) Fingerprint() string {
	numbers, _ := json.Marshal(s.Tuning) // numbers and strings cannot fail
	sum := sha256.Sum256(fmt.Appendf(numbers, "v%d", s.Version))
	return fmt.Sprintf("%x", sum[:6])
}

func (s Setup) validate() error {
	if versions[s.Version] == nil {
		return refuse("there are no rules of version %d", s.Version)
	}
	if err := s.Tuning.Validate(); err != nil {
		return refuse("tuning: %w", err)
	}
	if !slices.Contains(Difficulties(), s.Difficulty) {
		return refuse("difficulty must be easy, normal or hard, not %.20q", s.Difficulty)
	}
	board := s.Tuning.Board
	if min(s.Width, s.Height) < board.MinSide || s.Width > board.Area/s.Height {
		return refuse("a board of %d by %d is outside the limits: sides of %d or more, and %d cells at most",
			s.Width, s.Height, board.MinSide, board.Area)
	}
	return nil
}

// squareRoot rounds down. IEEE 754 makes it the same everywhere.
func squareRoot(n int) int { return int(math.Sqrt(float64(max(n, 0)))) }
