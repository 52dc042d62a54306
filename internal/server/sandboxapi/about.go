package sandboxapi

import (
	"net/http"
	"strings"

	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// about is what a pattern's file says of it. Comments can be long, so frames leave them out.
type about struct {
	Name     string `json:"name"`
	Author   string `json:"author"`
	Comments string `json:"comments"`
}

func (r *Room) describe(w http.ResponseWriter, request *http.Request) error {
	var p pattern.Pattern
	err := r.within(request.Context(), func(w *world) error {
		p = w.box.Description()
		return nil
	})
	if err != nil {
		return err
	}
	return wire.WriteJSON(w, about{p.Name, p.Author, strings.Join(p.Comments, "\n")})
}
