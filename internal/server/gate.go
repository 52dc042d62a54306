package server

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/sandboxapi"
	"github.com/vivarium/vivarium/internal/server/scoresapi"
	"github.com/vivarium/vivarium/internal/server/wire"
)

const (
	apiPrefix = "/api/"

	// A browser opens up to six plain connections to a site, beside its socket.
	connectionsPerSocket = 4
	// One subscriber to IPv6 has a whole network of addresses.
	subscriberBits = 64
	// A visitor may spend this much of a rate at once, as when a class loads a page together.
	burstTime      = 5 * time.Second
	forgetInterval = time.Minute

	// Uploads are read into memory, so only this many of the largest are taken at once. Small ones never wait.
	uploadsAtOnce = 4
	smallUpload   = 64 << 10
)

// Limits bound what strangers may ask of a public server. Zero is no limit.
type Limits struct {
	Sockets           int // open at once
	SocketsPerAddress int
	SocketsPerPlayer  int

	RequestsPerAddress int // a second, to the API
	RequestsPerPlayer  int
	ScoresPerAddress   int // posted a minute
	GuessesPerAddress  int // wrong codes a minute

	Upload  int64 // bytes in a request's body
	Socket  wire.SocketLimits
	Jobs    live.JobLimits
	Sandbox sandboxapi.Limits
}

// gate makes each visitor to a public server a player, and holds them to the limits.
type gate struct {
	limits  Limits
	proxies proxies

	sockets        *openLimit[struct{}]
	addressSockets *openLimit[netip.Addr]
	playerSockets  *openLimit[string]

	addressRequests *rateLimit[netip.Addr]
	playerRequests  *rateLimit[string]
	addressScores   *rateLimit[netip.Addr]
	guesses         guesses

	uploads *semaphore.Weighted // in bytes

	addressConnections *openLimit[netip.Addr]
	counted            sync.Map // the connections in addressConnections
}

func newGate(limits Limits, trusted proxies) *gate {
	return &gate{
		limits:             limits,
		proxies:            trusted,
		sockets:            newOpenLimit[struct{}](limits.Sockets),
		addressSockets:     newOpenLimit[netip.Addr](limits.SocketsPerAddress),
		playerSockets:      newOpenLimit[string](limits.SocketsPerPlayer),
		addressRequests:    newRateLimit[netip.Addr](limits.RequestsPerAddress, time.Second, burstTime),
		playerRequests:     newRateLimit[string](limits.RequestsPerPlayer, time.Second, burstTime),
		addressScores:      newRateLimit[netip.Addr](limits.ScoresPerAddress, time.Minute, time.Minute),
		guesses:            newGuesses(limits.GuessesPerAddress),
		uploads:            semaphore.NewWeighted(uploadsAtOnce * limits.Upload),
		addressConnections: newOpenLimit[netip.Addr](connectionsPerSocket * limits.SocketsPerAddress),
	}
}

func (g *gate) admit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, apiPrefix) {
			// Assets may be kept by shared caches, so they never carry a cookie.
			if _, isRoom := roomAt(r.URL.Path); isRoom {
				wire.Identify(w, r, true) // so that a regular never loses their lab
			}
			next.ServeHTTP(w, r)
			return
		}

		ctx := wire.Identify(w, r, false)
		player, address := wire.Player(ctx), subscriber(parseAddress(r.RemoteAddr))
		if err := g.checkRates(r, player, address); err != nil {
			w.Header().Set("Retry-After", "1")
			wire.WriteError(w, r, err)
			return
		}
		r = r.WithContext(codes.WithLimit(ctx, guesser{g.guesses, player, address}))
		done, err := g.limitUpload(w, r)
		if err != nil {
			wire.WriteError(w, r, err)
			return
		}
		defer done()
		if isSocket(r) {
			g.serveSocket(w, r, address, next)
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// checkRates asks about the player first, so that one pupil's refused requests cost the class nothing.
func (g *gate) checkRates(r *http.Request, player string, address netip.Addr) error {
	if !g.addressRequests.has(address) || !g.playerRequests.spend(player) || !g.addressRequests.spend(address) {
		return fault.New(fault.Busy, "too many requests; wait a moment and try again")
	}
	if r.Method == http.MethodPost && r.URL.Path == scoresapi.Path && !g.addressScores.spend(address) {
		return fault.New(fault.Busy, "too many scores were posted from this address; wait a moment and try again")
	}
	return nil
}

// limitUpload caps a request's body, and waits until there is memory for it.
func (g *gate) limitUpload(w http.ResponseWriter, r *http.Request) (done func(), err error) {
	size, limit := r.ContentLength, g.limits.Upload
	if limit == 0 {
		return func() {}, nil
	}
	if size > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	if size < 0 {
		size = limit // it did not say
	} else if size <= smallUpload {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(r.Context(), readTimeout/2)
	defer cancel()
	if g.uploads.Acquire(ctx, size) != nil {
		return nil, fault.New(fault.Busy, "the server is busy with other uploads; try again")
	}
	return func() { g.uploads.Release(size) }, nil
}

func (g *gate) serveSocket(w http.ResponseWriter, r *http.Request, address netip.Addr, next http.Handler) {
	player := wire.Player(r.Context())
	if !g.playerSockets.enter(player) {
		wire.Refuse(w, r, fault.New(fault.Busy, "Vivarium is open in too many of your tabs; close one"))
		return
	}
	defer g.playerSockets.leave(player)
	if !g.addressSockets.enter(address) {
		wire.Refuse(w, r, fault.New(fault.Busy, "Too many people are connected from your network"))
		return
	}
	defer g.addressSockets.leave(address)
	if !g.sockets.enter(struct{}{}) {
		wire.Refuse(w, r, fault.New(fault.Busy, "The server is full"))
		return
	}
	defer g.sockets.leave(struct{}{})
	next.ServeHTTP(w, r.WithContext(wire.WithSocketLimits(r.Context(), g.limits.Socket)))
}

// countConnection keeps one address from holding all of the process's file descriptors.
func (g *gate) countConnection(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		peer := parseAddress(conn.RemoteAddr().String())
		if g.proxies.contain(peer) {
			return
		}
		if address := subscriber(peer); g.addressConnections.enter(address) {
			g.counted.Store(conn, address)
		} else {
			conn.Close()
		}
	case http.StateHijacked, http.StateClosed:
		if address, ok := g.counted.LoadAndDelete(conn); ok {
			g.addressConnections.leave(address.(netip.Addr))
		}
	}
}

func (g *gate) forgetQuietVisitors(ctx context.Context) {
	every(ctx, forgetInterval, func() {
		g.addressRequests.forgetUnspent()
		g.playerRequests.forgetUnspent()
		g.addressScores.forgetUnspent()
		g.guesses.byAddress.forgetUnspent()
		g.guesses.byPlayer.forgetUnspent()
	})
}

// subscriber is the address under which a visitor is counted.
func subscriber(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, subscriberBits).Masked().Addr()
	}
	return address
}

func isSocket(r *http.Request) bool {
	return strings.Contains(strings.ToLower(strings.Join(r.Header.Values("Upgrade"), ",")), "websocket")
}
