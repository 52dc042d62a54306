package classapi

import (
	"context"
	"net/http"
	"time"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/population"
	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/server/labs"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// Place is a class as one of its pupils sees it.
type Place struct {
	Class string           `json:"class"`
	Pupil class.Pupil      `json:"pupil"`
	Work  []class.Standing `json:"work"`
}

func (a API) places(w http.ResponseWriter, r *http.Request) error {
	rosters, err := a.Store.Places(r.Context(), wire.Player(r.Context()))
	if err != nil {
		return err
	}
	places := make([]Place, len(rosters))
	for i, roster := range rosters {
		places[i] = Place{roster.Class.Name, roster.Pupils[0], roster.Standings(roster.Pupils[0].ID)}
	}
	return wire.WriteJSON(w, places)
}

// Joining asks for a place in a class.
type Joining struct {
	Code string `json:"code"`
	Name string `json:"name"`
}

func (a API) join(w http.ResponseWriter, r *http.Request) error {
	ctx := r.Context()
	return withBody(w, r, func(j Joining) error {
		name, err := class.CheckNickname(j.Name)
		if err != nil {
			return err
		}
		return done(w, codes.Try(ctx, j.Code, func(code string) error {
			c, err := a.Store.OfCode(ctx, codes.Hash(code))
			if err != nil {
				return err
			}
			if c.ID == "" {
				return fault.New(fault.NotFound, "no class has that code; check it, and try again")
			}
			return a.Store.Join(ctx, c.ID, wire.Player(ctx), class.Pupil{ID: newID(), Name: name})
		}))
	})
}

func (a API) takePlace(w http.ResponseWriter, r *http.Request) error {
	ctx := r.Context()
	return withBody(w, r, func(typed Code) error {
		return done(w, codes.Try(ctx, typed.Code, func(code string) error { return a.Store.TakePlace(ctx, codes.Hash(code), wire.Player(ctx)) }))
	})
}

// desk is polled, so it leaves the bench unread.
func (a API) desk(w http.ResponseWriter, r *http.Request) error {
	workbook, err := a.workbooks().OpenWithoutBench(r.Context(), r.PathValue("task"))
	if err != nil {
		return err
	}
	return wire.WriteJSON(w, workbook.Desk())
}

// pupil serves a change to the player's work on a task. It answers with how that work then stands.
func (a API) pupil(change func(http.ResponseWriter, *http.Request, *class.Workbook) error) wire.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		workbook, err := a.workbooks().Open(r.Context(), r.PathValue("task"))
		if err == nil {
			err = change(w, r, workbook)
		}
		if err != nil {
			return err
		}
		return wire.WriteJSON(w, workbook.Desk())
	}
}

// Hand asks for the teacher's help, or no longer.
type Hand struct {
	Raised bool `json:"raised"`
}

func (a API) ask(w http.ResponseWriter, r *http.Request, workbook *class.Workbook) error {
	return withBody(w, r, func(hand Hand) error {
		workbook.Asking = hand.Raised
		return a.Store.SaveAsking(r.Context(), workbook)
	})
}

// Answers is one try at a task's questions.
type Answers struct {
	Try     int      `json:"try"`
	Answers []string `json:"answers"`
}

func (a API) answer(w http.ResponseWriter, r *http.Request, workbook *class.Workbook) error {
	return withBody(w, r, func(given Answers) error {
		handIn, err := workbook.Answer(given.Try, given.Answers, time.Now())
		if err != nil {
			return err
		}
		return a.workbooks().HandIn(r.Context(), workbook, &handIn)
	})
}

// Watched says how far a population has been played. The server breeds it again, so no line can be made up.
type Watched struct {
	Experiment lab.Experiment `json:"experiment"`
	Generation int            `json:"generation"`
}

func (a API) watch(w http.ResponseWriter, r *http.Request, workbook *class.Workbook) error {
	ctx := r.Context()
	breed := func(e lab.Experiment) (line population.Line, err error) {
		err = a.Jobs.Do(ctx, live.Job{Kind: "class", Memory: labs.RunMemory}, func(ctx context.Context) error {
			line, err = e.FirstLine(ctx)
			return err
		})
		return line, err
	}
	return withBody(w, r, func(watched Watched) error {
		handIn, err := workbook.Watch(watched.Experiment, watched.Generation, time.Now(), breed)
		if err != nil {
			return err
		}
		if err := a.Store.SaveRun(ctx, workbook); err != nil {
			return err
		}
		return a.workbooks().HandIn(ctx, workbook, handIn)
	})
}
