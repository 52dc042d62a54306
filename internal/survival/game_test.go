package survival

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
)

func standardSetup(difficulty Difficulty, seed uint64) Setup {
	return NewSetup(DefaultTuning(), difficulty, StandardScreen(), seed)
}

func newGame(t *testing.T, setup Setup) *Game {
	t.Helper()
	game, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// do gives commands that the rules must accept.
func do(t *testing.T, game interface{ Apply(Command) error }, commands ...string) {
	t.Helper()
	for _, text := range commands {
		command, err := ParseCommand(text)
		if err == nil {
			err = game.Apply(command)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
}

// refused gives a command that the rules must refuse, for the given reason and with no effect.
func refused(t *testing.T, game *Game, text, reason string) {
	t.Helper()
	before := game.Hash()
	command, err := ParseCommand(text)
	if err == nil {
		err = game.Apply(command)
	}
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("%s: error is %v, want %q", text, err, reason)
	}
	if game.Hash() != before {
		t.Errorf("%s was refused, yet changed the game", text)
	}
}

// stepCalmly plays generations in which no wave gets a threat in.
func stepCalmly(game *Game, generations int) (events []Event) {
	for range generations {
		events = append(events, game.Step()...)
		game.threats = game.threats[:len(game.threats)-len(game.Warnings())]
	}
	return events
}

// stepImmortally plays a generation with a fresh green block in the middle, as a perfect player might.
func stepImmortally(game *Game) []Event {
	middle := game.grid.Bounds().Size().Div(2)
	block := image.Rectangle{Min: middle.Sub(image.Pt(1, 1)), Max: middle.Add(image.Pt(1, 1))}
	eachCell(game.grid.Bounds(), func(p image.Point) { game.grid.Set(p, colony.Empty) })
	eachCell(block, func(p image.Point) { game.grid.Set(p, colony.Green) })
	for _, threat := range game.Warnings() {
		threat.Box, threat.Cells = image.Rectangle{}, nil
	}
	return game.Step()
}

func ofKind(events []Event, kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Kind != kind })
}

func TestTheOpeningColonyStands(t *testing.T) {
	for _, screen := range []image.Point{{1, 1}, {1, 5}, {5, 1}, StandardScreen()} {
		game := newGame(t, NewSetup(DefaultTuning(), Normal, screen, 1))
		opening := game.grid.Cells(colony.Green).Clone()
		stepCalmly(game, 3)
		if opening.Count() != 64 || !opening.Equal(game.grid.Cells(colony.Green)) {
			t.Errorf("on a screen of %v, the opening's %d cells do not repeat", screen, opening.Count())
		}
	}
}

func TestEachGenerationAddsOneOverSpeedSeconds(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	for speed := MinSpeed; speed <= MaxSpeed; speed++ {
		before := game.Played()
		if err := game.Apply(SetSpeed(speed)); err != nil {
			t.Fatal(err)
		}
		stepCalmly(game, speed)
		if got := game.Played() - before; got != time.Second {
			t.Errorf("%d generations at speed %d took %v", speed, speed, got)
		}
	}
	if got := game.Result(); got.TimeSurvived != 16 || got.Level != 1 {
		t.Errorf("got %+v, want 16 seconds and level 1", got)
	}
}

func TestTimeScoresBySecondWhenFastAndByGenerationWhenSlow(t *testing.T) {
	for speed, want := range map[int]int{5: 25, 10: 50, 20: 50} {
		game := newGame(t, standardSetup(Normal, 1))
		if err := game.Apply(SetSpeed(speed)); err != nil {
			t.Fatal(err)
		}
		stepCalmly(game, 5*speed)
		if got := game.Result().Score; got != want {
			t.Errorf("five seconds at speed %d scored %d, want %d", speed, got, want)
		}
	}
}

func TestTheRunEndsWithItsLastGreenCell(t *testing.T) {
	game := newGame(t, standardSetup(Normal, 1))
	eachCell(game.arena, func(p image.Point) { game.grid.Set(p, colony.Empty) })
	do(t, game, "toggle 5 5")
	if game.Step(); !game.Over() {
		t.Fatal("the run goes on with no green cell")
	}
	ended := game.Hash()
	game.Step()
	refused(t, game, "toggle 5 5", "over")
	if game.Hash() != ended {
		t.Error("a finished game changed")
	}
}

func TestTheWallsEndEvenAPerfectRun(t *testing.T) {
	setup := standardSetup(Easy, 1)
	setup.Tuning.Easy.WallsCloseAt = latestClosing
	game := newGame(t, setup)
	game.clock = (latestClosing - 2) * version1.level
	var events []Event
	for !game.Over() && game.Played() < 30*time.Minute {
		next, level := game.NextArena(), game.Level()
		events = append(events, stepImmortally(game)...)
		if game.Level() > level && game.Arena() != next {
			t.Fatalf("the walls went to %v, not to %v as shown", game.Arena(), next)
		}
	}
	if !game.Over() || !game.Arena().Empty() {
		t.Errorf("after %v the walls stand at %v", game.Played(), game.Arena())
	}
	if got := len(ofKind(events, WallsClosing)); got != 1 {
		t.Errorf("the walls were announced %d times", got)
	}
}

func TestMilestonesAreMarkedOnce(t *testing.T) {
	events := stepCalmly(newGame(t, standardSetup(Normal, 1)), 1100)
	for kind, want := range map[EventKind][]int{
		TimeMilestone: {30, 60}, GenerationMilestone: {500, 1000}, ScoreMilestone: {1000},
	} {
		var got []int
		for _, event := range ofKind(events, kind) {
			got = append(got, event.Value)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s milestones are %v, want %v", kind, got, want)
		}
	}
}

func TestBoardsKeepTheirAreaAndHoldTheGun(t *testing.T) {
	tuning, gun := DefaultTuning(), GliderGun.Shape().Size.X
	for _, screen := range []image.Point{{1440, 900}, {390, 600}, {700, 380}, {320, 320}, {1, 9999}, {0, 0}, {-3, 7}, {1 << 30, 1}} {
		setup := NewSetup(tuning, Normal, screen, 1)
		newGame(t, setup)
		if area := setup.Width * setup.Height; area < tuning.Board.Area*97/100 || min(setup.Width, setup.Height) < gun {
			t.Errorf("a screen of %v gets %dx%d", screen, setup.Width, setup.Height)
		}
		if screen.X > screen.Y && setup.Width < setup.Height || screen.X < screen.Y && setup.Width > setup.Height {
			t.Errorf("a screen of %v gets %dx%d, the wrong way round", screen, setup.Width, setup.Height)
		}
	}
}

func TestTheDailyChallengeFollowsTheUTCDate(t *testing.T) {
	noon := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	today := DailySetup(DefaultTuning(), noon)
	inTokyo := DailySetup(DefaultTuning(), noon.Add(11*time.Hour).In(time.FixedZone("", 9*3600)))
	tomorrow := DailySetup(DefaultTuning(), noon.Add(12*time.Hour))
	if today.Daily != "2026-03-01" || today.Seed != inTokyo.Seed || today.Seed == tomorrow.Seed {
		t.Errorf("seeds are %d on %s, %d later that day and %d on the next", today.Seed, today.Daily, inTokyo.Seed, tomorrow.Seed)
	}
}

func TestTuningNamesWhatIsWrong(t *testing.T) {
	for key, spoil := range map[string]func(*Tuning){
		"hard.max_threats":    func(t *Tuning) { t.Hard.MaxThreats = 0 },
		"easy.walls_close_at": func(t *Tuning) { t.Easy.WallsCloseAt = 1000 },
		"cooldowns.block":     func(t *Tuning) { t.Cooldowns["block"] = -1 },
		"cooldowns.boat":      func(t *Tuning) { t.Cooldowns["boat"] = 5 },
		"cells.refill":        func(t *Tuning) { t.Cells.Refill = 0 },
		"board.min_side":      func(t *Tuning) { t.Board.MinSide = 60 },
	} {
		tuning := DefaultTuning()
		spoil(&tuning)
		if err := tuning.Validate(); err == nil || !strings.HasPrefix(err.Error(), key+" ") {
			t.Errorf("error is %v, want it to name %s", err, key)
		}
		if tuning.Fingerprint() == DefaultTuning().Fingerprint() {
			t.Errorf("changing %s keeps the fingerprint", key)
		}
	}
}

func TestASetupsVersionSelectsItsRules(t *testing.T) {
	generous := version1
	generous.pointsPerGeneration = 7
	versions[2] = &generous
	defer delete(versions, 2)

	fingerprints := map[string]bool{}
	for version, want := range map[int]int{1: 10, 2: 70} {
		setup := standardSetup(Normal, 1)
		setup.Version = version
		run := newRun(t, setup)
		run.play(10)
		replay, _ := DecodeReplay(run.Replay().Encode())
		if again, err := Resume(replay); err != nil || again.Result().Score != want {
			t.Fatalf("a run of version %d comes back as %+v, %v", version, again, err)
		}
		fingerprints[setup.Fingerprint()] = true
	}
	if _, err := New(Setup{Version: 3}); err == nil || !strings.Contains(err.Error(), "version 3") || len(fingerprints) != 2 {
		t.Errorf("unknown rules give %v, and two versions have %d leaderboards", err, len(fingerprints))
	}
}
