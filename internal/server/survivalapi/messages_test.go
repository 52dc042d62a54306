package survivalapi_test

import (
	"testing"

	api "github.com/vivarium/vivarium/internal/server/survivalapi"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/survival"
	"github.com/vivarium/vivarium/internal/survival/puzzle"
)

func TestThePageHasTheseTypes(t *testing.T) {
	wiretest.CheckTypes(t, "../../../web/src/survival/messages.gen.ts",
		survival.Difficulties(),
		[]api.RequestType{api.Join, api.Restart, api.Play, api.Pause, api.Command, api.Aim, api.Seek, api.Speed},
		[]survival.EventKind{
			survival.CellsWon, survival.CellsLost, survival.ThreatLanded, survival.ThreatDefeated,
			survival.WaveBegan, survival.LevelReached, survival.WallsClosing,
			survival.TimeMilestone, survival.ScoreMilestone, survival.GenerationMilestone,
		},
		puzzle.Ideas(),
		[]puzzle.Verdict{puzzle.Won, puzzle.Wiped, puzzle.Stalled},
		api.Request{}, api.Message{}, api.Status{}, api.Standings{}, api.PuzzleList{},
	)
}
