package survivalapi

import (
	"net/http"
	"strings"

	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/store/scores"
)

const (
	// anonymous stands on the score of a player who has given no name.
	anonymous      = "Anonymous"
	maxNameRequest = 1 << 10
)

// shownName is a name as the page lists it, which is never blank.
func shownName(name string) string {
	if spelling.IsBlank(name) {
		return anonymous
	}
	return name
}

// givenName is a name as its player would type it, which is empty for none.
func givenName(name string) string {
	if shownName(name) == anonymous {
		return ""
	}
	return name
}

// acceptedName is what goes on a score when there is no chance to refuse the name.
func acceptedName(name string) string {
	if scores.CheckName(name) != nil {
		return anonymous
	}
	return shownName(name)
}

// nameScore takes {"name": ...} for one of the player's own runs, and answers
// with the name as it was kept. A blank one makes the score anonymous again.
func (room *Room) nameScore(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name string `json:"name"`
	}
	if err := wire.ReadJSON(w, r, maxNameRequest, &body); err != nil {
		return err
	}
	name := shownName(strings.TrimSpace(body.Name))
	if err := room.store.Scores.Rename(r.Context(), wire.Player(r.Context()), r.PathValue("run"), name); err != nil {
		return err
	}
	body.Name = givenName(name)
	return wire.WriteJSON(w, body)
}
