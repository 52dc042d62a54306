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

// recruit is a creature of a lab or of an expedition's pen, ready to go outside.
type recruit struct {
	id       int
	name     string
	anatomy  *wilds.Anatomy
	bindings []creature.Binding

	expedition *expedition.Expedition // nil for a lab's
	pen        *expedition.Pen
	try        int // that the pen is, in work for a class
}

func (c recruit) mostBindings() int {
	if c.expedition != nil {
		return c.expedition.Course.Bindings
	}
	return creature.MaxBindings
}

func (c recruit) defaultBindings() []creature.Binding {
	if c.expedition != nil {
		return c.expedition.Course.DefaultBindings(c.anatomy)
	}
	return c.anatomy.DefaultBindings()
}

func (a *API) recruitIn(r *http.Request) (recruit, error) {
	return a.recruit(r.Context(), r.PathValue("expedition"), r.PathValue("id"))
}

// recruit finds a creature in the pen of the named expedition, or with no name in the lab.
func (a *API) recruit(ctx context.Context, expeditionName, id string) (recruit, error) {
	number, err := strconv.Atoi(id)
	switch {
	case err != nil:
		return recruit{}, fault.New(fault.NotFound, "that creature is not in the lab")
	case expeditionName != "":
		return a.recruitFromPen(ctx, expeditionName, number)
	}
	l, err := a.labs.Read(ctx, wire.Player(ctx))
	if err != nil {
		return recruit{}, err
	}
	c, err := l.Unsealed(number)
	if err != nil {
		return recruit{}, err
	}
	anatomy := wilds.Measure(c.Genome)
	return recruit{id: c.ID, name: c.Name, anatomy: anatomy, bindings: anatomy.WorkingBindings(c.Bindings)}, nil
}

func (a *API) recruitFromPen(ctx context.Context, expeditionName string, number int) (recruit, error) {
	at, pen, err := a.penOf(ctx, expeditionName)
	if err != nil {
		return recruit{}, err
	}
	c, err := pen.Creature(number)
	if err != nil {
		return recruit{}, err
	}
	anatomy := wilds.Measure(c.Genome).Laden()
	e, journal := at.expedition, at.journal
	return recruit{c.Number, c.Name, anatomy, journal.Bindings(e, c.Number, anatomy), e, pen, journal.Attempt(e).Try()}, nil
}
