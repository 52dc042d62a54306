package sandbox

import (
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

func (s *Sandbox) paint(at *Point, offsets [][2]int, alive bool) error {
	origin, err := at.Parse()
	if err != nil {
		return err
	}
	s.begin(painting)
	for _, offset := range offsets {
		s.universe.Set(origin.Add(life.Pt(int64(offset[0]), int64(offset[1]))), alive)
	}
	return nil
}

func (s *Sandbox) selectArea(area *Area) error {
	if area == nil {
		s.selection = nil
		return nil
	}
	rect, err := area.Parse()
	if err == nil {
		s.selection = &rect
	}
	return err
}

func (s *Sandbox) selectAll() error {
	bounds, ok := s.universe.Bounds()
	if !ok {
		return refuse("the world is empty")
	}
	s.selection = &bounds
	return nil
}

// reshape cuts the selection out of the world, and puts back and selects what change makes of it.
func (s *Sandbox) reshape(change func(piece) piece) error {
	if s.selection == nil {
		return refuse("select some cells first")
	}
	var changed piece
	err := s.edit(func(world life.World) life.World {
		changed = change(piece{world.Cells.Crop(*s.selection), *s.selection})
		world.Cells = world.Cells.Without(*s.selection).Union(changed.cells)
		return world
	})
	if err == nil {
		s.selection = &changed.frame
	}
	return err
}

func (s *Sandbox) move(by *Point) error {
	distance, err := by.Parse()
	if err != nil {
		return err
	}
	return s.reshape(func(p piece) piece { return p.movedTo(p.frame.Min().Add(distance)) })
}

func (s *Sandbox) fill() error {
	if s.selection != nil && !fitsRandomCells(*s.selection) {
		return refuse("the selection is too large to fill; the limit is %d cells", mostRandomCells)
	}
	return s.reshape(func(p piece) piece { return piece{s.randomCells(p.frame), p.frame} })
}

func (s *Sandbox) erase() error {
	return s.reshape(func(p piece) piece { return piece{frame: p.frame} })
}

func (s *Sandbox) turn(change func(piece) piece) error {
	if s.held == nil {
		return s.reshape(change)
	}
	s.hold(change(*s.held))
	return nil
}

// copy takes the selection, or everything if there is none.
func (s *Sandbox) copy() error {
	cells := s.selected(s.universe.Snapshot().Cells)
	bounds, ok := cells.Bounds()
	if !ok {
		return refuse("there are no live cells to copy")
	}
	s.clipboard = &piece{cells, bounds}
	return nil
}

func (s *Sandbox) cut() error {
	if s.selection == nil {
		return refuse("select some cells first")
	}
	if err := s.copy(); err != nil {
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
		return refuse("nothing has been copied yet")
	}
	s.hold(*s.clipboard)
	return nil
}

// Hold picks up a pattern's cells, to be placed in the present world.
func (s *Sandbox) Hold(p pattern.Pattern) error {
	bounds, ok := p.Cells.Bounds()
	if !ok {
		return refuse("that pattern has no live cells")
	}
	if theirs := p.Rule.WithGrid(life.Grid{}); p.HasRule && theirs != s.rule.WithGrid(life.Grid{}) {
		s.warnings = append(s.warnings, "That pattern was made for "+theirs.String()+", which is not this world's rule.")
	}
	s.hold(piece{p.Cells, bounds})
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
		return s.label.on(world), nil
	case part == Selection:
		world.Cells = s.selected(world.Cells)
		return pattern.Pattern{World: world}, nil
	case part == Clipboard && s.clipboard != nil:
		loose := s.clipboard.movedTo(life.Pt(0, 0)).cells
		return pattern.Pattern{World: life.NewWorld(s.rule.WithGrid(life.Grid{}), loose)}, nil
	default:
		return pattern.Pattern{}, refuse("there is no %q to export", part)
	}
}
