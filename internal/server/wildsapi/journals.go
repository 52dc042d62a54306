package wildsapi

import (
	"context"
	"strings"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// taskPrefix begins the name that the page has for an expedition that is set for a class.
const taskPrefix = "class-"

func nameOf(e *expedition.Expedition) string {
	if e.Task != "" {
		return taskPrefix + e.Task
	}
	return e.Name
}

// attempt is an expedition, and the journal that holds the player's work on it: their own, or one kept for a class.
type attempt struct {
	expedition *expedition.Expedition
	journal    *expedition.Journal
}

func (at attempt) pen() (*expedition.Pen, error) { return at.journal.Pen(at.expedition) }

func (a *API) findExpedition(name string) (*expedition.Expedition, error) {
	if day, daily := expedition.DayOf(name); daily {
		return a.dailies.Of(day)
	}
	return expedition.Find(name)
}

func (a *API) readAttempt(ctx context.Context, name string) (attempt, error) {
	if task, set := strings.CutPrefix(name, taskPrefix); set {
		_, camp, err := a.workbooks.OpenCamp(ctx, task)
		if err != nil {
			return attempt{}, err
		}
		return attempt{camp.Expedition, camp.Journal}, nil
	}
	e, err := a.findExpedition(name)
	if err != nil {
		return attempt{}, err
	}
	journal, err := a.journals.Read(ctx, wire.Player(ctx))
	return attempt{e, journal}, err
}

// changeAttempt edits the latest state of an attempt, and returns it once it is saved.
func (a *API) changeAttempt(ctx context.Context, name string, edit func(*expedition.Journal, *expedition.Expedition) error) (attempt, error) {
	if task, set := strings.CutPrefix(name, taskPrefix); set {
		workbook, camp, err := a.workbooks.OpenCamp(ctx, task)
		if err != nil {
			return attempt{}, err
		}
		if err := edit(camp.Journal, camp.Expedition); err != nil {
			return attempt{}, err
		}
		return attempt{camp.Expedition, camp.Journal}, a.workbooks.SaveCamp(ctx, workbook, camp)
	}
	e, err := a.findExpedition(name)
	if err != nil {
		return attempt{}, err
	}
	journal, err := a.journals.Change(ctx, wire.Player(ctx), func(j *expedition.Journal) error { return edit(j, e) })
	return attempt{e, journal}, err
}
