package sandboxapi

import (
	"time"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
)

const (
	// A page may have this many frames that it has not yet shown, so a slow one gets the newest and never a queue.
	framesInFlight = 5
	// Answers to its input may pass that window by a little, rather than wait a round trip.
	answersInFlight = framesInFlight + 3

	// While the engine has work, a frame is followed by this many times its own cost for the engine.
	engineShare     = 9
	longestFrameGap = 200 * time.Millisecond
)

// viewer is one page that shows a world. Only the world's goroutine touches its fields.
type viewer struct {
	page     string
	frames   chan []byte
	settings chan *settings

	viewport *checkedViewport
	next     frame // collects refusals and notices until it is sent
	held     life.Cells
	rule     *life.Rule // whose palette the page has
	window   live.Window

	stale   bool // the world has changed since the last frame
	waiting bool // the user has acted since the last frame
	sentAt  time.Time
	cost    time.Duration // of the last frame
}

// forward sends a frame, after any settings that were queued first: the page colours it by them.
func (v *viewer) forward(socket *wire.Socket[message], data []byte) error {
	select {
	case s := <-v.settings:
		if err := socket.Send(update{Settings: s}); err != nil {
			return err
		}
	default:
	}
	return socket.SendBinary(data)
}

// tell queues new settings in place of any not yet sent.
func (v *viewer) tell(s *settings) {
	select {
	case <-v.settings:
	default:
	}
	v.settings <- s
	v.waiting = true
}

// due says when the page should have its next frame, if it wants one and has room.
func (v *viewer) due(interval time.Duration, engineBusy bool) (time.Time, bool) {
	unshown := v.window.Unseen()
	switch {
	case v.viewport == nil, len(v.frames) == cap(v.frames):
		return time.Time{}, false
	case v.waiting && unshown < answersInFlight:
		return v.sentAt.Add(max(v.cost, shortestFrameGap/2)), true
	case !v.stale || unshown >= framesInFlight:
		return time.Time{}, false
	case engineBusy:
		interval = max(interval, min(engineShare*v.cost, longestFrameGap))
	}
	return v.sentAt.Add(max(interval, 2*v.cost)), true
}

// show queues a frame of the sandbox as it is now.
func (v *viewer) show(box *sandbox.Sandbox, notice storageNotice) error {
	began := time.Now()
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)

	f := v.next
	f.Header, f.Status, f.Storage = v.window.Next(), box.Status(), notice
	rule := box.Rule()
	newRule := v.rule == nil || *v.rule != rule
	if newRule {
		f.Palette = paletteOf(rule)
	}
	if view, visible := v.viewport.view(box); visible {
		f.Picture = e.picture(view, rule, box.Draw)
	}
	held := box.Held()
	if !held.Empty() && (newRule || !held.Equal(v.held)) {
		f.HeldPicture = e.picture(wholeView(held, heldSide), rule, life.NewWorld(rule, held).Draw)
	}
	data, err := e.finish(f)
	if err != nil {
		return err
	}
	v.frames <- data
	v.next, v.held, v.rule = frame{}, held, &rule
	v.stale, v.waiting, v.sentAt, v.cost = false, false, began, time.Since(began)
	return nil
}
