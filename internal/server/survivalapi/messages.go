package survivalapi

import (
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/survival"
)

// RequestType says what the page wants.
type RequestType string

// The requests, each with the fields that it fills.
const (
	Join    RequestType = "join"    // Choice, for a new run if none is saved; always the first
	Restart RequestType = "restart" // Choice
	Play    RequestType = "play"
	Pause   RequestType = "pause"
	Command RequestType = "command" // Command, and At for a placement
	Aim     RequestType = "aim"     // Command is the ghost's, or empty; it has no Seq, and a [Sight] answers it
	Seek    RequestType = "seek"    // Value is a generation of the replay
	Speed   RequestType = "speed"   // Value is how many times faster than life to show the replay
)

// Request is a message from the page.
type Request struct {
	live.Numbers             // Seen comes by itself, for every fourth frame
	Type         RequestType `json:"type,omitempty"`
	Choice       Choice      `json:"choice,omitzero"`
	Command      string      `json:"command,omitempty"` // as [survival.ParseCommand] reads
	Value        int         `json:"value,omitempty"`
	At           *int        `json:"at,omitempty"` // the generation that the page was showing
}

// Choice is what a player decides about a new run. The seed is never among it.
type Choice struct {
	Difficulty survival.Difficulty `json:"difficulty"`
	Daily      bool                `json:"daily"`
	Unlocks    bool                `json:"unlocks"`
	Speed      int                 `json:"speed"`
	// Screen is the width and height of the space for the board, in any unit.
	Screen [2]int `json:"screen"`
	// Name goes on the score until the player gives another.
	Name string `json:"name"`
}

// Message is a text message to the page, with one of its fields set.
type Message struct {
	Run     *RunInfo `json:"run,omitempty"`
	Refusal *Refusal `json:"refusal,omitempty"`
	Outcome *Outcome `json:"outcome,omitempty"`
	Warning string   `json:"warning,omitempty"`
	Sight   *Sight   `json:"sight,omitempty"` // of the last frame's board
}

// RunInfo is what does not change during a run. It comes before the run's first frame.
type RunInfo struct {
	ID         string              `json:"id"`
	Difficulty survival.Difficulty `json:"difficulty"`
	Daily      string              `json:"daily,omitempty"`
	Unlocks    bool                `json:"unlocks"`
	Width      int                 `json:"width"`
	Height     int                 `json:"height"`
	Dock       []DockPattern       `json:"dock"`
	CellStore  int                 `json:"cellStore"`
	// Replay and Length are set when the run is being watched.
	Replay *scores.Score `json:"replay,omitempty"`
	Length int           `json:"length,omitempty"`
	// Practice is a replay that has been taken over.
	Practice bool        `json:"practice,omitempty"`
	Puzzle   *PuzzleInfo `json:"puzzle,omitempty"`
}

// DockPattern is one stamp.
type DockPattern struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	Cooldown int     `json:"cooldown"`
	Price    int     `json:"price"`
	Shapes   []Shape `json:"shapes"` // by [survival.Orientation]
}

// Shape is a pattern one way round. Here and below, a cell is written as y*width + x.
type Shape struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Cells   []int  `json:"cells"`
	Heading [2]int `json:"heading"`
}

// Refusal says why a request changed nothing.
type Refusal struct {
	Seq    int    `json:"seq"`
	Reason string `json:"reason"`
}

// Outcome is what became of a finished, ranked run.
type Outcome struct {
	Run string `json:"run"`
	// Waiting means that storage is down. Another outcome follows when it is back.
	Waiting bool          `json:"waiting,omitempty"`
	Problem string        `json:"problem,omitempty"`
	Score   *scores.Score `json:"score,omitempty"`
	Name    string        `json:"name,omitempty"` // on the score, unless it is anonymous
}

// Status heads each frame.
type Status struct {
	survival.Result
	live.Header
	Playing bool   `json:"playing"`
	Over    bool   `json:"over"`
	Begun   bool   `json:"begun"`             // there is something to lose by restarting
	Unsaved string `json:"unsaved,omitempty"` // why the run is not being saved
	Speed   int    `json:"speed"`

	Green         int     `json:"green"`
	Red           int     `json:"red"`
	Threats       int     `json:"threats"`
	MaxThreats    int     `json:"maxThreats"`
	Wave          int     `json:"wave"`
	Rest          int     `json:"rest,omitempty"` // generations until the next wave
	LevelProgress float64 `json:"levelProgress"`  // from 0 up to 1
	Streak        int     `json:"streak,omitempty"`
	StreakLeft    float64 `json:"streakLeft,omitempty"` // from 1 down to 0

	Cooldowns  [survival.Patterns]int `json:"cooldowns" ts:"Array<number>"`
	Locked     []string               `json:"locked,omitempty"`
	SpareCells int                    `json:"spareCells"`
	Resources  int                    `json:"resources"`

	Arena     Box        `json:"arena"`
	NextArena Box        `json:"nextArena"`
	Incoming  []Incoming `json:"incoming,omitempty"`
	Events    []Event    `json:"events,omitempty"` // since the last frame

	// AimGap is how many milliseconds a busy server wants between aims, since it would not answer more.
	AimGap  int      `json:"aimGap,omitempty"`
	Sight   *Sight   `json:"sight,omitempty"`
	Defeat  *Defeat  `json:"defeat,omitempty"`
	Attempt *Attempt `json:"attempt,omitempty"` // at a puzzle
}

// Sight is what can be foreseen of one board. With an aim, it is a [survival.Forecast].
type Sight struct {
	Aim  string `json:"aim,omitempty"`
	Won  []int  `json:"won,omitempty"`
	Lost []int  `json:"lost,omitempty"`
	Gain int    `json:"gain,omitempty"`
	// Fight is the aim's own, or else one that green is about to lose.
	Fight *Fight `json:"fight,omitempty"`
}

// Fight is a [survival.Fight].
type Fight struct {
	Green []int `json:"green"`
	Red   []int `json:"red"`
}

// Defeat is the story of a lost run.
type Defeat struct {
	Cause string `json:"cause"`
	Sizes []int  `json:"sizes,omitempty"` // of the colony, at the end of each level
}

// Box is x, y, width and height.
type Box = [4]int

// Incoming is a threat that is announced.
type Incoming struct {
	Name    string  `json:"name"`
	Box     Box     `json:"box"`
	Cells   []int   `json:"cells"`
	Heading [2]int  `json:"heading"`
	Left    float64 `json:"left"` // of its warning, from 1 down to 0
}

// Event is a [survival.Event].
type Event struct {
	Kind   survival.EventKind `json:"kind"`
	Name   string             `json:"name,omitempty"`
	Cells  []int              `json:"cells,omitempty"`
	Value  int                `json:"value,omitempty"`
	Points int                `json:"points,omitempty"`
}

// Standings are a leaderboard as the page shows it.
type Standings struct {
	Rows []Row `json:"rows"`
	// Own is the asking player's best, whether or not it is among the rows.
	Own *Row `json:"own,omitempty"`
	// Day is the date of a daily board, and Today that of the latest.
	Day   string `json:"day,omitempty"`
	Today string `json:"today"`
}

// Row is a line of the standings.
type Row struct {
	Entry
	Rank int `json:"rank"`
	// Run is told only to the player who may name it. Name is as in an [Outcome].
	Run  string `json:"run,omitempty"`
	Name string `json:"name,omitempty"`
}

// Leaderboard is the public API's top ten, and the asking player's best on the same board.
type Leaderboard struct {
	Scores []Entry `json:"scores"`
	Best   int     `json:"best"`
}

// Entry is a line of a leaderboard.
type Entry struct {
	scores.Score
	Mine bool `json:"mine,omitempty"`
}
