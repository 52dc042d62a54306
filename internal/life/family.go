package life

// Family is a kind of rule.
type Family uint8

// The families. The first four are built on a two-state rule of range one.
// A later one is asked first whether some text is in its notation.
const (
	TwoState       Family = iota
	Generations           // a cell that would die fades through the states above 1 first
	History               // odd states are alive, and the others mark where cells have been
	Super                 // History with more marks, and colours that births inherit
	LargerThanLife        // counts neighbours further off, and may fade as Generations does
	Tabled                // follows a [Table]
)

var families = [...]familyDefinition{
	TwoState:       twoStateFamily{},
	Generations:    generationsFamily{},
	History:        marksFamily{family: History, suffix: "History"},
	Super:          marksFamily{family: Super, suffix: "Super"},
	LargerThanLife: largerFamily{},
	Tabled:         tableFamily{},
}

// A familyDefinition is all that differs from one family to another. Each is in a file of its own, family_*.go.
type familyDefinition interface {
	// parse reads a rule without its grid. It reports false for text that is in another notation.
	parse(text string) (rule Rule, recognised bool, err error)
	// spell is the inverse of parse.
	spell(Rule) string

	// The rest are described at the methods of [Rule] that call them.
	transition(Rule) func(*Around) State
	rangeOne() bool
	neighbours(Rule) uint16
	symmetric(Rule, Turn) bool
	hasLiveState() bool
	palette(Rule) []Style
	check(Rule) error
}

// familyDefaults assumes only that a cell sees the eight beside it. A family that embeds it still needs parse, spell and transition.
type familyDefaults struct{}

func (familyDefaults) rangeOne() bool            { return true }
func (familyDefaults) neighbours(Rule) uint16    { return allAlive }
func (familyDefaults) symmetric(Rule, Turn) bool { return false }
func (familyDefaults) hasLiveState() bool        { return false }
func (familyDefaults) palette(r Rule) []Style    { return distinctStyles(r.States()) }
func (familyDefaults) check(Rule) error          { return nil }

// Family says what kind of rule it is.
func (r Rule) Family() Family { return r.family }

// States is how many states a cell can be in, with 0.
func (r Rule) States() int { return 2 + int(r.extraStates) }

// RangeOne reports whether the rule has a [Rule.Transition], which is all that the general engines need.
func (r Rule) RangeOne() bool { return families[r.family].rangeOne() }

// Transition returns the function that gives a cell's next state, for any rule of range one.
// It takes no account of B0: see [Rule.Phases]. It is slow, so engines remember its answers.
func (r Rule) Transition() func(*Around) State { return families[r.family].transition(r) }

// Neighbours has the bits of the cells that a rule of range one looks at, in the order of [Rule.Next].
func (r Rule) Neighbours() uint16 { return families[r.family].neighbours(r) }

// Hexagonal reports whether the north-east and south-west neighbours, and only they, do not count.
// Such a rule looks right on hexagons, with each row half a cell to the left of the one above.
func (r Rule) Hexagonal() bool { return r.Neighbours() == hexagonal().mask()|centre }

// Symmetries returns the turns under which the rule behaves the same. A hexagonal
// or MAP rule has fewer than all eight. A table's are not worked out.
func (r Rule) Symmetries() (turns []Turn) {
	for t := range Turns {
		if t == Unturned || families[r.family].symmetric(r, t) {
			turns = append(turns, t)
		}
	}
	return turns
}

// HasLiveState reports whether state 1 means alive, and the states above it only fade or mark that. A table's may mean anything.
func (r Rule) HasLiveState() bool { return families[r.family].hasLiveState() }

// Palette returns the style of each state, from 0.
func (r Rule) Palette() []Style { return families[r.family].palette(r) }

// Check says why the rule cannot run on its grid, if it cannot.
func (r Rule) Check() error { return families[r.family].check(r) }
