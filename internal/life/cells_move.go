package life

import (
	"context"
	"math"
	"math/bits"
)

// Place returns the cells of a node whose top-left cell is at corner.
func Place(n *Node, corner Point) Cells {
	cells, _ := PlaceWithin(context.Background(), n, corner, math.MaxInt)
	return cells
}

// PlaceWithin is [Place], but passes checkpoints, and gives up rather than work on
// more than maxNodes nodes. A tree that is moved off its grid can have many more than it had.
func PlaceWithin(ctx context.Context, n *Node, corner Point, maxNodes int) (Cells, error) {
	if n == nil {
		return Cells{}, nil
	}
	// Grow n, keeping its corner, until a root of its size can hold the cells.
	level := max(n.level, corner.X.BitLen(), corner.Y.BitLen()) + 2
	expected := int(min(n.population/4, largestCache/4)) + level
	for n.level < level {
		n = Join(n, nil, nil, nil)
	}
	// That root is a window on two by two such nodes, of which n is the south-east.
	offset := cornerAt(level).Neg().Sub(corner)
	s := shifter{
		offset: offset, zerosX: int(offset.X.TrailingZeroBits()), zerosY: int(offset.Y.TrailingZeroBits()),
		nodes: newNodeCache(ctx, expected, maxNodes), seen: map[[4]*Node]*Node{},
	}
	root := s.window([4]*Node{SE: n}, level)
	if err := s.step(); err != nil {
		return Cells{}, err
	}
	return NewCells(root), nil
}

// Translate returns the cells moved by the given distance.
func (c Cells) Translate(by Point) Cells {
	moved, _ := c.TranslateWithin(context.Background(), by, math.MaxInt)
	return moved
}

// TranslateWithin is to [Cells.Translate] as [PlaceWithin] is to [Place].
func (c Cells) TranslateWithin(ctx context.Context, by Point, maxNodes int) (Cells, error) {
	if by.X.Sign() == 0 && by.Y.Sign() == 0 {
		return c, nil
	}
	return c.StackAt(0).PlaceWithin(ctx, cornerAt(c.level()).Add(by), maxNodes)
}

// MoveTo returns the cells moved so that their bounds have the given top-left.
func (c Cells) MoveTo(corner Point) Cells {
	bounds, ok := c.Bounds()
	if !ok {
		return c
	}
	return c.Translate(corner.Sub(bounds.Min()))
}

// CentreOn returns the cells moved so that their bounds have the given centre.
func (c Cells) CentreOn(middle Point) Cells {
	bounds, ok := c.Bounds()
	if !ok {
		return c
	}
	return c.Translate(middle.Sub(bounds.Centre()))
}

// A shifter cuts a window out of two by two nodes. At each level the window's
// offset is the same everywhere, so four nodes always give the same result.
type shifter struct {
	offset         Point
	zerosX, zerosY int // the offset is a multiple of the side of nodes up to these levels
	nodes          *nodeCache
	seen           map[[4]*Node]*Node
}

func (s *shifter) step() error {
	if len(s.seen) > s.nodes.budget {
		return ErrTooManyNodes
	}
	return s.nodes.step(1)
}

func (s *shifter) window(block [4]*Node, level int) *Node {
	alignedX, alignedY := level <= s.zerosX, level <= s.zerosY
	if alignedX {
		block[NE], block[SE] = nil, nil
	}
	if alignedY {
		block[SW], block[SE] = nil, nil
	}
	switch {
	case alignedX && alignedY || block == [4]*Node{} || s.step() != nil:
		return block[NW]
	case level == LeafLevel:
		return s.nodes.leaf(leafWindow(block, inLeaf(s.offset.X), inLeaf(s.offset.Y)))
	}
	// Near the leaves, doing the work again is quicker than looking it up.
	const lowestRemembered = LeafLevel + 2
	if level < lowestRemembered {
		return s.joinWindows(&block, level)
	}
	result, ok := s.seen[block]
	if !ok {
		result = s.joinWindows(&block, level)
		s.seen[block] = result
	}
	return result
}

// joinWindows makes a window from four of the level below.
func (s *shifter) joinWindows(block *[4]*Node, level int) *Node {
	var grid [4][4]*Node // the block's sixteen quadrants, by row and column
	for i, n := range block {
		for j, quadrant := range n.Quadrants() {
			grid[i&2|j>>1][i&1<<1|j&1] = quadrant
		}
	}
	left, top := int(s.offset.X.Bit(level-1)), int(s.offset.Y.Bit(level-1))
	var quadrants [4]*Node
	for i := range quadrants {
		x, y := left+i&1, top+i>>1
		quadrants[i] = s.window([4]*Node{grid[y][x], grid[y][x+1], grid[y+1][x], grid[y+1][x+1]}, level-1)
	}
	return s.nodes.join(quadrants)
}

func leafWindow(block [4]*Node, x, y uint) uint64 {
	fromWest := uint64(0xff>>x) * leftColumn
	across := func(west, east *Node) uint64 {
		return west.Bits()>>x&fromWest | east.Bits()<<(LeafSide-x)&^fromWest
	}
	return across(block[NW], block[NE])>>(y*LeafSide) | across(block[SW], block[SE])<<((LeafSide-y)*LeafSide)
}

// FlipX swaps left and right: the cell at (x, y) goes to (-1-x, y).
func (c Cells) FlipX() Cells { return c.rearrange([4]int{NE, NW, SE, SW}, mirrorLeaf) }

// FlipY swaps top and bottom: the cell at (x, y) goes to (x, -1-y).
func (c Cells) FlipY() Cells { return c.rearrange([4]int{SW, SE, NW, NE}, bits.ReverseBytes64) }

// TurnRight makes a quarter turn clockwise: the cell at (x, y) goes to (-1-y, x).
func (c Cells) TurnRight() Cells {
	return c.rearrange([4]int{SW, NW, SE, NE}, func(leaf uint64) uint64 { return mirrorLeaf(transposeLeaf(leaf)) })
}

// rearrange fills each quadrant i from quadrant from[i], all the way down.
func (c Cells) rearrange(from [4]int, leaf func(uint64) uint64) Cells {
	seen := map[*Node]*Node{}
	var visit func(*Node) *Node
	visit = func(n *Node) *Node {
		if n == nil || n.level == LeafLevel {
			return Leaf(leaf(n.Bits()))
		}
		if seen[n] == nil {
			q := n.quadrants
			seen[n] = Join(visit(q[from[NW]]), visit(q[from[NE]]), visit(q[from[SW]]), visit(q[from[SE]]))
		}
		return seen[n]
	}
	return c.eachPlane(func(plane Cells) Cells { return Cells{root: visit(plane.root)} })
}

func mirrorLeaf(leaf uint64) uint64 { return bits.ReverseBytes64(bits.Reverse64(leaf)) }

// transposeLeaf swaps x and y, by exchanging squares of 1, 2 and then 4 cells a
// side across the diagonal.
func transposeLeaf(leaf uint64) uint64 {
	exchange := func(mask uint64, distance int) {
		differing := (leaf ^ leaf>>distance) & mask
		leaf ^= differing | differing<<distance
	}
	exchange(0x00aa_00aa_00aa_00aa, 1*(LeafSide-1))
	exchange(0x0000_cccc_0000_cccc, 2*(LeafSide-1))
	exchange(0x0000_0000_f0f0_f0f0, 4*(LeafSide-1))
	return leaf
}
