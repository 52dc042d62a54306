package server

import (
	"context"
	"net/http"
)

// room is a group of routes.
type room interface {
	Routes(*http.ServeMux)
}

// closer is a room that has something to save after its last handler returns.
type closer interface {
	Close(context.Context) error
}

func openRooms(_ Options) []room {
	return []room{}
}
