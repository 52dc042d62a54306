package search

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/soup"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/searches"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// Its soups are quick, and a few never settle.
var morley = soup.Search{Root: "a", Rule: lifetest.MustRule("B368/S245")}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// processes opens one store several times at once, as machines that start together do.
func processes(t testing.TB, options store.Options, count int) []*Queue {
	queues, failures := make([]*Queue, count), make([]error, count)
	var group sync.WaitGroup
	for i := range queues {
		s := storetest.Open(t, options)
		group.Go(func() {
			queues[i], failures[i] = Open(t.Context(), s.Searches, slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})))
		})
	}
	group.Wait()
	check(t, errors.Join(failures...))
	return queues
}

func add(t *testing.T, q *Queue, soups int64) string {
	id, err := q.searches.Add(t.Context(), morley, soups)
	check(t, err)
	return id
}

// serve works until it is stopped, or the test ends.
func serve(t *testing.T, q *Queue) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { _ = q.Serve(ctx, 1, func(*searches.Record) {}) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}

func counted(t *testing.T, q *Queue, id string) int64 {
	record, _, err := q.searches.Census(t.Context(), id)
	check(t, err)
	return record.Counted
}

func TestProcessesThatComeAndGoGetTheCensusOfOne(t *testing.T) {
	const soups = 1500
	want, err := morley.Run(t.Context(), soups, 1, func(int64) {})
	check(t, err)
	postgres := func(t *testing.T) string {
		server := storetest.StartPostgres(t)
		t.Cleanup(server.Close)
		return server.NewDatabase(t)
	}
	for name, place := range map[string]func(*testing.T) store.Options{
		"sqlite":    func(t *testing.T) store.Options { return store.Options{Dir: t.TempDir()} },
		"postgres":  func(t *testing.T) store.Options { return store.Options{URL: postgres(t)} },
		"pgbouncer": func(t *testing.T) store.Options { return store.Options{URL: storetest.BehindPgBouncer(t, postgres(t))} },
	} {
		t.Run(name, func(t *testing.T) {
			queues := processes(t, place(t), 3)
			id := add(t, queues[0], soups)
			queues[1].slice = 5 * time.Millisecond // so that batches are cut short, and some before any soup is done
			stop := serve(t, queues[1])
			storetest.Eventually(t, "some soups are counted", func() bool { return counted(t, queues[0], id) > 0 })
			stop()

			serve(t, queues[2])
			check(t, queues[0].Finish(t.Context(), id, 2, func(searches.Record) {}))
			_, got, err := queues[0].searches.Census(t.Context(), id)
			if diff := cmp.Diff(want, got); err != nil || diff != "" || len(want.Unsettled) == 0 {
				t.Errorf("%v: %s", err, diff)
			}
		})
	}
}

// The fixture has River's tables, with two jobs that nobody has begun.
func TestVersion1QueueIsFinished(t *testing.T) {
	const id, soups = "b807ee2b9340", 600
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	q := processes(t, store.Options{Dir: dir}, 1)[0]
	check(t, q.Finish(t.Context(), id, 2, func(searches.Record) {}))
	want, err := morley.Run(t.Context(), soups, 1, func(int64) {})
	check(t, err)
	_, got, err := q.searches.Census(t.Context(), id)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v: %s", err, diff)
	}
}

func TestAWorkerTakesAShortSearchBeforeALongOne(t *testing.T) {
	q := processes(t, store.Options{Dir: t.TempDir()}, 1)[0]
	q.slice = 200 * time.Millisecond
	long := add(t, q, 1e6)
	serve(t, q)
	storetest.Eventually(t, "the long search has begun", func() bool { return counted(t, q, long) > 0 })
	short := add(t, q, 10)
	storetest.Eventually(t, "the short search is finished", func() bool { return counted(t, q, short) == 10 })
	before := counted(t, q, long)
	storetest.Eventually(t, "the long search goes on", func() bool { return counted(t, q, long) > before })
}

func TestASearcherHearsThatItsSearchIsDeleted(t *testing.T) {
	q := processes(t, store.Options{Dir: t.TempDir()}, 1)[0]
	id, looks := add(t, q, 1e6), 0
	err := q.Finish(t.Context(), id, 1, func(searches.Record) {
		if looks++; looks == 2 {
			check(t, q.searches.Delete(t.Context(), id))
		}
	})
	if !fault.Is(err, fault.NotFound) {
		t.Errorf("it ended with %v", err)
	}
}
