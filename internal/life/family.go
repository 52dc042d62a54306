package life

import "image/color"

// Family is a kind of rule.
type Family uint8

// The families. The first four are built on a two-state rule of range one.
const (
	TwoState       Family = iota
	History               // odd states are alive, and the others mark where cells have been
	Super                 // History with more marks, and colours that births inherit
	Generations           // a cell that would die fades through the states above 1 first
	LargerThanLife        // counts neighbours further off, and may fade as Generations does
	Tabled                // follows a [Table]
)

// Table is a rule from a rule file. Package ruletable makes them, and it is never changed.
type Table struct {
	Name   string
	States int
	// Neighbours has the bits of the cells that Next looks at, in the order of [Rule.Next].
	Neighbours uint16
	Next       func(*Around) State
	Tree       *Tree // gives what Next does, more quickly; nil if it would be too large
	Names      map[State]string
	Colours    map[State]color.RGBA
	// Source is its file, and Brief the same without comments and icons. A built-in table has neither.
	Source, Brief string
	Bytes         int64 // about how much memory it holds
}

// Tree gives a cell's next state by asking for each of its neighbours' states, and then its own. The order is north-west,
// north-east, south-west and south-east, if it has Corners, and then north, west, east and south.
type Tree struct {
	Corners bool
	// Choices has one for each state of each node: where the next node's begin, or for the last, the next state.
	Choices []uint32
	Root    uint32
}

// Tables finds a table by the name of its rule. For a name that it does not know, it returns nil and no error.
type Tables func(name string) (*Table, error)

// Then returns the tables of t, and for any other name those of next. Either may be nil.
func (t Tables) Then(next Tables) Tables {
	return func(name string) (*Table, error) {
		if table, err := t.find(name); table != nil || err != nil {
			return table, err
		}
		return next.find(name)
	}
}

func (t Tables) find(name string) (*Table, error) {
	if t == nil {
		return nil, nil
	}
	return t(name)
}

// Rule returns the table's rule on the plane.
func (t *Table) Rule() Rule { return Rule{family: Tabled, table: t} }

// Family says what kind of rule it is.
func (r Rule) Family() Family { return r.family }

// Table returns the table of a [Tabled] rule, and otherwise nil.
func (r Rule) Table() *Table { return r.table }

// States is how many states a cell can be in, with 0.
func (r Rule) States() int {
	switch r.family {
	case History:
		return historyStates
	case Super:
		return superStates
	case Tabled:
		return r.table.States
	}
	return 2 + int(r.fading)
}

// HasMarks reports whether the rule is History or Super.
func (r Rule) HasMarks() bool { return r.family == History || r.family == Super }

// CanHaveMarks reports whether the rule is a two-state one of range one, with or without History or Super.
func (r Rule) CanHaveMarks() bool { return r.family <= Super }

// Base returns the two-state rule beneath History, Super or Generations, on the same grid.
func (r Rule) Base() Rule { return Rule{outcomes: r.outcomes, grid: r.grid} }

// WithMarks returns History or Super over the rule's [Rule.Base].
func (r Rule) WithMarks(family Family) Rule {
	r = r.Base()
	r.family = family
	return r
}

// withStates returns the Generations rule over a two-state one, which for two states is that rule.
func (r Rule) withStates(states int) Rule {
	if states > 2 {
		r.family, r.fading = Generations, uint8(states-2)
	}
	return r
}

// Neighbours has the bits of the cells that a rule of range one looks at, in the order of [Rule.Next].
func (r Rule) Neighbours() uint16 {
	if r.family == Tabled {
		return r.table.Neighbours
	}
	if _, wolfram := r.wolframNumber(); r.family != LargerThanLife && !wolfram {
		for _, l := range []lattice{vonNeumann(), hexagonal()} {
			if r.dependsOnlyOn(l.mask() | centre) {
				return l.mask() | centre
			}
		}
	}
	return allAlive
}

// Hexagonal reports whether the north-east and south-west neighbours, and only they, do not count.
// Such a rule looks right on hexagons, with each row half a cell to the left of the one above.
func (r Rule) Hexagonal() bool { return r.Neighbours() == hexagonal().mask()|centre }
