// Package server puts the page and the rooms behind one HTTP listener. Each
// room's routes, sockets and clocks live in a package beneath this one.
//
// A request passes the proxy rules (proxy.go), the guard against other sites
// (guard.go) and, on a public server, the gate (gate.go) that gives each visitor
// a player and holds them to the limits.
package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/store"
)

const (
	headerTimeout    = 10 * time.Second
	keepAliveTimeout = 2 * time.Minute
	maxHeaderBytes   = 32 << 10
	// On a public server, for a whole request and its answer. Sockets are exempt.
	readTimeout  = time.Minute
	writeTimeout = 2 * time.Minute

	drainTimeout = time.Second     // at shutdown, for the requests in progress
	saveTimeout  = 8 * time.Second // and then for the rooms to save
)

// Options is what a server is made of.
type Options struct {
	Store  *store.Store
	Config *config.Watcher
	Tables life.Tables      // the rule tables on disk
	Open   *pattern.Pattern // for the Sandbox to start with, if any

	Page        fs.FS  // the page's bundle
	PageChanges bool   // the bundle's files may change while we serve them
	AnalyticsID string // of Google Analytics; empty for none

	// Public makes each visitor a player of their own, and applies Limits.
	Public         bool
	Limits         Limits
	BaseURL        *url.URL // the address that visitors use, if it is not the listener's
	TrustedProxies []netip.Prefix
	VerifiedOnly   bool

	Neighbours    []string // the server's addresses on its networks, for a teacher who is at the server itself
	ClassIdleDays int      // after which an unused class is deleted; 0 is never

	Metrics net.Listener // where to serve metrics apart from the page, if anywhere
}

type server struct {
	Options
	rooms []room

	// Shutdown does not wait for sockets, so we count the handlers ourselves.
	handlers sync.WaitGroup
	sockets  socketCount
}

// Serve answers on listener until ctx ends, then lets the rooms save and returns.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	s := &server{Options: options, rooms: openRooms(options)}
	return s.serve(ctx, listener)
}

func (s *server) serve(ctx context.Context, listener net.Listener) error {
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	defer stopServing()
	go s.sockets.returnMemory(serving)
	for _, room := range s.rooms {
		if room, ok := room.(runner); ok {
			s.handlers.Go(func() { room.Run(serving) })
		}
	}

	failed := make(chan error, 2)
	front := s.front(serving)
	go func() { failed <- front.Serve(listener) }()
	if s.Metrics != nil {
		back := newHTTPServer(serving, s.operatorRoutes())
		defer back.Close()
		go func() { failed <- back.Serve(s.Metrics) }()
	}

	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	drain(front)
	stopServing()
	return errors.Join(err, s.save())
}

// front is the HTTP server that visitors meet.
func (s *server) front(ctx context.Context) *http.Server {
	front := newHTTPServer(ctx, nil)
	routes := s.routes()
	if s.Public {
		gate := newGate(s.Limits, s.TrustedProxies)
		go gate.forgetQuietVisitors(ctx)
		routes = gate.admit(routes)
		front.ConnState = gate.countConnection
		front.ReadTimeout, front.WriteTimeout = readTimeout, writeTimeout
	}
	front.Handler = s.track(s.unproxy(s.guard(routes)))
	return front
}

func newHTTPServer(ctx context.Context, handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       keepAliveTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
}

func (s *server) routes() http.Handler {
	api := http.NewServeMux()
	for _, room := range s.rooms {
		room.Routes(api)
	}
	mux := http.NewServeMux()
	mux.Handle(apiPrefix, api)
	mux.Handle("/", newPage(s.Page, s.PageChanges, s.AnalyticsID))
	mux.Handle("GET /healthz", s.health())
	if !s.Public {
		mux.HandleFunc("GET /metrics", s.writeMetrics)
	}
	return mux
}

func (s *server) track(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.handlers.Add(1)
		defer s.handlers.Done()
		if isSocket(r) {
			s.sockets.open.Add(1)
			defer s.sockets.open.Add(-1)
		}
		next.ServeHTTP(w, r)
	})
}

func drain(front *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	if front.Shutdown(ctx) != nil {
		front.Close()
	}
}

// save waits for the handlers, which save as they end, and then closes the rooms.
func (s *server) save() error {
	ctx, cancel := context.WithTimeout(context.Background(), saveTimeout)
	defer cancel()
	ended := make(chan struct{})
	go func() {
		s.handlers.Wait()
		close(ended)
	}()
	var errs []error
	select {
	case <-ended:
	case <-ctx.Done():
		errs = append(errs, errors.New("stopped before every connection had saved"))
	}
	for _, room := range s.rooms {
		if room, ok := room.(closer); ok {
			errs = append(errs, room.Close(ctx))
		}
	}
	return errors.Join(errs...)
}
