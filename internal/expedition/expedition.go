// Package expedition is the game that joins the Lab to the Wilds: a course, a stock
// to breed from, a few tools, and as few moves as the player can manage.
//
// An attempt is only its list of steps. Every litter follows from the expedition's seed and its
// parents' DNA, so nothing can be rerolled, and a known solution is a list of steps like any other.
package expedition

import (
	"slices"
	"strings"
	"sync"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/wilds"
)

// Expedition is one puzzle. Players' attempts are replayed on it, so its
// name, seed, stock, tools and clearings must never change once released.
type Expedition struct {
	Name    string
	Title   string
	Story   string // of the land, and not of the answer
	Chapter int    // from 1; a daily expedition has none
	Day     string // of a daily expedition
	Task    string // that it has been set as, for a class
	Course  wilds.Course
	Stock   []Founder
	Tools   []Tool
	Hints   []string // the last is the answer
	Tries   int      // how many pens a pupil may start, or 0 for any number

	// Solution sets the par. Its last step makes a creature that gets through.
	Solution []Step
}

// Founder is a creature of the starting stock.
type Founder struct {
	Name   string
	Genome genetics.Genome
}

// Chapter is a group of expeditions.
type Chapter struct {
	Title       string
	Summary     string
	Expeditions []*Expedition
}

// Chapters lists the expeditions in the order that teaches best. The caller must not change them.
var Chapters = sync.OnceValue(func() []Chapter {
	chapters := []Chapter{firstSteps(), bloodlines(), surgery(), twoKeys()}
	for i, chapter := range chapters {
		for _, e := range chapter.Expeditions {
			e.Chapter = i + 1
		}
	}
	return chapters
})

// All lists the expeditions of every chapter.
func All() []*Expedition {
	var all []*Expedition
	for _, chapter := range Chapters() {
		all = append(all, chapter.Expeditions...)
	}
	return all
}

// Find returns the expedition of a chapter that has a name, in any case.
func Find(name string) (*Expedition, error) {
	all := All()
	i := slices.IndexFunc(all, func(e *Expedition) bool { return strings.EqualFold(e.Name, strings.TrimSpace(name)) })
	if i < 0 {
		return nil, fault.New(fault.NotFound, "there is no expedition called %q", name)
	}
	return all[i], nil
}

// Par is the number of moves in the known solution.
func (e *Expedition) Par() int { return CountMoves(e.Solution) }

// Medal rewards a crossing by its moves.
type Medal string

// The medals.
const (
	Gold   Medal = "gold"
	Silver Medal = "silver"
	Bronze Medal = "bronze"
)

// MedalFor returns what a crossing in some moves earns.
func (e *Expedition) MedalFor(moves int) Medal {
	const silverSlack = 2
	switch {
	case moves <= e.Par():
		return Gold
	case moves <= e.Par()+silverSlack:
		return Silver
	}
	return Bronze
}

// Solve plays the known solution from the stock, catches included, and then sends
// out what its last step made. It returns the first that the autopilot gets through, or nil.
func (e *Expedition) Solve() (*Pen, *Creature, error) {
	pen := e.NewPen()
	var made []Creature
	for _, step := range e.Solution {
		if step.Tool == Catch && !pen.canCatch(step.Stretch) {
			return pen, nil, nil
		}
		var err error
		if made, err = pen.Apply(step); err != nil {
			return nil, nil, err
		}
	}
	for _, c := range made {
		if e.isCrossedBy(c.Genome) {
			return pen, &c, nil
		}
	}
	return pen, nil, nil
}

func (p *Pen) canCatch(stretch int) bool {
	return slices.ContainsFunc(p.Creatures, func(c Creature) bool { return p.Course.Hunt(wilds.Measure(c.Genome), stretch) })
}

func (e *Expedition) isCrossedBy(genome genetics.Genome) bool {
	body := wilds.Measure(genome).Laden()
	return e.Course.Suits(body.Traits) && e.Course.Try(wilds.Auto, body).Outcome.Ending == wilds.Solved
}
