// Package sandbox is the room for drawing and running Life: a world, its
// selection and clipboard, and its history.
//
// It has no clock. [Sandbox.Apply] changes the state at once and may set a
// generation to reach; whoever keeps time then calls [Sandbox.Advance].
package sandbox

import (
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

// Sandbox is one player's room. It is not safe for concurrent use.
type Sandbox struct {
	options Options
	random  *rand.Rand

	universe *engine.Engine
	setting
	scenes int // how many scenes there have been

	running bool
	speed   float64
	stride  int
	goal    *goal

	clipboard *clipping
	held      *piece
	tables    []*life.Table // that the user has brought, newest first

	history history
	moments int // how many have been numbered
	notices []Notice
	weights map[life.Cells]int64 // of the trees that Memory last counted
}

// setting is all that undo restores besides the cells.
type setting struct {
	label
	timeline
	rule      life.Rule
	scene     int
	selection *life.Rect
}

// label says where a pattern came from.
type label struct {
	name, author string
	comments     []string
	seed         string // its number key, if one planted it
}

func labelOf(p pattern.Pattern) label {
	return label{name: p.Name, author: p.Author, comments: p.Comments}
}

func (l label) labelled(world life.World) pattern.Pattern {
	return pattern.Pattern{World: world, Name: l.name, Author: l.author, Comments: l.comments}
}

// New returns a paused sandbox that holds a pattern.
func New(first pattern.Pattern, options Options) (*Sandbox, error) {
	s := &Sandbox{options: options, random: newRandom(options.RandomSeed), speed: options.Speed}
	if err := s.load(first.World); err != nil {
		return nil, err
	}
	s.label = labelOf(first)
	return s, nil
}

// Status is what the page shows besides the cells. Counts are decimal strings, being of any size.
type Status struct {
	// Scene changes when another pattern is opened, which is the page's cue to frame it.
	Scene     int     `json:"scene"`
	Name      string  `json:"name"`
	Seed      string  `json:"seed"`
	Rule      string  `json:"rule"`
	Topology  string  `json:"topology"`
	Grid      *Area   `json:"grid"` // a tube's is vast one way
	Arrows    []Arrow `json:"arrows,omitempty"`
	Hexagonal bool    `json:"hexagonal"`
	// History says whether it is shown, under a rule that can show it.
	History    *bool   `json:"history"`
	Generation string  `json:"generation"`
	Population string  `json:"population"`
	Bounds     *Area   `json:"bounds"` // of the live cells
	Extent     *Area   `json:"extent"` // of those and the marks
	Running    bool    `json:"running"`
	Speed      float64 `json:"speed"`
	Stride     int     `json:"stride"`
	Job        *Job    `json:"job"`
	Selection  *Area   `json:"selection"`
	Held       *Area   `json:"held"`
	CanPaste   bool    `json:"canPaste"`
	// Undo numbers the moment that Undo returns to, or is 0.
	Undo    int  `json:"undo"`
	CanRedo bool `json:"canRedo"`
}

// Status describes the present.
func (s *Sandbox) Status() Status {
	status := Status{
		Scene:      s.scene,
		Name:       s.name,
		Seed:       s.seed,
		Rule:       s.rule.String(),
		Topology:   s.rule.Grid().Topology.String(),
		Grid:       areaIf(s.rule.Grid().Rect()),
		Arrows:     arrowsOf(s.rule.Grid()),
		Generation: s.universe.Generation().String(),
		Population: s.universe.Population().String(),
		Bounds:     areaIf(s.universe.Bounds()),
		Hexagonal:  s.rule.Hexagonal(),
		Running:    s.running,
		Speed:      s.speed,
		Stride:     s.stride,
		Job:        s.job(),
		CanPaste:   s.clipboard != nil,
		Undo:       s.history.newest().number,
		CanRedo:    len(s.history.future) > 0,
	}
	if status.Extent = status.Bounds; s.rule.HasMarks() {
		status.Extent = areaIf(s.universe.Extent())
	}
	if s.rule.CanHaveMarks() {
		status.History = new(s.rule.HasMarks())
	}
	if s.selection != nil {
		status.Selection = AreaOf(*s.selection)
	}
	if s.held != nil {
		status.Held = AreaOf(s.held.frame)
	}
	return status
}

// Description is the pattern's name, author and comments, without its cells.
func (s *Sandbox) Description() pattern.Pattern { return s.labelled(life.World{}) }

// Rule returns the world's rule.
func (s *Sandbox) Rule() life.Rule { return s.rule }

// Bounds is the smallest rectangle around the live cells, if there are any.
func (s *Sandbox) Bounds() (life.Rect, bool) { return s.universe.Bounds() }

// Extent is [Sandbox.Bounds] with the dead cells that History and Super have marked.
func (s *Sandbox) Extent() (life.Rect, bool) { return s.universe.Extent() }

// Draw is [life.World.Draw].
func (s *Sandbox) Draw(view life.View, pixels []byte) { s.universe.Draw(view, pixels) }

// Held returns the cells that wait to be placed, with their frame's top-left at the origin.
func (s *Sandbox) Held() life.Cells {
	if s.held == nil {
		return life.Cells{}
	}
	return s.held.cells
}

// load replaces the universe, or fails and leaves it as it was.
func (s *Sandbox) load(world life.World) error {
	universe, err := engine.New(world, s.options.Engine)
	if err != nil {
		return err
	}
	growth := universe.Memory() + tableBytes(world.Rule) - tableBytes(s.rule)
	if s.universe != nil {
		growth -= s.universe.Memory()
	}
	if growth > 0 {
		if err := s.reserve(growth); err != nil {
			return err
		}
	}
	if s.held != nil {
		held, _ := life.NewWorld(s.rule, s.held.cells).Under(world.Rule)
		s.held = &piece{held.Cells, s.held.frame}
		if held.Cells.Empty() {
			s.held = nil
		}
	}
	s.universe, s.rule, s.goal = universe, world.Rule, nil
	return nil
}
