package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"

	"github.com/pkg/browser"

	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/internal/server/survivalapi"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/web"
)

type serveCmd struct {
	File string `arg:"" optional:"" help:"A pattern to open in the Sandbox: a file, a built-in name or an apgcode."`

	Addr   string `env:"VIVARIUM_ADDR" placeholder:"HOST:PORT" help:"Where to listen: 127.0.0.1, and $$PORT or 3001, unless given. Port 0 picks a free one."`
	Member string `env:"VIVARIUM_MEMBER" placeholder:"NAME" help:"The pattern to open from a zip archive that holds several."`
	NoOpen bool   `env:"VIVARIUM_NO_OPEN" help:"Do not open the browser."`

	Settings configFlags `embed:""`
	rulesFlag
	Store storeFlags `embed:"" group:"Storage"`

	Public        bool     `group:"Hosting" env:"VIVARIUM_PUBLIC" help:"Make each visitor a player of their own, and apply the limits. Any address but loopback implies it."`
	BaseURL       string   `group:"Hosting" env:"VIVARIUM_BASE_URL" placeholder:"URL" help:"The public address, behind a proxy. Implies --public."`
	TrustedProxy  []string `group:"Hosting" env:"VIVARIUM_TRUSTED_PROXY" placeholder:"CIDR" help:"Believe the X-Forwarded headers from these addresses. Implies --public."`
	VerifiedOnly  bool     `group:"Hosting" env:"VIVARIUM_VERIFIED_ONLY" help:"Refuse posted scores."`
	WebDir        string   `group:"Hosting" env:"VIVARIUM_WEB_DIR" placeholder:"DIR" help:"Serve the page from this folder, not the built-in copy."`
	AnalyticsID   string   `group:"Hosting" env:"VIVARIUM_ANALYTICS_ID" placeholder:"ID" help:"Send page views and game events to this Google Analytics property."`
	MetricsAddr   string   `group:"Hosting" env:"VIVARIUM_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics here."`
	ClassIdleDays uint16   `group:"Hosting" env:"VIVARIUM_CLASS_IDLE_DAYS" default:"180" placeholder:"DAYS" help:"Delete a class that nobody has used for this long, 180 days by default. 0 keeps it for ever."`
	Log           logFlags `group:"Hosting" embed:""`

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
	options, address, err := c.options()
	if err != nil {
		return err
	}
	if options.Open, err = c.readFile(ctx, con); err != nil {
		return err
	}
	options.Tables = c.tables(c.Store.dataFlag)
	if options.Config, err = c.Settings.watch(ctx, c.Store.dataFlag, options.Tables); err != nil {
		return err
	}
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
	if address.IP.IsUnspecified() && options.BaseURL == nil {
		options.Neighbours = neighbourURLs(address.Port)
	}
	c.announce(con, address, options)
	return server.Serve(ctx, listener, options)
}

// options checks the flags that need no store, and says where to listen.
func (c *serveCmd) options() (server.Options, *net.TCPAddr, error) {
	address, addressErr := resolveAddress(c.Addr, os.Getenv("PORT"))
	baseURL, baseErr := parseBaseURL(c.BaseURL)
	proxies, proxyErr := parseProxies(c.TrustedProxy)
	page, pageErr := c.page()
	if err := errors.Join(addressErr, baseErr, proxyErr, pageErr, checkAnalyticsID(c.AnalyticsID), c.Limits.check()); err != nil {
		return server.Options{}, nil, usageError{err}
	}
	return server.Options{
		Page:           page,
		PageChanges:    c.WebDir != "",
		AnalyticsID:    c.AnalyticsID,
		Public:         c.Public || !address.IP.IsLoopback() || baseURL != nil || len(proxies) > 0,
		Limits:         c.Limits.limits(),
		BaseURL:        baseURL,
		TrustedProxies: proxies,
		VerifiedOnly:   c.VerifiedOnly,
		ClassIdleDays:  int(c.ClassIdleDays),
	}, address, nil
}

func (c *serveCmd) page() (fs.FS, error) {
	if c.WebDir == "" {
		return web.Bundle(), nil
	}
	if _, err := os.ReadDir(c.WebDir); err != nil {
		return nil, fmt.Errorf("--web-dir: %w", err)
	}
	return os.DirFS(c.WebDir), nil
}

func (c *serveCmd) readFile(ctx context.Context, con *console) (*pattern.Pattern, error) {
	if c.File == "" {
		return nil, nil
	}
	opened, err := readSource(ctx, con, c.File, pattern.Reader{Tables: c.tablesFor(c.File, c.Store.dataFlag), Member: c.Member})
	return &opened, err
}

func (c *serveCmd) openStore(ctx context.Context, public bool) (*store.Store, error) {
	options := store.Options{Serving: true, Log: slog.Default()}
	if public {
		options.MaxPlayerBytes = int64(c.Limits.MaxPlayerStorage)
		options.MaxTotalBytes = int64(c.Limits.MaxTotalStorage)
		options.MeasuredAlone = []string{survivalapi.DocumentName} // a full lab never stops a game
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
	for _, url := range options.Neighbours {
		slog.Info("others on this network can visit", "url", url)
	}
	if !c.NoOpen && options.BaseURL == nil {
		first := localURL(address)
		if options.Open != nil {
			first += "/sandbox"
		}
		go openBrowser(con, first)
	}
}

func openBrowser(con *console, address string) {
	browser.Stdout = con.stderr
	if err := browser.OpenURL(address); err != nil {
		con.warnf("could not start a browser; open %s yourself", address)
	}
}
