package server

import (
	"context"
	"net/http"

	"github.com/vivarium/vivarium/internal/server/homeapi"
	"github.com/vivarium/vivarium/internal/server/labapi"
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

func openRooms(options Options) []room {
	survivalRoom := survivalapi.New(options.Store, func() survival.Tuning { return options.Config.Current().Survival })
	return []room{
		homeapi.API{},
		sandboxapi.New(options.sandbox()),
		survivalRoom,
		labapi.New(options.Store),
		wildsapi.New(options.Store),
		scoresapi.API{Store: options.Store, Tuning: survivalRoom.Fingerprint, VerifiedOnly: options.VerifiedOnly},
	}
}

func (o Options) sandbox() sandboxapi.Options {
	options := sandboxapi.Options{Store: o.Store, Config: o.Config, Open: o.Open, Public: o.Public}
	if o.Public {
		options.Limits = o.Limits.Sandbox
	}
	return options
}
