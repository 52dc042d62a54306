package survival

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vivarium/vivarium/internal/colony"
)

// arrange empties a game's board, and draws a green and a red shape on it.
func arrange(g *Game, green string, greenAt image.Point, red string, redAt image.Point) {
	eachCell(g.arena, func(p image.Point) { g.grid.Set(p, colony.Empty) })
	for _, p := range ParseShape(green).At(greenAt) {
		g.grid.Set(p, colony.Green)
	}
	for _, p := range ParseShape(red).At(redAt) {
		g.grid.Set(p, colony.Red)
	}
}

func anyStamp(g *Game, random *rand.Rand) Stamp {
	stamp := Stamp{Pattern: Pattern(random.IntN(int(Patterns))), Orientation: Orientation(random.IntN(Orientations)), Replace: random.IntN(4) == 0}
	stamp.Corner, _ = stamp.Shape().Fit(image.Pt(random.IntN(g.setup.Width), random.IntN(g.setup.Height)), g.arena)
	return stamp
}

func greenOnly(g, other *Game) []image.Point {
	return slices.DeleteFunc(slices.Collect(g.grid.Cells(colony.Green).All()), other.grid.Cells(colony.Green).Has)
}

// From 6 generations a second up, whatever lands within the horizon has been announced.
func TestAForecastIsWhatHappens(t *testing.T) {
	var forecaster Forecaster
	landings, closings := 0, 0
	for seed, speed := range []int{6, 7, StandardSpeed, 13, MaxSpeed} {
		setup := standardSetup(Normal, uint64(seed))
		setup.Tuning.Normal.WallsCloseAt = 1
		game, random := newGame(t, setup), rand.New(rand.NewPCG(uint64(seed), 0))
		for game.speed = speed; !game.over; game.Step() {
			stamp, before := anyStamp(game, random), game.Hash()
			forecast, err := forecaster.Forecast(game.Outlook(), stamp)
			with, without := game.copyOver(nil), game.copyOver(nil)
			if with.Apply(stamp) != nil {
				continue
			}
			with.stepTo(game.generation + horizon)
			without.stepTo(game.generation + horizon)
			if with.over || without.over {
				continue
			}
			if err != nil || game.Hash() != before || forecast.Gain != lead(with.grid)-lead(without.grid) ||
				!slices.Equal(forecast.Won, greenOnly(with, without)) || !slices.Equal(forecast.Lost, greenOnly(without, with)) {
				t.Fatalf("at speed %d, generation %d, %v was forecast as %+v, %v", speed, game.generation, stamp, forecast, err)
			}
			if len(game.Warnings()) > 0 && game.Warnings()[0].landsAt <= with.clock {
				landings++
			}
			if with.arena != game.arena {
				closings++
			}
			if game.generation%10 == 0 {
				do(t, game, stamp.String())
			}
		}
	}
	if landings < 20 || closings < 20 {
		t.Errorf("only %d forecasts spanned a landing, and %d a move of the walls", landings, closings)
	}
}

func TestAForecastKnowsNothingOfTheWavesToCome(t *testing.T) {
	var forecaster Forecaster
	var forecasts []Forecast
	for seed := range uint64(2) {
		game := newGame(t, standardSetup(Hard, seed))
		game.stepTo(version1.openingCalm - 1)
		outlook := game.Outlook()
		outlook.Horizon = 100
		forecast, _ := forecaster.Forecast(outlook, Stamp{Pattern: RPentomino, Corner: image.Pt(20, 20)})
		forecasts = append(forecasts, forecast)
	}
	if !slices.Equal(forecasts[0].Won, forecasts[1].Won) || len(forecasts[0].Won) == 0 || forecasts[0].Danger.Stake() > 0 {
		t.Errorf("two seeds give %+v", forecasts)
	}
}

func TestFightsShowBeforeTheyHappen(t *testing.T) {
	var forecaster Forecaster
	game := newGame(t, standardSetup(Normal, 1))
	arrange(game, "OO OO", image.Pt(18, 11), lwssPicture, image.Pt(10, 10))
	danger := forecaster.Danger(game.Outlook())
	elsewhere, _ := forecaster.Forecast(game.Outlook(), Stamp{Pattern: Block, Corner: image.Pt(40, 30)})
	rescue, _ := forecaster.Forecast(game.Outlook(), Stamp{Pattern: Beacon, Corner: image.Pt(13, 10), Orientation: 1})

	var lost []Event
	for range horizon {
		lost = append(lost, slices.DeleteFunc(slices.Clone(game.Step()), func(e Event) bool { return e.Kind != CellsLost })...)
	}
	if len(lost) != 1 || !slices.Equal(danger.Green, lost[0].Cells) || len(danger.Red) <= len(danger.Green) {
		t.Errorf("the danger was %+v, and the losses %+v", danger, lost)
	}
	if elsewhere.Gain != 4 || elsewhere.Fight.Stake() > 0 || elsewhere.Danger.Stake() != danger.Stake() {
		t.Errorf("a block far away is forecast as %+v", elsewhere)
	}
	if len(rescue.Fight.Green) <= len(rescue.Fight.Red) || rescue.Danger.Stake() > 0 {
		t.Errorf("a beacon in the way is forecast as %+v", rescue)
	}
}

func TestADefeatNamesItsCause(t *testing.T) {
	block, far := "OO OO", image.Pt(50, 30)
	for want, prepare := range map[string]func(*Game){
		"Your last cell died out, without the right neighbours.": func(g *Game) { arrange(g, "O", image.Pt(5, 5), block, far) },
		"No green cell was left.":                                func(g *Game) { arrange(g, ".", far, block, far) },
		"A red group of 9 converted your last 6 cells.": func(g *Game) {
			arrange(g, block, image.Pt(18, 11), lwssPicture, image.Pt(10, 10))
		},
		"The Copperhead landed on your last 4 cells.": func(g *Game) {
			arrange(g, block, image.Pt(5, 5), block, far)
			g.threats = []*Threat{{Name: "Copperhead", Box: image.Rect(0, 0, 9, 9), landsAt: second}}
		},
		"The walls closed on your last 4 cells.": func(g *Game) {
			arrange(g, block, image.Pt(0, 0), block, far)
			g.preset.WallsCloseAt, g.clock = -2, 9*second
		},
		"The Glider landed on 4 of your cells. After 0.1 s, your last 2 cells died out, without the right neighbours.": func(g *Game) {
			arrange(g, "OO.....OO OO.....OO", image.Pt(5, 5), block, far)
			g.threats = []*Threat{{Name: "Glider", Box: image.Rect(0, 0, 9, 9)}}
			g.Step()
			do(t, g, "toggle 12 5", "toggle 13 5")
		},
	} {
		game := newGame(t, standardSetup(Normal, 1))
		prepare(game)
		if game.stepTo(version1.openingCalm); !game.over || game.Cause() != want {
			t.Errorf("the cause is %q, want %q", game.Cause(), want)
		}
	}
}

func BenchmarkForecast(b *testing.B) {
	game, _ := New(standardSetup(Normal, 1))
	random := rand.New(rand.NewPCG(1, 0))
	for game.generation < 400 {
		_ = game.Apply(anyStamp(game, random))
		game.stepTo(game.generation + 15)
	}
	var forecaster Forecaster
	for b.Loop() {
		_, _ = forecaster.Forecast(game.Outlook(), anyStamp(game, random))
	}
}
