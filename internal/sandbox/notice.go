package sandbox

import (
	"fmt"

	"github.com/vivarium/vivarium/internal/life"
)

// Notice is something that the user should know.
type Notice struct {
	Text string `json:"text"`
	// Undo, unless it is 0, numbers the moment that has what the user lost.
	Undo int `json:"undo,omitempty"`
}

// Notices returns, once, what the user should know of the last commands.
func (s *Sandbox) Notices() []Notice {
	notices := s.notices
	s.notices = nil
	return notices
}

// Replaced says what was lost to the pattern that has just been opened from a source.
func (s *Sandbox) Replaced(source string) Notice {
	last := s.history.newest()
	text := "Opened " + source + " in place of the last world"
	if last.rule != s.rule {
		text += ", and " + ruleChange(last.rule, s.rule)
	}
	return Notice{Text: text + ".", Undo: last.number}
}

func (s *Sandbox) offerUndo(text string) {
	s.notices = append(s.notices, Notice{Text: text, Undo: s.history.newest().number})
}

func (s *Sandbox) reportGoingBack(laterRule life.Rule, droppedEdits bool) {
	switch changed := laterRule != s.rule; {
	case changed && droppedEdits:
		s.offerUndo("Going back dropped your later edits, and " + ruleChange(laterRule, s.rule) + ".")
	case changed:
		s.offerUndo("Going back " + ruleChange(laterRule, s.rule) + ", as it was then.")
	case droppedEdits:
		s.offerUndo("Going back dropped your later edits.")
	}
}

func ruleChange(from, to life.Rule) string {
	if from.String() == to.String() {
		return fmt.Sprintf("changed the table of %v", to)
	}
	what := "rule"
	if from.Grid() != to.Grid() {
		what = "rule and grid"
	}
	return fmt.Sprintf("changed the %s from %v to %v", what, from, to)
}
