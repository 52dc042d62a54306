package survivalapi

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/scores"
)

// leaderboard answers ?difficulty=NAME (all of them if left out), &daily=DATE|today and &unverified.
func (room *Room) leaderboard(w http.ResponseWriter, r *http.Request) error {
	board, err := room.boardOf(r.URL.Query())
	if err != nil {
		return err
	}
	top, err := room.store.Scores.Top(r.Context(), board)
	if err != nil {
		return err
	}
	player := wire.Player(r.Context())
	answer := Leaderboard{Scores: make([]Entry, len(top))}
	for i, score := range top {
		answer.Scores[i] = Entry{score, score.Verified && score.Player == player}
	}
	board.VerifiedOnly = true
	if answer.Best, err = room.store.Scores.Best(r.Context(), player, board); err != nil {
		return err
	}
	return wire.WriteJSON(w, answer)
}

func (room *Room) boardOf(query url.Values) (board scores.Board, err error) {
	board = scores.Board{Tuning: room.Fingerprint(), Daily: query.Get("daily"), VerifiedOnly: true}
	if query.Has("unverified") {
		unverified, err := strconv.ParseBool(cmp.Or(query.Get("unverified"), "true"))
		if err != nil {
			return board, fault.New(fault.Invalid, "unverified must be true or false")
		}
		board.VerifiedOnly = !unverified
	}
	if board.Daily == "today" {
		board.Daily = live.Today()
	}
	if _, err := time.Parse(time.DateOnly, board.Daily); board.Daily != "" && err != nil {
		return board, fault.New(fault.Invalid, `daily must be "today" or a date such as 2026-03-01`)
	}
	if query.Has("difficulty") {
		board.Difficulty, err = scores.ParseDifficulty(query.Get("difficulty"))
	}
	return board, err
}
