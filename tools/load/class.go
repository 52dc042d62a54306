package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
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
			failures[pupil] = runExperiment(ctx, server.url, experiment)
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

// runExperiment sends no cookie, so each call is a new player's.
func runExperiment(ctx context.Context, url string, experiment lab.Experiment) error {
	body, err := json.Marshal(experiment)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url+"/api/lab/ask/run", bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("a run was refused: %s: %s", response.Status, answer)
	}
	return err
}
