package live

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live/livetest"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/documents"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// process is the seats of one server, on a real store.
type process struct {
	*Seats
	*livetest.Documents
	t *testing.T
}

func inProcess(t *testing.T, kind Kind, test func(process)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		st := storetest.Open(t, store.Options{URL: store.Memory, MaxPlayerBytes: 100})
		kind.Name = "note"
		flaky := &livetest.Documents{Store: st.Documents}
		p := process{NewSeats(flaky, kind), flaky, t}
		defer p.Close(t.Context())
		test(p)
	})
}

// occupant stays in the seat until it leaves or is evicted.
type occupant struct {
	*Saver
	opened  string
	openErr error
	leave   context.CancelFunc
	ended   chan error
}

func (p process) occupy() *occupant {
	ctx, leave := context.WithCancel(p.t.Context())
	o := &occupant{leave: leave, ended: make(chan error, 1)}
	go func() {
		o.ended <- p.Occupy(ctx, func(ctx context.Context, saver *Saver) error {
			data, err := saver.Open(ctx)
			o.Saver, o.opened, o.openErr = saver, string(data), err
			<-ctx.Done()
			return nil
		})
	}()
	synctest.Wait()
	return o
}

func (o *occupant) save(text string) {
	o.Save(func(context.Context) ([]byte, error) { return []byte(text), nil })
	synctest.Wait()
}

// put is a save by someone else.
func (p process) put(text string) {
	if _, err := p.Store.Save(p.t.Context(), wire.LocalPlayer, "note", []byte(text), documents.AnyRevision); err != nil {
		p.t.Fatal(err)
	}
}

// expect lets any retries happen, and checks what is stored.
func (p process) expect(want string) {
	p.t.Helper()
	time.Sleep(3 * checkInterval)
	synctest.Wait()
	if document, err := p.Store.Load(p.t.Context(), wire.LocalPlayer, "note"); err != nil || string(document.Data) != want {
		p.t.Errorf("the store holds %q (%v), want %q", document.Data, err, want)
	}
}

func TestTheNewestOccupantWinsAndStartsWhereTheLastLeftOff(t *testing.T) {
	inProcess(t, Kind{}, func(p process) {
		first := p.occupy()
		p.Down.Store(true)
		first.save("unsaved")
		second := p.occupy()
		if err := <-first.ended; !errors.Is(err, ErrMoved) || second.opened != "unsaved" || second.Status().Problem == nil {
			p.t.Errorf("the first ended with %v, and the second has %q and %+v", err, second.opened, second.Status())
		}
	})
}

func TestASnapshotOutlastsItsOccupantAndAnOutage(t *testing.T) {
	inProcess(t, Kind{}, func(p process) {
		o := p.occupy()
		o.save("one")
		p.Down.Store(true)
		o.save("two")
		o.leave()
		p.expect("one")
		p.Down.Store(false)
		p.expect("two")
		if len(p.byPlayer) > 0 {
			p.t.Error("an empty seat with nothing to save is kept")
		}
	})
}

func TestWhatCouldNotBeReadIsNeverSavedOver(t *testing.T) {
	for _, kind := range []Kind{{}, {Shared: true}} {
		inProcess(t, kind, func(p process) {
			p.put("precious")
			p.Down.Store(true)
			o := p.occupy()
			o.save("stand-in")
			p.Down.Store(false)
			o.save("stand-in, changed")
			p.expect("precious")
			o.save("stand-in, changed again")
			p.expect("precious")

			if status := o.Status(); o.openErr == nil || !status.Unread || !status.Replaced || string(o.Adopt()) != "precious" {
				p.t.Fatalf("opening gave %v, and the status is %+v", o.openErr, status)
			}
			o.save("precious, changed")
			p.expect("precious, changed")
		})
	}
}

func TestWhatWasMadeInAnOutageIsKeptIfNothingWouldBeLost(t *testing.T) {
	for _, stored := range []string{"", "spent"} {
		inProcess(t, Kind{Spent: func(data []byte) bool { return string(data) == "spent" }}, func(p process) {
			p.put(stored)
			p.Down.Store(true)
			o := p.occupy()
			o.save("new")
			o.leave()
			p.Down.Store(false)
			p.expect("new")
		})
	}
}

func TestAWriteThatWasCommittedUnheardIsNoConflict(t *testing.T) {
	inProcess(t, Kind{}, func(p process) {
		o := p.occupy()
		p.Unheard.Store(true)
		o.save("one")
		p.Unheard.Store(false)
		o.save("two")
		p.expect("two")
		if status := o.Status(); status.Replaced || status.Problem != nil {
			p.t.Errorf("the status is %+v", status)
		}
	})
}

func TestAFailedWriteDoesNotWinOverAnothersSave(t *testing.T) {
	inProcess(t, Kind{}, func(p process) {
		o := p.occupy()
		p.Down.Store(true)
		o.save("ours")
		p.put("theirs")
		p.Down.Store(false)
		p.expect("theirs")
		if status := o.Status(); !status.Replaced || status.Unread {
			p.t.Errorf("the status is %+v", status)
		}
	})
}

func TestASharedDocumentIsWatched(t *testing.T) {
	inProcess(t, Kind{Shared: true}, func(p process) {
		o := p.occupy()
		p.put("theirs")
		p.expect("theirs")
		if !o.Status().Replaced || string(o.Adopt()) != "theirs" {
			p.t.Errorf("the status is %+v", o.Status())
		}
	})
}

func TestARefusalIsReportedUntilASaveWorks(t *testing.T) {
	inProcess(t, Kind{Shared: true}, func(p process) {
		o := p.occupy()
		o.save(strings.Repeat("x", 101))
		p.expect("")
		if status := o.Status(); status.Saving || !fault.Is(status.Problem, fault.TooLarge) {
			p.t.Errorf("the status is %+v", status)
		}
		o.save("small")
		if p.expect("small"); o.Status().Problem != nil {
			p.t.Errorf("the status is still %+v", o.Status())
		}
	})
}

func TestClosingSaysWhatItCouldNotSave(t *testing.T) {
	inProcess(t, Kind{}, func(p process) {
		o := p.occupy()
		p.Down.Store(true)
		o.save("last")
		o.leave()
		if err := p.Close(p.t.Context()); !fault.Is(err, fault.Unavailable) {
			p.t.Errorf("closing gave %v", err)
		}
	})
}

func TestSaveSoonWaitsForTheBeatUnlessItsOccupantLeaves(t *testing.T) {
	inProcess(t, Kind{}, func(p process) {
		o := p.occupy()
		waiting := func() bool {
			synctest.Wait()
			return o.Status().Saving
		}
		time.Sleep(SaveBeat / 2)
		o.SaveSoon(func(context.Context) ([]byte, error) { return []byte("one"), nil })
		if !waiting() {
			p.t.Error("it was written before the beat")
		}
		if time.Sleep(SaveBeat / 2); waiting() {
			p.t.Error("it was not written on the beat")
		}
		o.SaveSoon(func(context.Context) ([]byte, error) { return []byte("two"), nil })
		if o.leave(); waiting() {
			p.t.Error("it was not written when its occupant left")
		}
		p.expect("two")
	})
}
