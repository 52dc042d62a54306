package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/population"
)

const slowestRunTarget = 15 // seconds

// measureClass has a whole class, behind one address, start a population at the same moment.
func (b *bench) measureClass(ctx context.Context) error {
	settings := population.Settings{
		Size: 1000, Generations: 100, Lines: 20,
		Islands: []population.Island{{Start: 0.1, Eras: []population.Era{{Habitat: "tundra"}}}},
	}
	fmt.Printf("%d pupils each breed %d creatures for %d generations at once, under the default limits\n", classSize, settings.Size, settings.Generations)
	server, err := b.serve(ctx)
	if err != nil {
		return err
	}
	defer server.stop()

	waits, failures := make([]float64, classSize), make([]error, classSize)
	var class sync.WaitGroup
	start := time.Now()
	for pupil := range classSize {
		experiment := lab.Experiment{Stock: "fur", Settings: settings}
		experiment.Settings.Seed = uint64(pupil)
		class.Go(func() {
			_, failures[pupil] = call[struct{}](ctx, newVisitor(server.url), "/lab/ask/run", experiment)
			waits[pupil] = time.Since(start).Seconds()
		})
	}
	class.Wait()
	after, err := server.sample()
	if err := errors.Join(append(failures, err)...); err != nil {
		return err
	}
	note("shortest wait, s", slices.Min(waits))
	b.atMost("longest wait, s", slices.Max(waits), slowestRunTarget)
	b.atMost("memory at its peak, MB", after.megabytes(peakMetric), memoryTarget)
	return nil
}
