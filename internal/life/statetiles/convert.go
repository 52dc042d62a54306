package statetiles

import "github.com/vivarium/vivarium/internal/life"

// Load replaces the world. It fails with [life.ErrFull] or [life.ErrTooFar].
func (s *sheet[C]) Load(world life.World, maxMemory int64) error {
	s.generation, s.tiles, s.awake, s.stepped, s.sweepAt = world.Generation, map[life.Spot]*tile[C]{}, nil, nil, 0
	root := world.Cells.StackAt(tileLevel + 1)
	if root.Empty() {
		return nil
	}
	if root.Level() > rootLevel {
		return life.ErrTooFar
	}
	corner := life.Spot{X: -1 << (root.Level() - 1), Y: -1 << (root.Level() - 1)}
	room := maxMemory / s.tileBytes
	if !eachSquare(root, corner, tileLevel, func(life.Stack, life.Spot) bool { room--; return room >= 0 }) {
		return life.ErrFull
	}
	eachSquare(root, corner, tileLevel, func(square life.Stack, at life.Spot) bool {
		t := s.tileAt(at)
		t.stack = square
		s.format.load(t, square)
		return true
	})
	s.announceAll()
	return nil
}

// eachSquare visits the squares of a level that are not empty, for as long as visit returns true.
func eachSquare(s life.Stack, corner life.Spot, level int, visit func(life.Stack, life.Spot) bool) bool {
	if s.Empty() {
		return true
	}
	if s.Level() == level {
		return visit(s, corner)
	}
	half := int64(1) << (s.Level() - 1)
	for i := range 4 {
		if !eachSquare(s.Quadrant(i), life.Spot{X: corner.X + int64(i&1)*half, Y: corner.Y + int64(i>>1)*half}, level, visit) {
			return false
		}
	}
	return true
}

// eachLeaf visits the leaves of a tile's stack, with their places in it.
func eachLeaf(s life.Stack, visit func(leaf life.Stack, x, y int)) {
	eachSquare(s, life.Spot{}, life.LeafLevel, func(leaf life.Stack, at life.Spot) bool {
		visit(leaf, int(at.X), int(at.Y))
		return true
	})
}

// Snapshot returns the world as it is now. Only tiles that have changed are read again.
func (s *sheet[C]) Snapshot() life.World {
	squares := make(map[life.Spot]life.Stack, len(s.tiles))
	for corner, t := range s.tiles {
		if t.stale {
			t.stack, t.stale = s.stackOf(t, 0, 0, side), false
		}
		if !t.stack.Empty() {
			squares[life.Spot{X: corner.X >> tileLevel, Y: corner.Y >> tileLevel}] = t.stack
		}
	}
	world, _ := life.World{Rule: s.rule, Generation: s.generation, Cells: assemble(squares)}.Confined()
	return world
}

func (s *sheet[C]) stackOf(t *tile[C], x, y, size int) life.Stack {
	if size == life.LeafSide {
		return s.format.leaf(t, x, y)
	}
	half := size / 2
	return life.JoinStacks(s.stackOf(t, x, y, half), s.stackOf(t, x+half, y, half), s.stackOf(t, x, y+half, half), s.stackOf(t, x+half, y+half, half))
}

// assemble joins squares of one level, whose places are counted in squares, until just four meet at the origin.
func assemble(squares map[life.Spot]life.Stack) life.Cells {
	for {
		parents, atOrigin := map[life.Spot]life.Stack{}, true
		for at := range squares {
			atOrigin = atOrigin && at.X == at.X>>1 && at.Y == at.Y>>1 // as only -1 and 0 are
			parents[life.Spot{X: at.X >> 1, Y: at.Y >> 1}] = life.Stack{}
		}
		if atOrigin {
			return joinAt(squares, -1, -1).Cells()
		}
		for at := range parents {
			parents[at] = joinAt(squares, 2*at.X, 2*at.Y)
		}
		squares = parents
	}
}

func joinAt(squares map[life.Spot]life.Stack, x, y int64) life.Stack {
	return life.JoinStacks(
		squares[life.Spot{X: x, Y: y}], squares[life.Spot{X: x + 1, Y: y}],
		squares[life.Spot{X: x, Y: y + 1}], squares[life.Spot{X: x + 1, Y: y + 1}],
	)
}
