package server

import (
	"context"
	"net/http"

	"github.com/vivarium/vivarium/internal/server/classapi"
	"github.com/vivarium/vivarium/internal/server/homeapi"
	"github.com/vivarium/vivarium/internal/server/labapi"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/playerapi"
	"github.com/vivarium/vivarium/internal/server/sandboxapi"
	"github.com/vivarium/vivarium/internal/server/scoresapi"
	"github.com/vivarium/vivarium/internal/server/survivalapi"
	"github.com/vivarium/vivarium/internal/server/wildsapi"
	"github.com/vivarium/vivarium/internal/survival"
)

// room is a group of routes.
type room interface {
	Routes(*http.ServeMux)
}

// closer is a room that has something to save after its last handler returns.
type closer interface {
	Close(context.Context) error
}

// runner is a room with work of its own, which it does until its context ends.
type runner interface {
	Run(context.Context)
}

func openRooms(options Options) []room {
	var limits Limits
	if options.Public {
		limits = options.Limits
	}
	jobs := live.NewScheduler(limits.Jobs)
	survivalRoom := survivalapi.New(options.Store, func() survival.Tuning { return options.Config.Current().Survival })
	return []room{
		homeapi.API{},
		sandboxapi.New(sandboxapi.Options{
			Store: options.Store, Config: options.Config, Jobs: jobs,
			Limits: limits.Sandbox, Tables: options.Tables, Open: options.Open, Public: options.Public,
		}),
		survivalRoom,
		labapi.New(options.Store, jobs),
		wildsapi.New(options.Store, jobs),
		classapi.API{Store: options.Store.Classes, Jobs: jobs, IdleDays: options.ClassIdleDays, Addresses: options.addresses},
		playerapi.API{Documents: options.Store.Documents},
		scoresapi.API{Store: options.Store, Tuning: survivalRoom.Fingerprint, VerifiedOnly: options.VerifiedOnly},
	}
}

// addresses lists where other computers can reach the server.
func (o Options) addresses(r *http.Request) []string {
	switch {
	case o.BaseURL != nil:
		return []string{o.BaseURL.String()}
	case isLoopbackHost(r.Host):
		return o.Neighbours
	}
	return []string{r.URL.Scheme + "://" + r.Host}
}
