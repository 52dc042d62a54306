package survivalapi

import (
	"net/http"

	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/scores"
)

// standings takes the parameters of [Room.leaderboard], and answers with each player's best.
// &name= is the name that the asker plays under, and &every lists the best runs, whoever played them.
func (room *Room) standings(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	board, err := room.boardOf(query)
	if err != nil {
		return err
	}
	entrant := scores.Entrant{Player: wire.Player(r.Context())}
	if entrant.Player == wire.LocalPlayer { // who is everyone at this computer
		entrant.Name = acceptedName(query.Get("name"))
	}

	var found scores.Standings
	if query.Has("every") {
		found.Top, err = room.store.Scores.Top(r.Context(), board)
	} else {
		found, err = room.store.Scores.Standings(r.Context(), board, entrant)
	}
	if err != nil {
		return err
	}

	answer := Standings{Rows: make([]Row, len(found.Top)), Day: board.Daily, Today: live.Today()}
	for i, score := range found.Top {
		answer.Rows[i] = rowOf(score, i+1, entrant)
	}
	if found.Rank > 0 {
		answer.Own = new(rowOf(found.Own, found.Rank, entrant))
	}
	return wire.WriteJSON(w, answer)
}

func rowOf(score scores.Score, rank int, entrant scores.Entrant) Row {
	row := Row{Entry: Entry{score, entrant.Owns(score)}, Rank: rank}
	row.Username = shownName(score.Username)
	if score.Verified && score.Player == entrant.Player {
		row.Run, row.Name = score.RunID, givenName(score.Username)
	}
	return row
}
