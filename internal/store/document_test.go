package store_test

import (
	"bytes"
	"strconv"
	"sync"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func wantDocument(t *testing.T, s *store.Store, player, name, want string) {
	t.Helper()
	if got := must(s.Load(t.Context(), player, name))(t); string(got.Data) != want {
		t.Errorf("%s's %s is %q, want %q", player, name, got.Data, want)
	}
}

func TestDocumentsBelongToOnePlayer(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		must(s.Save(t.Context(), "ada", "lab", []byte("\x00\xff bunnies"), 0))(t)
		wantDocument(t, s, "ada", "lab", "\x00\xff bunnies")
		wantDocument(t, s, "ada", "world", "")
		wantDocument(t, s, "bob", "lab", "")
	})
}

func TestStaleSaveIsAConflict(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		first := must(s.Save(t.Context(), "ada", "lab", []byte("one"), 0))(t)
		second := must(s.Save(t.Context(), "ada", "lab", []byte("two"), first))(t)
		for _, stale := range []int64{0, first, second + 1} {
			_, err := s.Save(t.Context(), "ada", "lab", []byte("lost"), stale)
			wantFault(t, err, fault.Conflict)
		}
		wantDocument(t, s, "ada", "lab", "two")

		if third := must(s.Save(t.Context(), "ada", "lab", []byte("three"), store.AnyRevision))(t); third <= second {
			t.Errorf("revision went from %d to %d", second, third)
		}
		wantDocument(t, s, "ada", "lab", "three")
	})
}

func TestTabsNeverOverwriteEachOther(t *testing.T) {
	const tabs, saves = 6, 5
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		var group sync.WaitGroup
		for range tabs {
			group.Go(func() {
				for saved := 0; saved < saves; {
					document, _ := s.Load(t.Context(), "ada", "count")
					count, _ := strconv.Atoi(string(document.Data))
					_, err := s.Save(t.Context(), "ada", "count", []byte(strconv.Itoa(count+1)), document.Revision)
					if err == nil {
						saved++
					} else if !fault.Is(err, fault.Conflict) {
						t.Error(err)
						return
					}
				}
			})
		}
		group.Wait()
		wantDocument(t, s, "ada", "count", strconv.Itoa(tabs*saves))
	})
}

func TestAnotherProcessTakesOverARun(t *testing.T) {
	onDurableBackends(t, func(t *testing.T, options store.Options) {
		first, second := storetest.Open(t, options), storetest.Open(t, options)
		empty := must(first.ClaimRun(t.Context(), "ada"))(t)
		held := must(first.SaveRun(t.Context(), "ada", []byte("level 3"), empty.Revision))(t)

		run := must(second.ClaimRun(t.Context(), "ada"))(t)
		if string(run.Data) != "level 3" {
			t.Errorf("the run is %q", run.Data)
		}
		_, err := first.SaveRun(t.Context(), "ada", []byte("stale"), held)
		wantFault(t, err, fault.Conflict)

		must(second.SaveRun(t.Context(), "ada", nil, run.Revision))(t)
		if cleared := must(first.ClaimRun(t.Context(), "ada"))(t); len(cleared.Data) != 0 {
			t.Errorf("the cleared run is %q", cleared.Data)
		}
	})
}

func TestPlayersHaveALimitOfBytes(t *testing.T) {
	onEveryBackend(t, func(t *testing.T, options store.Options) {
		options.MaxPlayerBytes = 100
		s := storetest.Open(t, options)
		save := func(player, name string, size int) error {
			_, err := s.Save(t.Context(), player, name, bytes.Repeat([]byte("x"), size), store.AnyRevision)
			return err
		}
		check(t, save("ada", "lab", 60))
		check(t, save("ada", "lab", 70))
		wantFault(t, save("ada", "world", 31), fault.TooLarge)
		check(t, save("ada", "world", 30))
		check(t, save("bob", "world", 100))
		must(s.SaveRun(t.Context(), "ada", make([]byte, 100), 0))(t)
	})
}
