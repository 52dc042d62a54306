package survival

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
)

// drop lands a red shape at once.
func drop(game *Game, picture string, corner image.Point) {
	shape := ParseShape(picture)
	game.threats = append(game.threats, &Threat{Name: "Test", Cells: shape.At(corner), Box: shape.Box(corner)})
	game.landThreats()
}

func TestEveryThreatGoesTheWayItIsAnnounced(t *testing.T) {
	front := func(cells []image.Point, towards image.Point) int {
		along := func(p image.Point) int { return p.X*towards.X + p.Y*towards.Y }
		return along(slices.MaxFunc(cells, func(p, q image.Point) int { return along(p) - along(q) }))
	}
	for _, kind := range version1.kinds {
		for o := range Orientation(Orientations) {
			shape, heading := ParseShape(kind.picture).Oriented(o), o.Turn(kind.heading)
			later := evolved(shape, 30)
			advance := func(towards image.Point) int { return front(later, towards) - front(shape.Cells, towards) }
			if ahead, behind := advance(heading), advance(heading.Mul(-1)); ahead < 3 || behind >= ahead {
				t.Errorf("the %s, announced towards %v, spreads %d ahead and %d behind", kind.name, heading, ahead, behind)
			}
		}
	}
}

func TestThreatsAreAnnouncedASecondAndAHalfAhead(t *testing.T) {
	for _, speed := range []int{MinSpeed, StandardSpeed, MaxSpeed} {
		game := newGame(t, standardSetup(Normal, 1))
		if err := game.Apply(SetSpeed(speed)); err != nil {
			t.Fatal(err)
		}
		for len(game.Warnings()) == 0 {
			game.Step()
		}
		threat, announced := game.Warnings()[0], game.Played()
		for game.grid.Cells(colony.Red).Count() == 0 {
			game.Step()
		}
		if wait := game.Played() - announced; wait < 1500*time.Millisecond || wait > 1600*time.Millisecond {
			t.Errorf("at speed %d the warning lasted %v", speed, wait)
		}
		if red := game.grid.Cells(colony.Red); red.Count() != len(threat.Cells) || !red.Has(threat.Cells[0]) {
			t.Errorf("at speed %d the threat did not land where it was shown", speed)
		}
	}
}

func TestOpeningThreatsReachTheColony(t *testing.T) {
	const seeds = 40
	met := 0
	for seed := range uint64(seeds) {
		game := newGame(t, standardSetup(Easy, seed))
		for len(game.threats) == 0 {
			game.Step()
		}
		first := game.threats[0]
		for range 80 {
			game.Step()
		}
		if first.metGreen {
			met++
		}
	}
	if met < seeds*9/10 {
		t.Errorf("only %d of %d first threats met green", met, seeds)
	}
}

func TestWavesGrowWithDifficultyAndLevelAndLeaveRoomToRebuild(t *testing.T) {
	var firstWaves []int
	for _, difficulty := range Difficulties() {
		game := newGame(t, standardSetup(difficulty, 1))
		announced := map[int]int{}
		for range version1.openingCalm + 5*version1.waveCycle() {
			stepImmortally(game)
			wave, resting, _ := game.Wave()
			if warnings := game.Warnings(); len(warnings) > 0 && warnings[len(warnings)-1].Cells != nil {
				announced[wave]++
				if resting {
					t.Fatalf("%s: a threat came in the rest after wave %d", difficulty, wave)
				}
			}
		}
		if announced[5] < announced[1]*3/2 {
			t.Errorf("%s: the waves hold %v threats", difficulty, announced)
		}
		firstWaves = append(firstWaves, announced[1])
	}
	if firstWaves[0] >= firstWaves[1] || firstWaves[1] >= firstWaves[2] {
		t.Errorf("the first waves hold %v threats, from easy to hard", firstWaves)
	}
}

func TestTheCapHoldsBackAWave(t *testing.T) {
	setup := standardSetup(Hard, 1)
	setup.Tuning.Hard = Preset{ThreatsPerMinute: maxThreatsPerMinute, MaxThreats: 2, WallsCloseAt: 9}
	game, most := newGame(t, setup), 0
	for range version1.openingCalm + 30 {
		game.Step()
		most = max(most, game.ActiveThreats())
	}
	if most != 2 {
		t.Errorf("%d threats were active at once, want 2", most)
	}
}

func TestDebrisDoesNotFillTheCap(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	drop(game, "OO OO", image.Pt(2, 2))
	drop(game, "OOO", image.Pt(8, 2))
	drop(game, gliderPicture, image.Pt(1, 25))
	if game.ActiveThreats() != 3 {
		t.Fatalf("%d threats are active on landing", game.ActiveThreats())
	}
	if stepCalmly(game, 2*version1.settlingPeriod); game.ActiveThreats() != 1 {
		t.Errorf("%d threats are active, want only the glider", game.ActiveThreats())
	}
}

func TestConvertingAThreatDefeatsItAndStreaksPayMore(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	for streak, y := range []int{2, 38} {
		// The blinker turns, and its tip touches a corner of the larger beehive.
		drop(game, "O O O", image.Pt(2, y))
		for _, p := range ParseShape(".OO. O..O .OO.").At(image.Pt(4, y)) {
			game.grid.Set(p, colony.Green)
		}
		before := game.Result().Score
		events := stepCalmly(game, 1)
		won, defeated := ofKind(events, CellsWon), ofKind(events, ThreatDefeated)
		if len(won) != 1 || len(defeated) != 1 || defeated[0].Points != 3*version1.bountyPerCell*(streak+1) {
			t.Fatalf("the events are %+v", events)
		}
		if got, want := game.Result().Score-before, won[0].Points+defeated[0].Points+version1.pointsPerGeneration; got != want || won[0].Points == 0 {
			t.Errorf("the generation scored %d, want %d", got, want)
		}
	}
	stepCalmly(game, version1.streakWindow)
	if streak, _ := game.Streak(); streak != 0 || game.Result().ThreatsDefeated != 2 {
		t.Errorf("the streak is %d, with %d defeated", streak, game.Result().ThreatsDefeated)
	}
}

func TestAThreatThatDiesAloneIsNoDefeat(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	drop(game, "OO", image.Pt(2, 2))
	if stepCalmly(game, 2); len(game.threats) != 0 || game.Result().ThreatsDefeated != 0 {
		t.Errorf("%d threats remain, and %d were defeated", len(game.threats), game.Result().ThreatsDefeated)
	}
}

func TestEveryRedCellDescendsFromAThreat(t *testing.T) {
	for seed := range uint64(6) {
		game := newGame(t, standardSetup(Hard, seed))
		descendants := colony.NewMask(game.setup.Width, game.setup.Height)
		for !game.Over() {
			game.Step()
			descendants.Fill(image.Rectangle{})
			for _, threat := range game.threats {
				if !slices.Contains(game.Warnings(), threat) {
					descendants.Union(threat.alive)
				}
			}
			if !descendants.Equal(game.grid.Cells(colony.Red)) {
				t.Fatalf("seed %d, generation %d: the threats' cells are not the red cells", seed, game.generation)
			}
		}
	}
}
