package expedition

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/wilds"
)

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// describePens gives a line for each attempt, with a digest of every creature that its steps make.
func describePens(t *testing.T, j *Journal) string {
	t.Helper()
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(j.Attempts)) {
		pen, err := j.Pen(named(t, name))
		if err != nil {
			t.Fatal(err)
		}
		digest := sha256.New()
		for _, c := range pen.Creatures {
			fmt.Fprintln(digest, c.Name, c.Genome.Chromosomes[0], c.Genome.Chromosomes[1], c.Alike)
		}
		fmt.Fprintf(&lines, "%s: %d moves, %d creatures, %.8x\n", name, pen.Moves(), len(pen.Creatures), digest.Sum(nil))
	}
	return lines.String()
}

// An attempt is stored as steps, so this fails if a released stock, seed, tool or day gives other creatures.
func TestAJournalOfVersion1OpensWithTheSameCreatures(t *testing.T) {
	stored := fixture(t, "v1/journal.json")
	j, err := DecodeJournal(stored)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := describePens(t, j), string(fixture(t, "v1/pens.txt")); got != want {
		t.Errorf("the pens are\n%swant\n%s", got, want)
	}
	if again, _ := j.Encode(); string(again) != string(stored) {
		t.Errorf("it is saved again as %s", again)
	}
}

func TestABoardOfVersion1Opens(t *testing.T) {
	b, err := DecodeBoard(fixture(t, "v1/board.json"))
	want := []Entry{{Result{2, 31.5}, "0a", "Zoë <b>"}, {Result{3, 20}, "0b", ""}}
	if err != nil || !slices.Equal(b.Days["2026-12-25"], want) {
		t.Errorf("it opens as %+v, %v", b, err)
	}
}

func TestNewerAndDamagedDataIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		`{"version": 2, "attempts": 7, "days": 7}`:              "newer Vivarium",
		`{"version": 1, "attempts": 7, "days": 7}`:              "damaged",
		`{"version": 1, "attempts": null, "days": null}`:        "damaged",
		`{"version": 1, "attempts": {"a": null}, "days": null}`: "damaged",
		`{"version": 1, "att`:                                   "damaged",
	} {
		_, journalErr := DecodeJournal([]byte(data))
		_, boardErr := DecodeBoard([]byte(data))
		if !strings.Contains(fmt.Sprint(journalErr), want) || !strings.Contains(fmt.Sprint(boardErr), want) {
			t.Errorf("%s gives %v and %v, want %q", data, journalErr, boardErr, want)
		}
	}
}

func TestStartingOverKeepsTheBestAndTheHints(t *testing.T) {
	j, e := NewJournal(), named(t, "shedding")
	if _, err := j.Take(e, crossing(0, 1)); err != nil {
		t.Fatal(err)
	}
	for range len(e.Hints) + 1 {
		j.AskHint(e)
	}
	for _, result := range []Result{{3, 10}, {2, 50}, {2, 40}, {2, 45}, {4, 5}} {
		j.Record(e, Crossing{Result: result})
	}
	if err := j.StartOver(e); err != nil {
		t.Fatal(err)
	}
	if got := j.Attempt(e); len(got.Steps) > 0 || got.Hints != len(e.Hints) || got.Best.Result != (Result{2, 40}) {
		t.Errorf("the attempt is %+v, with the best %+v", got, got.Best)
	}
	if j.StartOver(&Expedition{Day: "2026-12-25"}) == nil {
		t.Error("a daily expedition was started over")
	}
}

func TestOnlyOldDaysAreForgotten(t *testing.T) {
	j, b := NewJournal(), NewBoard()
	j.AskHint(named(t, "all-ears"))
	for i := range 2 * DaysKept {
		day := fmt.Sprint("2027-01-", 10+i)
		j.Attempt(&Expedition{Name: DailyName(day), Day: day})
		b.Enter(day, Entry{})
	}
	attempts, days := slices.Sorted(maps.Keys(j.Attempts)), slices.Sorted(maps.Keys(b.Days))
	if len(attempts) != DaysKept+1 || attempts[0] != "all-ears" || attempts[1] != "daily-2027-01-17" || len(days) != DaysKept || days[0] != "2027-01-17" {
		t.Errorf("the journal keeps %v, and the board %v", attempts, days)
	}
}

func TestTheTopTenGoesByMovesAndThenTime(t *testing.T) {
	const day = "2026-12-25"
	b := NewBoard()
	for i := range 12 {
		b.Enter(day, Entry{Result: Result{3, float64(40 - i)}, Player: strconv.Itoa(i)})
	}
	for _, test := range []struct {
		entry Entry
		ranks bool
	}{
		{Entry{Result: Result{2, 90}, Player: "frugal"}, true},
		{Entry{Result: Result{4, 1}, Player: "hasty"}, false},
		{Entry{Result: Result{3, 29}, Player: "equal"}, true},
		{Entry{Result: Result{3, 30}, Player: "11"}, false},
		{Entry{Result: Result{3, 5}, Player: "8"}, true},
	} {
		if ranks := b.Enter(day, test.entry); ranks != test.ranks {
			t.Errorf("%+v changes the board: %v", test.entry, ranks)
		}
	}
	var players []string
	for _, entry := range b.Days[day] {
		players = append(players, entry.Player)
	}
	if got, want := strings.Join(players, " "), "frugal 8 11 equal 10 9 7 6 5 4"; got != want {
		t.Errorf("the order is %s, want %s", got, want)
	}
}

func TestAGeneIsTracedToWhereItWasFirstCaught(t *testing.T) {
	j := NewJournal()
	scales := func() []Source {
		index := j.GeneSources()
		return index[slices.IndexFunc(index, func(g GeneSources) bool { return g.Gene == "scaled" })].Sources
	}
	if j.Sight(wilds.Tortoise, "Meadow", false); len(scales()) > 0 {
		t.Errorf("a glimpse gives away %v", scales())
	}
	j.Sight(wilds.Tortoise, "Blight", true)
	if j.Sight(wilds.Tortoise, "Desert", true) {
		t.Error("a second catch is news")
	}
	if got := fmt.Sprint(j.Bestiary[wilds.Tortoise], scales()); got != "{Meadow Blight} [{Tortoise [torso] Blight}]" {
		t.Errorf("the bestiary has %s", got)
	}
}

func TestTheBestiaryKnowsAStockThatHasBeenWorkedOn(t *testing.T) {
	j := NewJournal()
	j.AskHint(named(t, "thin-ice"))
	if _, err := j.Take(named(t, "tiptoe"), crossing(0, 1)); err != nil {
		t.Fatal(err)
	}
	j.Credit([]string{"Moth 2"})
	if got := fmt.Sprint(j.Bestiary, j.GeneSources()[2].Sources); got != "map[moth:{The Wilds The Wilds} tortoise:{Tiptoe }] [{Tortoise [torso] Stock of Tiptoe}]" {
		t.Errorf("the bestiary has %s", got)
	}
}

func TestEachCreatureKeepsItsOwnKeys(t *testing.T) {
	j, e := NewJournal(), named(t, "snow-and-sky")
	body, own := wilds.Measure(e.Stock[1].Genome), []creature.Binding{{Key: "k", Sequence: "B"}}
	j.Bind(e, 1, own)
	j.Bind(e, 3, own)
	if got := j.Bindings(e, 4, body); !slices.Equal(got, e.Course.DefaultBindings(body)) {
		t.Errorf("another creature has %v", got)
	}
	if _ = j.StartOver(e); !slices.Equal(j.Bindings(e, 1, body), own) || slices.Equal(j.Bindings(e, 3, body), own) {
		t.Errorf("starting over leaves %v, want only the stock's", j.Attempt(e).Bindings)
	}
}
