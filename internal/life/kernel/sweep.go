package kernel

// A sum is a two-bit number for each of 64 cells.
type sum struct{ low, high uint64 }

// addRow adds up each cell and the two beside it, and those two alone.
func addRow(row uint64) (all, sides sum) {
	west, east := row<<1, row>>1
	sides = sum{west ^ east, west & east}
	return sum{sides.low ^ row, sides.high | sides.low&row}, sides
}

// addOnes adds the low digits of three sums.
func addOnes(a, b, c sum) (ones, carry uint64) {
	odd := a.low ^ b.low
	return odd ^ c.low, a.low&b.low | odd&c.low
}

func sweepGo(c *circuit, dst, src []uint64) {
	switch c.family {
	case conway:
		sweepConway(dst, src)
	case totalistic:
		sweepTotalistic(dst, src, &c.terms)
	case tabled:
		sweepQuads(dst, src, c.quads())
	}
}

func sweepConway(dst, src []uint64) {
	above, _ := addRow(src[0])
	middle, sides := addRow(src[1])
	cells, under := src[1:][:len(dst)], src[2:][:len(dst)]
	for y := range dst {
		below, belowSides := addRow(under[y])
		ones, carry := addOnes(above, sides, below)

		// The count is two or three when just one of the four twos is set.
		odd := above.high ^ below.high ^ sides.high ^ carry
		oneSided := (above.high | below.high) ^ (sides.high | carry)
		dst[y] = odd & oneSided & (ones | cells[y])
		above, middle, sides = middle, below, belowSides
	}
}

func sweepTotalistic(dst, src []uint64, t *terms) {
	const states = ifDead | ifAlive
	applies := [...]uint64{states: ^uint64(0)}
	above, _ := addRow(src[0])
	middle, sides := addRow(src[1])
	cells, under := src[1:][:len(dst)], src[2:][:len(dst)]
	for y := range dst {
		applies[ifDead], applies[ifAlive] = ^cells[y], cells[y]
		below, belowSides := addRow(under[y])
		ones, carry := addOnes(above, sides, below)
		a := sum{above.high ^ below.high, above.high & below.high}
		b := sum{sides.high ^ carry, sides.high & carry}
		twos, fours, eights := a.low^b.low, (a.high^b.high)|a.low&b.low, a.high&b.high

		pair := func(n int) uint64 { return applies[t[n]&states] ^ ones&applies[t[n+1]&states] }
		dst[y] = pair(0) ^ twos&pair(2) ^ fours&(pair(4)^twos&pair(6)) ^ eights&applies[t[8]&states]
		above, middle, sides = middle, below, belowSides
	}
}
