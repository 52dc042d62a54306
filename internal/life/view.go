package life

import (
	"math"
	"math/big"
	"math/bits"
)

// View is Width by Height pixels, each a square of 2^Scale cells a side. Origin
// is its top-left cell, and a multiple of 2^Scale each way.
type View struct {
	Origin               Point
	Scale, Width, Height int
}

// approach descends from a root through squares that are too large for int coordinates,
// and passes on those that the view may show, with their top-left pixel.
func (v View) approach(root Stack, paint func(s Stack, x, y int)) {
	if root.Empty() {
		return
	}
	var descend func(s Stack, x, y *big.Int)
	descend = func(s Stack, x, y *big.Int) {
		const smallEnough = 24
		if s.Empty() {
			return
		}
		side := powerOfTwo(s.Level() - v.Scale)
		misses := func(start *big.Int, extent int) bool {
			return start.Cmp(big.NewInt(int64(extent))) >= 0 || add(start, side).Sign() <= 0
		}
		if misses(x, v.Width) || misses(y, v.Height) {
			return
		}
		if s.Level()-v.Scale <= smallEnough {
			paint(s, int(x.Int64()), int(y.Int64()))
			return
		}
		half := side.Rsh(side, 1)
		xs, ys := [2]*big.Int{x, add(x, half)}, [2]*big.Int{y, add(y, half)}
		for i := range 4 {
			descend(s.Quadrant(i), xs[i&1], ys[i>>1])
		}
	}
	corner := cornerAt(root.Level()).Sub(v.Origin)
	descend(root, corner.X.Rsh(corner.X, uint(v.Scale)), corner.Y.Rsh(corner.Y, uint(v.Scale)))
}

// Shade is the brightness of a pixel of 2^scale cells a side: 0 when it is
// empty and 255 when it is full. In between it follows the square root of the
// density, since large patterns are nearly all sparse.
func Shade(population float64, scale int) byte {
	if population == 0 {
		return 0
	}
	density := min(math.Ldexp(population, -2*scale), 1)
	return 1 + byte(254*math.Sqrt(density))
}

// Draw fills shades, row by row, with the [Shade] of each pixel of the view.
// Its cost follows the number of pixels.
func (c Cells) Draw(view View, shades []byte) {
	clear(shades[:view.Width*view.Height])
	p := painter{View: view, shades: shades}
	if view.Scale < LeafLevel {
		for population := range 1<<(2*view.Scale) + 1 {
			p.leafShades = append(p.leafShades, Shade(float64(population), view.Scale))
		}
	}
	view.approach(Stack{c.RootAt(view.Scale + 1)}, func(s Stack, x, y int) { p.paint(s[0], x, y) })
}

// A painter draws nodes. Its coordinates are pixels from the view's top-left.
type painter struct {
	View
	shades     []byte
	leafShades []byte // by population, for pixels smaller than a leaf
}

func (p *painter) paint(n *Node, x, y int) {
	side := 1 << (n.level - p.Scale)
	switch {
	case x >= p.Width || y >= p.Height || x+side <= 0 || y+side <= 0:
	case side == 1:
		p.shades[y*p.Width+x] = Shade(n.population, p.Scale)
	case n.level == LeafLevel:
		p.paintLeaf(n.bits, x, y, side)
	default:
		for i, quadrant := range n.quadrants {
			if quadrant != nil {
				p.paint(quadrant, x+i&1*side/2, y+i>>1*side/2)
			}
		}
	}
}

func (p *painter) paintLeaf(leaf uint64, left, top, side int) {
	span := 1 << p.Scale
	firstPixel := (uint64(1)<<span - 1) * leftColumn & (1<<(span*LeafSide) - 1)
	for y := max(top, 0); y < min(top+side, p.Height); y++ {
		for x := max(left, 0); x < min(left+side, p.Width); x++ {
			cells := leaf >> (((y-top)*LeafSide + x - left) * span) & firstPixel
			p.shades[y*p.Width+x] = p.leafShades[bits.OnesCount64(cells)]
		}
	}
}
