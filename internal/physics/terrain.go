package physics

import (
	"math"
	"sort"
)

// Terrain is what bodies stand on and bump into: the ground, two walls and a roof.
type Terrain struct {
	// Ground is the surface: two or more points with x strictly rising. A cliff is a
	// very steep stretch. With no overhangs, "under the ground" has one meaning
	// everywhere, so whatever gets there can be pushed back out.
	Ground []Vec

	Left, Right, Roof float64
}

// Height returns the level of the ground at x. Beyond its ends the ground is flat.
func (t *Terrain) Height(x float64) float64 {
	i := t.segmentAt(x)
	from, to := t.Ground[i], t.Ground[i+1]
	return from.Y + (to.Y-from.Y)*Clamp((x-from.X)/(to.X-from.X), 0, 1)
}

// Distance returns how far a point is from the nearest ground, up to a limit.
// It is negative under the ground.
func (t *Terrain) Distance(point Vec, limit float64) float64 {
	distance := min(limit, t.nearest(point, limit).Sub(point).Length())
	return math.Copysign(distance, point.Y-t.Height(point.X))
}

func (t *Terrain) segmentAt(x float64) int {
	return sort.Search(len(t.Ground)-2, func(i int) bool { return t.Ground[i+1].X > x })
}

// nearest returns the closest point of the ground, looking a given way to either side.
func (t *Terrain) nearest(point Vec, within float64) Vec {
	best := Vec{point.X, t.Height(point.X)}.Sub(point)
	for i, last := t.segmentAt(point.X-within), t.segmentAt(point.X+within); i <= last; i++ {
		offset, _ := closestToOrigin(t.Ground[i].Sub(point), t.Ground[i+1].Sub(point))
		if offset.Dot(offset) < best.Dot(best) {
			best = offset
		}
	}
	return point.Add(best)
}

// closestToOrigin returns a segment's closest point, and how far along it is from 0 to 1.
func closestToOrigin(from, to Vec) (Vec, float64) {
	span := to.Sub(from)
	along := Clamp(-from.Dot(span)/span.Dot(span), 0, 1)
	return from.Add(span.Scale(along)), along
}

// A touch is a place where an ellipse meets the terrain, or soon may.
type touch struct {
	point  Vec     // on the ellipse
	normal Vec     // out of the terrain
	gap    float64 // negative when they overlap
}

// touches appends the places where the terrain is within a margin of the ellipse.
func (t *Terrain) touches(found []touch, e Ellipse, margin float64) []touch {
	box := e.Bounds().Grow(margin)
	if box.Min.X < t.Left {
		found = append(found, touchPlane(e, Vec{t.Left, 0}, Vec{1, 0}))
	}
	if box.Max.X > t.Right {
		found = append(found, touchPlane(e, Vec{t.Right, 0}, Vec{-1, 0}))
	}
	if box.Max.Y > t.Roof {
		found = append(found, touchPlane(e, Vec{0, t.Roof}, Vec{0, -1}))
	}
	if depth := t.Height(e.Centre.X) - e.Centre.Y; depth >= 0 {
		exit := t.nearest(e.Centre, depth)
		return append(found, touchPlane(e, exit, exit.Sub(e.Centre).unit()))
	}
	return t.touchGround(found, e, box, margin)
}

func touchPlane(e Ellipse, onPlane, normal Vec) touch {
	point := e.Furthest(normal.Scale(-1))
	return touch{point, normal, point.Sub(onPlane).Dot(normal)}
}

// touchGround keeps only the points that are closer than the ground on both sides of
// them. Otherwise a sliding foot would trip on the seam between two flat segments.
func (t *Terrain) touchGround(found []touch, e Ellipse, box Box, margin float64) []touch {
	approaching := true
	for i, last := t.segmentAt(box.Min.X), t.segmentAt(box.Max.X); i <= last; i++ {
		closest, along := closestToOrigin(e.toCircle(t.Ground[i]), e.toCircle(t.Ground[i+1]))
		isLocalMinimum := along < 1 && (along > 0 || approaching)
		approaching = along == 1
		if !isLocalMinimum {
			continue
		}
		normal := e.normalAt(closest).Scale(-1)
		if near := touchPlane(e, e.fromCircle(closest), normal); near.gap < margin {
			found = append(found, near)
		}
	}
	return found
}
