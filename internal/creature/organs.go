package creature

import "math"

var (
	ivory = rgb{255, 252, 242}
	pupil = rgb{30, 20, 32}
	ruby  = rgb{222, 32, 44}
	rose  = rgb{244, 128, 150}
)

func (p Part) featherLength() float64 {
	return min(10+1.2*p.radius(), 40) * (0.9 + 0.1*float64(p.Wings))
}

// feathers fans flight feathers from the part's trailing edge round to its tip.
func (p *painter) feathers() {
	if p.Wings == 0 {
		return
	}
	if p.Parent < 0 || p.Stretch < 1 {
		p.cherubWing()
		return
	}
	trailing := math.Copysign(1, p.local(Point{-1, 0.4}).Y)
	p.fan(func(share float64) (Point, float64) {
		root := Point{p.RX * (1.2*share - 0.55), trailing * p.RY * 0.3 * (1 - share)}
		return root, trailing * (1.45 - 1.35*share)
	})
}

// cherubWing is for a part too round to be a wing itself: the feathers sprout from its shoulder.
func (p *painter) cherubWing() {
	const backwards = -math.Pi
	p.fan(func(share float64) (Point, float64) {
		return p.inside(Point{-0.4, -0.75}), backwards + 1.4*share - p.Angle
	})
}

func (p *painter) fan(place func(share float64) (root Point, angle float64)) {
	const count = 7
	length := p.featherLength()
	p.group(`class="feathers"`, func() {
		for i := range count {
			share := float64(i) / (count - 1)
			root, angle := place(share)
			tip := root.Add(Point{length * (0.72 + 0.28*share), 0}.Rotate(angle))
			tint := p.base.lighter(0.35 + 0.25*float64(i%2))
			p.path(new(path).blade(root, tip, length*0.38), outlined(tint, p.edge, 1.1))
		}
	})
}

func (p Part) toothLength() float64 { return min(5+0.25*p.radius(), 12) }

// teeth hang from the part's underside. A pair are buck teeth; any other number are fangs.
func (p *painter) teeth() {
	if p.Teeth == 0 {
		return
	}
	length := p.toothLength()
	if p.pointed() {
		length *= 0.6
	}
	half := length * 0.3
	spread := min(2*half/p.halfWidth(), 2.4/float64(p.Teeth))
	p.group(`class="teeth"`, func() {
		for i := range p.Teeth {
			turn := spread * (float64(i) - float64(p.Teeth-1)/2)
			gum := p.inside(Point{0.15, 0.8}.Rotate(turn))
			if p.pointed() {
				gum = gum.Scale(0.8)
			}
			p.placed(gum, -p.Angle, func() { p.tooth(half, length+0.2*p.girth()) })
		}
	})
}

// halfWidth is half the part's width on the screen.
func (p *painter) halfWidth() float64 {
	edge := p.inside(Point{0.8, 0})
	return math.Hypot(edge.X, edge.Y)
}

func (p *painter) tooth(half, length float64) {
	var outline path
	outline.move(Point{-half, 0})
	if p.Teeth == 2 {
		outline.line(Point{-half, length - 1}).curve(Point{0, length + 0.5}, Point{half, length - 1}).line(Point{half, 0})
	} else {
		outline.curve(Point{-half, length * 0.6}, Point{0, length * 1.15}).curve(Point{half, length * 0.6}, Point{half, 0})
	}
	p.path(outline.close(), outlined(ivory, pupil.lighter(0.25), 0.9))
}

func (p *painter) face() {
	if p.Texture == Furry && p.Teeth > 0 && p.tip {
		p.muzzle()
	}
	if p.pointed() && p.Name == Snout.String() {
		p.path(new(path).move(Point{-0.7 * p.RX, 0.1 * p.RY}).curve(Point{0, 0.35 * p.RY}, Point{p.RX, 0}), line(p.edge, 1))
	}
	if p.Eyes > 0 {
		p.eyes()
	}
}

func (p *painter) muzzle() {
	size := min(p.girth()*0.42, 5)
	p.placed(p.inside(Point{0.2, -0.5}), -p.Angle, func() {
		var whiskers path
		for _, lift := range []float64{-0.3, 0.7} {
			for _, side := range []float64{-1, 1} {
				whiskers.move(Point{side * 1.6, 1.2 + lift*0.5}.Scale(size)).line(Point{side * 4.6, 1 + lift*1.5}.Scale(size))
			}
		}
		p.path(&whiskers, line(ivory, 0.7))
		p.path(new(path).move(Point{}).line(Point{0, size * 3}), line(p.edge, 0.9))
		p.ellipse(Point{}, size*1.15, size*0.8, outlined(rose, rose.darker(0.45), 0.8))
	})
}

// eyes sit side by side, towards the front. More than two make a ring.
func (p *painter) eyes() {
	size := min(max(p.radius()*0.29, 3.6), 9) * min(1, 1.45/math.Sqrt(float64(p.Eyes)))
	middle := p.inside(Point{0.2, -0.16})
	if p.Eyes == 1 {
		size *= 1.3
	}
	if p.Iris != BlackIris {
		size *= 1.35 // so that the colour can be scored on a small card
	}
	if p.girth() > 2.5*size {
		p.placed(middle, -p.Angle, func() {
			p.ellipse(Point{-size * 2.1, size * 1.45}, size*0.7, size*0.45, solid(p.base.mix(rose, 0.6)))
		})
	}
	for i := range p.Eyes {
		offset := Point{size * 2.1 * (float64(i) - float64(p.Eyes-1)/2), 0}
		if p.Eyes > 2 {
			ring := size * 1.05 / math.Sin(math.Pi/float64(p.Eyes))
			offset = Point{0, -ring}.Rotate(2 * math.Pi * float64(i) / float64(p.Eyes)).Add(Point{0, -size * 0.4})
		}
		p.placed(middle.Add(p.local(offset)), -p.Angle, func() { p.eye(size) })
	}
}

func (p *painter) eye(size float64) {
	p.group(`class="eye"`, func() {
		p.ellipse(Point{}, size*0.92, size*1.08, outlined(ivory, p.edge, 1))
		switch p.Iris {
		case BlackIris:
			p.ellipse(Point{size * 0.2, size * 0.06}, size*0.6, size*0.74, solid(pupil))
		case WhiteIris:
			p.ellipse(Point{size * 0.25, size * 0.06}, size*0.16, size*0.2, solid(pupil.lighter(0.55)))
		case RedIris:
			p.ellipse(Point{}, size*0.86, size*1.02, solid(ruby))
			p.ellipse(Point{size * 0.25, size * 0.06}, size*0.3, size*0.38, solid(ruby.darker(0.6)))
		}
		p.ellipse(Point{size * 0.02, -size * 0.28}, size*0.24, size*0.24, solid(ivory))
	})
}
