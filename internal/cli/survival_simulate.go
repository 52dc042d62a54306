package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/vivarium/vivarium/internal/atomicfile"
	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/survival"
	"github.com/vivarium/vivarium/internal/survival/bot"
)

const maxSimulatedRuns = 1_000_000

type survivalSimulateCmd struct {
	Bot        bot.Kind            `default:"random" enum:"idle,random,guided,skilled" help:"Who plays: ${enum}."`
	Difficulty survival.Difficulty `default:"normal" enum:"easy,normal,hard" help:"One of ${enum}."`
	Runs       int                 `default:"1" placeholder:"N" help:"How many runs to play."`
	Seed       uint64              `default:"1" placeholder:"N" help:"The seed of the first run; each further run takes the next."`
	Speed      int                 `default:"10" placeholder:"N" help:"Generations a second, from 5 to 20."`
	Config     string              `type:"existingfile" placeholder:"FILE" help:"Take the tuning from this config.yml, in place of the defaults."`
	Replays    string              `placeholder:"DIR" help:"Write each run's replay into this folder."`
	JSON       bool                `name:"json" help:"Print an array of results as JSON."`
}

func (survivalSimulateCmd) Help() string {
	return "A bot stamps once every 1.5 s of play. Idle does nothing, random stamps anywhere,\n" +
		"guided takes the best of four forecasts, and skilled looks much further.\n\n" +
		"Example:\n\n\tvivarium survival simulate --bot random --difficulty normal --runs 21"
}

func (c survivalSimulateCmd) Validate() error {
	if c.Runs < 1 || c.Runs > maxSimulatedRuns {
		return fmt.Errorf("--runs must be from 1 to %d, not %d", maxSimulatedRuns, c.Runs)
	}
	if c.Speed < survival.MinSpeed || c.Speed > survival.MaxSpeed {
		return fmt.Errorf("--speed must be from %d to %d, not %d", survival.MinSpeed, survival.MaxSpeed, c.Speed)
	}
	return nil
}

func (c survivalSimulateCmd) Run(ctx context.Context, con *console) error {
	settings, warnings, err := config.Load(config.Paths{Config: c.Config})
	for _, warning := range warnings {
		con.warnf("%s", warning)
	}
	if err != nil {
		return err
	}
	if c.Replays != "" {
		if err := os.MkdirAll(c.Replays, 0o777); err != nil {
			return err
		}
	}
	results, err := c.playAll(ctx, settings.Survival, con.progress("Playing"))
	if err != nil {
		return err
	}
	if c.JSON {
		return con.printJSON(results)
	}
	var rows []labelledResult
	for i, result := range results {
		rows = append(rows, labelledResult{strconv.FormatUint(c.Seed+uint64(i), 10), result})
	}
	if len(results) > 1 {
		rows = append(rows, labelledResult{"median", medianResult(results)})
	}
	return writeResults(con.stdout, "seed", rows)
}

func (c survivalSimulateCmd) playAll(ctx context.Context, tuning survival.Tuning, bar *progressBar) ([]survival.Result, error) {
	defer bar.clear()
	results := make([]survival.Result, c.Runs)
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < c.Runs && playing.Err() == nil; i++ {
		group.Go(func() (err error) {
			results[i], err = c.play(playing, tuning, c.Seed+uint64(i))
			return err
		})
		bar.show(float64(i) / float64(c.Runs))
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return results, ctx.Err()
}

func (c survivalSimulateCmd) play(ctx context.Context, tuning survival.Tuning, seed uint64) (survival.Result, error) {
	run, err := bot.Play(ctx, c.Bot, survival.NewSetup(tuning, c.Difficulty, survival.StandardScreen(), seed), c.Speed)
	if err != nil {
		return survival.Result{}, err
	}
	if c.Replays != "" {
		name := fmt.Sprintf("%s-%s-%d.json", c.Difficulty, c.Bot, seed)
		err = atomicfile.WriteBytes(filepath.Join(c.Replays, name), run.Replay().Encode())
	}
	return run.Result(), err
}

// medianResult takes the median of each figure by itself.
func medianResult(results []survival.Result) survival.Result {
	median := func(figure func(survival.Result) int) int {
		values := make([]int, len(results))
		for i, result := range results {
			values[i] = figure(result)
		}
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return survival.Result{
		Score:           median(func(r survival.Result) int { return r.Score }),
		TimeSurvived:    median(func(r survival.Result) int { return r.TimeSurvived }),
		ThreatsDefeated: median(func(r survival.Result) int { return r.ThreatsDefeated }),
		CellsPlaced:     median(func(r survival.Result) int { return r.CellsPlaced }),
		Level:           median(func(r survival.Result) int { return r.Level }),
		Generation:      median(func(r survival.Result) int { return r.Generation }),
	}
}
