package physics

import "math"

// Ellipse is the shape of every part of a body.
type Ellipse struct {
	Centre Vec
	Axis   Vec // a unit vector
	Radii  Vec // X along the axis, Y across it
}

// Area returns the ellipse's area, which is also its mass.
func (e Ellipse) Area() float64 { return math.Pi * e.Radii.X * e.Radii.Y }

// Contains reports whether a point lies in the ellipse, once both radii have grown by a margin.
func (e Ellipse) Contains(point Vec, margin float64) bool {
	e.Radii = e.Radii.Add(Vec{margin, margin})
	onCircle := e.toCircle(point)
	return onCircle.Dot(onCircle) <= 1
}

// Furthest returns the point of the ellipse that lies furthest in a direction.
func (e Ellipse) Furthest(direction Vec) Vec {
	local := direction.unrotate(e.Axis)
	return e.fromCircle(Vec{local.X * e.Radii.X, local.Y * e.Radii.Y}.unit())
}

// Bounds returns the smallest upright box around the ellipse.
func (e Ellipse) Bounds() Box {
	half := Vec{
		Vec{e.Radii.X * e.Axis.X, e.Radii.Y * e.Axis.Y}.Length(),
		Vec{e.Radii.X * e.Axis.Y, e.Radii.Y * e.Axis.X}.Length(),
	}
	return Box{e.Centre.Sub(half), e.Centre.Add(half)}
}

// toCircle maps a point into the space where the ellipse is the unit circle. Lines stay
// lines there and touching stays touching, so a circle's simple geometry serves for ellipses.
func (e Ellipse) toCircle(point Vec) Vec {
	local := point.Sub(e.Centre).unrotate(e.Axis)
	return Vec{local.X / e.Radii.X, local.Y / e.Radii.Y}
}

func (e Ellipse) fromCircle(point Vec) Vec {
	return e.Centre.Add(Vec{point.X * e.Radii.X, point.Y * e.Radii.Y}.rotate(e.Axis))
}

// normalAt returns the outward normal at the image of a point of the unit circle.
func (e Ellipse) normalAt(onCircle Vec) Vec {
	return Vec{onCircle.X / e.Radii.X, onCircle.Y / e.Radii.Y}.rotate(e.Axis).unit()
}

// inertiaAbout returns the moment of inertia about a point.
func (e Ellipse) inertiaAbout(point Vec) float64 {
	lever := e.Centre.Sub(point)
	return e.Area() * (e.Radii.Dot(e.Radii)/4 + lever.Dot(lever))
}

// Box is an upright rectangle.
type Box struct{ Min, Max Vec }

// Union returns the smallest box around both.
func (b Box) Union(other Box) Box {
	return Box{
		Vec{min(b.Min.X, other.Min.X), min(b.Min.Y, other.Min.Y)},
		Vec{max(b.Max.X, other.Max.X), max(b.Max.Y, other.Max.Y)},
	}
}

// Grow returns the box with a margin added on every side.
func (b Box) Grow(margin float64) Box {
	return Box{b.Min.Sub(Vec{margin, margin}), b.Max.Add(Vec{margin, margin})}
}

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(other Box) bool {
	return b.Min.X <= other.Max.X && other.Min.X <= b.Max.X &&
		b.Min.Y <= other.Max.Y && other.Min.Y <= b.Max.Y
}

// Size returns the box's width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }
