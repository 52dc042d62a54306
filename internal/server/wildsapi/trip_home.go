package wildsapi

import (
	"context"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/wilds"
)

// A home is where a trip's creature came from, and so where its catches and its result go.
type home interface {
	keep(ctx context.Context, caught *wilds.Animal) (*Catch, error)
	// record saves a solved trip, and adds to its result how it stands.
	record(ctx context.Context, result *Result) error
}

type labHome struct {
	api      *API
	place    wilds.Place
	creature tripCreature
}

func (h labHome) keep(ctx context.Context, caught *wilds.Animal) (*Catch, error) {
	command := lab.Capture{Name: spelling.Capitalised(string(caught.Species)), Genome: caught.Anatomy.Genome}
	l, outcome, err := h.api.labs.Apply(ctx, wire.Player(ctx), command)
	if err != nil {
		return nil, err
	}
	penned, err := l.Unsealed(outcome.Creature)
	if err != nil {
		return nil, err
	}
	return &Catch{penned.ID, penned.Name, caught.Anatomy.SVG(), caught.Anatomy.Traits, append([]string{}, outcome.Changes...)}, nil
}

func (h labHome) record(ctx context.Context, result *Result) error {
	record := lab.RecordChallenge{Challenge: string(h.place), Creature: h.creature.name, Seconds: result.Seconds}
	l, _, err := h.api.labs.Apply(ctx, wire.Player(ctx), record)
	if err == nil {
		result.Best = new(l.Wilds[record.Challenge])
	}
	return err
}

// penHome counts the moves that were made when its creature set out.
type penHome struct {
	api      *API
	creature tripCreature
}

func (h penHome) keep(ctx context.Context, caught *wilds.Animal) (*Catch, error) {
	var made []expedition.Creature
	_, err := h.api.changeAttempt(ctx, nameOf(h.creature.expedition), func(j *expedition.Journal, e *expedition.Expedition) (err error) {
		made, err = j.Take(e, expedition.Step{Tool: expedition.Catch, Stretch: caught.Stretch})
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Catch{made[0].Number, made[0].Name, caught.Anatomy.SVG(), caught.Anatomy.Traits, []string{}}, nil
}

func (h penHome) record(ctx context.Context, result *Result) error {
	e, player := h.creature.expedition, wire.Player(ctx)
	crossing := expedition.Crossing{
		Result:   expedition.Result{Moves: h.creature.pen.Moves(), Seconds: result.Seconds},
		Creature: h.creature.name, Genome: h.creature.anatomy.Genome,
	}
	at, err := h.api.changeAttempt(ctx, nameOf(e), func(j *expedition.Journal, e *expedition.Expedition) error {
		j.Record(e, crossing)
		return nil
	})
	if err != nil {
		return err
	}
	result.Standing = &Standing{crossing.Result, e.MedalFor(crossing.Moves)}
	if e.Task != "" {
		return h.api.workbooks.Finish(ctx, e.Task, h.creature.try, crossing.Moves)
	}
	if e.Day != live.Today() {
		return nil
	}
	entry := expedition.Entry{Result: crossing.Result, Player: player, Name: at.journal.Name}
	_, err = h.api.boards.Change(ctx, boardOwner, func(b *expedition.Board) error { return live.SaveIf(b.Enter(e.Day, entry)) })
	return err
}
