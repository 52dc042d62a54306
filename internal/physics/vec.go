package physics

import "math"

// Vec is a point or a direction, in metres, with y upwards.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v multiplied by a factor.
func (v Vec) Scale(factor float64) Vec { return Vec{v.X * factor, v.Y * factor} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Cross returns the anticlockwise torque of the force w on the lever v.
func (v Vec) Cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// Length returns the distance of v from the origin.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Heading returns the unit vector at an anticlockwise angle from the x axis.
func Heading(angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos, sin}
}

// rotate turns v by the angle of a unit vector.
func (v Vec) rotate(by Vec) Vec { return Vec{v.X*by.X - v.Y*by.Y, v.X*by.Y + v.Y*by.X} }

// unrotate undoes rotate.
func (v Vec) unrotate(by Vec) Vec { return v.rotate(Vec{by.X, -by.Y}) }

// unit returns v's direction, or straight up if it has none.
func (v Vec) unit() Vec {
	const negligible = 1e-12
	length := v.Length()
	if length < negligible {
		return Vec{0, 1}
	}
	return v.Scale(1 / length)
}

// Clamp returns the value between low and high that is nearest to x.
func Clamp(x, low, high float64) float64 { return max(low, min(high, x)) }
