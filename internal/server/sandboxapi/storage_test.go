package sandboxapi

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/documents"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func (p *page) paint(x string) {
	p.t.Helper()
	p.do(sandbox.Command{Op: sandbox.Paint, At: &sandbox.Point{X: x, Y: "0"}, Offsets: [][2]int{{0, 0}}, State: 1})
}

// storedCells opens what the store holds, in a process of its own.
func storedCells(t *testing.T, st *store.Store) string {
	t.Helper()
	s := serve(t, Options{Store: st})
	defer s.Stop()
	return s.visit("ada", "check", around(0, 10)).cells()
}

func storeWorld(t *testing.T, st *store.Store, text string) {
	t.Helper()
	s := serve(t, Options{Store: st})
	s.upload("ada", text)
	s.Stop()
}

func TestAWorldThatWasOutOfReachIsNotSavedOverAndComesBack(t *testing.T) {
	if testing.Short() {
		t.Skip("starts PostgreSQL")
	}
	database := storetest.StartPostgres(t)
	t.Cleanup(database.Close)
	st := storetest.Open(t, store.Options{URL: database.NewDatabase(t)})
	storeWorld(t, st, glider)
	database.Crash(t)

	s := serve(t, Options{Store: st})
	ada, newcomer := s.visit("ada", "tab", around(0, 10)), s.visit("newcomer", "tab", around(0, 10))
	if !strings.Contains(ada.Storage.Text, "out of reach") {
		t.Errorf("the page is told %q", ada.Storage.Text)
	}
	ada.open("3o!")
	newcomer.open("4o!")
	database.Start(t)

	ada.until(func() bool { return ada.Storage.Text == "" })
	if cells := ada.cells(); cells != gliderCells || !ada.warned("Undo") {
		t.Errorf("with storage back the world is %s, and the page was told %q", cells, ada.warnings)
	}
	if cells := storedCells(t, st); cells != gliderCells {
		t.Errorf("the store holds %s", cells)
	}
	if ada.do(sandbox.Command{Op: sandbox.Undo}); ada.cells() != "3o!" {
		t.Errorf("undo gives %s, not what was made in the outage", ada.cells())
	}

	// With nothing stored, what was made in the outage is kept.
	s.Stop()
	if cells := serve(t, Options{Store: st}).visit("newcomer", "tab", around(0, 10)).cells(); cells != "4o!" {
		t.Errorf("the newcomer's world is %s", cells)
	}
}

func TestPagesOnTwoProcessesFollowEachOther(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		st := storetest.New(t)
		here := serve(t, Options{Store: st}).visit("ada", "here", around(0, 10))
		there := serve(t, Options{Store: st}).visit("ada", "there", around(0, 10))
		here.open(glider)
		there.until(func() bool { return there.Status.Population == "5" })
		there.paint("20")
		here.until(func() bool { return here.Status.Population == "6" })
		if here.cells() != there.cells() {
			t.Errorf("one page saves %s, and the other %s", here.cells(), there.cells())
		}
	})
}

func TestAWorldIsSavedAsItsLastPageLeaves(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		st := storetest.New(t)
		serve(t, Options{Store: st}).upload("ada", glider)
		synctest.Wait()
		if cells := storedCells(t, st); cells != gliderCells {
			t.Errorf("a reload on another process finds %s", cells)
		}
	})
}

func TestARestoredWorldIsShownAndNotSavedOver(t *testing.T) {
	for name, see := range map[string]func(s site, open *page) *page{
		"a new page": func(s site, _ *page) *page { return s.visit("ada", "new", around(0, 10)) },
		"the next key": func(_ site, open *page) *page {
			open.paint("20")
			open.until(func() bool { return open.warned("changed elsewhere") })
			return open
		},
	} {
		wiretest.Bubble(t, func(t *testing.T) {
			st := storetest.New(t)
			storeWorld(t, st, glider)
			backup, err := st.Backup(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			defer backup.Close()
			s := serve(t, Options{Store: st})
			open := s.visit("ada", "tab", around(0, 10))
			open.open("3o!")
			time.Sleep(2*saveAfterEdit + time.Millisecond)

			if err := st.Restore(t.Context(), backup); err != nil {
				t.Fatal(err)
			}
			if population := see(s, open).Status.Population; population != "5" {
				t.Errorf("%s shows %s cells, not the restored glider", name, population)
			}
			s.Stop()
			if cells := storedCells(t, st); cells != gliderCells {
				t.Errorf("after %s the store holds %s", name, cells)
			}
		})
	}
}

func TestAWorldThatNoLongerFitsCanBeDownloadedAndDiscarded(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	st := storetest.New(t)
	large := soupFile(t, 1536)
	storeWorld(t, st, large)
	for _, lowered := range []Limits{{Memory: 256 << 10}, {TotalMemory: 256 << 10}} {
		s := serve(t, Options{Store: st, Limits: lowered, Public: true})
		p := s.visit("ada", "tab", around(0, 10))
		if !p.Storage.Unopened || !strings.Contains(p.Storage.Text, "memory") {
			t.Fatalf("with %+v the page is told %+v", lowered, p.Storage)
		}
		p.open(glider)
		_, file := p.ask(request{Kind: getUnopened}, "")
		if !parse(t, file).Cells.Equal(parse(t, large).Cells) {
			t.Errorf("with %+v the download is not the stored world", lowered)
		}
		s.Stop()
	}

	s := serve(t, Options{Store: st, Limits: Limits{Memory: 256 << 10}, Public: true})
	p := s.visit("ada", "tab", around(0, 10))
	p.open(glider)
	p.ask(request{Kind: discard}, "")
	p.until(func() bool { return p.Storage.Text == "" })
	s.Stop()
	if cells := storedCells(t, st); cells != gliderCells {
		t.Errorf("after discarding, the store holds %.40s", cells)
	}
}

func TestAWorldFromANewerVersionIsLeftUntouched(t *testing.T) {
	const newer = `{"version":99}`
	s := serve(t, Options{})
	if _, err := s.Store.Documents.Save(t.Context(), "ada", documentName, []byte(newer), documents.AnyRevision); err != nil {
		t.Fatal(err)
	}
	p := s.visit("ada", "tab", around(0, 10))
	p.do(sandbox.Command{Op: sandbox.Clear})
	s.Stop()
	if kept, _ := s.Store.Documents.Load(t.Context(), "ada", documentName); string(kept.Data) != newer || !strings.Contains(p.Storage.Text, "newer") {
		t.Errorf("the store holds %q, and the page was told %q", kept.Data, p.Storage.Text)
	}
}

// The larger the quota, the more outlasts a restart; the world itself is never given up for its start.
func TestTheStartIsStoredWhereThereIsRoomForIt(t *testing.T) {
	soup := soupFile(t, 128)
	for quota, want := range map[int64]string{0: "0", 4 << 10: "50"} {
		st := storetest.Open(t, store.Options{Dir: t.TempDir(), MaxPlayerBytes: quota})
		s := serve(t, Options{Store: st})
		p := s.visit("ada", "tab", around(0, 10))
		p.open(soup)
		p.do(sandbox.Command{Op: sandbox.Jump, Text: "50"})
		p.until(func() bool { return p.Status.Job == nil })
		s.Stop()

		p = serve(t, Options{Store: st}).visit("ada", "tab", around(0, 10))
		if p.Status.Generation != "50" {
			t.Fatalf("with a quota of %d the world comes back at generation %s", quota, p.Status.Generation)
		}
		p.do(sandbox.Command{Op: sandbox.Rewind})
		if refused := strings.Contains(p.Refusals[p.seq], "before 50 were not kept"); p.Status.Generation != want || refused != (want == "50") {
			t.Errorf("with a quota of %d Home gives generation %s, and the refusals %v", quota, p.Status.Generation, p.Refusals)
		}
	}
}
