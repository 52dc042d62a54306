package life

// An Arrow lies just outside a grid, and points along its edge.
type Arrow struct{ At, Step Spot }

// Arrows shows how the edges of a twisted grid join, as a topologist would:
// the two arrows of a pair come together when they do. Any other grid has none.
func (g Grid) Arrows() (pairs [][2]Arrow) {
	const leastSide = 4
	if !g.Twisted() || min(g.Width, g.Height) < leastSide {
		return nil
	}
	b := g.Border()
	// In the middle of an edge, a reversed arrow would seem to be in the same place.
	x, y := b.Left+int64(g.Width/4), b.Top+int64(g.Height/4)
	for _, arrow := range []Arrow{{Spot{x, b.Top - 1}, Spot{X: 1}}, {Spot{b.Right + 1, y}, Spot{Y: 1}}} {
		at, next := b.across(arrow.At), b.across(Spot{arrow.At.X + arrow.Step.X, arrow.At.Y + arrow.Step.Y})
		pairs = append(pairs, [2]Arrow{arrow, {at, Spot{stepTo(next.X - at.X), stepTo(next.Y - at.Y)}}})
	}
	return pairs
}

// across returns the place outside the other edge that faces one outside an edge, away from its corners.
func (b *Border) across(outside Spot) Spot {
	beside := Spot{min(max(outside.X, b.Left), b.Right), min(max(outside.Y, b.Top), b.Bottom)}
	for _, candidate := range b.appendOutside(nil, b.Source(outside)) {
		if b.Source(candidate) == beside {
			return candidate
		}
	}
	return outside
}

// stepTo is the step that leads to a neighbour so far off. More than one cell means that the step wrapped round.
func stepTo(distance int64) int64 {
	if distance > 1 || distance < -1 {
		return -distance / max(distance, -distance)
	}
	return distance
}
