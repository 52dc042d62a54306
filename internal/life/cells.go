package life

import (
	"math/big"
	"math/bits"
)

// Cells is an immutable set of cells that are not in state 0: a quadtree centred on the
// origin. It is how patterns travel between files, engines, the clipboard and undo. Unless
// a method says otherwise, its cost follows the number of distinct nodes, not
// the population or the area. The zero Cells is empty.
//
// States above 1 are held in more such trees, as in a [Stack], and go wherever their cells do.
// To a method that speaks of live cells, a cell in any state but 0 is alive.
type Cells struct {
	root   *Node               // as small as it can be, so that equal sets have trees of one shape
	planes *[StatePlanes]*Node // likewise; nil when every cell is in state 1
}

const (
	smallestRoot = LeafLevel + 1
	exactFloats  = 1 << 53
)

// NewCells returns the cells of a node whose centre is at the origin: its
// top-left cell is at (-2^(Level-1), -2^(Level-1)).
func NewCells(root *Node) Cells {
	if root != nil && root.level == LeafLevel {
		return Place(root, Pt(-LeafSide/2, -LeafSide/2))
	}
	for root != nil && root.level > smallestRoot {
		var inner [4]*Node
		for i, quadrant := range root.quadrants {
			outer := quadrant.Quadrants()
			inner[i], outer[SE-i] = outer[SE-i], nil
			if outer != [4]*Node{} {
				return Cells{root: root}
			}
		}
		root = join(inner)
	}
	return Cells{root: root}
}

// Root returns the tree, centred on the origin. It is nil or of level 4 or more.
func (c Cells) Root() *Node { return c.root }

// RootAt returns the tree with empty space around it, to reach at least the given level.
func (c Cells) RootAt(level int) *Node {
	root := c.root
	for root != nil && root.level < level {
		var wider [4]*Node
		for i, quadrant := range root.quadrants {
			var padded [4]*Node
			padded[SE-i] = quadrant
			wider[i] = join(padded)
		}
		root = join(wider)
	}
	return root
}

func (c Cells) level() int {
	if c.root == nil {
		return smallestRoot
	}
	return c.root.level
}

// cornerAt is the top-left cell of a root of the given level.
func cornerAt(level int) Point {
	half := powerOfTwo(level - 1)
	half.Neg(half)
	return Point{half, half}
}

// Empty reports whether no cell is alive.
func (c Cells) Empty() bool { return c.root == nil }

// Hash is the same for equal sets of cells. It costs nothing.
func (c Cells) Hash() uint64 { return c.root.Hash() }

// Population counts the live cells.
func (c Cells) Population() *big.Int { return population(c.root, map[*Node]*big.Int{}) }

func population(n *Node, seen map[*Node]*big.Int) *big.Int {
	switch {
	case n == nil:
		return new(big.Int)
	case n.population < exactFloats:
		return big.NewInt(int64(n.population))
	case seen[n] == nil:
		sum := new(big.Int)
		for _, quadrant := range n.quadrants {
			sum.Add(sum, population(quadrant, seen))
		}
		seen[n] = sum
	}
	return seen[n]
}

// Alive reports whether the cell at p is in the set.
func (c Cells) Alive(p Point) bool {
	p = p.Sub(cornerAt(c.level()))
	if p.X.Sign() < 0 || p.Y.Sign() < 0 || max(p.X.BitLen(), p.Y.BitLen()) > c.level() {
		return false
	}
	n := c.root
	for n != nil && n.level > LeafLevel {
		n = n.quadrants[p.Y.Bit(n.level-1)<<1|p.X.Bit(n.level-1)]
	}
	return n.Bits()>>(inLeaf(p.Y)*LeafSide+inLeaf(p.X))&1 != 0
}

// inLeaf is a coordinate modulo the side of a leaf.
func inLeaf(coordinate *big.Int) uint {
	return coordinate.Bit(2)<<2 | coordinate.Bit(1)<<1 | coordinate.Bit(0)
}

// An axis is the bit of a quadrant's index that grows along it.
type axis int

const (
	xAxis axis = NE
	yAxis axis = SW
)

// Bounds returns the smallest rectangle around the live cells, if there are any.
func (c Cells) Bounds() (Rect, bool) {
	if c.Empty() {
		return Rect{}, false
	}
	left, top := c.margin(xAxis, false), c.margin(yAxis, false)
	right, bottom := c.margin(xAxis, true), c.margin(yAxis, true)
	side, corner := powerOfTwo(c.level()), cornerAt(c.level())
	return Rect{
		X: add(corner.X, left), Width: sub(side, add(left, right)),
		Y: add(corner.Y, top), Height: sub(side, add(top, bottom)),
	}, true
}

// margin measures the empty space between one side of the root and the cells.
// It descends through only those nodes that are nearest to that side.
func (c Cells) margin(along axis, fromEnd bool) *big.Int {
	margin := new(big.Int)
	nearest := []*Node{c.root}
	for level := c.level(); level > LeafLevel; level-- {
		halves := halvesOf(nearest, along, fromEnd)
		if len(halves) == 0 {
			halves = halvesOf(nearest, along, !fromEnd)
			margin.SetBit(margin, level-1, 1)
		}
		nearest = halves
	}
	var cells uint64
	for _, leaf := range nearest {
		cells |= leaf.bits
	}
	if along == xAxis {
		cells = transposeLeaf(cells)
	}
	if fromEnd {
		cells = bits.ReverseBytes64(cells)
	}
	return margin.Add(margin, big.NewInt(int64(bits.TrailingZeros64(cells)/LeafSide)))
}

// halvesOf returns the distinct quadrants in the first or second half of some nodes.
func halvesOf(nodes []*Node, along axis, second bool) []*Node {
	var halves []*Node
	seen := map[*Node]bool{}
	for _, n := range nodes {
		for i, quadrant := range n.quadrants {
			if quadrant != nil && (i&int(along) != 0) == second && !seen[quadrant] {
				seen[quadrant] = true
				halves = append(halves, quadrant)
			}
		}
	}
	return halves
}

// Equal reports whether c and other have the same cells in the same places and states.
func (c Cells) Equal(other Cells) bool {
	proven := map[[2]*Node]bool{}
	for i := range StatePlanes {
		if !equal(c.plane(i).root, other.plane(i).root, proven) {
			return false
		}
	}
	return equal(c.root, other.root, proven)
}

func equal(a, b *Node, proven map[[2]*Node]bool) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.hash != b.hash || a.level != b.level:
		return false
	case a.level == LeafLevel:
		return a.bits == b.bits
	case proven[[2]*Node{a, b}]:
		return true
	}
	for i := range a.quadrants {
		if !equal(a.quadrants[i], b.quadrants[i], proven) {
			return false
		}
	}
	proven[[2]*Node{a, b}] = true
	return true
}
