package wildsapi

import (
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/store/documents"
	"github.com/vivarium/vivarium/internal/store/storetest"
	"github.com/vivarium/vivarium/internal/wilds"
)

// mostUnseen is how many steps the world may take that its page has not seen.
const mostUnseen = frameWindow * stepsPerFrame

// startAt leaves ann a bookmark, so that a test need not walk all the way there.
func (s site) startAt(place wilds.Place, x float64) {
	mark := wilds.Bookmark{Trip: tripName(bunny, place, 1, "x"), X: x, Y: 1.5, Health: 80, Energy: 80}
	data, _ := wilds.Bookmarks{mark}.Encode()
	s.saveBookmark(data)
}

func (s site) saveBookmark(data []byte) {
	if _, err := s.bookmarks.Save(s.Context(), "ann", bookmarkDocument, data, documents.AnyRevision); err != nil {
		s.Fatal(err)
	}
}

func TestArtworkIsSentOnce(t *testing.T) {
	t.Parallel()
	p := newSite(t).setOut("ann", bunny, "meadow")
	drawn := map[int]int{}
	p.await(func(u Update) bool {
		for _, figure := range u.Frame.Figures {
			drawn[figure.Animal]++
		}
		for _, pose := range u.Frame.Poses {
			if drawn[pose.Animal] != 1 {
				t.Fatalf("animal %d is posed with its artwork sent %d times", pose.Animal, drawn[pose.Animal])
			}
		}
		return u.Frame.Step >= 30
	})
	if len(drawn) < 2 {
		t.Errorf("only %d animals appeared", len(drawn))
	}
}

func TestACatchGoesToTheLabOnlyWhenThereIsRoom(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	var spare lab.ID
	// One change, since each stores the whole lab.
	_, err := s.labs.Change(t.Context(), "ann", func(l *lab.Lab) error {
		for len(l.Creatures) < lab.MaxCreatures {
			adopted, err := l.Apply(lab.Adopt{Species: "tree"})
			if err != nil {
				return err
			}
			spare = adopted.Creature
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	s.startAt(wilds.Meadow, 12)
	p := s.setOut("ann", bunny, "meadow")
	p.hold(wilds.KeyRight, "Space")
	p.await(func(Update) bool { return p.frame.Catchable != 0 })

	p.hold(wilds.KeyCapture)
	if warning := p.await(func(u Update) bool { return u.Warning != "" }).Warning; !strings.Contains(warning, "full") {
		t.Errorf("the warning is %q", warning)
	}
	p.hold()
	step := p.frame.Step
	p.await(func(Update) bool { return p.frame.Step > step+mostUnseen+stepsPerFrame }) // so the key is surely up
	s.apply(lab.Release{Creature: spare})
	p.hold(wilds.KeyCapture)
	p.hold() // a tap between two frames still counts
	catch := p.await(func(u Update) bool { return u.Catch != nil }).Catch

	var camp Camp
	s.call("", "", &camp)
	last := camp.Creatures[len(camp.Creatures)-1]
	if last.ID != catch.Creature || last.Name != "Tortoise" || !strings.Contains(strings.Join(catch.News, ""), "scaled") {
		t.Errorf("the lab ends with %d %q; the catch is %d with news %q", last.ID, last.Name, catch.Creature, catch.News)
	}
}

func TestASolutionIsRecorded(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.startAt(wilds.Meadow, 92)
	p := s.setOut("ann", bunny, "meadow")
	p.hold(wilds.KeyRight)
	result := p.await(func(u Update) bool { return u.Result != nil }).Result

	var camp Camp
	s.call("", "", &camp)
	if want := (lab.Best{Seconds: result.Seconds, Creature: "Bunny"}); result.Ending != wilds.Solved || camp.Records["meadow"] != want {
		t.Errorf("the result is %+v and the records %v", result, camp.Records)
	}
}

func TestAFallEndsTheTripAndLosesNobody(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.startAt(wilds.Chasm, 50)
	result := s.setOut("ann", bunny, "chasm").await(func(u Update) bool { return u.Result != nil }).Result

	var camp Camp
	s.call("", "", &camp)
	if !strings.Contains(result.Reason, "wings") || !strings.Contains(result.Hint, "bird") || len(camp.Records) > 0 || camp.Creatures[0].ID != bunny {
		t.Errorf("the result is %+v, the records %v", result, camp.Records)
	}
}

func TestANewConnectionCarriesOnFromTheOld(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	first := s.setOut("ann", bird, "tundra")
	start := first.awaitScene().Scene.Start
	first.hold(wilds.KeyRight)
	first.await(func(Update) bool { return first.x() > start+1 })

	second, stranger := s.setOut("ann", bird, "tundra"), s.setOut("bob", bird, "tundra")
	first.awaitRefusal("another tab")
	second.awaitScene()
	stranger.awaitScene()
	if second.x() != first.x() || second.frame.Step != first.frame.Step || stranger.x() != start {
		t.Errorf("left at %v, resumed at %v, and another player began at %v", first.x(), second.x(), stranger.x())
	}
}

func TestATripCarriesOnAfterAnotherTabHasTakenADifferentOne(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		s := newSite(t)
		walk := func(p *page) *page {
			p.awaitScene()
			from := p.x()
			p.hold(wilds.KeyRight)
			p.await(func(Update) bool { return p.x() > from+1 })
			return p
		}
		first := walk(s.setOut("ann", bunny, "tundra"))
		second := walk(s.setOut("ann", bird, "chasm"))
		first.awaitRefusal("another tab")

		firstAgain := s.setOut("ann", bunny, "tundra")
		firstAgain.awaitScene()
		second.awaitRefusal("another tab")
		secondAgain := s.setOut("ann", bird, "chasm")
		secondAgain.awaitScene()
		if firstAgain.x() != first.x() || secondAgain.x() != second.x() {
			t.Errorf("left at %v and %v, and resumed at %v and %v", first.x(), second.x(), firstAgain.x(), secondAgain.x())
		}
	})
}

func TestAnEndedTripShowsItsResultAgainUnlessItsAddressHasNoToken(t *testing.T) {
	for token, startsAfresh := range map[string]bool{"x": false, "": true} {
		s := newSite(t)
		data, _ := wilds.Bookmarks{{Trip: tripName(bunny, wilds.Chasm, 1, token), Steps: 600, X: 50, Y: -4, Health: 80}}.Encode()
		s.saveBookmark(data)
		ended := func(u Update) bool { return u.Result != nil }
		first := s.setOutWith("ann", bunny, "chasm", token).await(ended).Result

		again := s.setOutWith("ann", bunny, "chasm", token)
		if step := again.awaitScene().Frame.Step; (step == 0) != startsAfresh {
			t.Errorf("with the token %q it came back at step %d", token, step)
		} else if !startsAfresh && *again.await(ended).Result != *first {
			t.Errorf("the result is no longer %+v", first)
		}
	}
}

func TestTheWorldWaitsForAPageThatIsNotWatching(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	silent := s.setOut("ann", bunny, "meadow")
	// Another player's trip serves as the clock.
	s.setOut("bob", bunny, "meadow").await(func(u Update) bool { return u.Frame.Step > 2*mostUnseen })

	resumed := s.setOut("ann", bunny, "meadow")
	silent.awaitRefusal("another tab")
	if step := resumed.awaitScene().Frame.Step; step > mostUnseen+stepsPerFrame {
		t.Errorf("the world ran on to step %d", step)
	}
}

func TestImpossibleTripsAreRefused(t *testing.T) {
	s := newSite(t)
	s.setOut("ann", 99, "meadow").awaitRefusal("not in the lab")
	s.setOut("ann", bunny, "swamp").awaitRefusal("no challenge called")

	const newer = `{"version": 99}`
	s.saveBookmark([]byte(newer))
	s.setOut("ann", bunny, "meadow").awaitRefusal("newer Vivarium")
	if document, _ := s.bookmarks.Load(t.Context(), "ann", bookmarkDocument); string(document.Data) != newer {
		t.Errorf("the newer bookmark became %s", document.Data)
	}
}

func TestATripThatIsOutOfReachIsNotSavedOver(t *testing.T) {
	s := newSite(t)
	s.startAt(wilds.Meadow, 40)
	s.bookmarks.Down.Store(true)
	const tryAgain = 4000
	if _, err := s.setOut("ann", bunny, "meadow").read(); websocket.CloseStatus(err) != tryAgain {
		t.Fatalf("setting out gave %v, want the page to be told to try again", err)
	}
	s.bookmarks.Down.Store(false)
	p := s.setOut("ann", bunny, "meadow")
	if p.awaitScene(); p.x() != 40 {
		t.Errorf("the trip was left at 40 m, and resumed at %v", p.x())
	}
}

func TestATripSaysWhenItIsNotSavedAndIsKeptThroughTheOutage(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		st := storetest.New(t)
		s := siteOn(t, st)
		p := s.setOut("ann", bunny, "meadow")
		p.awaitScene()
		s.bookmarks.Down.Store(true)
		p.hold(wilds.KeyRight)
		p.await(func(u Update) bool { return strings.Contains(u.Warning, "not being saved") })
		_ = p.conn.CloseNow()
		time.Sleep(10 * time.Second)
		s.bookmarks.Down.Store(false)
		time.Sleep(10 * time.Second)

		elsewhere := siteOn(t, st).setOut("ann", bunny, "meadow")
		if elsewhere.awaitScene(); elsewhere.frame.Step < p.frame.Step {
			t.Errorf("left at step %d, and resumed at %d", p.frame.Step, elsewhere.frame.Step)
		}
	})
}

func TestATripIsSavedAsItGoesAndMovesBetweenProcesses(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		st := storetest.New(t)
		first := siteOn(t, st).setOut("ann", bunny, "meadow")
		first.await(func(Update) bool { return first.frame.Step > stepsPerBookmark+mostUnseen })

		// The first process is never told to save, as if it had been killed.
		second := siteOn(t, st).setOut("ann", bunny, "meadow")
		if second.awaitScene(); second.frame.Step <= mostUnseen {
			t.Errorf("another process found step %d", second.frame.Step)
		}
		first.awaitRefusal("another tab")
	})
}

func TestADamagedBookmarkIsSetAside(t *testing.T) {
	s := newSite(t)
	s.saveBookmark([]byte("{"))
	warning := s.setOut("ann", bunny, "meadow").await(func(Update) bool { return true }).Warning
	if kept, _ := s.bookmarks.Load(t.Context(), "ann", bookmarkDocument+"-damaged"); string(kept.Data) != "{" || !strings.Contains(warning, "damaged") {
		t.Errorf("the copy is %q, and the page was told %q", kept.Data, warning)
	}
}
