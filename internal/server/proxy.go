package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// proxies are the addresses whose forwarded headers are believed.
type proxies []netip.Prefix

func (p proxies) contain(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// unproxy rewrites a request's RemoteAddr, Host and scheme to what they were
// before any proxy, so that nothing after it needs to know of proxies.
func (s *server) unproxy(next http.Handler) http.Handler {
	trusted := proxies(s.TrustedProxies)
	var warn sync.Once
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r = new(*r)
		r.URL = new(*r.URL)
		r.URL.Scheme = "http"
		if peer := parseAddress(r.RemoteAddr); trusted.contain(peer) {
			r.RemoteAddr = trusted.client(peer, r.Header.Values("X-Forwarded-For")).String()
			r.Host = cmp.Or(firstValue(r.Header.Get("X-Forwarded-Host")), r.Host)
			r.URL.Scheme = cmp.Or(firstValue(r.Header.Get("X-Forwarded-Proto")), r.URL.Scheme)
		} else if r.Header.Get("X-Forwarded-For") != "" {
			warn.Do(func() {
				slog.Warn("ignoring forwarded headers; if they are from your proxy, name it with --trusted-proxy", "from", peer)
			})
		}
		if base := s.BaseURL; base != nil {
			r.URL.Scheme = base.Scheme
			// Our own page is not another origin, even if the proxy changed the Host.
			if strings.EqualFold(r.Header.Get("Origin"), base.Scheme+"://"+base.Host) {
				r.Host = base.Host
			}
		}
		next.ServeHTTP(w, r)
	})
}

// client finds the visitor's address. Each proxy appends its peer to the list,
// so the last stranger in it is real, and anything before that is hearsay.
func (p proxies) client(peer netip.Addr, forwardedFor []string) netip.Addr {
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		address := parseAddress(strings.TrimSpace(hop))
		if !p.contain(peer) || !address.IsValid() {
			break
		}
		peer = address
	}
	return peer
}

// parseAddress reads an IP address with or without a port, or returns the zero Addr.
func parseAddress(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap().WithZone("")
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap().WithZone("")
}

func firstValue(list string) string {
	first, _, _ := strings.Cut(list, ",")
	return strings.TrimSpace(first)
}
