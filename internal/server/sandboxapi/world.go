package sandboxapi

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
)

const (
	// The engine works this long between looks at the user's input.
	usualSlice = 30 * time.Millisecond
	inboxSize  = 64
)

// world is one player's sandbox, and the goroutine that owns it.
type world struct {
	room   *Room
	player string
	inbox  chan func()
	// interrupt ends a slice that is longer than usual, if one is under way.
	interrupt atomic.Pointer[context.CancelFunc]
	stop      context.CancelFunc
	ended     chan struct{}
	failure   error                      // may be read once ended is closed
	saver     atomic.Pointer[live.Saver] // nil until the stored world has been read
	memory    atomic.Int64               // as last counted in the room's
	searching chan struct{}              // full while a batch of soups runs, or rests

	// The room's lock guards these.
	visitors int
	retired  bool
	idle     *time.Timer

	// The rest is the goroutine's own.
	box     *sandbox.Sandbox
	setup   *setup
	viewers []*viewer
	pages   []pageAck
	unheard []sandbox.Notice // from before any page was here
	pacer   pacer
	slice   time.Duration
	storage storage
}

// post runs work on the world's goroutine, unless the world has ended.
func (w *world) post(work func()) {
	w.postQuietly(work)
	if interrupt := w.interrupt.Load(); interrupt != nil {
		(*interrupt)()
	}
}

// postQuietly is post for work that is not worth interrupting the engine for.
func (w *world) postQuietly(work func()) {
	select {
	case w.inbox <- work:
	case <-w.ended:
	}
}

// call runs work on the world's goroutine, and waits for it.
func (w *world) call(work func() error) error {
	done := make(chan error, 1)
	w.post(func() { done <- work() })
	select {
	case err := <-done:
		return err
	case <-w.ended:
		return fault.New(fault.Unavailable, "the Sandbox is restarting; try again")
	}
}

func (w *world) run(ctx context.Context, saver *live.Saver, opening *pattern.Pattern) error {
	defer w.account(0)
	if err := w.begin(ctx, saver, opening); err != nil {
		return err
	}
	var first func()
	for ctx.Err() == nil {
		if err := w.followStore(ctx); err != nil {
			return err
		}
		var wake alarm
		err := w.room.cores.share(ctx, func() (err error) {
			wake, err = w.turn(ctx, first)
			return err
		})
		if err != nil && ctx.Err() == nil {
			return err
		}
		first = w.sleep(ctx, wake)
	}
	for len(w.inbox) > 0 {
		(<-w.inbox)()
	}
	w.save()
	return nil
}

// alarm is the earliest of the times at which something is to be done.
type alarm struct{ at time.Time }

func (a *alarm) set(at time.Time) {
	if a.at.IsZero() || at.Before(a.at) {
		a.at = at
	}
}

// sleep waits for the alarm, or for work, which it returns.
func (w *world) sleep(ctx context.Context, wake alarm) func() {
	var rings <-chan time.Time
	if !wake.at.IsZero() {
		rings = time.After(time.Until(wake.at))
	}
	select {
	case work := <-w.inbox:
		return work
	case <-rings:
	case <-w.saver.Load().Changed():
	case <-ctx.Done():
	}
	return nil
}

// turn takes input, lets the engine work for a slice, and sends the frames that are due.
func (w *world) turn(ctx context.Context, first func()) (wake alarm, err error) {
	wasBusy := w.box.Busy()
	if first != nil {
		first()
	}
	// A step is taken before the commands that follow it.
	for n := len(w.inbox); n > 0 && (wasBusy || !w.box.Busy()); n-- {
		(<-w.inbox)()
	}

	running, speed := w.box.Running()
	if !running || len(w.viewers) == 0 {
		w.pacer = pacer{}
	} else if !w.box.Busy() {
		steps, next := w.pacer.due(time.Now(), speed)
		w.box.Schedule(steps)
		wake.set(next)
	}
	// The user's last action is shown before a slice could delay it, unless the slice is that action.
	if running {
		if err := w.publish(&wake); err != nil {
			return wake, err
		}
	}
	if w.box.Busy() && len(w.viewers) > 0 {
		w.work(ctx)
		wake.set(time.Now())
	}
	w.keepToBudget()
	w.saveIfDue(&wake)
	return wake, w.publish(&wake)
}

// work gives the engine one slice. A slice that gains no generation may have
// been spent on something that cannot be done in parts, so the next is twice as
// long; input then interrupts it.
func (w *world) work(ctx context.Context) {
	w.slice = max(w.slice, usualSlice)
	slice, cancel := context.WithTimeout(ctx, w.slice)
	defer cancel()
	if w.slice > usualSlice {
		w.interrupt.Store(&cancel)
		defer w.interrupt.Store(nil)
		if len(w.inbox) > 0 {
			return
		}
	}

	before, began := w.box.Generation(), time.Now()
	if err := w.box.Advance(slice); err != nil {
		w.warn(wire.Explain(ctx, err))
	}
	took := time.Since(began)
	if !w.box.Busy() || w.box.Generation().Cmp(before) != 0 {
		w.slice = usualSlice
	} else if took >= w.slice {
		w.slice = w.room.cores.limitSlice(2 * w.slice)
	}
	w.storage.noteRun()
	w.changed()
}

func (w *world) publish(wake *alarm) error {
	running, speed := w.box.Running()
	engineBusy := w.box.Busy() || running && speed == sandbox.FullSpeed
	for _, v := range w.viewers {
		at, wanted := v.due(w.setup.frameGap, engineBusy)
		switch {
		case !wanted:
		case time.Now().Before(at):
			wake.set(at)
		default:
			if err := v.show(w.box, w.storage.notice); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *world) changed() {
	for _, v := range w.viewers {
		v.stale = true
	}
}

func (w *world) warn(warnings ...string) {
	for _, text := range warnings {
		w.notify(sandbox.Notice{Text: text})
	}
}

func (w *world) notify(notices ...sandbox.Notice) {
	if len(w.viewers) == 0 {
		w.unheard = append(w.unheard, notices...)
	}
	for _, v := range w.viewers {
		v.next.Notices = append(v.next.Notices, notices...)
		v.stale = true
	}
}

// change does something to the sandbox on the user's behalf.
func (w *world) change(do func() error) error {
	err := do()
	w.notify(w.box.Notices()...)
	w.storage.noteEdit()
	w.changed()
	return err
}
