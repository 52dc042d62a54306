// Package labapi serves the Lab over plain HTTP.
//
// A command names the revision of the lab that the page was showing, and is refused if
// that is no longer the latest. So two tabs, or two servers, never overwrite each other.
package labapi

import (
	"context"
	"net/http"
	"strconv"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/classwork"
	"github.com/vivarium/vivarium/internal/server/labs"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store"
)

// maxMessage has room for a DNA file in base 64.
const maxMessage = 2 << 20

// API is the Lab's routes.
type API struct {
	labs      *labs.Repository
	workbooks classwork.Workbooks
	jobs      *live.Scheduler
}

// New returns the Lab of the labs in a store.
func New(st *store.Store, jobs *live.Scheduler) *API {
	return &API{labs.New(st), classwork.Workbooks{Store: st.Classes}, jobs}
}

// Routes adds the Lab's routes, which are private to the bundled page. Each request is a job.
func (a *API) Routes(mux *http.ServeMux) {
	schedule := func(pattern string, memory int64, handler wire.Handler) {
		handler = a.jobs.Handle(live.Job{Kind: "lab", Memory: memory}, handler)
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			handler.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), workKey{}, r.URL.Query().Get("work"))))
		})
	}
	handle := func(pattern string, handler wire.Handler) { schedule(pattern, labs.JobMemory, handler) }
	handle("GET /api/lab", a.state)
	handle("GET /api/lab/reference", reference)
	handle("GET /api/lab/key", teachersKey)
	handle("GET /api/lab/file", a.exportLab)
	handle("POST /api/lab/file", a.importLab)
	handle("GET /api/lab/dna", a.exportDNA)
	schedule("GET /api/lab/csv", csvMemory, a.exportCSV)
	for name, command := range a.commands() {
		schedule("POST /api/lab/do/"+name, command.memory, command.handler)
	}
	for name, question := range a.questions() {
		schedule("POST /api/lab/ask/"+name, question.memory, question.handler)
	}
}

// number reads a whole number from the query string.
func number(name, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fault.New(fault.Invalid, "the %s must be a whole number, not %q", name, text)
	}
	return n, nil
}
