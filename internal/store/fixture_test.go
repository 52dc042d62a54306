package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// The files in testdata/v1 to v4 were written in those formats. They never change, and must always open.

func copyOfVersion1(t *testing.T) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	return dir
}

func wantVersion1(t *testing.T, s *store.Store) {
	t.Helper()
	wantIDs(t, must(s.Scores.Top(t.Context(), scores.Board{Difficulty: "normal", Tuning: "standard"}))(t), 2, 1)
	if score := must(s.Scores.OfRun(t.Context(), "run"))(t); score.Username != "Zoë" || score.Player != "ada" || !score.Verified {
		t.Errorf("the score is %+v", score)
	}
	board := scores.Board{Tuning: "standard"}
	if standings := must(s.Scores.Standings(t.Context(), board, scores.Entrant{Player: "ada"}))(t); standings.Own.Username != "Zoë" {
		t.Errorf("the standings are %+v", standings)
	}
	if replay := must(s.Scores.Replay(t.Context(), 2))(t); string(replay) != "moves" {
		t.Errorf("the replay is %q", replay)
	}
	if run := must(s.Documents.Claim(t.Context(), "ada", "survival-run"))(t); string(run.Data) != "level 3" {
		t.Errorf("the run is %q", run.Data)
	}
	wantDocument(t, s, "ada", "lab", "bunnies")
}

func TestVersion1DataDirectoryOpens(t *testing.T) {
	for _, scoresFile := range []string{"", "high-scores.json"} {
		options := store.Options{Dir: copyOfVersion1(t), Serving: true}
		if scoresFile != "" {
			options.ScoresFile = filepath.Join(options.Dir, scoresFile)
		}
		s := storetest.Open(t, options)
		wantVersion1(t, s)
		if unsaved := must(s.Scores.OfRun(t.Context(), "unsaved"))(t); unsaved.Points != 30 || !unsaved.HasReplay {
			t.Errorf("the run that was waiting is %+v", unsaved)
		}
	}
}

func TestVersion2DataDirectoryOpens(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v2")))
	wantVersion1(t, storetest.Open(t, store.Options{Dir: dir}))
}

func TestVersion4DatabasesOpen(t *testing.T) {
	dir, url := t.TempDir(), postgres(t).NewDatabase(t)
	check(t, os.CopyFS(dir, os.DirFS("testdata/v4")))
	storetest.Exec(t, url, string(must(os.ReadFile("testdata/v4/postgres.sql"))(t)))
	for _, options := range []store.Options{{Dir: dir}, {URL: url}} {
		s := storetest.Open(t, options)
		wantVersion1(t, s)
		wantTaught(t, s)
		wantBegunSearch(t, s)
	}
}

func TestBackupOfEachFormatRestores(t *testing.T) {
	for path, noChecksum := range map[string]bool{"testdata/v1/monday.backup": true, "testdata/v2/tuesday.backup": false} {
		backup := must(store.ReadBackup(t.Context(), bytes.NewReader(must(os.ReadFile(path))(t))))(t)
		defer backup.Close()
		if backup.NoChecksum != noChecksum {
			t.Errorf("%s has no checksum: %v", path, backup.NoChecksum)
		}
		onEveryStore(t, func(t *testing.T, s *store.Store) {
			check(t, s.Restore(t.Context(), backup))
			wantVersion1(t, s)
		})
	}
}

func TestVersion2ScoreFileOpens(t *testing.T) {
	s := storetest.Open(t, withScoreFile(t, must(os.ReadFile("testdata/v2/high-scores.json"))(t)))
	all := must(s.Scores.All(t.Context()))(t)
	wantIDs(t, all, 1<<31, 2, 3)
	if all[1].Difficulty != "brutal" || all[2].Points != -5 {
		t.Errorf("the scores are %+v", all)
	}
}
