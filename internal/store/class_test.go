package store_test

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
	"github.com/vivarium/vivarium/internal/population"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/classes"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

var year10 = class.Class{ID: "class", Name: "Year 10", Joinable: true}

// teach puts a row in every table of classes, and returns the one workbook.
func teach(t *testing.T, s *store.Store) *class.Workbook {
	ctx := t.Context()
	task := must(class.NewTask("task", class.Terms{Form: class.Problem, Subject: "test-cross", Shared: true, Tries: 2}, problem.Secret{1}))(t)
	check(t, s.Classes.Create(ctx, year10, classes.Hashes{Teacher: "link", Code: "code"}, []class.Task{task}))
	check(t, s.Classes.Join(ctx, "class", "zoe", class.Pupil{ID: "pupil", Name: "Zoë"}))
	check(t, s.Classes.OfferPlace(ctx, "class", "pupil", "place"))
	w := must(s.Classes.OwnWorkbook(ctx, "zoe", "task"))(t)
	check(t, s.Classes.Begin(ctx, w))
	l := must(w.Lab())(t)
	study := l.View().Studies[0]
	must(l.Apply(lab.Breed{A: study.Subject, B: study.Subject + 3, Size: 8}))(t)
	check(t, w.PutLab(ctx, l))
	check(t, s.Classes.SaveBench(ctx, w))
	choice := study.Questions[0].Choices[0]
	check(t, s.Classes.HandIn(ctx, w, must(w.Answer(1, []string{choice, choice, choice}, time.Now()))(t)))
	w.Run, w.Asking = class.Playback{Line: population.Line{{0.5, 1}}, Reached: 1}, true
	check(t, s.Classes.SaveRun(ctx, w))
	check(t, s.Classes.SaveAsking(ctx, w))
	return w
}

func wantTaught(t *testing.T, s *store.Store) {
	t.Helper()
	w := must(s.Classes.OwnWorkbook(t.Context(), "zoe", "task"))(t)
	row := must(s.Classes.Roster(t.Context(), must(s.Classes.OfTeacher(t.Context(), "link"))(t)))(t).Rows(time.Now())[0]
	report := must(w.Report())(t)
	got := fmt.Sprintln(w.Class.Name, row.Name, row.Cells[0].Note, *row.Cells[0].Score, w.Run, report.Crosses[0].Cross, report.Crosses[0].Counts,
		report.Tries[0].Marks[0], len(must(w.Lab())(t).Litters))
	const want = "Year 10 Zoë Asks for help {1 3} {[[0.5 1]] 1} Ash × Tester [{[1 eye] 8}] {What is the genotype of Ash? EE EE true } 1\n"
	if got != want {
		t.Errorf("the class is %q, want %q", got, want)
	}
}

func TestAClassIsKeptAndDeletedWhole(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		stale := *teach(t, s)
		wantTaught(t, s)
		stale.Revision--
		wantFault(t, s.Classes.SaveBench(t.Context(), &stale), fault.Conflict)
		wantFault(t, s.Classes.Create(t.Context(), class.Class{ID: "other"}, classes.Hashes{Teacher: "other", Code: "code"}, nil), fault.Conflict)
		check(t, s.Classes.TakePlace(t.Context(), "place", "elsewhere"))
		if places := must(s.Classes.Places(t.Context(), "elsewhere"))(t); len(places) != 1 || places[0].Standings("pupil")[0].Used != 1 {
			t.Errorf("her places are %+v", places)
		}

		if deleted := must(s.Classes.DeleteIdle(t.Context(), time.Now().Add(-time.Hour)))(t); deleted != 0 || must(s.Classes.Size(t.Context()))(t) == 0 {
			t.Error("a class in use was deleted")
		}
		check(t, s.Classes.Delete(t.Context(), "class"))
		if size := must(s.Classes.Size(t.Context()))(t); size != 0 {
			t.Errorf("%d bytes are left of the class", size)
		}
		wantFault(t, s.Classes.HandIn(t.Context(), &stale, class.HandIn{Try: 2}), fault.NotFound)
	})
}

func TestProcessesAgreeOnNamesAndTries(t *testing.T) {
	onDurableBackends(t, func(t *testing.T, options store.Options) {
		stores := []*store.Store{storetest.Open(t, options), storetest.Open(t, options)}
		w := teach(t, stores[0])
		var joined, handedIn atomic.Int32
		var group sync.WaitGroup
		for i := range 8 {
			s, own := stores[i%2].Classes, class.Workbook{Class: w.Class, Pupil: w.Pupil, Task: w.Task}
			group.Go(func() {
				if s.Join(t.Context(), "class", fmt.Sprint("player", i), class.Pupil{ID: fmt.Sprint(i), Name: "Ben"}) == nil {
					joined.Add(1)
				}
				if s.HandIn(t.Context(), &own, class.HandIn{Try: 2 + i/4, At: time.Now()}) == nil {
					handedIn.Add(1)
				}
			})
		}
		group.Wait()
		if joined.Load() != 1 || handedIn.Load() != 1 {
			t.Errorf("%d joined under one name, and %d took the last try", joined.Load(), handedIn.Load())
		}
	})
}

func TestVersion3BackupRestores(t *testing.T) {
	file := must(os.ReadFile("testdata/v3/wednesday.backup"))(t)
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		held := teach(t, s)
		restore(t, s, file)
		wantFault(t, s.Classes.SaveBench(t.Context(), held), fault.Conflict)
		wantTaught(t, s)

		other := storetest.New(t)
		restore(t, other, backUp(t, s))
		wantTaught(t, other)
	})
}

func TestTheFirstReleasesDatabaseGainsClasses(t *testing.T) {
	url := olderDatabase(t, "timestamp", looseRows)
	adoptAsVersion1(t, url)
	for _, options := range []store.Options{{Dir: copyOfVersion1(t)}, {URL: url}} {
		var processes sync.WaitGroup
		for range 4 {
			processes.Go(func() {
				s, err := store.Open(t.Context(), options)
				if err != nil {
					t.Error(err)
					return
				}
				s.Close()
			})
		}
		processes.Wait()
		s := storetest.Open(t, options)
		teach(t, s)
		wantTaught(t, s)
		if options.URL == "" {
			wantVersion1(t, s)
		}
	}
}
