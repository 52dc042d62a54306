package colony_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/colony"
)

const letters = ".GR" // indexed by colour

func parse(picture string) *colony.Grid {
	rows := strings.Fields(picture)
	grid := colony.New(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, letter := range row {
			grid.Set(image.Pt(x, y), colony.Colour(strings.IndexRune(letters, letter)))
		}
	}
	return grid
}

func draw(bounds image.Rectangle, at func(image.Point) colony.Colour) string {
	rows := make([]string, bounds.Dy())
	for y := range rows {
		row := make([]byte, bounds.Dx())
		for x := range row {
			row[x] = letters[at(image.Pt(x, y))]
		}
		rows[y] = string(row)
	}
	return strings.Join(rows, " ")
}

func picture(grid *colony.Grid) string { return draw(grid.Bounds(), grid.At) }

func TestBreed(t *testing.T) {
	for name, test := range map[string]struct{ before, after string }{
		"two green parents": {"... GRG ...", ".G. .R. .G."},
		"two red parents":   {"... RGR ...", ".R. .G. .R."},
		"against a wall":    {"GGG ... ...", ".G. .G. ..."},
	} {
		grid := parse(test.before)
		grid.Breed()
		if got := picture(grid); got != test.after {
			t.Errorf("%s: got %s, want %s", name, got, test.after)
		}
	}
}

func TestFight(t *testing.T) {
	for name, test := range map[string]struct{ before, after string }{
		"the larger converts the smaller": {"GGGRR", "GGGGG"},
		"equals stay":                     {"GGRR", "GGRR"},
		"a gap is no touch":               {"GGG.R", "GGG.R"},
		"corners touch":                   {"RR. ..G", "RR. ..R"},
		"a step of two links a group":     {"G.G.GRR", "G.G.GGG"},
		"a step of three does not":        {"GG..GRR", "GG..RRR"},
		"all at once":                     {"GGGGRRRGG", "GGGGGGGRR"},
	} {
		grid := parse(test.before)
		grid.Fight()
		if got := picture(grid); got != test.after {
			t.Errorf("%s: got %s, want %s", name, got, test.after)
		}
	}
}

func TestFightReportsWhoConvertedWhom(t *testing.T) {
	got := parse("RRRGG").Fight()
	if len(got) != 1 || got[0].To != colony.Red || len(got[0].Cells) != 2 || got[0].By != image.Pt(2, 0) {
		t.Errorf("got %+v, want two cells turned red by (2,0)", got)
	}
}

func TestNothingLivesOnBarrenCells(t *testing.T) {
	grid := parse("G.. ... GGG ...")
	fertile := colony.NewMask(3, 4)
	fertile.Fill(image.Rect(0, 2, 3, 4))
	grid.SetFertile(fertile)
	grid.Set(image.Pt(2, 0), colony.Red)
	grid.Step()
	if got, want := picture(grid), "... ... .G. .G."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func soup(random *rand.Rand, width, height int) *colony.Grid {
	grid := colony.New(width, height)
	for range width * height / 3 {
		grid.Set(image.Pt(random.IntN(width), random.IntN(height)), colony.Green+colony.Colour(random.IntN(2)))
	}
	return grid
}

// The widths lie around the ends of words, where shifts and margins could go wrong.
var awkwardWidths = []int{1, 5, 61, 62, 63, 64, 65, 126, 127, 128, 130}

func TestStepAgreesWithThePlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range awkwardWidths {
		for _, height := range []int{1, 4, 14} {
			grid := soup(random, width, height)
			for generation := range 12 {
				want := draw(grid.Bounds(), plainStep(grid).at)
				grid.Step()
				if got := picture(grid); got != want {
					t.Fatalf("%dx%d, generation %d:\n got %s\nwant %s", width, height, generation, got, want)
				}
			}
		}
	}
}

func TestSurroundStaysOnTheBoard(t *testing.T) {
	for _, width := range awkwardWidths {
		corner, around := colony.NewMask(width, 3), colony.NewMask(width, 3)
		corner.Add(image.Pt(width-1, 0))
		around.Surround(corner)
		want := colony.NewMask(width, 3)
		want.Fill(image.Rect(width-2, 0, width, 2))
		if !around.Equal(want) {
			t.Errorf("width %d: the corner's surroundings are %d cells, want %d", width, around.Count(), want.Count())
		}
	}
}

func TestSurroundHoldsExactlyTheCellsAndTheirNeighbours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{1, 62, 63, 64, 65, 130} {
		const height = 9
		got := colony.NewMask(width, height) // reused, so that leftovers would show
		for round := range 200 {
			cells, want := colony.NewMask(width, height), colony.NewMask(width, height)
			for range round % 4 {
				p := image.Pt(random.IntN(width), random.IntN(height))
				cells.Add(p)
				for i := range 9 {
					want.Add(p.Add(image.Pt(i%3-1, i/3-1)))
				}
			}
			if got.Surround(cells); !got.Equal(want) {
				t.Fatalf("width %d, round %d: the surroundings differ, with %d cells for %d", width, round, got.Count(), want.Count())
			}
		}
	}
}

func TestAppendBits(t *testing.T) {
	got := parse("G.......GG .G........").Cells(colony.Green).AppendBits(nil)
	if want := "\x01\x03\x02\x00"; string(got) != want {
		t.Errorf("got %x, want %x", got, want)
	}
}

func BenchmarkStep(b *testing.B) {
	start := soup(rand.New(rand.NewPCG(1, 2)), 60, 44)
	grid := colony.New(60, 44)
	for generation := 0; b.Loop(); generation++ {
		if generation%50 == 0 {
			grid.CopyFrom(start)
		}
		grid.Step()
	}
}
