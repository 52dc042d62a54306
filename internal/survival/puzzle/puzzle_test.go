package puzzle

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/survival"
)

func checkFair(t *testing.T, p *Puzzle) {
	t.Helper()
	if survey := p.Solve(); len(survey.Wins) == 0 || survey.Share() >= 0.05 {
		t.Errorf("%s: %d of %d placements win", p.Name, len(survey.Wins), survey.Tried)
	}
	if !p.shows(p.Answer) {
		t.Errorf("%s: its answer does not win by the idea %q", p.Name, p.Idea)
	}
	for spared := range p.Answer {
		fewer := *p
		fewer.Answer = slices.Delete(slices.Clone(p.Answer), spared, spared+1)
		if wins := fewer.Solve().Wins; len(wins) > 0 {
			t.Errorf("%s is won by only %v", p.Name, wins[0])
		}
	}
}

func TestEveryPuzzleIsFairAndNeedsAllItsStamps(t *testing.T) {
	ideas, names, most := map[Idea]int{}, map[string]bool{}, 1
	for i, p := range All() {
		ideas[p.Idea]++
		names[p.Name] = true
		if len(p.Answer) < most || p.Foresight != (i < 4) {
			t.Errorf("%s is out of order", p.Name)
		}
		if most = len(p.Answer); most == 1 || !testing.Short() {
			checkFair(t, p)
		}
	}
	if len(names) != len(All()) || len(names) < 30 || len(ideas) != len(Ideas()) || most != 3 {
		t.Errorf("%d puzzles have %d names, the ideas %v, and up to %d stamps", len(All()), len(names), ideas, most)
	}
}

func TestEveryDayHasAnotherFairPuzzle(t *testing.T) {
	days, boards := 100, map[string]bool{}
	if testing.Short() {
		days = len(Ideas())
	}
	for i := range days {
		day := time.Date(2026, 12, 25+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		p, err := Daily(day)
		if again, _ := Daily(day); err != nil || again.Board != p.Board || boards[p.Board] {
			t.Fatalf("%s is not the same each time, or not new: %v", day, err)
		}
		boards[p.Board] = true
		checkFair(t, p)
	}
}

func TestTheIntroductionIsWonByItsOwnAdvice(t *testing.T) {
	var forecaster survival.Forecaster
	for _, p := range Introduction() {
		if attempt := p.Begin(); attempt.wins(nil) || !attempt.wins(p.Answer) {
			t.Errorf("%s wins itself, or its hint is wrong", p.Name)
		}
		attempt := p.Begin()
		gain := func(stamp survival.Stamp) int {
			forecast, _ := forecaster.Forecast(attempt.Outlook(), stamp)
			return forecast.Gain
		}
		var chosen []survival.Stamp
		for _, given := range p.Answer {
			best := slices.MaxFunc(placements(given.Pattern, attempt.Grid.Bounds()), func(a, b survival.Stamp) int { return gain(a) - gain(b) })
			if chosen = append(chosen, best); attempt.Place(best) != nil {
				t.Fatalf("%s refuses %v", p.Name, best)
			}
		}
		if !attempt.wins(chosen) {
			t.Errorf("%s is lost by the highest numbers, %v", p.Name, chosen)
		}
	}
}

func TestAnAttemptTakesOnlyItsOwnStampsBeforeItRuns(t *testing.T) {
	p, _, _ := Find("pincer")
	attempt := p.Begin()
	for _, test := range []struct{ command, reason string }{
		{"stamp pulsar 0 0 0", "no Pulsar"},
		{"replace block 0 0 0", "no Block"},
		{"stamp block 15 15 0", "does not fit"},
		{"stamp block 0 0 0", "<nil>"},
		{"stamp block 4 0 0", "no Block"},
	} {
		if err := attempt.Place(stamps(test.command)[0]); !strings.Contains(fmt.Sprint(err), test.reason) {
			t.Errorf("%s gives %v, want %q", test.command, err, test.reason)
		}
	}
	if attempt.Step(); attempt.Place(stamps("stamp blinker 4 0 0")[0]) == nil {
		t.Error("a stamp went down on a running board")
	}
}

func TestTheSolverCountsEachPlacementOnce(t *testing.T) {
	for command, want := range map[string]int{"stamp block 0 0 0": 15 * 15, "stamp blinker 0 0 0": 2 * 14 * 16, "stamp glider 0 0 0": 8 * 14 * 14} {
		p := *All()[0]
		if p.Answer = stamps(command); p.Solve().Tried != want {
			t.Errorf("%s is tried in %d ways, want %d", command, p.Solve().Tried, want)
		}
	}
}

func TestProgressOfVersion1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1/progress.json")
	if err != nil {
		t.Fatal(err)
	}
	progress, err := DecodeProgress(data)
	if err != nil || progress.Add("daily-2026-12-25") {
		t.Fatalf("it opens as %+v, %v", progress, err)
	}
	for _, name := range []string{"the-mango", "clean-sweep"} {
		if _, _, err := Find(name); err != nil || !progress.Has(name) {
			t.Errorf("the win of %s is lost: %v", name, err)
		}
	}
	if _, err := DecodeProgress([]byte(`{"version": 2, "solved": {}}`)); !strings.Contains(fmt.Sprint(err), "newer") {
		t.Errorf("a newer one gives %v", err)
	}
}
