package server

import (
	"context"
	"net/http"

	"github.com/vivarium/vivarium/internal/server/scoresapi"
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
	return []room{
		scoresapi.API{Store: options.Store, Tuning: func() string { return "" }, VerifiedOnly: options.VerifiedOnly},
	}
}
