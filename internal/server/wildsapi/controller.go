package wildsapi

import (
	"context"
	"net/http"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

func (a *API) controller(w http.ResponseWriter, r *http.Request) error {
	c, err := a.creatureIn(r)
	if err != nil {
		return err
	}
	view := Controller{
		Picture:  c.anatomy.SVG(),
		Bindings: c.bindings,
		Defaults: c.defaultBindings(),
		Keys:     wilds.BindableKeys(),
		Most:     c.mostBindings(),
	}
	for i, part := range c.anatomy.Parts {
		view.Parts = append(view.Parts, Proposal{part.Name, string(c.anatomy.Propose(i))})
	}
	return wire.WriteJSON(w, view)
}

// match says which parts each of some sequences activates, as they are being typed.
func (a *API) match(w http.ResponseWriter, r *http.Request) error {
	var typed []string
	if err := wire.ReadJSON(w, r, requestLimit, &typed); err != nil {
		return err
	}
	if len(typed) > creature.MaxBindings {
		return fault.New(fault.Invalid, "a creature can have at most %d bindings", creature.MaxBindings)
	}
	c, err := a.creatureIn(r)
	if err != nil {
		return err
	}
	matches := make([]Match, len(typed))
	for i, text := range typed {
		sequence, err := genetics.ParseDNA(text)
		if err != nil {
			matches[i].Error = err.Error()
		}
		matches[i].Parts, matches[i].Walks = partNames(c.anatomy, sequence), c.anatomy.Walks(sequence)
	}
	return wire.WriteJSON(w, matches)
}

func partNames(anatomy *wilds.Anatomy, sequence genetics.DNA) []string {
	return anatomy.Names(creature.SetOf(anatomy.Matching(sequence)...))
}

// compare lists sequences that some parts all hold, those in the fewest other parts first.
func (a *API) compare(w http.ResponseWriter, r *http.Request) error {
	const most = 3
	var names []string
	if err := wire.ReadJSON(w, r, requestLimit, &names); err != nil {
		return err
	}
	c, err := a.creatureIn(r)
	if err != nil {
		return err
	}
	wanted, all := c.anatomy.Named(names)
	if !all {
		return fault.New(fault.Invalid, "%s does not have all of those parts", c.name)
	}
	shared := []Shared{}
	for _, sharing := range c.anatomy.Sharings() {
		if sharing.Parts.Has(wanted) && len(shared) < most {
			found := Shared{Sequence: string(sharing.Sequence), Others: c.anatomy.Names(sharing.Parts &^ wanted)}
			if gene, ok := genetics.GeneOf(sharing.Sequence); ok {
				found.Gene = gene.String()
			}
			shared = append(shared, found)
		}
	}
	return wire.WriteJSON(w, shared)
}

func (a *API) bind(w http.ResponseWriter, r *http.Request) error {
	var typed []struct{ Key, Sequence string }
	if err := wire.ReadJSON(w, r, requestLimit, &typed); err != nil {
		return err
	}
	c, err := a.creatureIn(r)
	if err != nil {
		return err
	}
	var bindings []creature.Binding
	for i, row := range typed {
		sequence, err := genetics.ParseDNA(row.Sequence)
		if err != nil {
			return fault.New(fault.Invalid, "binding %d: %w", i+1, err)
		}
		bindings = append(bindings, creature.Binding{Key: row.Key, Sequence: sequence})
	}
	if err := c.anatomy.CheckBindings(bindings, c.mostBindings()); err != nil {
		return err
	}
	if err := a.saveBindings(r.Context(), c, bindings); err != nil {
		return err
	}
	return wire.WriteJSON(w, bindings)
}

func (a *API) saveBindings(ctx context.Context, c tripCreature, bindings []creature.Binding) (err error) {
	if c.expedition == nil {
		_, _, err = a.labs.Apply(ctx, wire.Player(ctx), lab.SaveBindings{Creature: c.id, Bindings: bindings})
		return err
	}
	_, err = a.changeAttempt(ctx, nameOf(c.expedition), func(j *expedition.Journal, e *expedition.Expedition) error {
		j.Bind(e, c.id, bindings)
		return nil
	})
	return err
}
