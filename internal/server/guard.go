package server

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
)

const contentSecurityPolicy = "default-src 'self'; img-src 'self' data: blob:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// guard keeps other web sites from using a visitor's browser against the
// server. Sockets check their own origin as they are accepted.
func guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return wire.Handler(func(w http.ResponseWriter, r *http.Request) error {
		// A foreign name that resolves to loopback is DNS rebinding.
		if !isLoopbackHost(r.Host) {
			return fault.New(fault.Forbidden, "this server does not answer to the name %q", r.Host)
		}
		if origins.Check(r) != nil {
			return fault.New(fault.Forbidden, "requests from other origins are refused")
		}
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r.WithContext(wire.WithPlayer(r.Context(), wire.LocalPlayer)))
		return nil
	})
}

func isLoopbackHost(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
