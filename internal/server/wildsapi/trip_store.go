package wildsapi

import (
	"context"
	"errors"
	"math"
	"strconv"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/wilds"
)

// mostStoreCalls is more than a player can cause, and bounds what a script can.
const mostStoreCalls = 8

// A storeCall goes to the store on a goroutine of its own, so that the world never waits for
// the database. It returns what the trip's goroutine is to do with the answer.
type storeCall func(context.Context) (then func() error)

// enqueue runs store calls one at a time, in order. A catch is kept even if its page has left.
func (t *trip) enqueue(ctx context.Context, call storeCall) {
	if t.storeCalls = append(t.storeCalls, call); len(t.storeCalls) == 1 {
		t.startStoreCall(ctx)
	}
}

func (t *trip) startStoreCall(ctx context.Context) {
	call := t.storeCalls[0]
	go func() {
		var then func() error
		if err := wire.Contain(func() error { then = call(context.WithoutCancel(ctx)); return nil }); err != nil {
			then = func() error { return err }
		}
		t.answers <- then
	}()
}

func (t *trip) finishStoreCall(ctx context.Context, then func() error) error {
	if t.storeCalls = t.storeCalls[1:]; len(t.storeCalls) > 0 {
		t.startStoreCall(ctx)
	}
	err := then()
	t.bookmark()
	return err
}

func (t *trip) awaitStoreCalls(ctx context.Context) (err error) {
	for len(t.storeCalls) > 0 {
		err = errors.Join(err, t.finishStoreCall(ctx, <-t.answers))
	}
	return err
}

// rebind takes up the bindings that have just been saved.
func (t *trip) rebind(ctx context.Context) func() error {
	saved, err := t.api.findCreature(ctx, "", strconv.Itoa(t.creature.id))
	return func() error {
		if err != nil {
			return t.warn(ctx, "The new keys are not in use", err)
		}
		t.creature.bindings = saved.bindings
		t.world.Rebind(saved.bindings)
		return t.socket.Send(Update{Controls: controlsOf(t.creature)})
	}
}

// pen sends a catch home, or puts it back on the ground if there is no room for it there.
func (t *trip) pen(caught *wilds.Animal) storeCall {
	return func(ctx context.Context) func() error {
		catch, err := t.home.keep(ctx, caught)
		return func() error {
			if err != nil {
				t.world.PutBack(caught)
				return t.warn(ctx, "The "+string(caught.Species)+" is still here", err)
			}
			t.enqueue(ctx, t.sight(caught, true))
			return t.socket.Send(Update{Catch: catch})
		}
	}
}

// meetAnimals notes in the bestiary each species that comes close, once a trip.
func (t *trip) meetAnimals(ctx context.Context) {
	const within = 6 // metres
	for _, wild := range t.world.Nearby {
		if !t.met[wild.Species] && math.Abs(wild.X()-t.world.Player.X()) < within {
			t.met[wild.Species] = true
			t.enqueue(ctx, t.sight(wild, false))
		}
	}
}

// sight says nothing of a failure: the player is told of an outage already, and will meet the species again.
func (t *trip) sight(animal *wilds.Animal, caught bool) storeCall {
	where := spelling.Capitalised(string(t.world.Land.PlaceAt(animal.X())))
	if e := t.creature.expedition; e != nil {
		where = e.Title
	}
	return func(ctx context.Context) func() error {
		_, _ = t.api.journals.Change(ctx, wire.Player(ctx), func(j *expedition.Journal) error {
			return live.SaveIf(j.Sight(animal.Species, where, caught))
		})
		return func() error { return nil }
	}
}
