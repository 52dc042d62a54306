// Package survivalapi serves Survival: live runs, replays and puzzles over sockets, and
// the leaderboards over HTTP.
//
// One goroutine, a session, owns each live run and gives it its clock. It never
// waits for storage while the run plays: it hands snapshots to a [live.Saver].
package survivalapi

import (
	"context"
	"net/http"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/survival"
	"github.com/vivarium/vivarium/internal/survival/puzzle"
)

// DocumentName is the name that a player's run is stored under.
const DocumentName = "survival-run"

const (
	// storageTimeout bounds how long a player waits to hear that storage is down.
	storageTimeout = 5 * time.Second
	retryInterval  = time.Second
)

// Room is the Survival room.
type Room struct {
	store    *store.Store
	tuning   func() survival.Tuning
	seats    *live.Seats
	overload overload

	progress     *live.Repository[*puzzle.Progress]
	dailyPuzzles *live.Daily[puzzle.Puzzle]
}

// New returns the room. It asks for the tuning at the start of each run.
func New(st *store.Store, tuning func() survival.Tuning) *Room {
	return &Room{
		store: st, tuning: tuning, seats: live.NewSeats(st.Documents, live.Kind{Name: DocumentName, Spent: isSpent}),
		progress: &live.Repository[*puzzle.Progress]{
			Documents: st.Documents, Name: progressDocument, Noun: "your record of puzzles",
			New: puzzle.NewProgress, Decode: puzzle.DecodeProgress,
		},
		dailyPuzzles: &live.Daily[puzzle.Puzzle]{Noun: "a daily puzzle", Kept: dailyPuzzlesKept, Make: puzzle.Daily},
	}
}

// Routes adds the room's routes.
func (room *Room) Routes(mux *http.ServeMux) {
	mux.Handle("GET /api/survival/play", wire.Live(room.play))
	mux.Handle("GET /api/survival/scores", wire.Handler(room.leaderboard))
	mux.Handle("GET /api/survival/standings", wire.Handler(room.standings))
	mux.Handle("POST /api/survival/runs/{run}/name", wire.Handler(room.nameScore))
	mux.Handle("GET /api/survival/replays/{score}", wire.Handler(room.downloadReplay))
	mux.Handle("GET /api/survival/replays/{score}/watch", byAddress(room.watch))
	mux.Handle("GET /api/survival/replays/{score}/practice", byAddress(room.practise))
	mux.Handle("GET /api/survival/puzzles", wire.Handler(room.listPuzzles))
	mux.Handle("GET /api/survival/puzzles/{puzzle}/play", byAddress(room.tryPuzzle))
}

// byAddress serves a socket whose address says what to show. If that cannot be shown, connecting again would not help.
func byAddress(serve func(context.Context, *wire.Socket[Request], *http.Request) error) http.Handler {
	return wire.Live(func(ctx context.Context, socket *wire.Socket[Request], r *http.Request) error {
		err := serve(ctx, socket, r)
		if fault.Is(err, fault.Invalid) || fault.Is(err, fault.NotFound) {
			return wire.Final(err)
		}
		return err
	})
}

// Fingerprint names the tuning under which new runs are ranked.
func (room *Room) Fingerprint() string { return room.tuning().Fingerprint() }

// Close saves the runs that are still in memory.
func (room *Room) Close(ctx context.Context) error { return room.seats.Close(ctx) }
