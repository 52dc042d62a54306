package survival

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/vivarium/vivarium/internal/colony"
)

func TestEachPatternHasItsOwnCooldownInGenerations(t *testing.T) {
	for pattern, cooldown := range []int{50, 30, 30, 100, 100, 150, 200, 300, 600} {
		game := newGame(t, standardSetup(Normal, 1))
		stamp := fmt.Sprintf("stamp %s 1 1 0", Pattern(pattern).ID())
		do(t, game, stamp, "speed 20")
		for other := range Patterns {
			if waiting := game.Cooldown(other) > 0; waiting != (other == Pattern(pattern)) {
				t.Errorf("after %q, the %s waits %d", stamp, other, game.Cooldown(other))
			}
		}
		for range cooldown - 1 {
			stepImmortally(game)
		}
		refused(t, game, stamp, "recharging")
		stepImmortally(game)
		do(t, game, stamp)
	}
}

func TestStampAddsAndReplaceClearsButNeitherErasesRed(t *testing.T) {
	inBox, red := image.Pt(2, 2), image.Pt(3, 2) // the glider's empty corner, and its first cell
	for verb, want := range map[string]colony.Colour{"stamp": colony.Green, "replace": colony.Empty} {
		game := newGame(t, standardSetup(Normal, 1))
		game.grid.Set(inBox, colony.Green)
		game.grid.Set(red, colony.Red)
		do(t, game, verb+" glider 2 2 0")
		if game.grid.At(inBox) != want || game.grid.At(red) != colony.Red || game.Result().CellsPlaced != 4 {
			t.Errorf("%s left colours %d and %d, and placed %d", verb, game.grid.At(inBox), game.grid.At(red), game.Result().CellsPlaced)
		}
	}
}

func TestTogglesComeFromAStoreThatRefills(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	tuning := game.setup.Tuning.Cells
	for x := range tuning.Store {
		do(t, game, fmt.Sprintf("toggle %d 0", 2*x))
	}
	refused(t, game, "toggle 0 5", "no single cells")
	do(t, game, "toggle 0 0")
	if game.grid.At(image.Pt(0, 0)) != colony.Empty || game.SpareCells() != 0 {
		t.Error("a second toggle must remove the cell, and give nothing back")
	}
	if stepCalmly(game, 2*tuning.Refill); game.SpareCells() != 2 {
		t.Errorf("two refills gave %d cells", game.SpareCells())
	}
	if stepCalmly(game, tuning.Store*tuning.Refill); game.SpareCells() != tuning.Store {
		t.Errorf("the store holds %d cells, want it full and no more", game.SpareCells())
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	game.grid.Set(image.Pt(1, 1), colony.Red)
	for command, reason := range map[string]string{
		"toggle 1 1":              "red cells cannot be erased",
		"toggle 60 1":             "outside the walls",
		"stamp glider-gun 30 0 0": "does not fit",
		"stamp block 14 10 0":     "all taken",
		"speed 21":                "from 5 to 20",
		"speed 4":                 "from 5 to 20",
		"unlock pulsar":           "not locked",
		"stamp glider 1 1 8":      "not a command",
		"stamp boat 1 1 0":        "not a command",
		"toggle -1 1":             "not a command",
		"toggle 1 1 1":            "not a command",
		"":                        "not a command",
	} {
		refused(t, game, command, reason)
	}
}

func TestConvertingUnlocksPatterns(t *testing.T) {
	setup := standardSetup(Normal, 1)
	setup.Unlocks = true
	game := newGame(t, setup)
	do(t, game, "stamp glider 1 1 0", "stamp block 6 1 0", "stamp blinker 10 1 0")
	refused(t, game, "stamp toad 1 30 0", "locked")
	refused(t, game, "unlock toad", "convert 10 more")

	game.scoreConversion(colony.Conversion{To: colony.Green, Cells: make([]image.Point, 12)})
	do(t, game, "unlock toad", "stamp toad 1 30 0")
	if game.Resources() != 2 || setup.Ranked() {
		t.Errorf("%d resources are left, and ranked is %v", game.Resources(), setup.Ranked())
	}
}

func TestOrientationsTurnClockwiseAfterFlipping(t *testing.T) {
	shape := ParseShape("OOO O..")
	for o, picture := range []string{"OOO O..", "OO .O .O", "..O OOO", "O. O. OO", "OOO ..O", ".O .O OO", "O.. OOO", "OO O. O."} {
		got, want := shape.Oriented(Orientation(o)), ParseShape(picture)
		missing := slices.ContainsFunc(want.Cells, func(p image.Point) bool { return !slices.Contains(got.Cells, p) })
		if got.Size != want.Size || missing {
			t.Errorf("orientation %d is %v, want %s", o, got, picture)
		}
	}
}

// evolved runs a shape alone, and returns its cells measured from where its box began.
func evolved(shape Shape, generations int) []image.Point {
	grid, corner := colony.New(120, 120), image.Pt(45, 45)
	for _, p := range shape.At(corner) {
		grid.Set(p, colony.Green)
	}
	for range generations {
		grid.Step()
	}
	return Shape{Cells: slices.Collect(grid.Cells(colony.Green).All())}.At(corner.Mul(-1))
}

func TestTheDockHoldsThePatternsItNames(t *testing.T) {
	for pattern, want := range map[Pattern]struct {
		period int
		moves  image.Point
		emits  int
	}{
		Glider: {4, image.Pt(1, 1), 0}, LWSS: {4, image.Pt(2, 0), 0}, GliderGun: {period: 30, emits: 5},
		Block: {period: 1}, Blinker: {period: 2}, Beacon: {period: 2}, Toad: {period: 2}, Pulsar: {period: 3},
	} {
		shape := pattern.Shape()
		got := evolved(shape, want.period)
		if len(got) != len(shape.Cells)+want.emits || !slices.Equal(got[:len(shape.Cells)], shape.At(want.moves)) {
			t.Errorf("the %s is %v after %d generations", pattern, got, want.period)
		}
	}
}

func FuzzParseCommand(f *testing.F) {
	for _, seed := range []string{"stamp glider 1 2 3", "replace glider-gun 0 0 7", "toggle 65535 0", "speed 5", "unlock toad"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		command, err := ParseCommand(text)
		if err != nil {
			return
		}
		if again, err := ParseCommand(command.String()); err != nil || again != command {
			t.Fatalf("%q reads back as %v, %v", command, again, err)
		}
		_ = newGame(t, standardSetup(Normal, 1)).Apply(command) // it may be refused, but must not panic
	})
}
