package kernel

const (
	// LeafSide is the width and height of a Leaf.
	LeafSide = 16
	// MaxLeap is how far four leaves can be stepped before cells outside them matter.
	MaxLeap = LeafSide / 2
)

// A Leaf is a square of 16x16 cells. Word i holds rows i, i+4, i+8 and i+12, from the
// low bits up, which is the order that the vector kernel can use without shuffling.
type Leaf [4]uint64

// Row returns the cells of row y.
func (l *Leaf) Row(y int) uint16 { return uint16(l[y&3] >> (y & 12 * 4)) }

// AddRow brings cells of row y to life.
func (l *Leaf) AddRow(y int, cells uint16) { l[y&3] |= uint64(cells) << (y & 12 * 4) }

// LeafOf returns the leaf made of four 8x8 blocks, in reading order, each a byte a row.
func LeafOf(blocks [4]uint64) Leaf {
	const rowsZeroAndFour = 0xff<<32 | 0xff
	var l Leaf
	for i := range l {
		for half := range 2 {
			rows := blocks[2*half]>>(8*i)&rowsZeroAndFour | blocks[2*half+1]>>(8*i)&rowsZeroAndFour<<8
			l[i] |= uint64(uint32(rows|rows>>16)) << (32 * half)
		}
	}
	return l
}

// Blocks is the inverse of [LeafOf].
func (l *Leaf) Blocks() (blocks [4]uint64) {
	for y := range LeafSide {
		row := uint64(l.Row(y))
		blocks[y/8*2] |= row & 0xff << (y % 8 * 8)
		blocks[y/8*2+1] |= row >> 8 << (y % 8 * 8)
	}
	return blocks
}

// Centre returns the middle of a square of four leaves.
func Centre(nw, ne, sw, se *Leaf) Leaf {
	const westBytes = 0x00ff00ff00ff00ff
	var centre Leaf
	for i := range centre {
		north := nw[i]>>8&westBytes | ne[i]&westBytes<<8
		south := sw[i]>>8&westBytes | se[i]&westBytes<<8
		centre[i] = north>>32 | south<<32
	}
	return centre
}

// Leap sets out to the middle of a square of four leaves, 1 to MaxLeap generations on.
func (k *Kernel) Leap(out, nw, ne, sw, se *Leaf, generations int, now Parity) {
	if k.Alternates() || !leap(k.phases[now], out, nw, ne, sw, se, generations) {
		k.leapBySteps(out, [4]*Leaf{nw, ne, sw, se}, generations, now)
	}
}

// leapBySteps is Leap for any rule on any processor. A row of the square fills only half
// a word, so the rows that decide the result's south half lie beside those for its north.
func (k *Kernel) leapBySteps(out *Leaf, quarters [4]*Leaf, generations int, now Parity) {
	const half, rowBits = LeafSide / 2, 2 * LeafSide
	var buffers [2][half + 2*MaxLeap + Group]uint64
	src, dst := &buffers[0], &buffers[1]

	var square [2 * LeafSide]uint64
	for y := range LeafSide {
		square[y] = uint64(quarters[0].Row(y)) | uint64(quarters[1].Row(y))<<LeafSide
		square[LeafSide+y] = uint64(quarters[2].Row(y)) | uint64(quarters[3].Row(y))<<LeafSide
	}
	rows := half + 2*generations
	for y := range rows {
		from := MaxLeap - generations + y
		src[y] = square[from] | square[from+half]<<rowBits
	}
	for g := range generations {
		rows -= 2
		k.Step(dst[:(rows+Group-1)/Group*Group], src[:], now.After(g))
		src, dst = dst, src
	}
	*out = Leaf{}
	for y := range half {
		out.AddRow(y, uint16(src[y]>>MaxLeap))
		out.AddRow(half+y, uint16(src[y]>>(rowBits+MaxLeap)))
	}
}
