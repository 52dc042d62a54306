// Package sandboxapi serves the Sandbox. Each player has one world, owned by one
// goroutine that keeps its clock; any number of their pages watch it through
// sockets, and move files in and out over plain HTTP.
package sandboxapi

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/pattern"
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
	Limits Limits
	// Open is opened in the local player's world, or is the first world of every visitor.
	Open *pattern.Pattern
	// Public says that players are strangers, who are not told of the operator's files.
	Public bool
}

// Room holds every player's world.
type Room struct {
	Options
	budget *budget
	ctx    context.Context // ends when the room closes
	cancel context.CancelFunc

	mu     sync.Mutex
	setup  *setup
	worlds map[string]*world
}

// New opens the room. It follows the configuration until it is closed.
func New(options Options) *Room {
	r := &Room{Options: options, budget: newBudget(options.Limits), worlds: map[string]*world{}}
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
	mux.Handle("POST /api/sandbox/open", wire.Handler(r.open))
	mux.Handle("POST /api/sandbox/hold", wire.Handler(r.hold))
	mux.Handle("GET /api/sandbox/export", wire.Handler(r.export))
	mux.Handle("GET /api/sandbox/about", wire.Handler(r.describe))
	mux.Handle("GET /api/sandbox/identify", wire.Handler(r.identify))
	mux.Handle("GET /api/sandbox/library", wire.Handler(listLibrary))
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
	return nil
}

func (r *Room) all() []*world {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.worlds))
}

func (r *Room) size() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.worlds)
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

// enter returns the asking player's world, which stays in memory until they leave it.
func (r *Room) enter(ctx context.Context) (*world, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil, fault.New(fault.Unavailable, "the server is stopping")
	}
	player := wire.Player(ctx)
	w := r.worlds[player]
	if w == nil || w.retired {
		w = r.start(player, w)
		r.worlds[player] = w
	}
	w.guests++
	if w.idle != nil {
		w.idle.Stop()
	}
	return w, nil
}

func (r *Room) leave(w *world) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if w.guests--; w.guests > 0 {
		return
	}
	kept := keptForLocalPlayer
	if r.Public {
		kept = keptForVisitor
	}
	w.idle = time.AfterFunc(kept, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if w.guests == 0 {
			w.retired = true
			w.stop()
		}
	})
}

// start makes a player's world, which waits for their previous one, if any, to be saved.
func (r *Room) start(player string, previous *world) *world {
	ctx, stop := context.WithCancel(r.ctx)
	w := &world{
		room: r, player: player, setup: r.setup, stop: stop,
		inbox: make(chan func(), inboxSize), ended: make(chan struct{}),
	}
	first := r.Open
	if !r.Public {
		r.Open = nil // once is enough; from then on it is the player's own
	}
	go func() {
		defer close(w.ended)
		defer stop()
		if previous != nil {
			<-previous.ended
		}
		if w.failure = wire.Contain(func() error { return w.run(ctx, first) }); w.failure != nil {
			slog.Error("a Sandbox world ended badly", "error", w.failure)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.worlds[player] == w {
			delete(r.worlds, player)
		}
	}()
	return w
}

// within runs work on the goroutine of the asking player's world.
func (r *Room) within(ctx context.Context, work func(*world) error) error {
	w, err := r.enter(ctx)
	if err != nil {
		return err
	}
	defer r.leave(w)
	return w.call(func() error { return work(w) })
}
