package main

import (
	"path/filepath"
	"sync"
)

// manyStates prints our speed on each family of rules with many states, where the engine is left to choose itself.
func (b *bench) manyStates() error {
	rules := filepath.Join(b.patterns, "..", "Rules") + "/" // bgolly needs the last slash
	headingOnce := sync.OnceFunc(func() { heading("Many states", "bgolly", "Vivarium", "Speed") })
	for _, family := range families() {
		var speeds []float64
		for _, w := range family.workloads {
			if !b.only.MatchString(w.name + " " + family.name + " states") {
				continue
			}
			headingOnce()
			w, err := b.prepare(w)
			if err != nil {
				return err
			}
			all, err := inTurn(b.runs, w, b.bgolly("-a", family.algorithm, "-s", rules), b.ours(b.vivarium))
			if err != nil {
				return err
			}
			speeds = append(speeds, all[0].timeOver(all[1]))
			row(w.name, timeAndMemory(all[0]), timeAndMemory(all[1]), times(speeds[len(speeds)-1]))
		}
		if len(speeds) > 0 {
			row(family.name+": geometric mean", "", "", times(geometricMean(speeds)))
		}
	}
	return nil
}
