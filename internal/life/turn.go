package life

// A Turn is one of the eight ways round that a pattern can lie.
type Turn uint8

// The turns. The first four are quarter turns clockwise, and the rest are the same after a mirroring.
const (
	Unturned Turn = iota
	QuarterTurn
	HalfTurn
	ThreeQuarterTurn
	MirrorX       // swaps left and right
	MirrorRising  // in the diagonal that rises to the right
	MirrorY       // swaps top and bottom
	MirrorFalling // in the diagonal that falls to the right
	Turns         // how many there are
)

// Apply turns a place about the cell at the origin.
func (t Turn) Apply(p Spot) Spot {
	if t >= MirrorX {
		p.X = -p.X
	}
	for range t % MirrorX {
		p = Spot{-p.Y, p.X}
	}
	return p
}

// Turned returns the cells turned about the origin's top-left corner.
func (c Cells) Turned(t Turn) Cells {
	if t >= MirrorX {
		c = c.FlipX()
	}
	for range t % MirrorX {
		c = c.TurnRight()
	}
	return c
}
