package expedition

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/wilds"
)

func inFull[T any](full, short T) T {
	if testing.Short() {
		return short
	}
	return full
}

func named(t *testing.T, name string) *Expedition {
	t.Helper()
	e, err := Find(name)
	if day, daily := DayOf(name); daily {
		e, err = Daily(day)
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func solve(t *testing.T, e *Expedition) *wilds.Anatomy {
	t.Helper()
	_, finisher, err := e.Solve()
	if err != nil || finisher == nil {
		t.Fatalf("the solution of %s does not get through: %v", e.Name, err)
	}
	return wilds.Measure(finisher.Genome)
}

func crosses(e *Expedition, pilot wilds.Pilot, body *wilds.Anatomy) bool {
	return e.Course.Try(pilot, body).Outcome.Ending == wilds.Solved
}

func TestEverySolutionGetsThroughAndMashingSeldomDoes(t *testing.T) {
	mashFails := 0
	for _, e := range All() {
		if !crosses(e, wilds.Mash, solve(t, e)) {
			mashFails++
		}
		if e.Par() < 1 || len(e.Hints) < 3 {
			t.Errorf("%s has par %d and %d hints", e.Name, e.Par(), len(e.Hints))
		}
	}
	if len(All()) < 20 || len(Chapters()) < 4 || mashFails < 8 {
		t.Errorf("%d expeditions in %d chapters, of which mashing fails %d", len(All()), len(Chapters()), mashFails)
	}
}

func TestNoStockGetsThroughAsItIs(t *testing.T) {
	for _, e := range All() {
		for i, a := range e.Stock {
			if e.isCrossedBy(a.Genome) {
				t.Errorf("%s falls to its %s", e.Name, a.Name)
			}
			for _, b := range e.Stock[:i] {
				if e.Chapter > 1 && e.isCrossedBy(genetics.Young(a.Genome, b.Genome, 1, 0)) {
					t.Errorf("%s falls to %s crossed with %s", e.Name, a.Name, b.Name)
				}
			}
		}
	}
}

// Wild individuals differ, so each species and pair is sampled several times.
func TestNoSpeciesOrFirstHybridGetsPastTheFirstChapter(t *testing.T) {
	for seed := range inFull(uint64(6), 1) {
		rng := genetics.NewRand(seed, 0)
		founders := speciesSample(rng)
		for i, a := range founders {
			for _, b := range founders[:i+1] {
				genome := a.Genome
				if a.Name != b.Name {
					genome = genetics.Cross(a.Genome, b.Genome, rng)
				}
				for _, e := range All() {
					if e.Chapter > 1 && e.isCrossedBy(genome) {
						t.Errorf("%s falls to %s × %s of seed %d", e.Name, a.Name, b.Name, seed)
					}
				}
			}
		}
	}
}

func TestEveryDayHasAPuzzleThatItsPedigreeSolves(t *testing.T) {
	t.Parallel()
	courses := map[string]bool{}
	days := inFull(100, 3)
	for i := range days {
		e := named(t, DailyName(time.Date(2026, 12, 25+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)))
		if solve(t, e); e.Par() < 2 {
			t.Errorf("%s has a par of %d", e.Name, e.Par())
		}
		var route []wilds.StretchKind
		for _, stretch := range e.Course.Stretches {
			route = append(route, stretch.Kind)
		}
		courses[fmt.Sprint(route)] = true
	}
	if len(courses) < days*3/4 {
		t.Errorf("%d days have only %d routes", days, len(courses))
	}
	if _, err := Daily("2026-02-30"); err == nil || !strings.Contains(err.Error(), "2026-02-30") {
		t.Errorf("a day that does not exist gives %v", err)
	}
}

func TestMedalsGoByMoves(t *testing.T) {
	e := named(t, "skip-a-generation")
	for moves, want := range map[int]Medal{1: Gold, 2: Gold, 3: Silver, 4: Silver, 5: Bronze} {
		if got := e.MedalFor(moves); got != want {
			t.Errorf("%d moves earn %s, want %s", moves, got, want)
		}
	}
}

func TestOnlyOneBudClearsATrellis(t *testing.T) {
	gardens := 0
	for _, e := range All() {
		for _, o := range e.Course.Start(wilds.Measure(e.Stock[0].Genome), nil).Obstacles {
			if o.Life == nil {
				continue
			}
			gardens++
			buds := slices.Collect(o.Life.Grid.Cells(colony.Green).All())
			if buds = slices.DeleteFunc(buds, func(bud image.Point) bool { return !o.Life.ClearedBy(bud) }); len(buds) != 1 {
				t.Errorf("%s is cleared by %v", e.Name, buds)
			}
		}
	}
	if gardens < 2 {
		t.Errorf("only %d expeditions have a trellis", gardens)
	}
}

func TestEveryPartWithDormantFeathersWakesAFlier(t *testing.T) {
	e := named(t, "sleeping-genes")
	for _, slot := range []creature.Slot{creature.Hump, creature.FrontWing, creature.BackWing} {
		if !slices.ContainsFunc(lastLitter(t, e, dosing(0, slot)), e.isCrossedBy) {
			t.Errorf("a dose on the %s is well reasoned, and gets nothing through", slot)
		}
	}
}
