package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"

	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/life"
)

// configFlags name the two YAML files.
type configFlags struct {
	Config   string `env:"VIVARIUM_CONFIG" placeholder:"FILE" help:"The settings (by default config.yml in the data directory)."`
	Patterns string `env:"VIVARIUM_PATTERNS" placeholder:"FILE" help:"The seed patterns (by default seed_patterns.yml there)."`
}

// watch reads the files and follows them until ctx ends. Only a file that was asked for by name must exist.
func (f configFlags) watch(ctx context.Context, data dataFlag, tables life.Tables) (*config.Watcher, error) {
	for _, named := range []string{f.Config, f.Patterns} {
		if _, err := os.Stat(named); named != "" && err != nil {
			return nil, fmt.Errorf("cannot read the settings: %w", err)
		}
	}
	var usual config.Paths
	if dir, err := data.dir(); err == nil {
		usual = config.PathsIn(dir)
	}
	watcher := config.NewWatcher(config.Paths{Config: cmp.Or(f.Config, usual.Config), Patterns: cmp.Or(f.Patterns, usual.Patterns), Tables: tables})
	changed, unsubscribe := watcher.Subscribe()
	logSettings(watcher)
	go watcher.Run(ctx)
	go func() {
		defer unsubscribe()
		for {
			select {
			case <-changed:
				logSettings(watcher)
			case <-ctx.Done():
				return
			}
		}
	}()
	return watcher, nil
}

func logSettings(watcher *config.Watcher) {
	for _, file := range watcher.Files() {
		slog.Info("read settings", "file", file)
	}
	for _, warning := range watcher.Warnings() {
		slog.Warn("check the settings", "warning", warning)
	}
	if problem := watcher.Err(); problem != nil {
		slog.Warn("keeping the last good settings", "problem", problem)
	}
}
