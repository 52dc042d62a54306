package survival

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Difficulty chooses one of a tuning's presets.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists them from the gentlest.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// Tuning is every number of the rules that a host may change.
type Tuning struct {
	Easy      Preset         `json:"easy"`
	Normal    Preset         `json:"normal"`
	Hard      Preset         `json:"hard"`
	Cooldowns map[string]int `json:"cooldowns"` // in generations, by pattern id
	Cells     CellTuning     `json:"cells"`
	Board     BoardTuning    `json:"board"`
}

// Preset is how hard the waves press.
type Preset struct {
	ThreatsPerMinute int `json:"threats_per_minute"` // at level 0 and the standard speed
	MaxThreats       int `json:"max_threats"`        // at once, at level 0
	GrowthPercent    int `json:"growth_percent"`     // of both, compounded at each level
	WallsCloseAt     int `json:"walls_close_at"`     // the level at which they first move
}

// CellTuning is the store of single cells.
type CellTuning struct {
	Store  int `json:"store"`
	Refill int `json:"refill"` // generations for each cell
}

// BoardTuning limits the boards that screens may ask for.
type BoardTuning struct {
	Area    int `json:"area"`
	MinSide int `json:"min_side"`
}

const (
	// smallestSide holds the glider gun either way round, with room to work.
	smallestSide = 40
	largestArea  = 16_000
	// latestClosing ends every run within half an hour, however it is tuned.
	latestClosing = 150
	longestWait   = 100_000
	largestStore  = 99
)

// DefaultTuning returns the rules as they are shipped.
func DefaultTuning() Tuning {
	t := Tuning{
		Easy:      Preset{ThreatsPerMinute: 8, MaxThreats: 2, GrowthPercent: 9, WallsCloseAt: 20},
		Normal:    Preset{ThreatsPerMinute: 20, MaxThreats: 4, GrowthPercent: 11, WallsCloseAt: 13},
		Hard:      Preset{ThreatsPerMinute: 45, MaxThreats: 8, GrowthPercent: 16, WallsCloseAt: 7},
		Cooldowns: map[string]int{},
		Cells:     CellTuning{Store: 8, Refill: 15},
		Board:     BoardTuning{Area: 2640, MinSide: smallestSide},
	}
	for pattern := range Patterns {
		t.Cooldowns[pattern.ID()] = patterns[pattern].cooldown
	}
	return t
}

// Preset returns the numbers for one difficulty.
func (t Tuning) Preset(difficulty Difficulty) Preset {
	switch difficulty {
	case Easy:
		return t.Easy
	case Hard:
		return t.Hard
	default:
		return t.Normal
	}
}

// Fingerprint is that of a new run with this tuning.
func (t Tuning) Fingerprint() string { return Setup{Version: Version, Tuning: t}.Fingerprint() }

// TuningError is a setting that the rules cannot work with.
type TuningError struct {
	Key     string // such as "hard.max_threats"
	Problem string
}

func (e *TuningError) Error() string { return e.Key + " " + e.Problem }

// Validate returns a [*TuningError] for the first setting that is out of range.
func (t Tuning) Validate() error {
	var first error
	check := func(key string, value, least, most int) {
		if first == nil && (value < least || value > most) {
			first = &TuningError{key, fmt.Sprintf("must be from %d to %d, not %d", least, most, value)}
		}
	}
	for _, difficulty := range Difficulties() {
		preset, name := t.Preset(difficulty), string(difficulty)
		check(name+".threats_per_minute", preset.ThreatsPerMinute, 1, maxThreatsPerMinute)
		check(name+".max_threats", preset.MaxThreats, 1, maxThreatsAtOnce)
		check(name+".growth_percent", preset.GrowthPercent, 0, percent)
		check(name+".walls_close_at", preset.WallsCloseAt, 1, latestClosing)
	}
	for pattern := range Patterns {
		check("cooldowns."+pattern.ID(), t.Cooldowns[pattern.ID()], 1, longestWait)
	}
	check("cells.store", t.Cells.Store, 0, largestStore)
	check("cells.refill", t.Cells.Refill, 1, longestWait)
	check("board.area", t.Board.Area, smallestSide*smallestSide, largestArea)
	check("board.min_side", t.Board.MinSide, smallestSide, squareRoot(t.Board.Area))
	return cmp.Or(t.unknownCooldown(), first)
}

func (t Tuning) unknownCooldown() error {
	for _, id := range slices.Sorted(maps.Keys(t.Cooldowns)) {
		if _, ok := PatternByID(id); !ok {
			known := slices.Sorted(maps.Keys(DefaultTuning().Cooldowns))
			return &TuningError{"cooldowns." + id, "is not in the dock, which has " + strings.Join(known, ", ")}
		}
	}
	return nil
}
