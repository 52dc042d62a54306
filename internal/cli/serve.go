package cli

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"

	"github.com/pkg/browser"

	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/web"
)

type serveCmd struct {
	Addr   string `env:"VIVARIUM_ADDR" placeholder:"HOST:PORT" help:"Where to listen: 127.0.0.1, and $$PORT or 3001, unless given. Port 0 picks a free one."`
	NoOpen bool   `env:"VIVARIUM_NO_OPEN" help:"Do not open the browser."`

	Store storeFlags `embed:"" group:"Storage"`

	Public       bool     `group:"Hosting" env:"VIVARIUM_PUBLIC" help:"Make each visitor a player of their own, and apply the limits. Any address but loopback implies it."`
	BaseURL      string   `group:"Hosting" env:"VIVARIUM_BASE_URL" placeholder:"URL" help:"The public address, behind a proxy. Implies --public."`
	TrustedProxy []string `group:"Hosting" env:"VIVARIUM_TRUSTED_PROXY" placeholder:"CIDR" help:"Believe the X-Forwarded headers from these addresses. Implies --public."`
	VerifiedOnly bool     `group:"Hosting" env:"VIVARIUM_VERIFIED_ONLY" help:"Refuse posted scores."`
	WebDir       string   `group:"Hosting" env:"VIVARIUM_WEB_DIR" placeholder:"DIR" help:"Serve the page from this folder, not the built-in copy."`
	AnalyticsID  string   `group:"Hosting" env:"VIVARIUM_ANALYTICS_ID" placeholder:"ID" help:"Send page views and game events to this Google Analytics property."`
	MetricsAddr  string   `group:"Hosting" env:"VIVARIUM_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics here."`
	Log          logFlags `group:"Hosting" embed:""`

	Limits limitFlags `embed:"" group:"Limits of a public server (0 lifts one)"`
}

func (serveCmd) Help() string {
	return `Examples:

	vivarium breeder.rle
	vivarium serve --addr 0.0.0.0:3001
	vivarium serve --base-url https://life.example.org --trusted-proxy 127.0.0.1`
}

func (c *serveCmd) Run(ctx context.Context, con *console) (err error) {
	slog.SetDefault(c.Log.logger(con.stderr))
	options, err := c.options()
	if err != nil {
		return err
	}
	address, err := resolveAddress(c.Addr, os.Getenv("PORT"))
	if err != nil {
		return err
	}
	options.Public = options.Public || !address.IP.IsLoopback()

	if options.Store, err = c.openStore(ctx, options.Public); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, options.Store.Close()) }()
	if options.Metrics, err = c.listenForMetrics(); err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	address.Port = listener.Addr().(*net.TCPAddr).Port
	c.announce(con, address, options)
	return server.Serve(ctx, listener, options)
}

// options checks the flags that need neither the store nor the network.
func (c *serveCmd) options() (server.Options, error) {
	baseURL, baseErr := parseBaseURL(c.BaseURL)
	proxies, proxyErr := parseProxies(c.TrustedProxy)
	if err := errors.Join(baseErr, proxyErr, checkAnalyticsID(c.AnalyticsID)); err != nil {
		return server.Options{}, usageError{err}
	}
	options := server.Options{
		Page:           web.Bundle(),
		AnalyticsID:    c.AnalyticsID,
		Public:         c.Public || baseURL != nil || len(proxies) > 0,
		Limits:         c.Limits.limits(),
		BaseURL:        baseURL,
		TrustedProxies: proxies,
		VerifiedOnly:   c.VerifiedOnly,
	}
	if c.WebDir != "" {
		if _, err := os.ReadDir(c.WebDir); err != nil {
			return options, usagef("--web-dir: %w", err)
		}
		options.Page, options.PageChanges = os.DirFS(c.WebDir), true
	}
	return options, nil
}

func (c *serveCmd) openStore(ctx context.Context, public bool) (*store.Store, error) {
	options := store.Options{Log: slog.Default()}
	if public {
		options.MaxPlayerBytes = int64(c.Limits.MaxPlayerStorage)
	}
	return c.Store.open(ctx, options)
}

func (c *serveCmd) listenForMetrics() (net.Listener, error) {
	if c.MetricsAddr == "" {
		return nil, nil
	}
	address, err := net.ResolveTCPAddr("tcp", c.MetricsAddr)
	if err != nil {
		return nil, usagef("--metrics-addr: %w", err)
	}
	listener, err := listen(address)
	if err == nil {
		slog.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	}
	return listener, err
}

func (c *serveCmd) announce(con *console, address *net.TCPAddr, options server.Options) {
	slog.Info("started", "version", buildName(), "storage", options.Store.String(), "public", options.Public)
	con.printf("Listening on http://%s\n", address)
	if address.IP.IsUnspecified() && options.BaseURL == nil {
		for _, url := range neighbourURLs(address.Port) {
			slog.Info("others on this network can visit", "url", url)
		}
	}
	if !c.NoOpen && options.BaseURL == nil {
		go openBrowser(con, localURL(address))
	}
}

func openBrowser(con *console, address string) {
	browser.Stdout = con.stderr
	if err := browser.OpenURL(address); err != nil {
		con.warnf("could not start a browser; open %s yourself", address)
	}
}
