package wildsapi

import (
	"context"
	"net/http"
	"strings"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/store/scores"
)

const (
	journalDocument = "expeditions"
	// The top tens are one document. Its owner is no player, since players' ids are hexadecimal.
	boardDocument, boardOwner = "expedition-board", "every player"
)

func (a *API) listExpeditions(w http.ResponseWriter, r *http.Request) error {
	journal, err := a.journals.Read(r.Context(), wire.Player(r.Context()))
	if err != nil {
		return err
	}
	daily, err := a.dailies.Of(live.Today())
	if err != nil {
		return err
	}
	list := Expeditions{Daily: cardOf(daily, journal.Attempt(daily))}
	for _, chapter := range expedition.Chapters() {
		offer := Chapter{Title: chapter.Title, Summary: chapter.Summary}
		for _, e := range chapter.Expeditions {
			offer.Expeditions = append(offer.Expeditions, cardOf(e, journal.Attempt(e)))
		}
		list.Chapters = append(list.Chapters, offer)
	}
	return wire.WriteJSON(w, list)
}

// penOf replays the player's attempt at an expedition.
func (a *API) penOf(ctx context.Context, name string) (attempt, *expedition.Pen, error) {
	at, err := a.readAttempt(ctx, name)
	if err != nil {
		return attempt{}, nil, err
	}
	pen, err := at.pen()
	return at, pen, err
}

func (a *API) showBench(w http.ResponseWriter, r *http.Request) error {
	at, pen, err := a.penOf(r.Context(), r.PathValue("expedition"))
	if err != nil {
		return err
	}
	return a.writeBench(w, r, at.journal, pen, 0)
}

// order serves a change to the player's attempt. The page hears of it only once it is saved.
func (a *API) order(change func(*expedition.Journal, *expedition.Expedition, Order) error) wire.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var order Order
		if err := wire.ReadJSON(w, r, requestLimit, &order); err != nil {
			return err
		}
		at, err := a.changeAttempt(r.Context(), r.PathValue("expedition"), func(j *expedition.Journal, e *expedition.Expedition) error {
			if versionOf(j.Attempt(e).Steps) != order.Version {
				return fault.New(fault.Conflict, "the pen had changed in another tab, so nothing was done")
			}
			return change(j, e, order)
		})
		if err != nil {
			return err
		}
		pen, err := at.pen()
		if err != nil {
			return err
		}
		return a.writeBench(w, r, at.journal, pen, len(pen.Steps))
	}
}

func move(j *expedition.Journal, e *expedition.Expedition, order Order) error {
	if order.Step == nil || order.Step.Tool == expedition.Catch {
		return fault.New(fault.Invalid, "a move needs a tool; an animal has to be caught on the course")
	}
	_, err := j.Take(e, *order.Step)
	return err
}

func startOver(j *expedition.Journal, e *expedition.Expedition, _ Order) error { return j.StartOver(e) }

func hint(j *expedition.Journal, e *expedition.Expedition, _ Order) error {
	j.AskHint(e)
	return nil
}

// rename sets the name that stands in the top tens, and answers with it as it was kept.
func (a *API) rename(w http.ResponseWriter, r *http.Request) error {
	var name string
	if err := wire.ReadJSON(w, r, requestLimit, &name); err != nil {
		return err
	}
	if name = strings.TrimSpace(name); spelling.IsBlank(name) {
		name = ""
	} else if err := scores.CheckName(name); err != nil {
		return err
	}
	ctx, player := r.Context(), wire.Player(r.Context())
	_, err := a.journals.Change(ctx, player, func(j *expedition.Journal) error {
		j.Name = name
		return nil
	})
	if err != nil {
		return err
	}
	if _, err = a.boards.Change(ctx, boardOwner, func(b *expedition.Board) error { return live.SaveIf(b.Rename(player, name)) }); err != nil {
		return err
	}
	return wire.WriteJSON(w, name)
}
