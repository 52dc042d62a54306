package kernel

import (
	"sync"

	"github.com/vivarium/vivarium/internal/life"
)

// A family is a way to run a rule. Each is more general, and slower, than the last.
type family uint8

const (
	conway     family = iota // B3/S23, whose logic is the shortest
	totalistic               // any rule that only counts the eight neighbours
	tabled                   // any rule at all
)

// A circuit is a rule without B0, in the form that its family needs.
type circuit struct {
	family family
	terms  terms
	table  table
	quads  func() *quads // large, so built only if the pure-Go kernel asks
}

func newCircuit(rule life.Rule) *circuit {
	birth, survival, counts := rule.Totalistic()
	if !counts {
		return &circuit{
			family: tabled,
			table:  newTable(rule),
			quads:  sync.OnceValue(func() *quads { return newQuads(rule) }),
		}
	}
	if birth == 1<<3 && survival == 1<<2|1<<3 {
		return &circuit{family: conway}
	}
	return &circuit{family: totalistic, terms: newTerms(birth, survival)}
}

// terms is a totalistic rule as a polynomial in the binary digits of the count of
// neighbours: a cell lives if an odd number of terms apply to it. Term n applies if the
// count has all the digits that n has, and the term's bit for the cell's state is set.
type terms [9]uint8

// The bits of a term.
const (
	ifDead = 1 << iota
	ifAlive
)

func newTerms(birth, survival uint16) terms {
	var t terms
	for n := range t {
		t[n] = uint8(birth>>n&1*ifDead | survival>>n&1*ifAlive)
		for part := range n {
			if part&n == part {
				t[n] ^= t[part]
			}
		}
	}
	return t
}

// table is a rule's 512 bits. The three cells above and then the three below index
// a byte, and the middle row picks a bit of it; in each row, bit 0 is west.
type table [64]uint8

func newTable(rule life.Rule) table {
	var t table
	for outer := range t {
		for middle := range 8 {
			if rule.Next(neighbourhood(outer&7, middle, outer>>3)) {
				t[outer] |= 1 << middle
			}
		}
	}
	return t
}

// neighbourhood puts three rows of three cells in the order that life.Rule reads them.
func neighbourhood(above, middle, below int) uint16 {
	mirror := func(row int) uint16 { return uint16(row&1<<2 | row&2 | row>>2&1) }
	return mirror(above)<<6 | mirror(middle)<<3 | mirror(below)
}
