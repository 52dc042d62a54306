package life_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

func statesOf(cells life.Cells) map[life.Spot]life.State {
	states := map[life.Spot]life.State{}
	for run, state := range cells.StateRuns() {
		for i := range run.Length {
			states[life.Spot{X: run.X + i, Y: run.Y}] = state
		}
	}
	return states
}

func TestStatesGoWhereverTheirCellsDo(t *testing.T) {
	for seed := range 30 {
		rng := lifetest.Rand(seed)
		soup := func() life.Cells {
			return life.Soup(rng, life.NewRect(rng.Int64N(20)-25, rng.Int64N(20)-25, 30, 30), 0.5, []int{2, 3, 256}[rng.IntN(3)])
		}
		cells, other, area := soup(), soup(), life.NewRect(-9, -3, 11, 20)
		before := statesOf(cells)
		for name, c := range map[string]struct {
			got  life.Cells
			from func(x, y int64) life.State
		}{
			"moved":   {cells.Translate(life.Pt(3, -13)), func(x, y int64) life.State { return before[life.Spot{X: x - 3, Y: y + 13}] }},
			"turned":  {cells.TurnRight(), func(x, y int64) life.State { return before[life.Spot{X: y, Y: -1 - x}] }},
			"flipped": {cells.FlipX(), func(x, y int64) life.State { return before[life.Spot{X: -1 - x, Y: y}] }},
			"mapped":  {cells.MapStates(func(s life.State) life.State { return s / 2 }), func(x, y int64) life.State { return before[life.Spot{X: x, Y: y}] / 2 }},
			"rejoined": {
				cells.Without(area).Union(cells.Crop(area)),
				func(x, y int64) life.State { return cells.State(life.Pt(x, y)) },
			},
			"covered": {cells.Union(other), func(x, y int64) life.State {
				if state := other.State(life.Pt(x, y)); state != 0 {
					return state
				}
				return before[life.Spot{X: x, Y: y}]
			}},
		} {
			var want life.Builder
			for i := range int64(80 * 80) {
				want.StateRun(i%80-40, i/80-40, 1, c.from(i%80-40, i/80-40))
			}
			if !c.got.Equal(want.Cells()) || !maps.Equal(statesOf(c.got), statesOf(want.Cells())) {
				t.Fatalf("seed %d: the %s cells are wrong", seed, name)
			}
		}
		counts := map[life.State]int64{}
		for _, state := range before {
			counts[state]++
		}
		for state, count := range cells.CountStates() {
			if counts[state] -= count.Int64(); counts[state] == 0 {
				delete(counts, state)
			}
		}
		if len(counts) > 0 {
			t.Fatalf("seed %d: the counts of states are out by %v", seed, counts)
		}
	}
}

func TestAPixelShowsOneOfItsCellsAndALiveOneIfItCan(t *testing.T) {
	rule := lifetest.MustRule("LifeSuper")
	trail := lifetest.Soup(lifetest.Rand(1), life.NewRect(-40, -40, 80, 80), 0.5).InState(life.Trail)
	world := life.NewWorld(rule, trail.Union(life.Soup(lifetest.Rand(2), life.NewRect(-50, -50, 100, 100), 0.004, rule.States())))
	for scale := range 7 {
		view := life.View{Origin: life.Pt(-64, -64), Scale: scale, Width: 100>>scale + 1, Height: 128 >> scale}
		pixels := make([]byte, view.Width*view.Height)
		world.Draw(view, pixels)
		within := make([]map[life.State]bool, len(pixels))
		alive := make([]bool, len(pixels))
		for at, state := range statesOf(world.Cells) {
			if x, y := int(at.X+64)>>scale, int(at.Y+64)>>scale; x < view.Width {
				i := y*view.Width + x
				if within[i] == nil {
					within[i] = map[life.State]bool{}
				}
				within[i][state], alive[i] = true, alive[i] || state%2 == 1
			}
		}
		for i, state := range pixels {
			if within[i][state] == (within[i] == nil) && (state != 0 || within[i] != nil) || state != 0 && within[i] == nil || alive[i] != (state%2 == 1) {
				t.Fatalf("at scale %d, pixel %d shows %d for %v", scale, i, state, within[i])
			}
		}
	}
}

func TestStatesUnderAnotherRule(t *testing.T) {
	var b life.Builder
	for state := range life.State(10) {
		b.StateRun(int64(state), 0, 1, state)
	}
	for _, c := range []struct{ from, to, want string }{
		{"LifeSuper", "LifeHistory", "0123456101"},
		{"LifeSuper", "HighLife", "0101010101"},
		{"LifeSuper", "/2/10", "0101010101"},
		{"/2/10", "/2/4", "0123000000"},
		{"/2/10", "LifeHistory", "0100000000"},
		{"LifeSuper", "B36/S23Super:T40,40", "0123456789"},
	} {
		world, _ := life.NewWorld(lifetest.MustRule(c.from), b.Cells()).Under(lifetest.MustRule(c.to))
		var got []byte
		for x := range int64(10) {
			got = append(got, '0'+world.Cells.State(life.Pt(x, 0)))
		}
		if string(got) != c.want {
			t.Errorf("from %s to %s gives %s, want %s", c.from, c.to, got, c.want)
		}
	}
}

func TestCopiesAreTheInverseOfSources(t *testing.T) {
	for seed := range 200 {
		grid := lifetest.MustRule("Life" + lifetest.AnyGrid(lifetest.Rand(seed), 1, 6)).Grid()
		b := grid.Border()
		if !b.Joined() || grid.Endless() {
			continue
		}
		want, got := map[life.Spot]life.Spot{}, map[life.Spot]life.Spot{}
		for y := b.Top - 1; y <= b.Bottom+1; y++ {
			for x := b.Left - 1; x <= b.Right+1; x++ {
				if at := (life.Spot{X: x, Y: y}); !b.Contains(at) {
					want[at] = b.Source(at)
				} else {
					for _, outside := range b.AppendCopies(nil, at) {
						got[outside] = at
					}
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("on %v the copies are %v, want %v", grid, got, want)
		}
	}
}

func TestArrowsShowHowEdgesJoin(t *testing.T) {
	for grid, want := range map[string]string{
		":T8,8":   "[]",
		":K2*,8":  "[]",
		":K8*,8":  "[[{{-2 -5} {1 0}} {{1 4} {-1 0}}] [{{4 -2} {0 1}} {{-5 -2} {0 1}}]]",
		":C8,8":   "[[{{-2 -5} {1 0}} {{1 4} {-1 0}}] [{{4 -2} {0 1}} {{-5 1} {0 -1}}]]",
		":S8":     "[[{{-2 -5} {1 0}} {{-5 -2} {0 1}}] [{{4 -2} {0 1}} {{-2 4} {1 0}}]]",
		":T8+3,8": "[[{{-2 -5} {1 0}} {{3 4} {1 0}}] [{{4 -2} {0 1}} {{-5 -2} {0 1}}]]",
	} {
		if got := fmt.Sprint(lifetest.MustRule("Life" + grid).Grid().Arrows()); got != want {
			t.Errorf("%s has the arrows %s, want %s", grid, got, want)
		}
	}
}
