package cli

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"

	"github.com/pkg/browser"

	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/web"
)

type serveCmd struct {
	Addr   string `default:"127.0.0.1:3001" env:"VIVARIUM_ADDR" placeholder:"HOST:PORT" help:"Where to listen; port 0 picks a free one."`
	Data   string `env:"VIVARIUM_DATA" placeholder:"DIR" help:"The data directory."`
	NoOpen bool   `env:"VIVARIUM_NO_OPEN" help:"Do not open the browser."`
	WebDir string `env:"VIVARIUM_WEB_DIR" type:"existingdir" placeholder:"DIR" help:"Serve the page from this folder, not the built-in copy."`
}

func (serveCmd) Help() string {
	return "Examples:\n\n\tvivarium serve --addr 127.0.0.1:8080 --no-open\n\tvivarium breeder.rle"
}

func (c *serveCmd) Run(ctx context.Context, con *console) error {
	slog.SetDefault(slog.New(slog.NewTextHandler(con.stderr, nil)))
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w", c.Addr, err)
	}
	address := "http://" + listener.Addr().String()
	con.printf("Listening on %s\n", address)
	if !c.NoOpen {
		go openBrowser(con, address)
	}
	return server.Serve(ctx, listener, server.Options{Page: c.page()})
}

func (c *serveCmd) page() fs.FS {
	if c.WebDir != "" {
		return os.DirFS(c.WebDir)
	}
	return web.Bundle()
}

func openBrowser(con *console, address string) {
	browser.Stdout = con.stderr
	if err := browser.OpenURL(address); err != nil {
		con.warnf("could not start a browser; open %s yourself", address)
	}
}
