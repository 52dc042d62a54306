// Package sandboxapi serves the Sandbox. Each player has one world, owned by one
// goroutine that keeps its clock; any number of their pages watch it, and move
// files in and out, through sockets.
package sandboxapi

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store"
)

// How long a world that nobody watches stays in memory, with its undo history.
const (
	keptForLocalPlayer = 12 * time.Hour
	keptForVisitor     = 2 * time.Minute
)

// Options is what the room is made of.
type Options struct {
	Store  *store.Store
	Config *config.Watcher
	Jobs   *live.Scheduler
	Limits Limits
	// Tables has the rule tables that any player may use.
	Tables life.Tables
	// Open is opened in the local player's world, or is the first world of every visitor.
	Open *pattern.Pattern
	// Public says that players are strangers, who are not told of the operator's files.
	Public bool
}

// Room holds every player's world.
type Room struct {
	Options
	cores  cores
	seats  *live.Seats
	memory atomic.Int64    // what all worlds hold
	ctx    context.Context // ends when the room closes
	cancel context.CancelFunc

	mu     sync.Mutex
	setup  *setup
	worlds map[string]*world
}

// New opens the room. It follows the configuration until it is closed.
func New(options Options) *Room {
	r := &Room{Options: options, cores: newCores(options.Limits), worlds: map[string]*world{}}
	r.seats = live.NewSeats(options.Store.Documents, live.Kind{Name: documentName, Shared: true})
	r.ctx, r.cancel = context.WithCancel(context.Background())
	changed, unsubscribe := options.Config.Subscribe()
	r.setup = r.readSetup()
	go func() {
		defer unsubscribe()
		for {
			select {
			case <-changed:
				r.reconfigure()
			case <-r.ctx.Done():
				return
			}
		}
	}()
	return r
}

// Routes adds the room's routes, which are private to the bundled page.
func (r *Room) Routes(mux *http.ServeMux) {
	mux.Handle("GET /api/sandbox/live", wire.Live(r.watch))
	mux.Handle("GET /api/sandbox/library", wire.Handler(listLibrary))
	mux.Handle("GET /api/sandbox/soups", wire.Handler(listSoupChoices))
	mux.Handle("GET /api/sandbox/gallery", wire.Handler(listGallery))
	mux.Handle("GET /api/sandbox/gallery/{file}", wire.Handler(showPreview))
}

// Close saves every world.
func (r *Room) Close(ctx context.Context) error {
	r.cancel()
	for _, w := range r.all() {
		select {
		case <-w.ended:
		case <-ctx.Done():
			return errors.New("some Sandbox worlds were not saved in time")
		}
	}
	return r.seats.Close(ctx)
}

func (r *Room) all() []*world {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.worlds))
}

func (r *Room) reconfigure() {
	latest := r.readSetup()
	r.mu.Lock()
	r.setup = latest
	r.mu.Unlock()
	for _, w := range r.all() {
		w.post(func() { w.configure(latest) })
	}
}

// enter returns a player's world, which stays in memory until they leave it.
func (r *Room) enter(player string) (*world, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil, fault.New(fault.Unavailable, "the server is stopping")
	}
	w := r.worlds[player]
	if w == nil || w.retired {
		w = r.start(player)
		r.worlds[player] = w
	}
	w.visitors++
	if w.idle != nil {
		w.idle.Stop()
	}
	return w, nil
}

func (r *Room) leave(w *world) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if w.visitors--; w.visitors > 0 {
		return
	}
	kept := keptForLocalPlayer
	if r.Public {
		kept = keptForVisitor
	}
	w.idle = time.AfterFunc(kept, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		w.retireIfUnvisited()
	})
}

// retireUnvisited saves and drops the worlds that no page has open, to free their memory.
func (r *Room) retireUnvisited() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, w := range r.worlds {
		w.retireIfUnvisited()
	}
}

// retireIfUnvisited needs the room's lock.
func (w *world) retireIfUnvisited() {
	if w.visitors == 0 {
		w.retired = true
		w.stop()
	}
}

// start makes a player's world. Its seat makes it wait for a retired one to hand over.
func (r *Room) start(player string) *world {
	ctx, stop := context.WithCancel(wire.WithPlayer(r.ctx, player))
	w := &world{
		room: r, player: player, setup: r.setup, stop: stop,
		inbox: make(chan func(), inboxSize), ended: make(chan struct{}), searching: make(chan struct{}, 1),
	}
	first := r.Open
	if !r.Public {
		r.Open = nil // once is enough; from then on it is the player's own
	}
	go func() {
		defer close(w.ended)
		defer stop()
		w.failure = r.seats.Occupy(ctx, func(ctx context.Context, saver *live.Saver) error {
			return wire.Contain(func() error { return w.run(ctx, saver, first) })
		})
		if fault.Is(w.failure, fault.Internal) && !errors.Is(w.failure, context.Canceled) {
			slog.Error("a Sandbox world ended badly", "error", w.failure)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		if w.idle != nil {
			w.idle.Stop() // or its timer would keep the world in memory
		}
		if r.worlds[player] == w {
			delete(r.worlds, player)
		}
	}()
	return w
}
