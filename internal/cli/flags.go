package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/dustin/go-humanize"

	"github.com/vivarium/vivarium/internal/store"
)

// byteSize is a flag such as 2GB or 64KiB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	size, err := humanize.ParseBytes(string(text))
	if err != nil || size > math.MaxInt64 {
		return fmt.Errorf("%q is not a size such as 500MB or 2GiB", text)
	}
	*b = byteSize(size)
	return nil
}

// dataFlag is for every command that uses the data directory.
type dataFlag struct {
	Data string `env:"VIVARIUM_DATA" placeholder:"DIR" help:"The data directory (by default, the usual one for your system)."`
}

// dir returns the data directory, which need not exist yet.
func (f dataFlag) dir() (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find a data directory (%w); name one with --data", err)
	}
	return filepath.Join(base, "vivarium"), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // AppData and Application Support hold data too
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// storeFlags are for every command that uses the store.
type storeFlags struct {
	dataFlag
	DatabaseURL string `env:"VIVARIUM_DATABASE_URL,DATABASE_URL" placeholder:"URL" help:"A PostgreSQL URL, or \"memory\" to keep nothing, in place of SQLite."`
	ScoresFile  string `env:"VIVARIUM_SCORES_FILE" placeholder:"FILE" help:"Keep the scores in this JSON file, in the older server's format."`
}

// open opens the store, with the place that the flags name added to options.
func (f storeFlags) open(ctx context.Context, options store.Options) (*store.Store, error) {
	dir, err := f.dir()
	if err != nil && f.DatabaseURL == "" {
		return nil, err
	}
	options.Dir, options.URL, options.ScoresFile = dir, f.DatabaseURL, f.ScoresFile
	return store.Open(ctx, options)
}

// use opens the store for as long as work takes.
func (f storeFlags) use(ctx context.Context, work func(*store.Store) error) error {
	warnings := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	s, err := f.open(ctx, store.Options{Log: warnings})
	if err != nil {
		return err
	}
	return errors.Join(work(s), s.Close())
}

// missingScores names the file that should hold the scores, if it does not exist.
// Opening the store would make it, and a mistyped path would then look like a real one.
func (f storeFlags) missingScores() (path string, missing bool) {
	if path = f.ScoresFile; path == "" {
		dir, err := f.dir()
		if err != nil || f.DatabaseURL != "" {
			return "", false // opening the store reports what matters
		}
		path = filepath.Join(dir, store.FileName)
	}
	_, err := os.Stat(path)
	return path, errors.Is(err, fs.ErrNotExist)
}

// checkNotInUse refuses an output file that is one of the store's own.
func (f storeFlags) checkNotInUse(output string) error {
	target, err := os.Stat(output)
	if err != nil {
		return nil // a new file
	}
	dir, _ := f.dir()
	for _, path := range []string{filepath.Join(dir, store.FileName), f.ScoresFile} {
		if own, err := os.Stat(path); err == nil && os.SameFile(own, target) {
			return usagef("%s is the store itself; name another file", output)
		}
	}
	return nil
}
