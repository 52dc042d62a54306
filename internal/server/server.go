// Package server puts the page and the rooms behind one HTTP listener. Each
// room's routes, sockets and clocks live in a package beneath this one.
package server

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 5 * time.Second
)

// Options is what a server is made of.
type Options struct {
	Page fs.FS // the page's bundle
}

// Serve answers on listener until ctx ends, then lets the rooms save and returns.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	mux := http.NewServeMux()
	routePage(mux, options.Page)
	rooms := openRooms(options)
	for _, room := range rooms {
		room.Routes(mux)
	}

	// Shutdown does not wait for sockets, so we count their handlers ourselves.
	var handlers sync.WaitGroup
	guarded := guard(mux)
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			handlers.Add(1)
			defer handlers.Done()
			guarded.ServeHTTP(w, r)
		}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       idleTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(closing) != nil {
		server.Close()
	}
	handlers.Wait()
	var errs []error
	for _, room := range rooms {
		if room, ok := room.(closer); ok {
			errs = append(errs, room.Close(closing))
		}
	}
	return errors.Join(errs...)
}
