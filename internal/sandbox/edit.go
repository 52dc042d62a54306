package sandbox

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

func (s *Sandbox) paint(at *Point, offsets [][2]int, state int) error {
	origin, err := at.Parse()
	if err != nil {
		return err
	}
	if state < 0 || state >= s.rule.States() {
		return refuse("this rule has no state %d", state)
	}
	if err := s.reserve(0); state != 0 && err != nil {
		return err
	}
	s.begin(painting)
	s.noteChange(1)
	for _, offset := range offsets {
		s.universe.Set(origin.Add(life.Pt(int64(offset[0]), int64(offset[1]))), life.State(state))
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
	bounds, ok := s.universe.Extent()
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

// rearrange is reshape for changes that move the selected cells.
func (s *Sandbox) rearrange(change func(piece) piece) error {
	if s.selection != nil && s.options.MostMovedCells > 0 {
		if err := s.checkMovable(s.selected(s.universe.Snapshot().Cells)); err != nil {
			return err
		}
	}
	return s.reshape(change)
}

func (s *Sandbox) checkMovable(cells life.Cells) error {
	if most := s.options.MostMovedCells; most > 0 && cells.Population().Cmp(big.NewInt(most)) > 0 {
		return fault.New(fault.TooLarge, "this server moves or copies at most %d cells at once", most)
	}
	return nil
}

func (s *Sandbox) move(by *Point) error {
	distance, err := by.Parse()
	if err != nil {
		return err
	}
	return s.rearrange(func(p piece) piece { return p.movedTo(p.frame.Min().Add(distance)) })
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
