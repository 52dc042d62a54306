// Package wildsapi serves the Wilds: the camp, the expeditions' benches and the Controller
// over plain HTTP, and each trip over a WebSocket that sends artwork once and then only positions.
//
// In free play, creatures, bindings, records and catches live in the player's lab. Those of expeditions live in their journal.
package wildsapi

import (
	"context"
	"net/http"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/server/classwork"
	"github.com/vivarium/vivarium/internal/server/labs"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/wilds"
)

const requestLimit = 16 << 10

// API is the Wilds' routes.
type API struct {
	labs      *labs.Repository
	workbooks classwork.Workbooks
	journals  *live.Repository[*expedition.Journal]
	boards    *live.Repository[*expedition.Board]
	dailies   *live.Daily[expedition.Expedition]
	seats     *live.Seats
	jobs      *live.Scheduler
}

// New returns the Wilds of the labs in a store.
func New(st *store.Store, jobs *live.Scheduler) *API {
	return &API{
		labs:      labs.New(st),
		workbooks: classwork.Workbooks{Store: st.Classes},
		journals: &live.Repository[*expedition.Journal]{
			Documents: st.Documents, Name: journalDocument, Noun: "your record of expeditions",
			New: expedition.NewJournal, Decode: expedition.DecodeJournal,
		},
		boards: &live.Repository[*expedition.Board]{
			Documents: st.Documents, Name: boardDocument, Noun: "the daily top ten",
			New: expedition.NewBoard, Decode: expedition.DecodeBoard,
		},
		dailies: &live.Daily[expedition.Expedition]{Noun: "a daily expedition", Kept: expedition.DaysKept, Make: expedition.Daily},
		seats:   live.NewSeats(st.Documents, live.Kind{Name: bookmarkDocument}),
		jobs:    jobs,
	}
}

// Close saves the trips that are still in memory.
func (a *API) Close(ctx context.Context) error { return a.seats.Close(ctx) }

// Routes adds the Wilds to a server.
func (a *API) Routes(mux *http.ServeMux) {
	handle := func(method, path string, handler wire.Handler) {
		mux.Handle(method+" /api/wilds"+path, a.jobs.Handle(live.Job{Kind: "wilds", Memory: labs.JobMemory}, handler))
	}
	const bench = "/expeditions/{expedition}"
	handle("GET", "", a.camp)
	handle("GET", "/bestiary", a.bestiary)
	handle("POST", "/name", a.rename)
	handle("GET", "/expeditions", a.listExpeditions)
	handle("GET", bench, a.showBench)
	handle("POST", bench+"/move", a.order(move))
	handle("POST", bench+"/hint", a.order(hint))
	handle("POST", bench+"/start-over", a.order(startOver))
	handle("POST", bench+"/preview", a.preview)
	handle("GET", bench+"/creatures/{id}", a.specimen)
	for _, creature := range []string{"/creatures/{id}", bench + "/creatures/{id}"} {
		handle("GET", creature+"/controller", a.controller)
		handle("POST", creature+"/controller", a.bind)
		handle("POST", creature+"/match", a.match)
		handle("POST", creature+"/compare", a.compare)
	}
	mux.Handle("GET /api/wilds/trip", wire.Live(a.play))
}

func (a *API) camp(w http.ResponseWriter, r *http.Request) error {
	l, err := a.labs.Read(r.Context(), wire.Player(r.Context()))
	if err != nil {
		return err
	}
	camp := Camp{Creatures: []Candidate{}, Challenges: wilds.Challenges(), Records: l.Wilds}
	for _, c := range l.Creatures {
		// The Controller would give away the DNA of a problem's creature.
		if !l.Sealed(c.Study) {
			anatomy := wilds.Measure(c.Genome)
			camp.Creatures = append(camp.Creatures, Candidate{c.ID, c.Name, anatomy.SVG(), anatomy.Traits})
		}
	}
	return wire.WriteJSON(w, camp)
}
