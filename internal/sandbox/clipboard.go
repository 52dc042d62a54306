package sandbox

import (
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

// copy takes the selection, or everything if there is none or the World is asked for.
func (s *Sandbox) copy(part Part) error {
	cells := s.universe.Snapshot().Cells
	if part != World {
		cells = s.selected(cells)
	}
	bounds, ok := cells.Bounds()
	if !ok {
		return refuse("there are no live cells to copy")
	}
	if err := s.checkKeepable(cells); err != nil {
		return err
	}
	s.clipboard = &clipping{piece{cells, bounds}, s.rule}
	return nil
}

// checkKeepable refuses cells that are too many to keep beside the world.
func (s *Sandbox) checkKeepable(cells life.Cells) error {
	if err := s.checkMovable(cells); err != nil {
		return err
	}
	return s.reserve(weigh(cells))
}

func (s *Sandbox) cut() error {
	if s.selection == nil {
		return refuse("select some cells first")
	}
	if err := s.copy(Selection); err != nil {
		return err
	}
	return s.erase()
}

func (s *Sandbox) selected(cells life.Cells) life.Cells {
	if s.selection == nil {
		return cells
	}
	return cells.Crop(*s.selection)
}

func (s *Sandbox) paste() error {
	if s.clipboard == nil {
		return refuse("there is nothing to paste")
	}
	return s.holdTranslated(*s.clipboard)
}

// Hold picks up a pattern's cells, to be placed in the present world.
func (s *Sandbox) Hold(p pattern.Pattern) error {
	bounds, ok := p.Cells.Bounds()
	if !ok {
		return refuse("that pattern has no live cells")
	}
	if err := s.checkKeepable(p.Cells); err != nil {
		return err
	}
	if theirs := p.Rule.WithGrid(life.Grid{}); p.HasRule && ruleName(theirs) != ruleName(s.rule) {
		s.notices = append(s.notices, Notice{Text: "That pattern was made for " + theirs.String() + ", which is not this world's rule."})
	}
	return s.holdTranslated(clipping{piece{p.Cells, bounds}, p.Rule})
}

// ruleName leaves out a rule's grid and marks, which a pattern can do without.
func ruleName(rule life.Rule) string {
	if rule.HasMarks() {
		rule = rule.Base()
	}
	return rule.WithGrid(life.Grid{}).String()
}

func (s *Sandbox) holdTranslated(c clipping) error {
	if c.cells = s.translated(c.cells, c.rule); c.cells.Empty() {
		return refuse("none of those cells is in a state that this rule has")
	}
	s.hold(c.piece)
	return nil
}

func (s *Sandbox) hold(p piece) {
	p = p.movedTo(life.Pt(0, 0))
	s.held, s.selection = &p, nil
}

func (s *Sandbox) place(at *Point) error {
	corner, err := at.Parse()
	if err != nil {
		return err
	}
	if s.held == nil {
		return refuse("there is nothing to place")
	}
	err = s.edit(func(world life.World) life.World {
		world.Cells = world.Cells.Union(s.held.movedTo(corner).cells)
		return world
	})
	if err == nil {
		s.held = nil
	}
	return err
}

// Part names some of a sandbox's cells.
type Part string

// The parts that can be exported.
const (
	World     Part = "world"
	Selection Part = "selection" // the world, if nothing is selected
	Clipboard Part = "clipboard"
)

// Export returns a part as a pattern, which later commands leave untouched.
func (s *Sandbox) Export(part Part) (pattern.Pattern, error) {
	world := s.universe.Snapshot()
	switch {
	case part == World, part == Selection && s.selection == nil:
		return s.labelled(world), nil
	case part == Selection:
		world.Cells = s.selected(world.Cells)
		return pattern.Pattern{World: world}, nil
	case part == Clipboard && s.clipboard != nil:
		loose := s.clipboard.movedTo(life.Pt(0, 0)).cells
		return pattern.Pattern{World: life.NewWorld(s.clipboard.rule.WithGrid(life.Grid{}), loose)}, nil
	default:
		return pattern.Pattern{}, refuse("there is no %q to export", part)
	}
}
