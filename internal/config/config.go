// Package config reads and watches the two YAML files that customise Vivarium:
// config.yml, and seed_patterns.yml for the Sandbox's number keys.
//
// A key is one line in a table of fields, which gives its name and a reader that
// knows what is allowed (see value.go). A section is a field whose reader is
// another such table. Each key also has a commented line under templates/.
package config

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/survival"
)

// The files' usual names.
const (
	ConfigFile   = "config.yml"
	PatternsFile = "seed_patterns.yml"
)

// Settings is what the two files say. A nil pointer, an empty string, and a zero
// where zero is not allowed all mean "not set". Treat it as read-only.
type Settings struct {
	Rule *life.Rule // always on the plane; see Grid
	Grid *life.Grid

	CellSize int // in CSS pixels
	Colours  Colours
	// StateColours are for the states from 1 of a rule that has more than two, written as Colours are.
	StateColours map[int]string
	Caption      string // the page's title, with {pat} and {paused} to fill in

	SoupDensity *Range // each soup's density is chosen within this
	RandomSeed  *int64

	Sleep *time.Duration // between generations; 0 is as fast as the engine goes
	FPS   int            // the most frames drawn in a second

	Seeds [seedKeys]Seed // by number key; always complete

	Survival survival.Tuning // always complete
}

// Colours are written "#rrggbb".
type Colours struct{ Living, Dead, GridLine string }

// Range is a span of shares, from 0 to 1.
type Range struct{ Min, Max float64 }

// Default returns the settings that hold with no files.
func Default() Settings { return Settings{Seeds: builtInSeeds(), Survival: survival.DefaultTuning()} }

// Paths names the two files. One that is empty or does not exist sets nothing.
type Paths struct {
	Config, Patterns string
	// Tables has the rule tables that they may name, besides the built-in ones.
	Tables life.Tables
}

// PathsIn names the files in a folder.
func PathsIn(dir string) Paths {
	return Paths{Config: filepath.Join(dir, ConfigFile), Patterns: filepath.Join(dir, PatternsFile)}
}

// Load reads both files once. What a file with a mistake would set keeps its default.
func Load(paths Paths) (s Settings, warnings []string, err error) {
	w := NewWatcher(paths)
	return w.Current(), w.Warnings(), w.Err()
}

// readFile returns nil for a file that does not exist.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fault.New(fault.Invalid, "%w", err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, fault.New(fault.Invalid, "%w", err)
	}
	if len(content) > maxFileSize {
		return nil, fault.New(fault.TooLarge, "%s is past the limit of %d MB", path, maxFileSize>>20)
	}
	return content, nil
}
