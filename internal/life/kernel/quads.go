package kernel

import (
	"math/bits"

	"github.com/vivarium/vivarium/internal/life"
)

// quads holds the next generation of the middle 2x2 cells of every 4x4 square.
// Rows are nibbles, of the index and of the entry, with the top row lowest.
type quads [1 << 16]uint8

func newQuads(rule life.Rule) *quads {
	var pairs [1 << 12]uint8 // the same for three rows of four
	for rows := range pairs {
		for x := range 2 {
			if rule.Next(neighbourhood(rows>>x, rows>>(4+x), rows>>(8+x))) {
				pairs[rows] |= 1 << x
			}
		}
	}
	q := new(quads)
	for square := range q {
		q[square] = pairs[square%len(pairs)] | pairs[square>>4]<<4
	}
	return q
}

// sweepQuads steps two rows at a time, and looks only at squares with a live cell.
func sweepQuads(dst, src []uint64, q *quads) {
	const evenColumns, nibble, pair = 0x5555555555555555, 0xf, 3
	for y := 0; y < len(dst); y += 2 {
		a, b, c, d := src[y], src[y+1], src[y+2], src[y+3]

		// A square starts a column west of its pair, so the first has to be made up.
		first := uint64(q[(a<<1&nibble)|(b<<1&nibble)<<4|(c<<1&nibble)<<8|(d<<1&nibble)<<12])
		upper, lower := first&pair, first>>4

		a, b, c, d = a>>1, b>>1, c>>1, d>>1
		live := a | b | c | d
		live |= live >> 1
		for live = (live | live>>2) & (evenColumns >> 2); live != 0; live &= live - 1 {
			x := bits.TrailingZeros64(live) & 63
			next := uint64(q[(a>>x&nibble)|(b>>x&nibble)<<4|(c>>x&nibble)<<8|(d>>x&nibble)<<12])
			upper |= next & pair << 2 << x
			lower |= next >> 4 << 2 << x
		}
		dst[y], dst[y+1] = upper, lower
	}
}
