package store_test

import (
	"cmp"
	"fmt"
	"sync"
	"testing"

	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func TestEverythingWorksAtOnceBehindPgBouncer(t *testing.T) {
	const players, rounds = 12, 5
	for _, mode := range []string{"", "cache_statement", "cache_describe", "describe_exec", "exec", "simple_protocol"} {
		t.Run(cmp.Or(mode, "plain"), func(t *testing.T) {
			url := storetest.BehindPgBouncer(t, postgres(t).NewDatabase(t))
			if mode != "" {
				url += "?default_query_exec_mode=" + mode
			}
			s := storetest.Open(t, store.Options{URL: url, MaxPlayerBytes: 1 << 20, MaxTotalBytes: 1 << 20})
			var group sync.WaitGroup
			for player := range players {
				group.Go(func() {
					for round := range rounds {
						if err := playRound(t, s, fmt.Sprint(player), round); err != nil {
							t.Error(err)
						}
					}
				})
			}
			teach(t, s)
			file := backUp(t, s)
			group.Wait()
			wantDocument(t, s, "0", "lab", "\x00\\'\xff")
			if all := must(s.Scores.All(t.Context()))(t); len(all) != players*rounds {
				t.Errorf("there are %d scores, want %d", len(all), players*rounds)
			}
			restore(t, s, file)
			wantTaught(t, s)
		})
	}
}

func playRound(t *testing.T, s *store.Store, player string, round int) error {
	ctx := t.Context()
	lab, claimErr := s.Documents.Claim(ctx, player, "lab")
	_, saveErr := s.Documents.Save(ctx, player, "lab", []byte("\x00\\'\xff"), lab.Revision)
	_, addErr := s.Scores.Add(ctx, played(player, fmt.Sprint(player, "/", round), round), []byte("moves"))
	_, rankErr := s.Scores.Standings(ctx, scores.Board{Tuning: "standard"}, scores.Entrant{Player: player})
	_, topErr := s.Scores.Top(ctx, scores.Board{Tuning: "standard"})
	return cmp.Or(claimErr, saveErr, addErr, rankErr, topErr, s.Check(ctx))
}
