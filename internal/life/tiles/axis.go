package tiles

import (
	"math"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/kernel"
)

// reachBits bounds the coordinates that a sheet accepts. It leaves room in an int64 for
// a pattern to spread at the speed of light for longer than anyone can wait.
const reachBits = 59

// An axis cuts one direction of the grid into tiles. They are all of one size, the
// pitch, but for the last two of a bounded grid. Those share what is left so that neither
// is thinner than a margin, and no cell ever depends on a tile two places away.
type axis struct {
	topology  life.Topology
	pitch     int64
	low, high int64 // the first coordinate, and the one after the last
	last      int64 // the index of the last tile
	lastStart int64
}

// newAxis takes a size of 0 for a direction that has no end.
func newAxis(topology life.Topology, size, pitch int64) axis {
	if size == 0 {
		return axis{pitch: pitch, high: math.MaxInt64, last: math.MaxInt64, lastStart: math.MaxInt64}
	}
	a := axis{topology: topology, pitch: pitch, low: -(size / 2), last: (size - 1) / pitch}
	a.high, a.lastStart = a.low+size, a.low+a.last*pitch
	if a.last > 0 && a.high-a.lastStart < kernel.Margin {
		a.lastStart -= kernel.Margin
	}
	return a
}

func (a *axis) contains(at int64) bool {
	return a.topology == life.Plane || a.low <= at && at < a.high
}

// locate returns the index of the tile that holds a coordinate, and the offset into it.
func (a *axis) locate(at int64) (index int64, offset int) {
	if at >= a.lastStart {
		return a.last, int(at - a.lastStart)
	}
	index, rest := (at-a.low)/a.pitch, (at-a.low)%a.pitch
	if rest < 0 {
		return index - 1, int(rest + a.pitch)
	}
	return index, int(rest)
}

// start returns a tile's first coordinate.
func (a *axis) start(index int64) int64 {
	if index == a.last {
		return a.lastStart
	}
	return a.low + index*a.pitch
}

func (a *axis) size(index int64) int {
	if index == a.last {
		return int(a.high - a.lastStart)
	}
	return int(a.start(index+1) - a.start(index))
}

// beside returns the index that is one step or none from another, unless a wall is between.
func (a *axis) beside(index int64, step int) (next int64, ok bool) {
	next = index + int64(step)
	if a.topology == life.Plane || 0 <= next && next <= a.last {
		return next, true
	}
	return (next + a.last + 1) % (a.last + 1), a.topology == life.Torus
}

// sizeBefore is the size of the tile to the west or north of another.
func (a *axis) sizeBefore(index int64) int {
	before, _ := a.beside(index, -1)
	return a.size(before)
}

// walls reports whether there is a wall before a tile, and after it.
func (a *axis) walls(index int64) (before, after bool) {
	return a.topology == life.Walled && index == 0, a.topology == life.Walled && index == a.last
}

// longestStride is how many generations a visit can take, which is one on a grid
// too thin to fill a margin.
func (a *axis) longestStride() int {
	if a.high-a.low < kernel.Margin {
		return 1
	}
	return kernel.Margin
}
