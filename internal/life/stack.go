package life

import (
	"context"
	"encoding/binary"
	"math/bits"
)

// Stack is one square of many states, as a [Node] for each plane. The first has every cell that
// is not in state 0, and the rest have the bits of each state less one. So a square whose cells
// are all in state 1 is a single node. The zero Stack is empty.
type Stack [1 + StatePlanes]*Node

// LeafBits is a Stack of a leaf's level, as the bits of its nodes.
type LeafBits [1 + StatePlanes]uint64

// LeafStates is the states of a leaf's cells, in reading order.
type LeafStates [LeafSide * LeafSide]State

// StackAt is [Cells.RootAt] for every plane.
func (c Cells) StackAt(level int) Stack {
	level = max(level, c.level())
	s := Stack{c.RootAt(level)}
	for i := range StatePlanes {
		s[1+i] = c.plane(i).RootAt(level)
	}
	return s
}

// Cells is [NewCells] for every plane.
func (s Stack) Cells() Cells {
	return NewCells(s[0]).withPlanes(func(i int) Cells { return NewCells(s[1+i]) })
}

// PlaceWithin is [PlaceWithin] for every plane.
func (s Stack) PlaceWithin(ctx context.Context, corner Point, maxNodes int) (Cells, error) {
	planes := 0
	for _, n := range s {
		if n != nil {
			planes++
		}
	}
	var placed [len(s)]Cells
	for i, n := range s {
		var err error
		if placed[i], err = PlaceWithin(ctx, n, corner, maxNodes/max(planes, 1)); err != nil {
			return Cells{}, err
		}
	}
	return placed[0].withPlanes(func(i int) Cells { return placed[1+i] }), nil
}

// Empty reports whether every cell is in state 0.
func (s Stack) Empty() bool { return s[0] == nil }

// Level is the base-2 logarithm of the side of a stack that is not empty.
func (s Stack) Level() int { return s[0].level }

// Quadrant returns the NW, NE, SW or SE quarter.
func (s Stack) Quadrant(i int) Stack {
	for plane, n := range &s {
		if n != nil {
			s[plane] = n.quadrants[i]
		}
	}
	return s
}

// JoinStacks is [Join] for every plane.
func JoinStacks(nw, ne, sw, se Stack) (joined Stack) {
	for i := range joined {
		joined[i] = Join(nw[i], ne[i], sw[i], se[i])
	}
	return joined
}

// Bits returns the cells of a leaf.
func (s Stack) Bits() (leaf LeafBits) {
	for i, n := range &s {
		leaf[i] = n.Bits()
	}
	return leaf
}

// Stack is the inverse of [Stack.Bits].
func (l *LeafBits) Stack() (s Stack) {
	for i, cells := range l {
		s[i] = Leaf(cells)
	}
	return s
}

// State returns the state of the leaf's cell at a bit.
func (l *LeafBits) State(bit int) State {
	state := l[0] >> (bit & 63) & 1
	for i, cells := range l[1:] {
		state += cells >> (bit & 63) & 1 << i
	}
	return State(state)
}

// A row of a leaf is a byte of bits, or a word of states. These move the lowest bit of each state between the two.
const (
	lowBits      = 0x0101_0101_0101_0101
	gatherFactor = 0x0102_0408_1020_4080
	ownBit       = 0x8040_2010_0804_0201
	lowSevens    = 0x7f * lowBits
)

// nonZero has 1 in each byte where word has anything.
func nonZero(word uint64) uint64 { return (word&lowSevens + lowSevens | word) >> 7 & lowBits }

func spread(row uint64) uint64 { return nonZero(row & 0xff * lowBits & ownBit) }

// States returns the states of a leaf.
func (s Stack) States() (states LeafStates) {
	for y := 0; y < len(states); y += LeafSide {
		row := spread(s[0].Bits() >> y)
		for i, n := range s[1:] {
			if n != nil {
				row += spread(n.bits>>y) << i
			}
		}
		binary.LittleEndian.PutUint64(states[y:], row)
	}
	return states
}

// LeafStack is the inverse of [Stack.States].
func LeafStack(states *LeafStates) Stack {
	var leaf LeafBits
	for y := 0; y < len(states); y += LeafSide {
		row := binary.LittleEndian.Uint64(states[y:])
		occupied := nonZero(row)
		leaf[0] |= occupied * gatherFactor >> 56 << y
		for i, rest := 1, row-occupied; rest != 0; i, rest = i+1, rest>>1&lowSevens {
			leaf[i] |= rest & lowBits * gatherFactor >> 56 << y
		}
	}
	return leaf.Stack()
}

// leafAt returns the leaf that has a cell, counting from the stack's top-left.
func (s *Stack) leafAt(x, y int64) (leaf LeafBits) {
	for i, n := range s {
		for n != nil && n.level > LeafLevel {
			n = n.quadrants[y>>(n.level-1)&1<<1|x>>(n.level-1)&1]
		}
		leaf[i] = n.Bits()
	}
	return leaf
}

// oddCells is how many cells are in odd states.
func (s *Stack) oddCells() float64 {
	switch {
	case s[0] == nil:
		return 0
	case s[1] == nil:
		return s[0].population
	}
	return s[0].population - s[1].population
}

// sample returns the state of one cell of a stack that is not empty: an odd one, if there is any and it is preferred.
func (s Stack) sample(preferOdd bool) State {
	preferOdd = preferOdd && s.oddCells() > 0
	for s.Level() > LeafLevel {
		var chosen Stack
		for i := range 4 {
			if s[0].quadrants[i] != nil {
				if chosen = s.Quadrant(i); !preferOdd || chosen.oddCells() > 0 {
					break
				}
			}
		}
		s = chosen
	}
	leaf := s.Bits()
	cells := leaf[0]
	if odd := cells &^ leaf[1]; preferOdd && odd != 0 {
		cells = odd
	}
	return leaf.State(bits.TrailingZeros64(cells))
}
