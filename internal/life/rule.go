package life

import "math/bits"

// A neighbourhood is nine bits in reading order, so that 0b100_010_000 is a
// live cell with one neighbour, to its north-west.
const (
	neighbourhoods = 1 << 9
	centre         = 0b000_010_000
	allAlive       = 0b111_111_111
)

// Rule is a rule of any [Family], and the grid that it runs in. Two rules of range one
// are == when they behave alike, however they were spelt. The zero Rule
// is B/S on the plane, in which everything dies.
type Rule struct {
	outcomes    [neighbourhoods / 64]uint64 // of the two-state rule, if the family has one
	family      Family
	extraStates uint8  // how many states there are above 1
	spelling    string // of a rule that the other fields do not describe, as under Larger than Life
	table       *Table
	grid        Grid
}

// Conway returns B3/S23 on the plane.
func Conway() Rule { return TotalisticRule(1<<3, 1<<2|1<<3) }

// TotalisticRule returns the rule in which a cell with n live neighbours is born
// if bit n of birth is set, and survives if bit n of survival is.
func TotalisticRule(birth, survival uint16) Rule { return moore().totalistic(birth, survival) }

// NewRule returns the rule whose [Rule.Next] is next, on the plane.
func NewRule(next func(neighbourhood uint16) bool) Rule {
	var r Rule
	for n := range uint16(neighbourhoods) {
		if next(n) {
			r.outcomes[n/64] |= 1 << (n % 64)
		}
	}
	return r
}

// String returns the rule's plainest spelling, with its grid, as Golly reads it.
func (r Rule) String() string { return families[r.family].spell(r) + r.grid.String() }

// Grid returns the space that the rule runs in.
func (r Rule) Grid() Grid { return r.grid }

// WithGrid returns the same rule in another space.
func (r Rule) WithGrid(grid Grid) Rule {
	if !grid.Bounded() {
		grid = Grid{}
	}
	r.grid = grid
	return r
}

// Base returns the two-state rule beneath History, Super or Generations, on the same grid.
func (r Rule) Base() Rule { return Rule{outcomes: r.outcomes, grid: r.grid} }

// Next reports whether the middle of three by three cells is alive a generation
// later, under the two-state rule. The nine bits are in reading order, with the north-west highest.
func (r Rule) Next(neighbourhood uint16) bool {
	return r.outcomes[neighbourhood/64]>>(neighbourhood%64)&1 != 0
}

// Totalistic is the inverse of [TotalisticRule], for rules that only count
// their eight neighbours.
func (r Rule) Totalistic() (birth, survival uint16, ok bool) { return moore().counts(r) }

// Phases returns the rules that take the stored cells on from an even and from
// an odd generation. Neither has B0, so engines need only ever run rules in
// which empty space stays empty. Without B0, both are the rule itself.
func (r Rule) Phases() (even, odd Rule) {
	switch {
	case !r.Next(0):
		return r, r
	case r.Next(allAlive): // the background is always alive
		even = NewRule(func(n uint16) bool { return !r.Next(n ^ allAlive) })
		odd = even
	default: // the background is alive at odd generations
		even = NewRule(func(n uint16) bool { return !r.Next(n) })
		odd = NewRule(func(n uint16) bool { return r.Next(n ^ allAlive) })
	}
	even.family, odd.family = r.family, r.family
	even.extraStates, odd.extraStates = r.extraStates, r.extraStates
	return even.WithGrid(r.grid), odd.WithGrid(r.grid)
}

// Alternates reports whether the background flips each generation, so that the two [Rule.Phases] differ.
func (r Rule) Alternates() bool { return r.Next(0) && !r.Next(allAlive) }

// wolframRule returns a one-dimensional rule, which writes each row's successor
// in the row beneath it and lets nothing die.
func wolframRule(number uint8) Rule {
	return NewRule(func(n uint16) bool { return n&centre != 0 || number>>(n>>6)&1 != 0 })
}

func (r Rule) wolframNumber() (number uint8, ok bool) {
	for above := range uint16(8) {
		if r.Next(above << 6) {
			number |= 1 << above
		}
	}
	return number, number%2 == 0 && wolframRule(number).outcomes == r.outcomes
}

// gather packs the bits of n that mask selects, keeping their order.
func gather(n, mask uint16) uint16 {
	var packed uint16
	for place := 0; mask != 0; mask, place = mask&(mask-1), place+1 {
		packed |= (n >> bits.TrailingZeros16(mask) & 1) << place
	}
	return packed
}
