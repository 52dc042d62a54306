package survivalapi_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	api "github.com/vivarium/vivarium/internal/server/survivalapi"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/store/storetest"
	"github.com/vivarium/vivarium/internal/survival"
	"github.com/vivarium/vivarium/internal/survival/puzzle"
)

func (p page) foresee(command string) api.Sight {
	p.t.Helper()
	if err := p.Aim(p.ctx, command); err != nil {
		p.t.Fatal(err)
	}
	p.until(func() bool { return p.Status.Sight != nil && p.Status.Sight.Aim == command })
	return *p.Status.Sight
}

func TestAForecastAnswersTheAimAndThenComesWithEveryFrame(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		const corner, misfit = "stamp block 1 1 0", "stamp pulsar 999 1 0"
		p := start(t, storetest.New(t)).join("ann", usual)
		frames := p.Status.Number
		if sight := p.foresee(corner); sight.Gain != 4 || len(sight.Won) != 4 || p.Status.Number != frames || p.Status.Begun {
			t.Errorf("a block in the open is foreseen as %+v, and leaves %+v", sight, p.Status)
		}
		if sight := p.foresee(misfit); sight.Gain != 0 {
			t.Errorf("what does not fit is foreseen as %+v", sight)
		}
		p.foresee(corner)
		p.do(api.Request{Type: api.Play})
		for p.Status.Generation < 10 {
			if p.until(func() bool { return p.Status.Number > frames }); p.Status.Sight == nil || p.Status.Sight.Aim != corner {
				t.Fatalf("generation %d comes with %+v", p.Status.Generation, p.Status.Sight)
			}
			frames = p.Status.Number
		}
	})
}

func TestAStampLandsOnTheBoardThatThePageShowed(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		p := start(t, storetest.New(t)).join("ann", usual)
		p.playFor(10)
		p.do(api.Request{Type: api.Command, Command: "stamp block 1 1 0", At: new(p.Status.Generation - 3)})
		if got, want := p.Status.Cooldowns[survival.Block], p.Run.Dock[survival.Block].Cooldown-3; got != want {
			t.Errorf("the block recharges in %d generations, want %d", got, want)
		}
	})
}

func TestALostRunSaysWhyAndCanBeTakenOverUnranked(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		server := start(t, storetest.New(t))
		p := server.join("ann", usual)
		p.playFor(10)
		then, cells := p.Status.Generation, string(p.Cells)
		p.playFor(5)
		time.Sleep(time.Second)
		server.dial("ann", "replays/mine/watch").awaitClose("only from its end")
		p.lose()
		score := p.awaitScore()
		if p.Status.Defeat == nil || p.Status.Defeat.Cause == "" {
			t.Errorf("the defeat is %+v", p.Status.Defeat)
		}
		time.Sleep(time.Second)

		for player, replay := range map[string]any{"ann": "mine", "bob": score.ID} {
			practice := server.dial(player, fmt.Sprintf("replays/%v/practice?from=%d", replay, then))
			for _, opening := range []api.RequestType{api.Join, api.Restart} {
				if practice.do(api.Request{Type: opening}); !practice.Run.Practice || string(practice.Cells) != cells {
					t.Fatalf("%s takes over at generation %d, with another board", player, practice.Status.Generation)
				}
				practice.playFor(1)
				practice.lose()
			}
		}
		time.Sleep(time.Second)
		if board := server.leaderboard("bob", "difficulty=normal"); len(board.Scores) != 1 {
			t.Errorf("practice has left %+v", board.Scores)
		}
		sameRun(t, p, server.join("ann", usual))
		server.dial("bob", "replays/mine/practice?from=0").awaitClose("only from its end")
		server.dial("bob", "replays/1/practice?from=x").awaitClose("needs the generation")
	})
}

func (p *process) solvedPuzzles(player string) (names []string) {
	p.t.Helper()
	var list api.PuzzleList
	if status, body := p.call(player, http.MethodGet, "puzzles", ""); json.Unmarshal([]byte(body), &list) != nil || status != http.StatusOK {
		p.t.Fatalf("%d %s", status, body)
	}
	for _, card := range append(list.Puzzles, list.Daily) {
		if card.Solved {
			names = append(names, card.Name)
		}
	}
	return names
}

func TestOnlyAWonPuzzleIsKept(t *testing.T) {
	wiretest.Bubble(t, func(t *testing.T) {
		st := storetest.New(t)
		server := start(t, st)
		pincer, _, _ := puzzle.Find("pincer")
		daily, _ := puzzle.Daily(time.Now().UTC().Format(time.DateOnly))
		for _, tried := range []*puzzle.Puzzle{pincer, daily} {
			p := server.dial("ann", "puzzles/"+tried.Name+"/play")
			if err := p.Do(p.ctx, api.Request{Type: api.Command, Command: "toggle 0 0"}); !strings.Contains(fmt.Sprint(err), "its own stamps") {
				t.Errorf("a single cell gives %v", err)
			}
			_ = p.Aim(p.ctx, tried.Answer[0].String())
			p.do(api.Request{Type: api.Play})
			if p.Status.Sight.Aim != "" {
				t.Errorf("%s gives away %+v", tried.Name, p.Status.Sight)
			}
			if p.until(func() bool { return p.Status.Over }); p.Status.Attempt.Verdict == puzzle.Won {
				t.Errorf("%s wins itself", tried.Name)
			}
			p.do(api.Request{Type: api.Restart})
			for _, stamp := range tried.Answer {
				p.command(stamp.String())
			}
			p.until(func() bool { return p.Status.Attempt.Verdict == puzzle.Won })
		}
		server.dial("ann", "puzzles/the-mango/play").playUntil(1)
		server.dial("ann", "puzzles/sudoku/play").awaitClose("no puzzle called")
		server.dial("ann", "puzzles/daily-2999-01-01/play").awaitClose("open from its day")
		server.Stop()

		server = start(t, st)
		if got := fmt.Sprint(server.solvedPuzzles("ann"), server.solvedPuzzles("bob")); got != "[pincer daily-2000-01-01] []" {
			t.Errorf("after a restart the solved puzzles are %s", got)
		}
	})
}
