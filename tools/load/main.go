// Load measures a real Vivarium process under a crowd, and fails if it misses its targets.
// It builds the program, starts it on loopback with a temporary data directory,
// and stops by itself. Run it from the repository, on Linux:
//
//	go run ./tools/load
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"time"
)

const (
	timeLimit = 10 * time.Minute // ends a run that has gone wrong
	// The crowd shares the server's cores, as real visitors would not, so it spends memory to spare them.
	crowdGCPercent = 800
)

type bench struct {
	players     int
	aiming      bool
	scores      int
	neighbours  bool
	class       bool
	board       bool
	duration    time.Duration
	databaseURL string

	dir    string // for the program and its data
	missed bool
}

func main() {
	var b bench
	flag.IntVar(&b.players, "players", 1000, "Survival players at once, or 0 to skip them")
	flag.BoolVar(&b.aiming, "aiming", true, "have a third of the players aim; turn it off to see what forecasts cost")
	flag.IntVar(&b.scores, "scores", 100_000, "scores stored, or 0 to skip reading and writing them")
	flag.BoolVar(&b.neighbours, "neighbours", true, "also play beside huge Sandboxes")
	flag.BoolVar(&b.class, "class", true, "also have a class breed populations")
	flag.BoolVar(&b.board, "board", true, "also have a class breed litters while its teacher watches")
	flag.DurationVar(&b.duration, "duration", 30*time.Second, "how long to measure each")
	flag.StringVar(&b.databaseURL, "database-url", "", "a PostgreSQL database to fill with rubbish, in place of SQLite")
	flag.Parse()
	debug.SetGCPercent(crowdGCPercent)
	if err := b.run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (b *bench) run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()

	if b.dir, err = os.MkdirTemp("", "vivarium-load-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	build := exec.CommandContext(ctx, "go", "build", "-o", b.program(), "github.com/vivarium/vivarium/cmd/vivarium")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building: %w\n%s", err, output)
	}

	// The scores come first, so that the players' runs are ranked among them.
	if b.scores > 0 {
		if err := b.measureScores(ctx); err != nil {
			return err
		}
	}
	if b.players > 0 {
		if err := b.measurePlayers(ctx); err != nil {
			return err
		}
	}
	if b.neighbours {
		if err := b.measureNeighbours(ctx); err != nil {
			return err
		}
	}
	if b.class {
		if err := b.measureClass(ctx); err != nil {
			return err
		}
	}
	if b.board {
		if err := b.measureBoard(ctx); err != nil {
			return err
		}
	}
	if b.missed {
		return errors.New("a target was missed")
	}
	return nil
}

func (b *bench) program() string {
	return filepath.Join(b.dir, "vivarium")
}

func note(name string, value float64) {
	fmt.Printf("  %-42s %9.2f\n", name, value)
}

func (b *bench) atLeast(name string, value, target float64) {
	b.judge(name, value, "at least", target, value >= target)
}

func (b *bench) atMost(name string, value, target float64) {
	b.judge(name, value, "at most", target, value <= target)
}

func (b *bench) judge(name string, value float64, bound string, target float64, met bool) {
	verdict := "met"
	if !met {
		verdict, b.missed = "MISSED", true
	}
	fmt.Printf("  %-42s %9.2f   %s %g: %s\n", name, value, bound, target, verdict)
}

// sleep returns early, with the cause, if ctx ends.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
