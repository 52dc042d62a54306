package life

import "math/bits"

// A statePainter draws stacks. Its coordinates are pixels from the view's top-left.
type statePainter struct {
	View
	states    []State
	preferOdd bool
}

func (c Cells) drawStates(view View, states []State, preferOdd bool) {
	clear(states[:view.Width*view.Height])
	p := statePainter{view, states, preferOdd}
	view.approach(c.StackAt(view.Scale+1), p.paint)
}

func (p *statePainter) paint(s Stack, x, y int) {
	side := 1 << (s.Level() - p.Scale)
	switch {
	case x >= p.Width || y >= p.Height || x+side <= 0 || y+side <= 0:
	case side == 1:
		p.states[y*p.Width+x] = s.sample(p.preferOdd)
	case s.Level() == LeafLevel:
		p.paintLeaf(s, x, y)
	default:
		for i, quadrant := range s[0].quadrants {
			if quadrant != nil {
				p.paint(s.Quadrant(i), x+i&1*side/2, y+i>>1*side/2)
			}
		}
	}
}

func (p *statePainter) paintLeaf(s Stack, left, top int) {
	states, odd := s.States(), uint64(0)
	if p.preferOdd {
		odd = s[0].bits &^ s[1].Bits()
	}
	for _, cells := range [...]uint64{s[0].bits &^ odd, odd} { // the last to be drawn in a pixel stands for it
		for ; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros64(cells)
			x, y := left+bit%LeafSide>>p.Scale, top+bit/LeafSide>>p.Scale
			if uint(x) < uint(p.Width) && uint(y) < uint(p.Height) {
				p.states[y*p.Width+x] = states[bit]
			}
		}
	}
}
