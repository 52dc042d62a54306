package class

import (
	"fmt"
	"slices"
	"time"

	"github.com/vivarium/vivarium/internal/lab"
)

// When a pupil with unfinished work counts as stuck.
const (
	stuckAfter      = 5 * time.Minute
	stuckAfterTries = 2
)

// Progress is the little that the board needs to know of a workbook. The zero Progress has not begun.
type Progress struct {
	ActiveAt time.Time
	Doing    string // such as "3 crosses"
	Asking   bool   // for help
	HandIns  []HandIn
}

// HandIn is one try.
type HandIn struct {
	Try   int // from 1
	At    time.Time
	Score Score
	Paper lab.Paper // of work with questions
}

// Score is a mark.
type Score struct {
	Points int `json:"points"`
	OutOf  int `json:"outOf"`
}

// Status is where a pupil is with a task.
type Status string

// The statuses.
const (
	NotBegun Status = "not begun"
	Working  Status = "working"
	Stuck    Status = "stuck"
	HandedIn Status = "handed in"
)

// Statuses lists the statuses.
func Statuses() []Status { return []Status{NotBegun, Working, Stuck, HandedIn} }

// best is the hand-in that counts: the latest of those with most points. It is the zero HandIn if there is none.
func (p Progress) best() (best HandIn) {
	for _, h := range p.HandIns {
		if h.Score.Points >= best.Score.Points {
			best = h
		}
	}
	return best
}

func (p Progress) last() HandIn {
	if len(p.HandIns) == 0 {
		return HandIn{}
	}
	return p.HandIns[len(p.HandIns)-1]
}

func (p Progress) isPerfect() bool {
	return slices.ContainsFunc(p.HandIns, func(h HandIn) bool { return h.Score.Points == h.Score.OutOf })
}

// Cell is one pupil's work on one task, as the board shows it.
type Cell struct {
	Status Status `json:"status"`
	Note   string `json:"note"` // what they are doing, or why they are stuck
	Asking bool   `json:"asking,omitempty"`
	Score  *Score `json:"score,omitempty"` // the best so far
	Used   int    `json:"used"`            // tries
}

func (p Progress) cell(t Task, now time.Time) Cell {
	last := p.last()
	cell := Cell{Status: Working, Note: p.Doing, Asking: p.Asking, Used: last.Try}
	if last.Try > 0 {
		cell.Score = new(p.best().Score)
	}
	finished := t.CheckTry(last.Try+1) != nil || p.isPerfect()
	switch idle := now.Sub(p.ActiveAt); {
	case p.ActiveAt.IsZero():
		cell.Status = NotBegun
	case p.Asking:
		cell.Status, cell.Note = Stuck, "Asks for help"
	case !finished && t.hasQuestions() && last.Try >= stuckAfterTries:
		cell.Status, cell.Note = Stuck, fmt.Sprintf("Not right in %d tries", last.Try)
	case last.Try > 0 && (finished || !p.ActiveAt.After(last.At) || idle >= stuckAfter):
		cell.Status = HandedIn
	case t.State != Open:
		cell.Note = "Not handed in"
	case idle >= stuckAfter:
		cell.Status, cell.Note = Stuck, "Nothing for "+roughly(idle)
	}
	return cell
}

func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d >= 2*day:
		return fmt.Sprintf("%d days", d/day)
	case d >= 2*time.Hour:
		return fmt.Sprintf("%d hours", d/time.Hour)
	}
	return fmt.Sprintf("%d min", d/time.Minute)
}

// Standing is all that a pupil is told of their work on a task.
type Standing struct {
	Task   string `json:"task"`
	Title  string `json:"title"`
	Form   Form   `json:"form"`
	State  State  `json:"state"`
	Tries  int    `json:"tries"`
	Used   int    `json:"used"`
	Begun  bool   `json:"begun"`
	Asking bool   `json:"asking"`
	// Score is the last try's until the key is released, and then the best.
	// With one try it is withheld until then, or the first to finish could tell the rest what is right.
	Score *Score `json:"score,omitempty"`
}

// Standing says what a pupil may know of their progress.
func (p Progress) Standing(t Task) Standing {
	last := p.last()
	s := Standing{Task: t.ID, Title: t.Title, Form: t.Form, State: t.State, Tries: t.Tries, Used: last.Try, Begun: !p.ActiveAt.IsZero(), Asking: p.Asking}
	switch {
	case last.Try == 0:
	case t.State == Released || !t.hasQuestions():
		s.Score = new(p.best().Score)
	case t.Tries > 1:
		s.Score = &last.Score
	}
	return s
}
