package store_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/db"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func backUp(t *testing.T, s *store.Store) []byte {
	backup := must(s.Backup(t.Context()))(t)
	defer backup.Close()
	var file bytes.Buffer
	check(t, backup.Write(&file))
	return file.Bytes()
}

func restore(t *testing.T, s *store.Store, file []byte) {
	backup := must(store.ReadBackup(t.Context(), bytes.NewReader(file)))(t)
	defer backup.Close()
	check(t, s.Restore(t.Context(), backup))
}

func TestRestoreBringsEverythingBack(t *testing.T) {
	onEveryStore(t, func(t *testing.T, s *store.Store) {
		score := must(s.Scores.Add(t.Context(), played("ada", "run", 10), []byte("moves")))(t)
		revision := must(s.Documents.Save(t.Context(), "ada", "lab", []byte("bunnies"), 0))(t)
		must(s.Documents.Save(t.Context(), "ada", "survival-run", nil, 0))(t)
		file := backUp(t, s)

		must(s.Scores.Delete(t.Context(), score.ID))(t)
		must(s.Scores.Add(t.Context(), posted("Later", 99), nil))(t)
		later := must(s.Documents.Save(t.Context(), "ada", "lab", []byte("none"), revision))(t)

		for _, target := range []*store.Store{s, storetest.New(t)} {
			restore(t, target, file)
			wantIDs(t, must(target.Scores.All(t.Context()))(t), score.ID)
			wantDocument(t, target, "ada", "lab", "bunnies")
			if replay := must(target.Scores.Replay(t.Context(), score.ID))(t); string(replay) != "moves" {
				t.Errorf("the replay is %q", replay)
			}
		}
		for _, heldByOpenTab := range []int64{revision, later} {
			_, err := s.Documents.Save(t.Context(), "ada", "lab", []byte("stale"), heldByOpenTab)
			wantFault(t, err, fault.Conflict)
		}
	})
}

func TestDamagedBackupIsRefused(t *testing.T) {
	whole := backUp(t, storetest.New(t))
	scribbled := slices.Clone(whole)
	copy(scribbled[len(whole)-4096:], strings.Repeat("x", 100))
	for _, file := range [][]byte{nil, olderFile(t), whole[:len(whole)/2], scribbled} {
		_, err := store.ReadBackup(t.Context(), bytes.NewReader(file))
		wantFault(t, err, fault.Invalid)
	}
}

func TestBackupWithAnyChangedByteIsRefused(t *testing.T) {
	whole := must(os.ReadFile("testdata/v2/tuesday.backup"))(t)
	wantRefused := func(what string, file []byte) {
		if backup, err := store.ReadBackup(t.Context(), bytes.NewReader(file)); err == nil {
			backup.Close()
			t.Errorf("a backup with %s was taken", what)
		}
	}
	const header, checksum = 100, 32
	value := bytes.Index(whole, []byte("bunnies"))
	for at := range whole {
		if at < header || at == value || at%509 == 0 || at >= len(whole)-checksum {
			changed := slices.Clone(whole)
			changed[at] ^= 2 // which takes the format from 2 to 0
			wantRefused(fmt.Sprint("a change to byte ", at), changed)
		}
	}
	wantRefused("its checksum cut off", whole[:len(whole)-checksum])
	wantRefused("a byte added", append(slices.Clone(whole), 0))
}

func TestNewerBackupIsRefused(t *testing.T) {
	file := backUp(t, storetest.New(t))
	file[63]++
	_, err := store.ReadBackup(t.Context(), bytes.NewReader(file))
	wantNewerRefused(t, err)
}

// rowsOf returns the rows of each table of data, as text.
func rowsOf(t *testing.T, driver, source, listTables string) map[string][]string {
	database := must(sql.Open(driver, source))(t)
	defer database.Close()
	query := func(query string) (lines []string) {
		rows := must(database.QueryContext(t.Context(), query))(t)
		defer rows.Close()
		fields := make([]any, len(must(rows.Columns())(t)))
		for rows.Next() {
			values := make([]string, len(fields))
			for i := range fields {
				fields[i] = &values[i]
			}
			check(t, rows.Scan(fields...))
			lines = append(lines, strings.Join(values, "|"))
		}
		check(t, rows.Err())
		return lines
	}
	tables := map[string][]string{}
	for _, table := range query(listTables) {
		if table != "vivarium_schema" {
			tables[table] = query(`SELECT * FROM ` + table)
		}
	}
	return tables
}

func sqliteRows(t *testing.T, dir string) map[string][]string {
	return rowsOf(t, "sqlite3", filepath.Join(dir, store.FileName), `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`)
}

func postgresRows(t *testing.T, url string) map[string][]string {
	return rowsOf(t, "pgx", url, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`)
}

// fill puts a row in every table.
func fill(t *testing.T, s *store.Store) {
	score := played("ada", "run", 10)
	score.TimeSurvived, score.ThreatsDefeated, score.CellsPlaced, score.Level, score.Generation, score.Daily = 1, 2, 3, 4, 5, "2026-01-02"
	must(s.Scores.Add(t.Context(), score, []byte("moves")))(t)
	must(s.Documents.Save(t.Context(), "ada", "lab", []byte("bunnies"), 0))(t)
	teach(t, s)
	beginSearch(t, s)
}

// The tables come from the database's own list, so a new one fails this until the backup has it.
func TestEveryTableAndColumnSurvivesAMoveToTheOtherDatabaseAndBack(t *testing.T) {
	type kind struct {
		place func(*testing.T) store.Options
		rows  func(*testing.T, store.Options) map[string][]string
	}
	inSQLite := kind{
		func(t *testing.T) store.Options { return store.Options{Dir: t.TempDir()} },
		func(t *testing.T, o store.Options) map[string][]string { return sqliteRows(t, o.Dir) },
	}
	inPostgres := kind{
		func(t *testing.T) store.Options { return store.Options{URL: postgres(t).NewDatabase(t)} },
		func(t *testing.T, o store.Options) map[string][]string { return postgresRows(t, o.URL) },
	}
	for name, move := range map[string]struct{ home, away kind }{"from SQLite": {inSQLite, inPostgres}, "from PostgreSQL": {inPostgres, inSQLite}} {
		t.Run(name, func(t *testing.T) {
			from, to := move.home.place(t), move.home.place(t)
			s, away := storetest.Open(t, from), storetest.Open(t, move.away.place(t))
			fill(t, s)
			restore(t, away, backUp(t, s))
			wantTaught(t, away)
			wantBegunSearch(t, away)
			restore(t, storetest.Open(t, to), backUp(t, away))

			before, after := move.home.rows(t, from), move.home.rows(t, to)
			for table, rows := range before {
				if len(rows) == 0 {
					t.Errorf("fill must put a row in %s", table)
				}
			}
			if len(before) == 0 || !maps.EqualFunc(before, after, slices.Equal) {
				t.Errorf("restored %q, want %q", after, before)
			}
		})
	}
}

func TestBackupLeavesAnEarlierSchemaAsItIs(t *testing.T) {
	for _, adopted := range []bool{false, true} {
		url, twin := olderDatabase(t, "timestamp", looseRows), olderDatabase(t, "timestamp", looseRows)
		if adopted {
			adoptAsVersion1(t, url)
			adoptAsVersion1(t, twin)
		}
		before := schemaOf(t, url)
		restored := storetest.New(t)
		restore(t, restored, backUp(t, storetest.Open(t, store.Options{URL: url, Access: db.ReadOnly})))
		if after := schemaOf(t, url); after != before {
			t.Errorf("the columns were %s, and are now %s", before, after)
		}
		got, want := must(restored.Scores.All(t.Context()))(t), must(storetest.Open(t, store.Options{URL: twin}).Scores.All(t.Context()))(t)
		if !slices.Equal(got, want) {
			t.Errorf("the backup has %+v, want %+v", got, want)
		}
	}
}
