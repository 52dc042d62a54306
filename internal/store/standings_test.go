package store_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/db"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// crowd returns scores of every kind, with many ties. A few players own most of them, and the best.
func crowd() []scores.Score {
	random := rand.New(rand.NewPCG(3, 4))
	var all []scores.Score
	for i := range 600 {
		player := random.IntN(1 + random.IntN(40))
		score := posted("", random.IntN(10)-player/2)
		if random.IntN(4) > 0 {
			score = played(fmt.Sprint("player", player), fmt.Sprint("run", i), score.Points+2)
			score.Tuning = []string{"standard", "standard", "standard", "custom"}[random.IntN(4)]
			score.Daily = []string{"", "", "", "2026-01-02"}[random.IntN(4)]
		}
		score.Username, score.CellsPlaced = fmt.Sprint("name", player+random.IntN(2)), i
		score.Difficulty = scores.Difficulties[random.IntN(3)]
		score.Timestamp = db.TimeOf(time.UnixMilli(1e12 + 500*random.Int64N(3)))
		all = append(all, score)
	}
	return all
}

// standingsByHand keeps the first of each owner's scores, which come best first.
func standingsByHand(ranked []scores.Score, entrant scores.Entrant) scores.Standings {
	seen := map[string]bool{}
	bests := slices.DeleteFunc(ranked, func(score scores.Score) bool {
		owner := fmt.Sprint(score.Verified, score.Username)
		if score.Verified && entrant.Name == "" {
			owner = score.Player
		}
		defer func() { seen[owner] = true }()
		return seen[owner]
	})
	standings := scores.Standings{Top: bests[:min(len(bests), scores.TopSize)]}
	if at := slices.IndexFunc(bests, entrant.Owns); at >= 0 {
		standings.Own, standings.Rank = bests[at], at+1
	}
	return standings
}

func TestStandingsAgreeWithCountingByHand(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds, on one thread")
	}
	boards := []scores.Board{
		{Difficulty: "easy", Tuning: "standard"},
		{Difficulty: "normal", Tuning: "standard", VerifiedOnly: true},
		{Difficulty: "hard", Tuning: "custom", Daily: "2026-01-02", VerifiedOnly: true},
		{Tuning: "standard", Daily: "2026-01-02", VerifiedOnly: true},
		{Tuning: "standard"},
		{Tuning: "unplayed"},
	}
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		must(s.Scores.Import(t.Context(), crowd()))(t)
		all, lowest := must(s.Scores.All(t.Context()))(t), 0
		for _, board := range boards {
			for n := 0; n <= 42; n += 6 {
				for _, entrant := range []scores.Entrant{{Player: fmt.Sprint("player", n)}, {Name: fmt.Sprint("name", n)}} {
					got, want := must(s.Scores.Standings(t.Context(), board, entrant))(t), standingsByHand(onBoard(all, board), entrant)
					if !slices.Equal(got.Top, want.Top) || got.Own != want.Own || got.Rank != want.Rank {
						t.Errorf("on %+v, %+v sees %v and %d at rank %d; want %v and %d at rank %d",
							board, entrant, ids(got.Top), got.Own.ID, got.Rank, ids(want.Top), want.Own.ID, want.Rank)
					}
					lowest = max(lowest, want.Rank)
				}
			}
		}
		if lowest <= scores.TopSize {
			t.Error("no entrant was outside the top ten")
		}
	})
}

// BenchmarkStandings asks as the best of the players who share 100,000 runs on one board, as the worst, and as a newcomer.
func BenchmarkStandings(b *testing.B) {
	postgres := storetest.StartPostgres(b)
	defer postgres.Close()
	for _, players := range []int{10, 1000, 100_000} {
		all := longRanking(players)
		for name, options := range map[string]store.Options{
			"sqlite":   {Dir: b.TempDir()},
			"postgres": {URL: postgres.NewDatabase(b)},
			"file":     {Dir: b.TempDir(), ScoresFile: filepath.Join(b.TempDir(), "scores.json")},
		} {
			b.Run(fmt.Sprintf("%s/%d players", name, players), func(b *testing.B) {
				s := storetest.Open(b, options)
				must(s.Scores.Import(b.Context(), all))(b)
				if options.URL != "" {
					storetest.Exec(b, options.URL, `ANALYZE`) // as the server would within a minute
				}
				for _, entrant := range []scores.Entrant{{Player: "first"}, {Player: "last"}, {Player: "new"}, {Name: "last"}} {
					b.Run(fmt.Sprintf("%+v", entrant), func(b *testing.B) {
						for b.Loop() {
							must(s.Scores.Standings(b.Context(), scores.Board{Difficulty: "normal", Tuning: "standard"}, entrant))(b)
						}
					})
				}
			})
		}
	}
}

// longRanking gives each player's runs a stretch of the ranking to themselves, so that the top ten reach far down it.
func longRanking(players int) []scores.Score {
	const runs = 100_000
	all := []scores.Score{played("first", "best", runs+1), played("last", "worst", 0)}
	for _, n := range rand.New(rand.NewPCG(5, 6)).Perm(runs) {
		player := fmt.Sprintf("%.16x", sha256.Sum256(fmt.Append(nil, n*players/runs)))
		all = append(all, played(player, fmt.Sprint("run", n), n+1))
	}
	for i := range all {
		all[i].Username, all[i].Timestamp = all[i].Player, db.Now()
	}
	return all
}
