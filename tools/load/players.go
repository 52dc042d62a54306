package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/vivarium/vivarium/internal/server/survivalapi"
	"github.com/vivarium/vivarium/internal/server/survivalapi/survivaltest"
	"github.com/vivarium/vivarium/internal/survival"
)

const (
	classSize   = 35 // players who share an address
	arrivalTime = 5 * time.Second
	leavingTime = 12 * time.Second // after which memory should be back
	stampEvery  = 20               // frames
	aimEvery    = 2                // frames, for those who aim
	aimingPart  = 3                // one player in so many always has a ghost on the board

	onTimeTarget = 99  // per cent of ticks
	paceTarget   = 99  // per cent of the generations that were due
	memoryTarget = 500 // MB
	keptTarget   = 25  // per cent of the memory that the crowd added

	cpuMetric       = "process_cpu_seconds_total"
	memoryMetric    = "process_resident_memory_bytes"
	peakMetric      = "process_resident_memory_peak_bytes"
	ticksMetric     = `vivarium_tick_lateness_seconds_count{room="survival"}`
	onTimeMetric    = `vivarium_tick_lateness_seconds_bucket{room="survival",le="%g"}`
	forecastsMetric = "vivarium_forecasts_total"
	runsMetric      = `vivarium_runs_finished_total{difficulty="normal"}`
)

func (b *bench) measurePlayers(ctx context.Context) error {
	fmt.Printf("%d Survival players at %d generations a second, under the default limits, for %v\n", b.players, survival.StandardSpeed, b.duration)
	if b.aiming {
		fmt.Println("  A third of them are aiming.")
	}
	server, err := b.serve(ctx)
	if err != nil {
		return err
	}
	defer server.stop()
	empty, err := server.sample()
	if err != nil {
		return err
	}
	before, after, err := b.watchCrowd(ctx, server, b.players, func(ctx context.Context, player int) error {
		return b.play(ctx, server.url, player)
	})
	if err != nil {
		return err
	}
	_, left, err := server.watch(ctx, leavingTime)
	if err != nil {
		return err
	}

	b.judgeTicks(before, after, b.players)
	note("forecasts a second for each who aims", after.rate(forecastsMetric, before)*aimingPart/float64(b.players))
	note("runs finished and scored a second", after.rate(runsMetric, before))
	note("cores used by the server", after.rate(cpuMetric, before))

	start, peak, end := empty.megabytes(memoryMetric), left.megabytes(peakMetric), left.megabytes(memoryMetric)
	note("memory before they came, MB", start)
	b.atMost("memory at its peak, MB", peak, memoryTarget)
	note("memory after they left, MB", end)
	b.atMost("of what they added, % is kept", 100*(end-start)/(peak-start), keptTarget)
	return nil
}

func (b *bench) judgeTicks(before, after sample, players int) {
	ticks := after.rate(ticksMetric, before)
	within := func(seconds float64) float64 {
		return 100 * after.rate(fmt.Sprintf(onTimeMetric, seconds), before) / ticks
	}
	b.atLeast("generations played, % of those due", 100*ticks/float64(players*survival.StandardSpeed), paceTarget)
	b.atLeast("ticks under 20 ms late, %", within(0.02), onTimeTarget)
	note("ticks under 5 ms late, %", within(0.005))
	note("cores withheld by the machine's host", after.rate(stolenMetric, before))
}

// watchCrowd samples the server while all the visitors are there, and then sends them away.
func (b *bench) watchCrowd(ctx context.Context, server *server, visitors int, visit func(context.Context, int) error) (before, after sample, err error) {
	ctx, stop := context.WithCancelCause(ctx)
	var crowd sync.WaitGroup
	defer crowd.Wait()
	defer stop(nil)
	for i := range visitors {
		crowd.Go(func() {
			if sleep(ctx, rand.N(arrivalTime)) == nil {
				stop(fmt.Errorf("visitor %d: %w", i, visit(ctx, i)))
			}
		})
	}
	if err := sleep(ctx, arrivalTime+time.Second); err != nil {
		return before, after, err
	}
	return server.watch(ctx, b.duration)
}

// play is one visitor, who stamps gliders at random and starts again when beaten. It returns only an error.
func (b *bench) play(ctx context.Context, url string, player int) error {
	class := player / classSize
	header := http.Header{"X-Forwarded-For": {fmt.Sprintf("198.18.%d.%d", class/256, class%256)}}
	page, err := survivaltest.Dial(ctx, url+"/api/survival/play", &websocket.DialOptions{HTTPHeader: header})
	if err != nil {
		return err
	}
	defer page.Close()

	choice := survivalapi.Choice{Difficulty: survival.Normal, Screen: [2]int{1440, 900}}
	for opening := survivalapi.Join; ; opening = survivalapi.Restart {
		if err := page.Do(ctx, survivalapi.Request{Type: opening, Choice: choice}); err != nil {
			return err
		}
		if err := page.Send(ctx, survivalapi.Request{Type: survivalapi.Play}); err != nil {
			return err
		}
		if err := playRun(ctx, page, b.aiming && player%aimingPart == 0); err != nil {
			return err
		}
	}
}

func playRun(ctx context.Context, page *survivaltest.Client, aims bool) error {
	page.Skim = true
	defer func() { page.Skim = false }()
	var aimed time.Time
	pause := stampEvery
	if aims {
		pause = aimEvery
	}
	for waited := pause; !page.Status.Over; waited += pause {
		next := page.Status.Number + pause
		if err := page.Until(ctx, func() bool { return page.Status.Over || page.Status.Number >= next }); err != nil {
			return err
		}
		const side = 3
		stamp := fmt.Sprintf("stamp glider %d %d 0", rand.N(page.Run.Width-side), rand.N(page.Run.Height-side))
		var err error
		if waited%stampEvery == 0 {
			// Every stamp is as late as a stamp may be, so the server plays those generations again.
			err = page.Send(ctx, survivalapi.Request{Type: survivalapi.Command, Command: stamp, At: new(0)})
		} else if time.Since(aimed).Milliseconds() >= int64(page.Status.AimGap) {
			aimed, err = time.Now(), page.Aim(ctx, stamp)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
