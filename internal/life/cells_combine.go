package life

import "math/big"

// Union returns the cells of both sets. Where both have one, it is in other's state.
func (c Cells) Union(other Cells) Cells {
	either := func(a, b uint64) uint64 { return a | b }
	all := c.combine(other, either)
	if c.IsFlat() && other.IsFlat() {
		return all
	}
	return all.withPlanes(func(i int) Cells { return c.plane(i).Minus(other).combine(other.plane(i), either) })
}

// Minus returns the cells of c where other has none.
func (c Cells) Minus(other Cells) Cells {
	return c.eachPlane(func(plane Cells) Cells {
		return plane.combine(other, func(a, b uint64) uint64 { return a &^ b })
	})
}

// Without returns the cells outside a rectangle.
func (c Cells) Without(area Rect) Cells { return c.Minus(c.Flat().Crop(area)) }

// With returns the set with one cell changed. A [Builder] is quicker for many.
func (c Cells) With(at Point, state State) Cells {
	cell := Place(Leaf(1), at)
	if state == 0 {
		return c.Minus(cell)
	}
	return c.Union(cell.InState(state))
}

// combine takes no account of states.
func (c Cells) combine(other Cells, operation func(a, b uint64) uint64) Cells {
	level := max(c.level(), other.level())
	m := merger{operation, map[[2]*Node]*Node{}}
	return NewCells(m.merge(c.RootAt(level), other.RootAt(level)))
}

// A merger applies a bitwise operation to two trees of one level.
type merger struct {
	operation func(a, b uint64) uint64
	seen      map[[2]*Node]*Node
}

func (m merger) merge(a, b *Node) *Node {
	keepIf := func(bit uint64, n *Node) *Node {
		if bit == 0 {
			return nil
		}
		return n
	}
	switch {
	case a == b:
		return keepIf(m.operation(1, 1), a)
	case b == nil:
		return keepIf(m.operation(1, 0), a)
	case a == nil:
		return keepIf(m.operation(0, 1), b)
	case a.level == LeafLevel:
		return Leaf(m.operation(a.bits, b.bits))
	}
	merged, ok := m.seen[[2]*Node{a, b}]
	if !ok {
		var quadrants [4]*Node
		for i := range quadrants {
			quadrants[i] = m.merge(a.quadrants[i], b.quadrants[i])
		}
		merged = join(quadrants)
		m.seen[[2]*Node{a, b}] = merged
	}
	return merged
}

// Crop returns the cells inside a rectangle, in their places.
func (c Cells) Crop(area Rect) Cells {
	end := area.End()
	return c.eachPlane(func(plane Cells) Cells {
		plane = plane.cut(xAxis, area.X, true).cut(xAxis, end.X, false)
		return plane.cut(yAxis, area.Y, true).cut(yAxis, end.Y, false)
	})
}

// cut keeps the cells from a coordinate on, or else those before it.
func (c Cells) cut(along axis, at *big.Int, keepAfter bool) Cells {
	offset := add(at, powerOfTwo(c.level()-1))
	if allAfter := offset.Sign() <= 0; allAfter || offset.BitLen() > c.level() {
		if allAfter == keepAfter {
			return c
		}
		return Cells{}
	}
	line := cutter{along: along, offset: offset, keepAfter: keepAfter, seen: map[*Node]*Node{}}
	if before := inLeaf(offset); along == xAxis {
		line.leafMask = (1<<before - 1) * leftColumn
	} else {
		line.leafMask = 1<<(before*LeafSide) - 1
	}
	if keepAfter {
		line.leafMask = ^line.leafMask
	}
	return NewCells(line.cut(c.root))
}

// A cutter cuts along a line. The line crosses all nodes of one level at the same
// offset, so what it does to a node does not depend on the node's place.
type cutter struct {
	along     axis
	offset    *big.Int // of the line from the root's corner
	keepAfter bool
	leafMask  uint64
	seen      map[*Node]*Node
}

func (c cutter) cut(n *Node) *Node {
	if n == nil || n.level == LeafLevel {
		return Leaf(n.Bits() & c.leafMask)
	}
	if kept, ok := c.seen[n]; ok {
		return kept
	}
	crossesSecond := c.offset.Bit(n.level-1) != 0
	var quadrants [4]*Node
	for i, quadrant := range n.quadrants {
		switch second := i&int(c.along) != 0; second {
		case crossesSecond:
			quadrants[i] = c.cut(quadrant)
		case c.keepAfter:
			quadrants[i] = quadrant
		}
	}
	c.seen[n] = join(quadrants)
	return c.seen[n]
}
