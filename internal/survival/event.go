package survival

import "image"

// EventKind says what happened.
type EventKind string

// The kinds of event, each with the fields that it fills.
const (
	CellsWon            EventKind = "won"        // Cells turned green, for Points
	CellsLost           EventKind = "lost"       // Cells turned red
	ThreatLanded        EventKind = "landed"     // Name and Cells
	ThreatDefeated      EventKind = "defeated"   // Name, its last Cells and Points; Value is the streak
	WaveBegan           EventKind = "wave"       // Value is its number
	LevelReached        EventKind = "level"      // Value
	WallsClosing        EventKind = "walls"      // they first move at the next level
	TimeMilestone       EventKind = "time"       // Value is in seconds
	ScoreMilestone      EventKind = "score"      // Value
	GenerationMilestone EventKind = "generation" // Value
)

// Event is something in a generation that is worth showing. No rule depends on one.
type Event struct {
	Kind   EventKind
	Name   string
	Cells  []image.Point
	Value  int
	Points int
}

func (g *Game) emit(event Event) { g.events = append(g.events, event) }
