package life

import (
	"context"
	"math"
	"math/bits"
)

// Builder gathers cells, in any order, and makes [Cells] of them. Its memory
// follows the number of calls, however far apart the cells are. Coordinates
// must be within [MaxCoordinate] of the origin. The zero Builder is ready to use.
type Builder struct {
	blocks   []Block
	longRuns []Run // kept whole, since the nodes along them repeat
	// latest finds the newest block in a column, so that cells given row by row
	// share blocks. A miss only costs a second block, which is merged at the end.
	latest [4096]int32
	planes [StatePlanes]*Builder // each made when a state first needs it
}

// Set makes one cell alive.
func (b *Builder) Set(x, y int64) { b.Row(x, y, 1) }

// Run makes length cells alive, from (x, y) rightwards.
func (b *Builder) Run(x, y, length int64) {
	const long = 128
	if length >= long {
		b.longRuns = append(b.longRuns, Run{x, y, length})
		return
	}
	for ; length > 0; x, length = x+64, length-64 {
		b.Row(x, y, math.MaxUint64>>max(64-length, 0))
	}
}

// StateRun is [Builder.Run] for any state. No cell may be given two.
func (b *Builder) StateRun(x, y, length int64, state State) {
	if state == 0 {
		return
	}
	b.Run(x, y, length)
	for rest := state - 1; rest != 0; rest &= rest - 1 {
		plane := &b.planes[bits.TrailingZeros8(rest)]
		if *plane == nil {
			*plane = new(Builder)
		}
		(*plane).Run(x, y, length)
	}
}

// Row makes the cell at (x+i, y) alive for each bit i of cells.
func (b *Builder) Row(x, y int64, cells uint64) {
	const inLeaf = LeafSide - 1
	skip, row := x&inLeaf, y&inLeaf*LeafSide
	x, y = x&^inLeaf, y&^inLeaf
	for ; cells != 0; x, skip = x+LeafSide, 0 {
		b.merge(x, y, cells<<skip&0xff<<row)
		cells >>= LeafSide - skip
	}
}

// Block adds a leaf's cells with their top-left at (x, y). It is quickest where
// both are multiples of 8.
func (b *Builder) Block(x, y int64, cells uint64) {
	if (x|y)%LeafSide == 0 {
		b.merge(x, y, cells)
		return
	}
	for ; cells != 0; y, cells = y+1, cells>>LeafSide {
		b.Row(x, y, cells&0xff)
	}
}

func (b *Builder) merge(x, y int64, cells uint64) {
	if cells == 0 {
		return
	}
	latest := &b.latest[uint64(x>>LeafLevel)%uint64(len(b.latest))]
	if i := int(*latest); i < len(b.blocks) && b.blocks[i].X == x && b.blocks[i].Y == y {
		b.blocks[i].Bits |= cells
		return
	}
	*latest = int32(len(b.blocks))
	if len(b.blocks) == cap(b.blocks) { // doubling copies far less than append's own growth
		b.blocks = append(make([]Block, 0, 2*len(b.blocks)+8), b.blocks...)
	}
	b.blocks = append(b.blocks, Block{x, y, cells})
}

// Len is the number of blocks and long runs held, which measures the builder's memory.
func (b *Builder) Len() int {
	held := len(b.blocks) + len(b.longRuns)
	for _, plane := range &b.planes {
		if plane != nil {
			held += len(plane.blocks) + len(plane.longRuns)
		}
	}
	return held
}

// Cells returns all that has been added so far.
func (b *Builder) Cells() Cells {
	cells, _ := b.CellsWithin(context.Background(), math.MaxInt)
	return cells
}

// CellsWithin is [Builder.Cells], but passes checkpoints, and gives up rather than
// make more than maxNodes nodes.
func (b *Builder) CellsWithin(ctx context.Context, maxNodes int) (Cells, error) {
	c := newNodeCache(ctx, b.Len(), maxNodes)
	cells := b.flatCells(c).withPlanes(func(i int) Cells { return b.planes[i].flatCells(c) })
	if err := c.step(0); err != nil {
		return Cells{}, err
	}
	return cells, nil
}

func (b *Builder) flatCells(c *nodeCache) Cells {
	if b == nil {
		return Cells{}
	}
	var reach int64
	for _, block := range b.blocks {
		reach |= magnitude(block.X) | magnitude(block.Y)
	}
	for _, run := range b.longRuns {
		reach |= magnitude(run.X) | magnitude(run.X+run.Length-1) | magnitude(run.Y)
	}
	level := max(bits.Len64(uint64(reach))+1, smallestRoot)
	corner := int64(-1) << (level - 1)
	return NewCells(c.build(b.blocks, b.longRuns, corner, corner, level))
}

func magnitude(coordinate int64) int64 { return max(coordinate, ^coordinate) }

// build sorts blocks into the quadrants of the node whose top-left cell is (x, y).
func (c *nodeCache) build(blocks []Block, runs []Run, x, y int64, level int) *Node {
	runs, striped := clipRuns(runs, x, y, 1<<level)
	if len(blocks)+len(runs) == 0 || c.step(len(blocks)+len(runs)) != nil {
		return nil
	}
	if level == LeafLevel {
		var cells uint64
		for _, block := range blocks {
			cells |= block.Bits
		}
		for _, run := range runs {
			cells |= (1<<run.Length - 1) << ((run.Y-y)*LeafSide + run.X - x)
		}
		return c.leaf(cells)
	}
	level--
	midX, midY := x+1<<level, y+1<<level
	if striped && len(blocks) == 0 {
		top, bottom := c.build(nil, runs, x, y, level), c.build(nil, runs, x, midY, level)
		return c.join([4]*Node{top, top, bottom, bottom})
	}
	top, bottom := partition(blocks, math.MaxInt64, midY)
	nw, ne := partition(top, midX, math.MaxInt64)
	sw, se := partition(bottom, midX, math.MaxInt64)
	return c.join([4]*Node{
		c.build(nw, runs, x, y, level), c.build(ne, runs, midX, y, level),
		c.build(sw, runs, x, midY, level), c.build(se, runs, midX, midY, level),
	})
}

// clipRuns returns the parts of runs within a square, and whether all go right across it.
func clipRuns(runs []Run, x, y, side int64) (clipped []Run, striped bool) {
	striped = true
	for _, run := range runs {
		start, end := max(run.X, x), min(run.X+run.Length, x+side)
		if start < end && run.Y >= y && run.Y < y+side {
			clipped = append(clipped, Run{start, run.Y, end - start})
			striped = striped && end-start == side
		}
	}
	return clipped, striped
}

// partition moves the blocks that are left of x and above y to the front.
func partition(blocks []Block, x, y int64) (before, after []Block) {
	split := 0
	for i := range blocks {
		if blocks[i].X < x && blocks[i].Y < y {
			blocks[i], blocks[split] = blocks[split], blocks[i]
			split++
		}
	}
	return blocks[:split], blocks[split:]
}
