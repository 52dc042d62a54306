package survival

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/fault"
)

// Command is something that a player does. Its String is what [ParseCommand] reads.
type Command interface {
	fmt.Stringer
	apply(g *Game) error
}

// Apply carries out a command, or says why the rules refuse it and changes nothing.
func (g *Game) Apply(command Command) error {
	if g.over {
		return refuse("the run is over")
	}
	return command.apply(g)
}

func refuse(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

// Placement is a command that changes the board.
type Placement interface {
	Command
	// PlaceOn changes any board, whatever the dock has, and returns how many cells it added.
	PlaceOn(grid *colony.Grid) (int, error)
}

// Stamp places a pattern from the dock.
type Stamp struct {
	Pattern     Pattern
	Corner      image.Point // the top left of its box, once oriented
	Orientation Orientation
	Replace     bool // first clear the player's own cells in that box
}

func (s Stamp) String() string {
	verb := "stamp"
	if s.Replace {
		verb = "replace"
	}
	return fmt.Sprintf("%s %s %d %d %d", verb, s.Pattern.ID(), s.Corner.X, s.Corner.Y, s.Orientation)
}

func (s Stamp) apply(g *Game) error {
	switch {
	case g.Locked(s.Pattern):
		return refuse("the %s is locked", s.Pattern)
	case g.Cooldown(s.Pattern) > 0:
		return refuse("the %s is still recharging", s.Pattern)
	}
	placed, err := s.PlaceOn(g.grid)
	if err == nil {
		g.tally.placed += placed
		g.dock.readyAt[s.Pattern] = g.generation + g.setup.Tuning.Cooldowns[s.Pattern.ID()]
	}
	return err
}

// Shape returns the pattern's cells, oriented.
func (s Stamp) Shape() Shape { return s.Pattern.Shape().Oriented(s.Orientation) }

// PlaceOn implements [Placement].
func (s Stamp) PlaceOn(grid *colony.Grid) (int, error) {
	shape := s.Shape()
	box := shape.Box(s.Corner)
	if !grid.Fertile(box.Min) || !grid.Fertile(box.Max.Sub(image.Pt(1, 1))) {
		return 0, refuse("the %s does not fit inside the walls", s.Pattern)
	}
	free := slices.DeleteFunc(shape.At(s.Corner), func(p image.Point) bool {
		return grid.At(p) == colony.Red || grid.At(p) == colony.Green && !s.Replace
	})
	if len(free) == 0 {
		return 0, refuse("those cells are all taken")
	}
	if s.Replace {
		eachCell(box, func(p image.Point) {
			if grid.At(p) == colony.Green {
				grid.Set(p, colony.Empty)
			}
		})
	}
	for _, p := range free {
		grid.Set(p, colony.Green)
	}
	return len(free), nil
}

// Toggle removes a green cell, or adds one from the store.
type Toggle struct{ At image.Point }

func (t Toggle) String() string { return fmt.Sprintf("toggle %d %d", t.At.X, t.At.Y) }

func (t Toggle) apply(g *Game) error {
	if g.dock.cells == 0 && t.At.In(g.arena) && g.grid.At(t.At) == colony.Empty {
		return refuse("no single cells are left; they refill as the game runs")
	}
	placed, err := t.PlaceOn(g.grid)
	g.dock.cells -= placed
	g.tally.placed += placed
	return err
}

// PlaceOn implements [Placement].
func (t Toggle) PlaceOn(grid *colony.Grid) (int, error) {
	switch colour := grid.At(t.At); {
	case !grid.Fertile(t.At):
		return 0, refuse("that is outside the walls")
	case colour == colony.Red:
		return 0, refuse("red cells cannot be erased")
	case colour == colony.Green:
		grid.Set(t.At, colony.Empty)
		return 0, nil
	}
	grid.Set(t.At, colony.Green)
	return 1, nil
}

// SetSpeed chooses how many generations make a second.
type SetSpeed int

func (s SetSpeed) String() string { return fmt.Sprintf("speed %d", int(s)) }

func (s SetSpeed) apply(g *Game) error {
	if s < MinSpeed || s > MaxSpeed {
		return refuse("the speed must be from %d to %d, not %d", MinSpeed, MaxSpeed, int(s))
	}
	g.speed = int(s)
	return nil
}

// Unlock buys a pattern with resources.
type Unlock struct{ Pattern Pattern }

func (u Unlock) String() string { return "unlock " + u.Pattern.ID() }

func (u Unlock) apply(g *Game) error {
	if !g.Locked(u.Pattern) {
		return refuse("the %s is not locked", u.Pattern)
	}
	if short := u.Pattern.Price() - g.dock.resources; short > 0 {
		return refuse("convert %d more red to unlock the %s", short, u.Pattern)
	}
	g.dock.resources -= u.Pattern.Price()
	g.dock.locked[u.Pattern] = false
	return nil
}

// ParseCommand reads one of:
//
//	stamp PATTERN X Y ORIENTATION
//	replace PATTERN X Y ORIENTATION
//	toggle X Y
//	speed N
//	unlock PATTERN
func ParseCommand(text string) (Command, error) {
	in := words{rest: strings.Fields(text)}
	var command Command
	switch verb := in.next(); verb {
	case "stamp", "replace":
		command = Stamp{in.pattern(), in.point(), Orientation(in.number(Orientations)), verb == "replace"}
	case "toggle":
		command = Toggle{in.point()}
	case "speed":
		command = SetSpeed(in.number(maxCommandNumber))
	case "unlock":
		command = Unlock{in.pattern()}
	}
	if command == nil || in.failed || len(in.rest) > 0 {
		return nil, refuse("%.60q is not a command", text)
	}
	return command, nil
}

// maxCommandNumber is far past any board, and far short of overflowing a sum.
const maxCommandNumber = 1 << 16

// words reads a command's arguments, and remembers whether any was wrong.
type words struct {
	rest   []string
	failed bool
}

func (w *words) next() string {
	if len(w.rest) == 0 {
		return ""
	}
	word := w.rest[0]
	w.rest = w.rest[1:]
	return word
}

func (w *words) number(limit int) int {
	n, err := strconv.Atoi(w.next())
	w.failed = w.failed || err != nil || n < 0 || n >= limit
	return n
}

func (w *words) point() image.Point {
	return image.Pt(w.number(maxCommandNumber), w.number(maxCommandNumber))
}

func (w *words) pattern() Pattern {
	pattern, ok := PatternByID(w.next())
	w.failed = w.failed || !ok
	return pattern
}
