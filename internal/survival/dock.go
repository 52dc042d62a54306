package survival

import "image"

// Pattern is one of the stamps in the player's dock.
type Pattern int

// The dock, in order.
const (
	Glider Pattern = iota
	Block
	Blinker
	Beacon
	Toad
	RPentomino
	LWSS
	Pulsar
	GliderGun
	// Patterns is how many there are.
	Patterns
)

const (
	gliderPicture     = ".O. ..O OOO"
	rPentominoPicture = ".OO OO. .O."
	lwssPicture       = "O..O. ....O O...O .OOOO"
)

var patterns = [Patterns]struct {
	id, name string
	cooldown int // by default, in generations
	price    int // in the variant where patterns are unlocked; the first three are free
	picture  string
}{
	Glider:     {"glider", "Glider", 50, 0, gliderPicture},
	Block:      {"block", "Block", 30, 0, "OO OO"},
	Blinker:    {"blinker", "Blinker", 30, 0, "OOO"},
	Beacon:     {"beacon", "Beacon", 100, 15, "OO.. OO.. ..OO ..OO"},
	Toad:       {"toad", "Toad", 100, 10, ".OOO OOO."},
	RPentomino: {"r-pentomino", "R-Pentomino", 150, 25, rPentominoPicture},
	LWSS:       {"lwss", "LWSS", 200, 30, lwssPicture},
	Pulsar: {"pulsar", "Pulsar", 300, 60, `
		..OOO...OOO..
		.............
		O....O.O....O
		O....O.O....O
		O....O.O....O
		..OOO...OOO..
		.............
		..OOO...OOO..
		O....O.O....O
		O....O.O....O
		O....O.O....O
		.............
		..OOO...OOO..`},
	GliderGun: {"glider-gun", "Glider Gun", 600, 90, `
		........................O...........
		......................O.O...........
		............OO......OO............OO
		...........O...O....OO............OO
		OO........O.....O...OO..............
		OO........O...O.OO....O.O...........
		..........O.....O.......O...........
		...........O...O....................
		............OO......................`},
}

// PatternByID finds the pattern that commands and settings call id.
func PatternByID(id string) (Pattern, bool) {
	for pattern := range Patterns {
		if pattern.ID() == id {
			return pattern, true
		}
	}
	return 0, false
}

// ID is the pattern's name in commands and settings.
func (p Pattern) ID() string { return patterns[p].id }

// String is the pattern's name for people.
func (p Pattern) String() string { return patterns[p].name }

// Shape returns the pattern's cells.
func (p Pattern) Shape() Shape { return ParseShape(patterns[p].picture) }

// Heading is the way that the pattern travels or fires, or zero if it stays put.
func (p Pattern) Heading() image.Point {
	switch p {
	case Glider, GliderGun:
		return image.Pt(1, 1)
	case LWSS:
		return image.Pt(1, 0)
	default:
		return image.Point{}
	}
}

// Price is how many resources unlock the pattern, in a run that has them locked.
func (p Pattern) Price() int { return patterns[p].price }

// dock is what the player has to hand.
type dock struct {
	readyAt   [Patterns]int // generations
	locked    [Patterns]bool
	cells     int // the store of single cells
	resources int // one for each cell converted to green
}

func newDock(setup Setup) dock {
	d := dock{cells: setup.Tuning.Cells.Store}
	for pattern := range Patterns {
		d.locked[pattern] = setup.Unlocks && pattern.Price() > 0
	}
	return d
}

func (d *dock) refill(generation int, tuning CellTuning) {
	if generation%tuning.Refill == 0 {
		d.cells = min(d.cells+1, tuning.Store)
	}
}

// Cooldown is how many generations must pass before the pattern can be stamped.
func (g *Game) Cooldown(pattern Pattern) int { return max(0, g.dock.readyAt[pattern]-g.generation) }

// Locked reports whether the pattern has yet to be bought.
func (g *Game) Locked(pattern Pattern) bool { return g.dock.locked[pattern] }

// SpareCells is how many single cells are in store.
func (g *Game) SpareCells() int { return g.dock.cells }

// Resources is what the player has to spend on unlocking patterns.
func (g *Game) Resources() int { return g.dock.resources }
