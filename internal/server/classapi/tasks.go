package classapi

import (
	"crypto/rand"
	"net/http"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/lab/problem"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// Menu is the work that can be set.
type Menu struct {
	Offers   []class.Offer `json:"offers"`
	MaxTries int           `json:"maxTries"`
}

func offers(w http.ResponseWriter, _ *http.Request) error {
	return wire.WriteJSON(w, Menu{class.Offers(), class.MaxTries})
}

func newTask(terms class.Terms) (class.Task, error) {
	var seed problem.Secret
	rand.Read(seed[:])
	return class.NewTask(newID(), terms, seed)
}

func (a API) set(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return withBody(w, r, func(terms class.Terms) error {
		task, err := newTask(terms)
		if err != nil {
			return err
		}
		return reply(w, task, live.Wait(r.Context(), func() error { return a.Store.AddTask(r.Context(), c.ID, task) }))
	})
}

func (a API) amend(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return withBody(w, r, func(amendment class.Amendment) error {
		return done(w, a.Store.AmendTask(r.Context(), c.ID, r.PathValue("task"), amendment))
	})
}

func (a API) deleteTask(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return done(w, a.Store.DeleteTask(r.Context(), c.ID, r.PathValue("task")))
}

func (a API) findings(w http.ResponseWriter, r *http.Request, c class.Class) error {
	var task class.Task
	var workbooks []class.Workbook
	err := live.Wait(r.Context(), func() (err error) {
		task, workbooks, err = a.Store.Workbooks(r.Context(), c.ID, r.PathValue("task"))
		return err
	})
	if err != nil {
		return err
	}
	return wire.WriteJSON(w, class.Gather(task, workbooks, r.URL.Query()["ignore"]))
}

func (a API) workbookIn(r *http.Request, c class.Class) (*class.Workbook, error) {
	slot := class.Slot{Pupil: r.PathValue("id"), Task: r.PathValue("task")}
	return await(r.Context(), func() (*class.Workbook, error) { return a.Store.Workbook(r.Context(), c.ID, slot) })
}

func (a API) report(w http.ResponseWriter, r *http.Request, c class.Class) error {
	workbook, err := a.workbookIn(r, c)
	if err != nil {
		return err
	}
	report, err := workbook.Report()
	return reply(w, report, err)
}

func (a API) lowerHand(w http.ResponseWriter, r *http.Request, c class.Class) error {
	workbook, err := a.workbookIn(r, c)
	if err != nil {
		return err
	}
	workbook.Asking = false
	return done(w, a.Store.SaveAsking(r.Context(), workbook))
}
