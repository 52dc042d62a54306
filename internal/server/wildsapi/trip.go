package wildsapi

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/physics"
	"github.com/vivarium/vivarium/internal/server/metrics"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

const (
	stepsPerFrame = 2
	frameTime     = stepsPerFrame * time.Second / physics.StepsPerSecond

	// The world waits for a page that is this many steps behind. So a hidden tab or a stalled
	// link neither builds a queue of frames nor leaves a creature to freeze unwatched.
	mostUnseen = physics.StepsPerSecond * 3 / 4

	mostKeys = 16 // more than ten fingers can hold
)

// trip is one page's creature outside. One goroutine owns it.
type trip struct {
	*view
	api      *API
	socket   *wire.Socket[Request]
	creature recruit

	held, tapped wilds.Keys // tapped keeps a key that came and went between two frames
	seen         int
	paused       bool
}

// play runs the trip that the address describes, from its bookmark if it was interrupted.
func (a *API) play(ctx context.Context, socket *wire.Socket[Request], r *http.Request) error {
	query := r.URL.Query()
	place, seed, err := parseDestination(query.Get("place"), query.Get("seed"))
	if err != nil {
		return err
	}
	creature, err := a.recruit(ctx, query.Get("creature"))
	if fault.Is(err, fault.Invalid) {
		return fault.New(fault.Forbidden, "%w", err) // so that the page stops trying
	}
	if err != nil {
		return err
	}
	ctx, leave := a.seats.take(ctx, wire.Player(ctx))
	defer leave()

	world := wilds.New(place, seed, creature.anatomy, creature.bindings)
	shelf := bookmarks{a.store, wire.Player(ctx), tripName(creature.id, place, seed, query.Get("trip"))}
	if err := shelf.resume(ctx, world); err != nil {
		return err
	}
	defer shelf.keep(ctx, world)

	t := &trip{view: newView(world), api: a, socket: socket, creature: creature, seen: world.Steps}
	if err := socket.Send(Update{Scene: t.scene(creature.name), Controls: controlsOf(creature), Frame: t.frame()}); err != nil {
		return err
	}
	return t.run(ctx)
}

// parseDestination refuses with NotFound, so that the page does not try the same address again.
func parseDestination(name, seedText string) (place wilds.Place, seed uint64, err error) {
	if place = wilds.Range; name != string(wilds.Range) {
		if place, err = wilds.ParseChallenge(name); err != nil {
			return "", 0, fault.New(fault.NotFound, "%w", err)
		}
	}
	if seed, err = strconv.ParseUint(seedText, 10, 64); err != nil {
		return "", 0, fault.New(fault.NotFound, "the seed must be a whole number, not %q", seedText)
	}
	return place, seed, nil
}

func (t *trip) run(ctx context.Context) error {
	clock := time.NewTicker(frameTime)
	defer clock.Stop()
	for t.world.Outcome == nil {
		var err error
		select {
		case <-ctx.Done():
			err = context.Cause(ctx)
		case request := <-t.socket.Incoming:
			err = t.obey(ctx, request)
		case due := <-clock.C:
			err = t.tick(ctx, due)
		}
		if err != nil {
			return err
		}
	}
	return t.finish(ctx)
}

func (t *trip) obey(ctx context.Context, request Request) error {
	t.seen = max(t.seen, request.Seen)
	if request.Keys != nil {
		t.hold(*request.Keys)
	}
	if request.Paused != nil {
		t.paused = *request.Paused
	}
	if !request.Rebind {
		return nil
	}
	saved, err := t.api.recruit(ctx, strconv.Itoa(t.creature.id))
	if err != nil {
		return t.warn(ctx, "The new keys are not in use", err)
	}
	t.creature.bindings = saved.bindings
	t.world.Rebind(saved.bindings)
	return t.socket.Send(Update{Controls: controlsOf(t.creature)})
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
	if t.paused || t.world.Steps-t.seen > mostUnseen {
		return nil
	}
	metrics.Tick("wilds", time.Since(due))
	for range stepsPerFrame {
		t.hold(t.held)
		events := t.step(t.tapped)
		t.tapped = t.tapped[:0]
		for _, event := range events {
			if event.Kind != wilds.Caught {
				continue
			}
			if err := t.pen(ctx, t.world.Animals[event.Animal]); err != nil {
				return err
			}
		}
	}
	return t.socket.Send(Update{Frame: t.frame()})
}

// pen puts a catch in the lab, or back on the ground if the lab cannot take it.
func (t *trip) pen(ctx context.Context, caught *wilds.Animal) error {
	species := string(caught.Species)
	command := lab.Capture{Name: strings.ToUpper(species[:1]) + species[1:], Genome: caught.Anatomy.Genome}
	l, outcome, err := t.api.labs.Apply(ctx, wire.Player(ctx), command)
	if err != nil {
		t.world.PutBack(caught)
		return t.warn(ctx, "The "+species+" is still here", err)
	}
	penned, err := l.Unsealed(outcome.Creature)
	if err != nil {
		return err
	}
	news := append([]string{}, outcome.Changes...)
	return t.socket.Send(Update{Catch: &Catch{penned.ID, penned.Name, caught.Anatomy.SVG(), caught.Anatomy.Traits, news}})
}

// finish records a solution before telling of it. It then waits for
// the page to leave, since a page reconnects when the server hangs up.
func (t *trip) finish(ctx context.Context) error {
	result := &Result{Outcome: *t.world.Outcome}
	if result.Ending == wilds.Solved {
		record := lab.RecordChallenge{Challenge: string(t.world.Place), Creature: t.creature.name, Seconds: result.Seconds}
		if l, _, err := t.api.labs.Apply(ctx, wire.Player(ctx), record); err == nil {
			result.Best = new(l.Wilds[record.Challenge])
		} else if err := t.warn(ctx, "Your time was not saved", err); err != nil {
			return err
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
