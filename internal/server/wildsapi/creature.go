package wildsapi

import (
	"context"
	"net/http"
	"strconv"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

// tripCreature is a creature of a lab or of an expedition's pen, ready to go outside.
type tripCreature struct {
	id       int
	name     string
	anatomy  *wilds.Anatomy
	bindings []creature.Binding

	expedition *expedition.Expedition // nil for a lab's
	pen        *expedition.Pen
	try        int // that the pen is, in work for a class
}

func (c tripCreature) mostBindings() int {
	if c.expedition != nil {
		return c.expedition.Course.Bindings
	}
	return creature.MaxBindings
}

func (c tripCreature) defaultBindings() []creature.Binding {
	if c.expedition != nil {
		return c.expedition.Course.DefaultBindings(c.anatomy)
	}
	return c.anatomy.DefaultBindings()
}

func (a *API) creatureIn(r *http.Request) (tripCreature, error) {
	return a.findCreature(r.Context(), r.PathValue("expedition"), r.PathValue("id"))
}

// findCreature finds a creature in the pen of the named expedition, or with no name in the lab.
func (a *API) findCreature(ctx context.Context, expeditionName, id string) (tripCreature, error) {
	number, err := strconv.Atoi(id)
	switch {
	case err != nil:
		return tripCreature{}, fault.New(fault.NotFound, "that creature is not in the lab")
	case expeditionName != "":
		return a.creatureFromPen(ctx, expeditionName, number)
	}
	l, err := a.labs.Read(ctx, wire.Player(ctx))
	if err != nil {
		return tripCreature{}, err
	}
	c, err := l.Unsealed(number)
	if err != nil {
		return tripCreature{}, err
	}
	anatomy := wilds.Measure(c.Genome)
	return tripCreature{id: c.ID, name: c.Name, anatomy: anatomy, bindings: anatomy.WorkingBindings(c.Bindings)}, nil
}

func (a *API) creatureFromPen(ctx context.Context, expeditionName string, number int) (tripCreature, error) {
	at, pen, err := a.penOf(ctx, expeditionName)
	if err != nil {
		return tripCreature{}, err
	}
	c, err := pen.Creature(number)
	if err != nil {
		return tripCreature{}, err
	}
	anatomy := wilds.Measure(c.Genome).Laden()
	e, journal := at.expedition, at.journal
	return tripCreature{c.Number, c.Name, anatomy, journal.Bindings(e, c.Number, anatomy), e, pen, journal.Attempt(e).Try()}, nil
}
