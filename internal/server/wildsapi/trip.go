package wildsapi

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/physics"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/metrics"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

const (
	stepsPerFrame = 2
	frameTime     = stepsPerFrame * time.Second / physics.StepsPerSecond

	// The world waits for a page that is this many frames behind, so that
	// a hidden tab or a stalled link does not leave a creature to freeze unwatched.
	frameWindow = int(time.Second * 3 / 4 / frameTime)

	mostKeys = 16 // more than ten fingers can hold
)

// trip is one page's creature outside. One goroutine owns it.
type trip struct {
	*view
	api      *API
	socket   *wire.Socket[Request]
	window   live.Window
	name     string
	reusable bool // its address has no token, and so serves for one trip after another
	creature tripCreature
	home     home
	met      map[wilds.Species]bool

	held, tapped wilds.Keys // tapped keeps a key that came and went between two frames
	paused       bool

	saver      *live.Saver
	others     wilds.Bookmarks // of the player's other trips
	bookmarked int             // the step of the last bookmark
	unsaved    bool
	storeCalls []storeCall // the first is under way
	answers    chan func() error
}

// play runs the trip that the address describes.
func (a *API) play(ctx context.Context, socket *wire.Socket[Request], r *http.Request) error {
	t := &trip{api: a, socket: socket, answers: make(chan func() error, 1), met: map[wilds.Species]bool{}}
	err := t.setOut(ctx, r.URL.Query())
	if fault.Is(err, fault.Invalid) || fault.Is(err, fault.NotFound) {
		return wire.Final(err)
	} else if err != nil {
		return err
	}
	return a.seats.Occupy(ctx, t.serve)
}

func (t *trip) setOut(ctx context.Context, query url.Values) (err error) {
	if t.creature, err = t.api.findCreature(ctx, query.Get("expedition"), query.Get("creature")); err != nil {
		return err
	}
	c := t.creature
	if c.expedition != nil {
		t.view, t.home = newView(c.pen.SetOut(c.anatomy, c.bindings)), penHome{t.api, c}
		return nil
	}
	place, seed, err := parseDestination(query.Get("place"), query.Get("seed"))
	if err != nil {
		return err
	}
	t.view, t.home = newView(wilds.New(place, seed, c.anatomy, c.bindings)), labHome{t.api, place, c}
	t.name, t.reusable = tripName(c.id, place, seed, query.Get("trip")), query.Get("trip") == ""
	return nil
}

// ranked reports whether the trip is a try at an expedition. One is played in
// one go and with one set of keys, so it has no bookmark and cannot be rebound.
func (t *trip) ranked() bool { return t.creature.expedition != nil }

func parseDestination(name, seedText string) (place wilds.Place, seed uint64, err error) {
	if place = wilds.Range; name != string(wilds.Range) {
		if place, err = wilds.ParseChallenge(name); err != nil {
			return "", 0, err
		}
	}
	if seed, err = strconv.ParseUint(seedText, 10, 64); err != nil {
		return "", 0, fault.New(fault.Invalid, "the seed must be a whole number, not %q", seedText)
	}
	return place, seed, nil
}

func (t *trip) serve(ctx context.Context, saver *live.Saver) error {
	t.saver = saver
	if err := t.resume(ctx); err != nil {
		return err
	}
	t.bookmarked = t.world.Steps
	if err := t.show(Update{Scene: t.scene(t.creature.name), Controls: controlsOf(t.creature)}); err != nil {
		return err
	}
	err := errors.Join(t.run(ctx), t.awaitStoreCalls(ctx))
	t.bookmark()
	if err != nil {
		return err
	}
	return t.finish(ctx)
}

func (t *trip) run(ctx context.Context) (err error) {
	clock := time.NewTicker(frameTime)
	defer clock.Stop()
	for err == nil && t.world.Outcome == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case request := <-t.socket.Incoming:
			t.obey(ctx, request)
		case due := <-clock.C:
			err = t.tick(ctx, due)
		case then := <-t.answers:
			err = t.finishStoreCall(ctx, then)
		case <-t.saver.Changed():
			err = t.noteStorage()
		}
	}
	return err
}

func (t *trip) obey(ctx context.Context, request Request) {
	t.window.See(request.Seen)
	if request.Keys != nil {
		t.hold(*request.Keys)
	}
	if request.Paused != nil {
		t.paused = *request.Paused
	}
	if request.Rebind && !t.ranked() && len(t.storeCalls) < mostStoreCalls {
		t.enqueue(ctx, t.rebind)
	}
}

func (t *trip) hold(keys wilds.Keys) {
	t.held = keys[:min(len(keys), mostKeys)]
	for _, key := range t.held {
		if len(t.tapped) < mostKeys && !slices.Contains(t.tapped, key) {
			t.tapped = append(t.tapped, key)
		}
	}
}

func (t *trip) tick(ctx context.Context, due time.Time) error {
	if t.paused || t.window.Unseen() > frameWindow {
		return nil
	}
	metrics.Tick("wilds", time.Since(due))
	for range stepsPerFrame {
		t.hold(t.held)
		events := t.step(t.tapped)
		t.tapped = t.tapped[:0]
		for _, event := range events {
			if event.Kind == wilds.Caught {
				t.enqueue(ctx, t.pen(t.world.Animals[event.Animal]))
			}
		}
	}
	t.meetAnimals(ctx)
	if t.world.Steps-t.bookmarked >= stepsPerBookmark {
		t.bookmark()
	}
	return t.show(Update{})
}

// show sends an update, with the next frame.
func (t *trip) show(update Update) error {
	update.Frame = t.frame()
	update.Frame.Header = t.window.Next()
	return t.socket.Send(update)
}

// finish records a solution before telling of it. It then waits for
// the page to leave, since a page reconnects when the server hangs up.
func (t *trip) finish(ctx context.Context) error {
	result := &Result{Outcome: *t.world.Outcome}
	if !t.ranked() {
		result.Hint = result.Trouble.Hint(t.creature.anatomy.Traits)
	}
	if result.Ending == wilds.Solved {
		if err := t.home.record(ctx, result); err != nil {
			if err := t.warn(ctx, "Your time was not saved", err); err != nil {
				return err
			}
		}
	}
	if err := t.socket.Send(Update{Result: result}); err != nil {
		return err
	}
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-t.socket.Incoming:
		}
	}
}

func (t *trip) warn(ctx context.Context, what string, why error) error {
	return t.socket.Send(Update{Warning: what + ": " + wire.Explain(ctx, why) + "."})
}
