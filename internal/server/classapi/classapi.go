// Package classapi serves the teacher's page and the pupil's. The work itself is done in the Lab or the Wilds.
//
// A teacher is whoever has a class's secret, and a pupil is a player with a place in it. The pages
// ask again every second or so, and nothing is kept in memory, so any process can answer.
package classapi

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/server/classwork"
	"github.com/vivarium/vivarium/internal/server/labs"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/classes"
)

const (
	requestLimit  = 128 << 10 // has room for a run's code
	day           = 24 * time.Hour
	sweepInterval = time.Hour
)

// API is the routes for classes.
type API struct {
	Store *classes.Store
	Jobs  *live.Scheduler
	// IdleDays is how long a class that nobody uses is kept, or 0 for ever.
	IdleDays int
	// Addresses lists where other computers can reach the server, given a request that has reached it.
	Addresses func(*http.Request) []string
}

// Routes adds the routes, which are private to the bundled page. Those that only read
// and write the store are not jobs, so that the board never waits behind a class that is breeding.
func (a API) Routes(mux *http.ServeMux) {
	job := func(handler wire.Handler) wire.Handler {
		return a.Jobs.Handle(live.Job{Kind: "class", Memory: labs.JobMemory}, handler)
	}
	for pattern, handler := range map[string]wire.Handler{
		"GET /api/teach/offers":   offers,
		"POST /api/teach/classes": a.create,

		"GET /api/teach/class":                                a.teacher(a.board),
		"POST /api/teach/class":                               a.teacher(a.update),
		"POST /api/teach/class/delete":                        a.teacher(a.delete),
		"POST /api/teach/class/reuse":                         job(a.teacher(a.reuse)),
		"GET /api/teach/class/invitation":                     a.teacher(a.invitation),
		"GET /api/teach/class/gradebook":                      a.teacher(a.gradebook),
		"POST /api/teach/class/tasks":                         job(a.teacher(a.set)),
		"POST /api/teach/class/tasks/{task}":                  a.teacher(a.amend),
		"POST /api/teach/class/tasks/{task}/delete":           a.teacher(a.deleteTask),
		"GET /api/teach/class/tasks/{task}":                   job(a.teacher(a.findings)),
		"GET /api/teach/class/tasks/{task}/pupils/{id}":       job(a.teacher(a.report)),
		"POST /api/teach/class/tasks/{task}/pupils/{id}/seen": a.teacher(a.lowerHand),
		"POST /api/teach/class/pupils/{id}":                   a.teacher(a.rename),
		"POST /api/teach/class/pupils/{id}/delete":            a.teacher(a.remove),
		"POST /api/teach/class/pupils/{id}/place":             a.teacher(a.offerPlace),

		"GET /api/class":                     a.places,
		"POST /api/class/join":               a.join,
		"POST /api/class/place":              a.takePlace,
		"GET /api/class/work/{task}":         a.desk,
		"POST /api/class/work/{task}/ask":    a.pupil(a.ask),
		"POST /api/class/work/{task}/answer": job(a.pupil(a.answer)),
		"POST /api/class/work/{task}/watch":  a.pupil(a.watch),
	} {
		mux.Handle(pattern, handler)
	}
}

func (a API) workbooks() classwork.Workbooks { return classwork.Workbooks{Store: a.Store} }

// Run deletes idle classes, now and then, until ctx ends.
func (a API) Run(ctx context.Context) {
	for ticks := time.Tick(sweepInterval); a.IdleDays > 0; {
		// The store logs an outage, and the next sweep makes up for this one.
		if deleted, _ := a.Store.DeleteIdle(ctx, time.Now().AddDate(0, 0, -a.IdleDays)); deleted > 0 {
			slog.Info("deleted idle classes", "classes", deleted)
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// keepAlive counts a visit as use of a class. Twice a day is enough, and it may fail, as reading needs no write.
func (a API) keepAlive(ctx context.Context, c class.Class) {
	if time.Since(c.ActiveAt) > day/2 {
		_ = a.Store.Touch(ctx, c.ID)
	}
}

// newID names a class, a task or a pupil. It is no secret.
func newID() string {
	const length = 16
	return strings.ToLower(rand.Text()[:length])
}

// withBody reads a request's JSON, and then acts on it.
func withBody[T any](w http.ResponseWriter, r *http.Request, act func(T) error) error {
	var body T
	if err := wire.ReadJSON(w, r, requestLimit, &body); err != nil {
		return err
	}
	return act(body)
}

// await calls on the store, and meanwhile lets other jobs have the request's core.
func await[T any](ctx context.Context, call func() (T, error)) (value T, err error) {
	err = live.Wait(ctx, func() error {
		value, err = call()
		return err
	})
	return value, err
}

// reply answers with a value, unless there was an error.
func reply(w http.ResponseWriter, value any, err error) error {
	if err != nil {
		return err
	}
	return wire.WriteJSON(w, value)
}

func done(w http.ResponseWriter, err error) error { return reply(w, struct{}{}, err) }
