package store_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/db"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// olderDatabase returns a database as the older server left it. Its zone is Auckland's.
func olderDatabase(t *testing.T, timeColumn, rows string) string {
	url := postgres(t).NewDatabase(t)
	storetest.Exec(t, url, `
		CREATE TABLE high_scores (
			id serial PRIMARY KEY, username varchar(20) NOT NULL, score integer NOT NULL, time_survived integer NOT NULL,
			threats_defeated integer, cells_placed integer, timestamp `+timeColumn+`, difficulty text DEFAULT 'normal');
		INSERT INTO high_scores VALUES `+rows)
	return url
}

// adoptAsVersion1 does to a database what the first version did.
func adoptAsVersion1(t *testing.T, url string) {
	storetest.Exec(t, url, string(must(os.ReadFile("testdata/v1/postgres.sql"))(t))+`
		CREATE TABLE vivarium_schema (version integer NOT NULL, checked_at timestamptz);
		INSERT INTO vivarium_schema (version) VALUES (1);
		SELECT setval('high_scores_id_seq', max(id)) FROM high_scores`)
}

func TestOlderServersTableIsAdopted(t *testing.T) {
	for _, times := range []struct{ column, value string }{
		{"timestamp DEFAULT now()", "2025-09-01 22:15:30.250"},
		{"timestamptz", "2025-09-01T10:15:30.250Z"},
		{"text", "2025-09-01T10:15:30.250Z"},
		{"text", "2025-09-01 22:15:30.250"},
	} {
		url := olderDatabase(t, times.column, `
			(7, 'Ada', 940, 51, 2, 14, '`+times.value+`', 'normal'),
			(9, 'Zoë', 120, 21, NULL, NULL, NULL, 'Normal')`)
		s := storetest.Open(t, store.Options{URL: url})
		must(s.Scores.Add(t.Context(), posted(strings.Repeat("n", scores.MaxNameLength), 500), nil))(t)

		top := must(s.Scores.Top(t.Context(), scores.Board{Difficulty: "normal"}))(t)
		wantIDs(t, top, 7, 10, 9)
		want := scores.Score{
			ID: 7, Username: "Ada", Points: 940, TimeSurvived: 51, ThreatsDefeated: 2, CellsPlaced: 14, Difficulty: "normal",
			Timestamp: db.TimeOf(time.Date(2025, 9, 1, 10, 15, 30, 250e6, time.UTC)),
		}
		if top[0] != want {
			t.Errorf("with %+v, the score is %+v, want %+v", times, top[0], want)
		}
	}
}

const looseRows = `
	(2147483647, 'Last', 30, 1, 0, 0, '2025-01-01', 'normal'),
	(2, 'Brute', 20, 1, 0, 0, '2025-01-01', 'brutal'),
	(3, 'Blank', 10, 1, 0, 0, '1969-07-20', ''),
	(4, 'Below', -2147483648, -1, -2, -3, '2025-01-01', 'easy')`

func TestIDsGoOnPast32Bits(t *testing.T) {
	for _, adopted := range []bool{false, true} {
		url := olderDatabase(t, "timestamp", looseRows)
		if adopted {
			adoptAsVersion1(t, url)
		}
		s := storetest.Open(t, store.Options{URL: url})
		next := must(s.Scores.Add(t.Context(), posted("Next", 1), nil))(t)
		if found := must(s.Scores.ByID(t.Context(), 1<<31))(t); found != next {
			t.Errorf("the next score is %+v", next)
		}
	}
}

func TestLooseScoresSurviveEveryMove(t *testing.T) {
	source := storetest.Open(t, store.Options{URL: olderDatabase(t, "timestamp", looseRows)})
	must(source.Scores.Add(t.Context(), posted("Next", 1), nil))(t)
	want := must(source.Scores.All(t.Context()))(t)
	wantIDs(t, want, 1<<31-1, 2, 3, 1<<31, 4)
	var exported bytes.Buffer
	check(t, scores.WriteScores(&exported, want))

	for name, move := range map[string]func(*testing.T, *store.Store){
		"export": func(t *testing.T, s *store.Store) {
			must(s.Scores.Import(t.Context(), must(scores.ParseScores(exported.Bytes()))(t)))(t)
		},
		"backup": func(t *testing.T, s *store.Store) { restore(t, s, backUp(t, source)) },
	} {
		t.Run(name, func(t *testing.T) {
			onDurableBackends(t, func(t *testing.T, options store.Options) {
				move(t, storetest.Open(t, options))
				if got := must(storetest.Open(t, options).Scores.All(t.Context()))(t); !slices.Equal(got, want) {
					t.Errorf("the scores are %+v, want %+v", got, want)
				}
			})
		})
	}
}
