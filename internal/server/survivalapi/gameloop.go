package survivalapi

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/metrics"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
)

const (
	// frameWindow is how many frames may be unseen. Past it the page is sent
	// nothing until it catches up, and then only the newest.
	frameWindow = 12
	// A page that has seen nothing for this long has lost its connection,
	// whatever TCP thinks, and its player must not lose the run meanwhile.
	silenceLimit = 1500 * time.Millisecond
	// maxWaitingEvents bounds the flashes that are kept for a page that is behind.
	maxWaitingEvents = 64
)

// gameLoop is what runs, replays and puzzles share: a clock, and the flow of frames and forecasts to one page.
type gameLoop struct {
	socket *wire.Socket[Request]

	playing bool
	timer   *time.Timer
	due     time.Time

	window  live.Window
	blocked time.Time // since when the window has been full, or zero
	stale   bool      // the page has not been sent the latest state
	events  []Event
	frame   bytes.Buffer
	status  Status // the frame's, kept only to spare an allocation

	foresight foresight
	rested    time.Time // see throttled
}

func (room *Room) newGameLoop(ctx context.Context, socket *wire.Socket[Request]) gameLoop {
	room.overload.pages.Add(1)
	context.AfterFunc(ctx, func() { room.overload.pages.Add(-1) })
	stopped := func() *time.Timer {
		timer := time.NewTimer(time.Hour)
		timer.Stop()
		return timer
	}
	return gameLoop{socket: socket, timer: stopped(), foresight: foresight{overload: &room.overload, retry: stopped()}}
}

// picture is a board to show. Its parts are functions, since most turns of a loop send nothing.
type picture struct {
	grid    *colony.Grid // nil while there is none
	status  func() Status
	outlook func() survival.Outlook // nil where there is no foresight
}

func pictureOf(game *survival.Game, begun bool, unsaved string) picture {
	shown := picture{grid: game.Grid(), status: func() Status {
		status := describeGame(game)
		status.Begun, status.Unsaved = begun, unsaved
		return status
	}}
	if !game.Over() {
		shown.outlook = game.Outlook
	}
	return shown
}

// An activity is what a gameLoop drives, when it waits for nothing but its clock and its page.
type activity interface {
	picture() picture
	step(context.Context) error
	handle(context.Context, Request) error
}

func (g *gameLoop) drive(ctx context.Context, a activity) (err error) {
	for err == nil {
		if err = g.show(a.picture()); err != nil {
			break
		}
		select {
		case <-g.timer.C:
			err = a.step(ctx)
		case request := <-g.socket.Incoming:
			err = g.answer(ctx, request, a.handle)
		case <-g.foresight.retry.C:
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

// start makes the timer fire after one interval, unless it is running already.
func (g *gameLoop) start(interval time.Duration) {
	if !g.playing {
		g.playing, g.due = true, time.Now().Add(interval)
		g.timer.Reset(interval)
	}
}

func (g *gameLoop) stop() {
	g.playing, g.stale = false, true
	g.timer.Stop()
}

// tick answers the timer, and reports whether to play a generation.
func (g *gameLoop) tick(interval time.Duration) bool {
	now := time.Now()
	metrics.Tick("survival", now.Sub(g.due))
	g.foresight.overload.note(now.Sub(g.due))
	if !g.blocked.IsZero() && now.Sub(g.blocked) > silenceLimit {
		g.stop()
		return false
	}
	// After a stall the game skips the beats that it missed, rather than rush through
	// them. It keeps its own phase, or every run on the server would fall due together.
	g.due = g.due.Add(interval + max(now.Sub(g.due), 0).Truncate(interval))
	g.timer.Reset(g.due.Sub(now))
	g.stale = true
	return true
}

func (g *gameLoop) queue(events []survival.Event, width int) {
	for _, event := range events {
		if len(g.events) < maxWaitingEvents {
			g.events = append(g.events, describeEvent(event, width))
		}
	}
}

// accept notes a request, and reports whether there is more to do about it.
func (g *gameLoop) accept(request Request) bool {
	g.window.See(request.Seen)
	if request.Type == Aim {
		g.foresight.aimAt(request.Command)
	}
	isNew := g.window.Take(request.Seq)
	g.stale = g.stale || isNew
	return isNew
}

// answer has a new request handled, and tells the page if it is refused.
func (g *gameLoop) answer(ctx context.Context, request Request, handle func(context.Context, Request) error) error {
	if !g.accept(request) {
		return nil
	}
	err := handle(ctx, request)
	if fault.Is(err, fault.Invalid) && !wire.IsFinal(err) {
		return g.socket.Send(Message{Refusal: &Refusal{request.Seq, err.Error()}})
	}
	return err
}

func notARequest(request Request) error {
	return fault.New(fault.Invalid, "%.20q is not a request", request.Type)
}

// throttled does work that replays a run, and makes the page wait some times as long
// before the next, so that scrubbing cannot make live runs stutter.
func (g *gameLoop) throttled(work func() error) error {
	const rest = 3
	time.Sleep(time.Until(g.rested))
	began := time.Now()
	err := work()
	g.rested = time.Now().Add(rest * time.Since(began))
	return err
}

// introduce tells the page of another run, whose frames follow.
func (g *gameLoop) introduce(info *RunInfo) error {
	g.stop()
	g.events = nil
	return g.socket.Send(Message{Run: info})
}

// show sends a frame, or else a forecast, if the page lacks one and has room for it.
func (g *gameLoop) show(p picture) error {
	if g.window.Unseen() >= frameWindow {
		if g.blocked.IsZero() {
			g.blocked = time.Now()
		}
		return nil
	}
	g.blocked = time.Time{}
	var sight *Sight
	if p.outlook != nil && (g.stale || g.foresight.owed) {
		sight = g.foresight.look(p.outlook, g.stale, g.playing)
	}
	switch {
	case !g.stale && sight != nil:
		return g.socket.Send(Message{Sight: sight})
	case !g.stale || p.grid == nil:
		return nil
	}
	status := &g.status
	*status = p.status()
	status.Header, status.Playing, status.Events = g.window.Next(), g.playing, g.events
	status.Sight = cmp.Or(sight, status.Sight)
	if gap := g.foresight.overload.gap(); gap > usualGap {
		status.AimGap = int(gap.Milliseconds())
	}
	if err := encodeFrame(&g.frame, p.grid, status); err != nil {
		return err
	}
	g.stale, g.events = false, g.events[:0]
	return g.socket.SendBinary(g.frame.Bytes())
}
