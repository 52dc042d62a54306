package life

// Spot is the place of a cell that is near enough to the origin for machine integers.
type Spot struct{ X, Y int64 }

// Border knows which cell of a bounded grid stands in for each one just outside it.
// An engine can run any grid as if it were the plane, if it keeps those copies up to date.
type Border struct {
	Grid
	Left, Top, Right, Bottom int64 // the outermost columns and rows inside
}

// Border returns the grid's border. That of the plane is out of any engine's reach.
func (g Grid) Border() Border {
	width, height := g.Sides()
	if !g.Bounded() {
		width, height = 2*MaxCoordinate, 2*MaxCoordinate
	}
	left, top := -(width / 2), -(height / 2)
	return Border{g, left, top, left + width - 1, top + height - 1}
}

// Contains reports whether a cell is inside the grid.
func (b *Border) Contains(p Spot) bool {
	return b.Left <= p.X && p.X <= b.Right && b.Top <= p.Y && p.Y <= b.Bottom
}

// Joined reports whether there is anything but empty space beyond the edges.
func (b *Border) Joined() bool { return b.Topology != Plane && b.Topology != Walled }

// Source returns the cell that one just outside a [Border.Joined] grid is a copy of.
func (b *Border) Source(outside Spot) Spot {
	width, height := b.Right-b.Left+1, b.Bottom-b.Top+1
	x, y := outside.X-b.Left, outside.Y-b.Top
	acrossX, acrossY := beyond(x, width), beyond(y, height)
	switch corner := acrossX != 0 && acrossY != 0; {
	case corner && b.Topology >= CrossSurface:
		x, y = x-acrossX, y-acrossY
	case b.Topology == Sphere:
		x, y = y-acrossY, x-acrossX
	case b.Topology == Torus:
		x, y = x+acrossY*int64(b.ShiftX), y+acrossX*int64(b.ShiftY)
	default: // a twisted edge shifts the way that Golly runs it, which is not the way that its manual draws it
		if acrossY != 0 && !b.TwistsSides {
			x = width - 1 - x - int64(b.ShiftX)
		}
		if acrossX != 0 && (b.TwistsSides || b.Topology == CrossSurface) {
			y = height - 1 - y - int64(b.ShiftY)
		}
	}
	return Spot{b.Left + wrap(x, width), b.Top + wrap(y, height)}
}

// beyond is -1 before a side, 1 after it, and otherwise 0.
func beyond(offset, length int64) int64 {
	switch {
	case offset < 0:
		return -1
	case offset >= length:
		return 1
	}
	return 0
}

func wrap(offset, length int64) int64 {
	if uint64(offset) < uint64(length) {
		return offset
	}
	return (offset%length + length) % length
}

// AppendCopies is the inverse of [Border.Source], for a cell on an edge. It may add a place twice.
func (b *Border) AppendCopies(copies []Spot, of Spot) []Spot {
	// Edges are joined in pairs, so a cell's copies lie beside the cells whose copies lie beside it.
	var near, far [4]Spot
	for _, outside := range b.appendOutside(near[:0], of) {
		for _, candidate := range b.appendOutside(far[:0], b.Source(outside)) {
			if b.Source(candidate) == of {
				copies = append(copies, candidate)
			}
		}
	}
	if b.Endless() {
		return copies
	}
	for _, corner := range [...]Spot{{b.Left - 1, b.Top - 1}, {b.Right + 1, b.Top - 1}, {b.Left - 1, b.Bottom + 1}, {b.Right + 1, b.Bottom + 1}} {
		if b.Source(corner) == of {
			copies = append(copies, corner)
		}
	}
	return copies
}

// appendOutside adds those of a cell's four nearest neighbours that are outside the grid.
func (b *Border) appendOutside(outside []Spot, p Spot) []Spot {
	for _, neighbour := range [...]Spot{{p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y - 1}, {p.X, p.Y + 1}} {
		if !b.Contains(neighbour) {
			outside = append(outside, neighbour)
		}
	}
	return outside
}
