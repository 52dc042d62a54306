package store_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/db"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func posted(name string, points int) scores.Score {
	return scores.Score{Username: name, Points: points, Difficulty: "normal"}
}

func played(player, runID string, points int) scores.Score {
	return scores.Score{
		Username: "Player", Points: points, Difficulty: "normal",
		Verified: true, Tuning: "standard", Player: player, RunID: runID,
	}
}

func ids(all []scores.Score) []int64 {
	var ids []int64
	for _, score := range all {
		ids = append(ids, score.ID)
	}
	return ids
}

func TestScoreComesBackWhole(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		want := scores.Score{
			Username: `Zoë 🐇'; --$1`, Points: scores.MaxNumber, TimeSurvived: 2, ThreatsDefeated: 3, CellsPlaced: 4,
			Difficulty: "hard", Timestamp: db.TimeOf(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)),
			Verified: true, Level: 5, Generation: 6, Daily: "2026-01-02", Tuning: "t", Player: "ada", RunID: "run",
		}
		got := must(s.Scores.Add(t.Context(), want, []byte("moves")))(t)
		want.ID, want.HasReplay = 1, true
		if got != want {
			t.Errorf("stored %+v, want %+v", got, want)
		}
		if replay := must(s.Scores.Replay(t.Context(), got.ID))(t); string(replay) != "moves" {
			t.Errorf("the replay is %q", replay)
		}
		public := string(must(json.Marshal(got))(t))
		if !strings.Contains(public, `"2026-01-02T03:04:05.000Z"`) || strings.Contains(public, "ada") {
			t.Errorf("the JSON is %s, want milliseconds and no player", public)
		}
	})
}

// addRandomScores stores scores of every kind, with many ties, and returns them best first.
func addRandomScores(t *testing.T, s *store.Store) []scores.Score {
	random := rand.New(rand.NewPCG(1, 2))
	var all []scores.Score
	for i := range 120 {
		score := posted("Ada", random.IntN(12))
		score.Difficulty = scores.Difficulties[random.IntN(3)]
		score.Timestamp = db.TimeOf(time.UnixMilli(1e12 + 500*random.Int64N(4)))
		if random.IntN(3) > 0 {
			score.Verified, score.Player, score.RunID = true, fmt.Sprint("player", i%2), fmt.Sprint("run", i)
			score.Tuning = []string{"standard", "standard", "custom"}[random.IntN(3)]
			score.Daily = []string{"", "", "2026-01-02"}[random.IntN(3)]
		}
		all = append(all, must(s.Scores.Add(t.Context(), score, nil))(t))
	}
	slices.SortStableFunc(all, func(a, b scores.Score) int {
		return cmp.Or(b.Points-a.Points, a.Timestamp.Compare(b.Timestamp.Time))
	})
	return all
}

func onBoard(all []scores.Score, board scores.Board) []scores.Score {
	return slices.DeleteFunc(slices.Clone(all), func(score scores.Score) bool {
		ranked := score.Tuning == board.Tuning || !score.Verified && !board.VerifiedOnly
		return !ranked || score.Daily != board.Daily || board.Difficulty != "" && score.Difficulty != board.Difficulty
	})
}

func TestBoardsAgreeWithSortingByHand(t *testing.T) {
	boards := []scores.Board{
		{Difficulty: "easy", Tuning: "standard"},
		{Difficulty: "normal", Tuning: "standard", VerifiedOnly: true},
		{Difficulty: "hard", Tuning: "custom", VerifiedOnly: true},
		{Difficulty: "normal", Tuning: "standard", Daily: "2026-01-02", VerifiedOnly: true},
		{Tuning: "standard"},
		{Tuning: "custom", VerifiedOnly: true},
	}
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		all := addRandomScores(t, s)
		for _, board := range boards {
			want := onBoard(all, board)
			if got := must(s.Scores.Top(t.Context(), board))(t); !slices.Equal(got, want[:min(len(want), scores.TopSize)]) {
				t.Errorf("top of %+v is %v, want the first ten of %v", board, ids(got), ids(want))
			}
			best := want[slices.IndexFunc(want, func(score scores.Score) bool { return score.Player == "player1" })]
			if got := must(s.Scores.Best(t.Context(), "player1", board))(t); got != best.Points {
				t.Errorf("best on %+v is %d, want %d", board, got, best.Points)
			}
		}
	})
}

func TestRunIsScoredOnce(t *testing.T) {
	onDurableBackends(t, func(t *testing.T, options store.Options) {
		processes := []*store.Store{storetest.Open(t, options), storetest.Open(t, options)}
		results := make([]scores.Score, 8)
		var group sync.WaitGroup
		for i := range results {
			group.Go(func() {
				results[i], _ = processes[i%2].Scores.Add(t.Context(), played("ada", "run", 10), []byte("moves"))
			})
		}
		group.Wait()
		top := must(processes[0].Scores.Top(t.Context(), scores.Board{Tuning: "standard"}))(t)
		if len(top) != 1 || !slices.Equal(slices.Compact(results), top) {
			t.Errorf("the board holds %v and the callers got %v, want one score", ids(top), ids(results))
		}
	})
}

func TestOnlyItsPlayerNamesAScore(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		must(s.Scores.Add(t.Context(), played("ada", "run", 10), nil))(t)
		must(s.Scores.Add(t.Context(), posted("Posted", 5), nil))(t)
		check(t, s.Scores.Rename(t.Context(), "ada", "run", "Ada"))
		wantFault(t, s.Scores.Rename(t.Context(), "bob", "run", "Bob"), fault.NotFound)
		wantFault(t, s.Scores.Rename(t.Context(), "", "", "Bob"), fault.NotFound)
		wantFault(t, s.Scores.Rename(t.Context(), "ada", "run", "A\nda"), fault.Invalid)
		if got := must(s.Scores.OfRun(t.Context(), "run"))(t); got.Username != "Ada" {
			t.Errorf("the name is %q", got.Username)
		}
	})
}

func TestDeletedScoreTakesItsReplayButNotItsID(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		deleted := must(s.Scores.Add(t.Context(), played("ada", "run", 10), []byte("moves")))(t)
		must(s.Scores.Delete(t.Context(), deleted.ID))(t)
		_, err := s.Scores.Delete(t.Context(), deleted.ID)
		wantFault(t, err, fault.NotFound)
		_, err = s.Scores.Replay(t.Context(), 1<<40)
		wantFault(t, err, fault.NotFound)

		next := must(s.Scores.Add(t.Context(), played("ada", "run", 10), nil))(t)
		if next.ID <= deleted.ID || next.HasReplay {
			t.Errorf("the next score is %+v, want a new id and no replay", next)
		}
	})
}

func TestLowestReplaysMakeWay(t *testing.T) {
	onEveryBackend(t, func(t *testing.T, options store.Options) {
		options.MaxPlayerBytes = 100
		s := storetest.Open(t, options)
		must(s.Scores.Add(t.Context(), played("bob", "other", 1), make([]byte, 50)))(t)
		for _, points := range []int{20, 10, 30} {
			must(s.Scores.Add(t.Context(), played("ada", fmt.Sprint(points), points), make([]byte, 50)))(t)
		}
		for _, score := range must(s.Scores.Top(t.Context(), scores.Board{Tuning: "standard"}))(t) {
			if score.HasReplay != (score.Points != 10) {
				t.Errorf("the score of %d has a replay: %v", score.Points, score.HasReplay)
			}
		}
	})
}

func TestEverythingOutlivesARestart(t *testing.T) {
	onDurableBackends(t, func(t *testing.T, options store.Options) {
		s := storetest.Open(t, options)
		before := must(s.Scores.Add(t.Context(), played("ada", "run", 10), []byte("moves")))(t)
		must(s.Documents.Save(t.Context(), "ada", "lab", []byte("bunnies"), 0))(t)
		check(t, s.Close())

		s = storetest.Open(t, options)
		wantDocument(t, s, "ada", "lab", "bunnies")
		if after := must(s.Scores.ByID(t.Context(), before.ID))(t); after != before {
			t.Errorf("the score is %+v, want %+v", after, before)
		}
		if next := must(s.Scores.Add(t.Context(), posted("Bob", 1), nil))(t); next.ID != before.ID+1 {
			t.Errorf("id %d follows %d", next.ID, before.ID)
		}
	})
}

func TestNames(t *testing.T) {
	for _, name := range []string{"Ada", "<b>=1+1</b>", strings.Repeat("🐇", 32), "👩‍🔬"} {
		check(t, scores.CheckName(name))
	}
	for _, name := range []string{"", "  ", strings.Repeat("a", 33), "a\x00", "a\tb", "a\u0085b", "\u202eadA", "\xff"} {
		wantFault(t, scores.CheckName(name), fault.Invalid)
	}
}
