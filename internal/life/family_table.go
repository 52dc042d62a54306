package life

import (
	"cmp"
	"image/color"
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
func (t *Table) Rule() Rule { return Rule{family: Tabled, extraStates: uint8(t.States - 2), table: t} }

// Table returns the table of a [Tabled] rule, and otherwise nil.
func (r Rule) Table() *Table { return r.table }

type tableFamily struct{ familyDefaults }

// parse takes nothing, since a table is found by its name in some [Tables].
func (tableFamily) parse(string) (Rule, bool, error) { return Rule{}, false, nil }

func (tableFamily) spell(r Rule) string                   { return r.table.Name }
func (tableFamily) neighbours(r Rule) uint16              { return r.table.Neighbours }
func (tableFamily) transition(r Rule) func(*Around) State { return r.table.Next }

func (f tableFamily) palette(r Rule) []Style {
	t, palette := r.table, f.familyDefaults.palette(r)
	for state := range palette {
		style := &palette[state]
		style.Name = cmp.Or(t.Names[State(state)], style.Name)
		if colour, given := t.Colours[State(state)]; given && state > 0 {
			style.Colour = visible(colour)
		}
	}
	return palette
}
