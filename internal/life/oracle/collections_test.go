package oracle

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

const generations = 100

func TestLifeWikiFilesGiveGollysPopulations(t *testing.T) {
	const dir = "../../../../shared/life-files/lifewiki"
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Skip("../shared is absent, so the LifeWiki files are not checked")
	}
	t.Parallel()
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		want := strings.Fields(row)
		p := read(t, filepath.Join(dir, want[0]))
		for _, kind := range []engine.Kind{engine.Tiles, engine.Hash} {
			before, after := p.Cells.Population(), run(t, p.World, generations, kind).Cells.Population()
			if before.String() != want[1] || after.String() != want[2] || len(p.Warnings) > 0 {
				t.Errorf("%s on %s: %v cells, then %v, with warnings %q; want %v", want[0], kind, before, after, p.Warnings, want[1:])
			}
		}
	}
}

// Only these may be refused.
var refusedByName = regexp.MustCompile(`von Neumann's rules|script for Golly`)

func TestGollysCollectionRunsAlike(t *testing.T) {
	needGolly(t)
	dir := gollyFolder("Patterns")
	if _, err := os.Stat(dir); err != nil {
		missing(t, dir)
	}
	var compared, refused atomic.Int32
	t.Cleanup(func() {
		const fewest = 320 // so that an empty folder cannot pass
		if t.Logf("%d files compared, %d refused", compared.Load(), refused.Load()); compared.Load() < fewest {
			t.Errorf("only %d files were compared", compared.Load())
		}
	})
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if checkCollectionFile(t, filepath.Join(dir, name)) {
				compared.Add(1)
			} else {
				refused.Add(1)
			}
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkCollectionFile(t *testing.T, path string) (compared bool) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	members, err := pattern.Members(t.Context(), data, pattern.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	r, unpacked := reader(path), ""
	if len(members) > 0 {
		unpacked = unzip(t, data)
	} else {
		members = []string{""}
	}
	for _, r.Member = range members {
		p, err := r.Parse(t.Context(), data)
		if err != nil {
			if !refusedByName.MatchString(err.Error()) {
				t.Errorf("refused: %v", err)
			}
			return false
		}
		for _, warning := range p.Warnings {
			if !strings.Contains(warning, "second pattern") { // one file quotes another in its afterword
				t.Errorf("warning: %s", warning)
			}
		}
		if unpacked != "" {
			path = filepath.Join(unpacked, filepath.Base(r.Member))
		}
		agree(t, run(t, p.World, generations, engine.Auto), path)
	}
	return true
}

// unzip puts an archive's files in one folder, since bgolly cannot open it.
func unzip(t *testing.T, data []byte) (dir string) {
	dir = t.TempDir()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.File {
		if content, err := fs.ReadFile(archive, file.Name); err == nil {
			save(t, filepath.Join(dir, filepath.Base(file.Name)), string(content))
		}
	}
	return dir
}
