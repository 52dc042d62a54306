package render

import (
	"math"
	"math/big"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

const (
	largestCell   = 32 // pixels, unless more are asked for
	smallestShape = 4  // pixels that a cell needs to be more than a plain square
	smallestRuled = 10 // pixels that a cell needs for grid lines
)

// A layout is a view whose every square, a cell or a block of them, takes pitch
// pixels a side in the picture.
type layout struct {
	life.View
	pitch     int
	hexagonal bool
}

// An area is the part of a world to show.
type area struct {
	life.Rect
	exact     bool // it is a bounded grid, which needs no margin
	hexagonal bool
}

func areaOf(world life.World) area {
	bounds, alive := world.Cells.Bounds()
	grid := world.Rule.Grid()
	// On a vast grid, a small pattern would be a speck.
	if whole, bounded := grid.Rect(); bounded && !grid.Endless() && (max(grid.Width, grid.Height) <= MaxSize/2 || !alive) {
		return area{whole, true, world.Rule.Hexagonal()}
	}
	if !alive {
		bounds = life.NewRect(0, 0, 1, 1)
	}
	return area{Rect: bounds, hexagonal: world.Rule.Hexagonal()}
}

func newLayout(a area, size, cellSize int) (layout, error) {
	if cellSize > 0 {
		view, ok := a.view(0, MaxSize/cellSize)
		if !ok {
			return layout{}, fault.New(fault.TooLarge,
				"at %d pixels a cell, the picture is past the limit of %d pixels a side", cellSize, MaxSize)
		}
		return layout{view, cellSize, a.hexagonal}, nil
	}
	for scale := 0; ; scale++ {
		if view, ok := a.view(scale, size); ok {
			return layout{view, min(size/a.longerSide(view), largestCell), a.hexagonal}, nil
		}
	}
}

// view covers the area and a margin, if that takes at most side squares each way.
func (a area) view(scale, side int) (view life.View, ok bool) {
	const leastMargin, marginShare = 2, 32
	squares := func(start, end *big.Int) (first, count *big.Int) {
		first, count = new(big.Int).Rsh(start, uint(scale)), new(big.Int).Sub(end, big.NewInt(1))
		count.Rsh(count, uint(scale))
		return first, count.Sub(count, first).Add(count, big.NewInt(1))
	}
	left, columns := squares(a.X, a.End().X)
	top, rows := squares(a.Y, a.End().Y)
	if limit := big.NewInt(int64(side)); columns.Cmp(limit) > 0 || rows.Cmp(limit) > 0 {
		return view, false
	}
	width, height, margin := int(columns.Int64()), int(rows.Int64()), 0
	if !a.exact {
		margin = max(max(width, height)/marginShare, leastMargin)
	}
	origin := life.Point{X: left, Y: top}.Sub(life.Pt(int64(margin), int64(margin)))
	view = life.View{
		Origin: life.Point{X: origin.X.Lsh(origin.X, uint(scale)), Y: origin.Y.Lsh(origin.Y, uint(scale))},
		Scale:  scale, Width: width + 2*margin, Height: height + 2*margin,
	}
	return view, a.longerSide(view) <= side
}

// longerSide is in squares. Leaning rows of hexagons need more of them across.
func (a area) longerSide(view life.View) int {
	if a.hexagonal {
		return max(view.Width+(view.Height+1)/2, view.Height+1)
	}
	return max(view.Width, view.Height)
}

func (l layout) pixels() (width, height int) {
	across, down := l.size()
	return int(math.Ceil(across * float64(l.pitch))), int(math.Ceil(down * float64(l.pitch)))
}

// size is the picture's, in squares.
func (l layout) size() (across, down float64) {
	if l.hexagonal {
		return float64(l.Width) + float64(l.Height-1)/2, (float64(l.Height) + 1.0/3) * hexagonRow
	}
	return float64(l.Width), float64(l.Height)
}

// cornerOf is the top-left of the view's ith square, in squares. A hexagon has the same centre as its square.
func (l layout) cornerOf(i int) (x, y float64) {
	x, y = float64(i%l.Width), float64(i/l.Width)
	if l.hexagonal {
		return x + (float64(l.Height-1)-y)/2, (y+2.0/3)*hexagonRow - 0.5
	}
	return x, y
}

// shaped reports whether there is room to draw each cell rounded, and glowing.
func (l layout) shaped() bool { return l.Scale == 0 && l.pitch >= smallestShape }

func (l layout) ruled() bool { return l.Scale == 0 && l.pitch >= smallestRuled && !l.hexagonal }
