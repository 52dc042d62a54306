package main

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/kernel"
)

const billion = 1e9

// dense prints the rate of cell updates on a full torus, less the time taken to load it,
// beside the rate of one core with no edges, no bookkeeping and no cache misses.
func (b *bench) dense() error {
	const side, generations, runsForEach = 2048, 2000, 3 // these runs are short, and so noisy
	if !b.only.MatchString("dense") {
		return nil
	}
	w, err := b.prepare(workload{name: "Dense", soup: soup{side, "B3/S23:T2048,2048", 1}, generations: generations, population: "147683"})
	if err != nil {
		return err
	}
	probeName, probe, err := b.limitProbe()
	if err != nil {
		return err
	}
	load := func(w workload) (sample, error) {
		w.generations, w.population = 0, ""
		return b.ours(b.vivarium)(w)
	}
	names := []string{"One thread", "Two threads"}
	contenders := []contender{probe, load, b.ours(b.vivarium, "--threads", "1"), b.ours(b.vivarium, "--threads", "2")}
	if !b.quick {
		names, contenders = append(names, "Pure Go, one thread"), append(contenders, b.ours(b.pureGo, "--threads", "1"))
	}
	all, err := inTurn(runsForEach*b.runs, w, contenders...)
	if err != nil {
		return err
	}
	limit := 1 / all[0].seconds()
	rate := func(s series) float64 { return side * side * generations / billion / (s.seconds() - all[1].seconds()) }
	heading("Dense torus", "10⁹ cell updates a second", "Share of the limit", "Against one thread")
	row(probeName, fmt.Sprintf("%.0f", limit), "", "")
	for i, s := range all[2:] {
		row(names[i], fmt.Sprintf("%.0f", rate(s)), fmt.Sprintf("%.0f%%", 100*rate(s)/limit), times(rate(s)/rate(all[2])))
	}
	return nil
}

// limitProbe returns a contender whose time is that of a billion cell updates.
func (b *bench) limitProbe() (name string, probe contender, err error) {
	if b.probe == "" {
		return "Limit (our " + kernel.Name() + " kernel, in cache)", sweepInCache, nil
	}
	program := filepath.Join(b.folder, "limit.exe")
	_, err = b.measure("cc", "-O3", "-march=native", b.probe, "-o", program)
	return "Limit (" + filepath.Base(b.probe) + ")", func(workload) (sample, error) {
		s, err := b.measure(program)
		if err != nil {
			return s, err
		}
		var rate float64
		_, err = fmt.Sscan(string(s.output), &rate)
		return sample{seconds: 1 / rate}, err
	}, err
}

func sweepInCache(workload) (sample, error) {
	const rows, rowCells, passes = 1024, 64, 200_000
	conway, src, dst := kernel.New(life.Conway()), make([]uint64, 2*rows), make([]uint64, rows)
	start := time.Now()
	for range passes {
		conway.Step(dst, src, 0)
	}
	return sample{seconds: time.Since(start).Seconds() / (rows * rowCells * passes / billion)}, nil
}
