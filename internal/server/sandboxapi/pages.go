package sandboxapi

import (
	"context"
	"net/http"
	"slices"

	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// We remember this many pages' last commands, so that one that reconnects repeats none.
const pagesRemembered = 32

type pageAck struct {
	page string
	seq  int
}

// watch connects a page to its player's world.
func (r *Room) watch(ctx context.Context, socket *wire.Socket[message], request *http.Request) error {
	w, err := r.enter(wire.Player(ctx))
	if err != nil {
		return err
	}
	defer r.leave(w)
	if saver := w.saver.Load(); saver != nil {
		saver.Refresh(ctx) // a new page must not be shown a world that has since been replaced
	}
	v := &viewer{
		page:     request.URL.Query().Get("page"),
		frames:   make(chan []byte, answersInFlight),
		settings: make(chan *settings, 1),
	}
	w.post(func() { w.admit(v) })
	defer w.post(func() { w.dismiss(v) })
	requests := newRequests(w, socket)
	defer requests.close()

	for {
		select {
		case <-ctx.Done():
			return nil
		case <-w.ended:
			return w.failure
		case m := <-socket.Incoming:
			if err = requests.receive(ctx, m); err == nil {
				err = w.receive(v, m)
			}
		case s := <-v.settings:
			err = socket.Send(update{Settings: s})
		case data := <-v.frames:
			err = v.forward(socket, data)
		}
		if err != nil {
			return err
		}
	}
}

func (w *world) admit(v *viewer) {
	if i := slices.IndexFunc(w.pages, func(m pageAck) bool { return m.page == v.page }); i >= 0 {
		v.window.Ack = w.pages[i].seq
	}
	// A page that has reconnected may be here already, on a socket not yet known to be dead.
	for _, old := range w.viewers {
		if old.page == v.page {
			v.window.Ack = old.window.Ack
		}
	}
	v.next.Notices, w.unheard = w.unheard, nil
	v.tell(w.setup.page)
	w.viewers = append(w.viewers, v)
}

func (w *world) dismiss(v *viewer) {
	w.viewers = slices.DeleteFunc(w.viewers, func(other *viewer) bool { return other == v })
	w.pages = slices.Insert(w.pages[:min(len(w.pages), pagesRemembered-1)], 0, pageAck{v.page, v.window.Ack})
	_ = w.box.Apply(sandbox.Command{Op: sandbox.Lift}) // it cannot be refused
	if len(w.viewers) > 0 {
		return
	}
	w.save() // at once, since the page may come back to another process
	if w.room.Public {
		w.box.Trim()
	}
}

// receive passes on one of a page's messages. It is called from the page's own goroutine.
func (w *world) receive(v *viewer, m message) error {
	if m.View != nil {
		viewport, err := m.View.check()
		if err != nil {
			return err
		}
		w.post(func() { v.viewport, v.waiting = viewport, true })
	}
	if m.Command != nil {
		w.post(func() { w.apply(v, m.Seq, *m.Command) })
	}
	if m.Seen > 0 {
		w.postQuietly(func() { v.window.See(m.Seen) })
	}
	return nil
}

func (w *world) apply(v *viewer, seq int, command sandbox.Command) {
	v.waiting = true
	if !v.window.Take(seq) || command.Op == sandbox.Nothing {
		return
	}
	err := w.change(func() error { return w.box.Apply(command) })
	if err == nil || len(v.next.Refusals) >= inboxSize {
		return
	}
	if v.next.Refusals == nil {
		v.next.Refusals = map[int]string{}
	}
	v.next.Refusals[seq] = wire.Explain(context.Background(), err)
}
