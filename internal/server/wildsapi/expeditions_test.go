package wildsapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/store/documents"
	"github.com/vivarium/vivarium/internal/store/storetest"
	"github.com/vivarium/vivarium/internal/wilds"
)

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func (s site) bench(name string) (bench Bench) {
	s.Helper()
	if status := s.call("/expeditions/"+name, "", &bench); status != http.StatusOK {
		s.Fatalf("%s gave %d", name, status)
	}
	return bench
}

func (s site) move(name string, step expedition.Step) (bench Bench) {
	s.Helper()
	if status := s.call("/expeditions/"+name+"/move", asJSON(Order{s.bench(name).Version, &step}), &bench); status != http.StatusOK {
		s.Fatalf("%+v gave %d", step, status)
	}
	return bench
}

func (s site) refuses(path, body string, status int, reason string) {
	s.Helper()
	var got refusal
	if code := s.call(path, body, &got); code != status || !strings.Contains(got.Error, reason) {
		s.Errorf("%s %s gave %d %q, want %d %q", path, body, code, got.Error, status, reason)
	}
}

func (p *page) walkToTheEnd() *Result {
	p.hold(wilds.KeyRight)
	return p.await(func(u Update) bool { return u.Result != nil }).Result
}

func cross(a, b int) expedition.Step {
	return expedition.Step{Tool: expedition.Cross, Creature: a, Other: b}
}

func TestMovesOutliveTheServerAndStartingOverRerollsNothing(t *testing.T) {
	const name = "mind-your-ears"
	st := storetest.New(t)
	first := siteOn(t, st)
	before := first.move(name, cross(1, 3))
	first.Stop()

	s := siteOn(t, st)
	if after := s.bench(name); after.Moves != 1 || !reflect.DeepEqual(after.Litters, before.Litters) {
		t.Errorf("after a restart the pen is %+v, want %+v", after.Litters, before.Litters)
	}
	var emptied Bench
	if s.call("/expeditions/"+name+"/start-over", asJSON(Order{Version: before.Version}), &emptied); len(emptied.Litters) != 1 {
		t.Errorf("starting over leaves %+v", emptied.Litters)
	}
	if again := s.move(name, cross(1, 3)); !reflect.DeepEqual(again.Litters, before.Litters) {
		t.Errorf("starting over turns %+v into %+v", before.Litters, again.Litters)
	}
}

func TestOrdersThatWouldBendTheRulesAreRefused(t *testing.T) {
	const name, path = "night-eyes", "/expeditions/night-eyes"
	s := newSite(t)
	stale := s.bench(name).Version
	version := s.move(name, cross(0, 1)).Version
	daily := "/expeditions/" + expedition.DailyName(live.Today())

	s.refuses(path+"/move", asJSON(Order{stale, new(cross(0, 1))}), http.StatusConflict, "another tab")
	s.refuses(path+"/move", asJSON(Order{version, &expedition.Step{Tool: expedition.Catch}}), http.StatusBadRequest, "caught on the course")
	s.refuses(path+"/move", asJSON(Order{Version: version}), http.StatusBadRequest, "needs a tool")
	s.refuses(path+"/preview", asJSON(cross(0, 1)), http.StatusBadRequest, "only a graft or an infection")
	s.refuses(path+"/creatures/99", "", http.StatusNotFound, "not in this expedition's pen")
	s.refuses("/expeditions/swamp", "", http.StatusNotFound, "no expedition")
	s.refuses(daily+"/start-over", asJSON(Order{Version: stale}), http.StatusBadRequest, "cannot be started over")
	s.refuses("/expeditions/"+expedition.DailyName("2999-01-01"), "", http.StatusNotFound, "open from its day")
	s.refuses("/expeditions/the-tag/creatures/0/controller",
		`[{"key": "a", "sequence": "B"}, {"key": "s", "sequence": "B"}, {"key": "d", "sequence": "B"}]`, http.StatusBadRequest, "from 1 to 2")
	s.try("ann", name, 99).awaitRefusal("not in this expedition's pen")
	if got := s.bench(name); got.Moves != 1 || len(got.Litters) != 2 {
		t.Errorf("refusals left %+v", got.Litters)
	}
}

func TestHintsLeaveTheServerOneAtATime(t *testing.T) {
	s := newSite(t)
	e, _ := expedition.Find("tiptoe")
	bench := s.bench(e.Name)
	for asked := range len(e.Hints) {
		if !slices.Equal(bench.Hints, e.Hints[:asked]) || bench.HintsLeft != len(e.Hints)-asked || bench.Moves != 0 {
			t.Errorf("after %d requests it shows %q, with %d left", asked, bench.Hints, bench.HintsLeft)
		}
		s.call("/expeditions/tiptoe/hint", asJSON(Order{Version: bench.Version}), &bench)
	}
}

func TestComparingPartsNamesWhatElseWouldMove(t *testing.T) {
	s := newSite(t)
	var shared []Shared
	s.call(bunnyPath+"/compare", `["back ear", "front ear"]`, &shared)
	if len(shared) == 0 || len(shared[0].Others) > 0 {
		t.Fatalf("the ears share %+v, want first something of theirs alone", shared)
	}
	isEar := func(part string) bool { return strings.HasSuffix(part, " ear") }
	for _, offer := range shared {
		var matches []Match
		s.call(bunnyPath+"/match", asJSON([]string{offer.Sequence}), &matches)
		if others := slices.DeleteFunc(slices.Clone(matches[0].Parts), isEar); len(matches[0].Parts)-len(others) != 2 || !slices.Equal(others, offer.Others) {
			t.Errorf("%+v activates %v", offer, matches[0].Parts)
		}
	}
	s.refuses(bunnyPath+"/compare", `["horn"]`, http.StatusBadRequest, "does not have")
}

func TestACatchOnACourseJoinsItsPenAndTheBestiary(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		const name = "borrowed-teeth"
		s := newSite(t)
		p := s.try("ann", name, 0)
		p.hold(wilds.KeyRight)
		p.await(func(Update) bool { return p.frame.Catchable != 0 })
		p.hold(wilds.KeyCapture)
		p.await(func(u Update) bool { return u.Catch != nil })
		time.Sleep(time.Second)

		var camp Camp
		var book Bestiary
		s.call("", "", &camp)
		s.call("/bestiary", "", &book)
		if bench := s.bench(name); bench.Moves != 0 || bench.Litters[1].Creatures[0].Name != "Snapper" || len(camp.Creatures) != 3 {
			t.Errorf("the pen has %+v, and the lab %d creatures", bench.Litters, len(camp.Creatures))
		}
		for _, entry := range book.Wild {
			if (entry.Caught == "Borrowed teeth") != (entry.Species == wilds.Snapper) {
				t.Errorf("the bestiary has the %s as %+v", entry.Species, entry.Sighting)
			}
		}
		if poses := s.try("ann", name, 0).awaitScene().Frame.Poses; len(poses) != 1 {
			t.Errorf("%d animals are on the course on the next try", len(poses))
		}
	})
}

func TestOnlyACrossingEarnsAMedalAndATryIsPlayedInOneGo(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		const mammoth = 0
		s := newSite(t)
		if result := s.try("ann", "thin-ice", mammoth).walkToTheEnd(); result.Trouble != wilds.Cracked || result.Standing != nil || result.Hint != "" {
			t.Errorf("a mammoth on thin ice ends %+v", result)
		}
		finisher := s.move("thin-ice", cross(1, 2)).Litters[1].Creatures[0].ID
		p := s.try("ann", "thin-ice", finisher)
		p.hold(wilds.KeyRight)
		p.await(func(Update) bool { return p.frame.Step > 120 })

		p = s.try("ann", "thin-ice", finisher)
		if step := p.awaitScene().Frame.Step; step != 0 {
			t.Errorf("a try carries on from step %d", step)
		}
		s.call(fmt.Sprintf("/expeditions/thin-ice/creatures/%d/controller", finisher), `[{"key": "k", "sequence": "B"}]`, new(any))
		p.send(Request{Rebind: true})
		p.hold(wilds.KeyRight)
		last := p.await(func(u Update) bool { return u.Result != nil || u.Controls != nil })
		if best := s.bench("thin-ice").Best; last.Result == nil || best == nil || *best != *last.Result.Standing || best.Medal != expedition.Gold {
			t.Errorf("it ended %+v, and the best is %+v", last, best)
		}
	})
}

func (s site) breedForToday() (name string, finisher int) {
	e, err := s.dailies.Of(live.Today())
	if err != nil {
		s.Fatal(err)
	}
	for _, step := range e.Solution {
		s.move(e.Name, step)
	}
	_, creature, _ := e.Solve()
	return e.Name, creature.Number
}

func TestTheDailyTopTenHoldsWhatTheServerPlayedThatDay(t *testing.T) {
	if testing.Short() {
		t.Skip("plays two whole courses")
	}
	wiretest.Bubble(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 12, 9, 23, 55, 0, 0, time.UTC))) // its course asks only for walking
		s := newSite(t)
		name, finisher := s.breedForToday()
		s.call("/name", `" Ann <b> "`, new(any))
		if top := s.bench(name).Top; len(top) > 0 {
			t.Errorf("moves and a name alone rank as %+v", top)
		}
		idle := s.try("ann", name, finisher)
		idle.await(func(Update) bool { return idle.frame.Step > 60 })
		result := idle.walkToTheEnd()
		if result.Standing == nil {
			t.Fatalf("it ended %+v", result)
		}
		s.call("/name", `"Annie"`, new(any))
		s.refuses("/name", asJSON(strings.Repeat("n", 1000)), http.StatusBadRequest, "name")

		time.Sleep(5 * time.Minute)
		late := s.try("ann", name, finisher).walkToTheEnd()
		bench := s.bench(name)
		if want := []Ranked{{result.Standing.Result, "Annie", true}}; !slices.Equal(bench.Top, want) || bench.Best.Seconds != late.Seconds {
			t.Errorf("the top ten is %+v, want %+v; the player's own best is %+v", bench.Top, want, bench.Best)
		}
		s.bench("daily-2026-12-04")
		s.refuses("/expeditions/daily-2026-12-03", "", http.StatusNotFound, "for 7 days")
	})
}

func TestANewerJournalIsLeftAloneAndTheChallengesStayOpen(t *testing.T) {
	const newer = `{"version": 99}`
	s := newSite(t)
	if _, err := s.bookmarks.Save(t.Context(), "ann", journalDocument, []byte(newer), documents.AnyRevision); err != nil {
		t.Fatal(err)
	}
	s.refuses("/expeditions/tiptoe/hint", "{}", http.StatusServiceUnavailable, "newer Vivarium")
	var camp Camp
	if s.call("", "", &camp); len(camp.Creatures) != 3 {
		t.Errorf("the camp has %d creatures", len(camp.Creatures))
	}
	if document, _ := s.bookmarks.Load(t.Context(), "ann", journalDocument); string(document.Data) != newer {
		t.Errorf("it became %s", document.Data)
	}
}
