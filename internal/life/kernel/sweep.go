package kernel

// A sum is a two-bit number for each of 64 cells.
type sum struct{ low, high uint64 }

// addColumns adds up each cell and the two above and below it, and those two alone.
func addColumns(above, cells, below uint64) (all, ends sum) {
	ends = sum{above ^ below, above & below}
	return sum{ends.low ^ cells, ends.high | ends.low&cells}, ends
}

// addOnes adds the low digits of the columns on each side of a cell, and of its own ends.
// That leaves four twos to be added: the carry, and the three high digits.
func addOnes(columns, ends sum) (ones, carry uint64) {
	west, east := columns.low<<1, columns.low>>1
	odd := west ^ east
	return odd ^ ends.low, west&east | odd&ends.low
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
	above, cells := src[0], src[1]
	for y, below := range src[2:][:len(dst)] {
		if above|cells|below == 0 { // as most rows are, around a spaceship
			dst[y] = 0
			continue
		}
		columns, ends := addColumns(above, cells, below)
		ones, carry := addOnes(columns, ends)
		west, east := columns.high<<1, columns.high>>1

		// The count is two or three when just one of the four twos is set.
		odd, oneSided := west^east^ends.high^carry, (west|east)^(ends.high|carry)
		dst[y] = odd & oneSided & (ones | cells)
		above, cells = cells, below
	}
}

func sweepTotalistic(dst, src []uint64, t *terms) {
	// The rule for dead cells, and how that for live ones differs from it.
	var dead, differs polynomial
	for n, term := range t {
		dead[n] = -uint64(term & ifDead)
		differs[n] = dead[n] ^ -uint64(term/ifAlive)
	}
	above, cells := src[0], src[1]
	for y, below := range src[2:][:len(dst)] {
		if above|cells|below == 0 { // as most rows are, around a spaceship
			dst[y] = 0
			continue
		}
		columns, ends := addColumns(above, cells, below)
		ones, carry := addOnes(columns, ends)
		west, east := columns.high<<1, columns.high>>1
		a, b := sum{west ^ east, west & east}, sum{ends.high ^ carry, ends.high & carry}
		twos, fours, eights := a.low^b.low, (a.high^b.high)|a.low&b.low, a.high&b.high

		born := dead.four(0, ones, twos) ^ fours&dead.four(4, ones, twos) ^ eights&dead[8]
		unlike := differs.four(0, ones, twos) ^ fours&differs.four(4, ones, twos) ^ eights&differs[8]
		dst[y] = born ^ unlike&cells
		above, cells = cells, below
	}
}

// A polynomial is the terms for one state of a cell, each as all ones or all zeros.
type polynomial [len(terms{})]uint64

// four adds up the four terms from the nth on.
func (p *polynomial) four(n int, ones, twos uint64) uint64 {
	return p[n] ^ ones&p[n+1] ^ twos&(p[n+2]^ones&p[n+3])
}
