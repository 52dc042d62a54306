package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// growth prints how cost follows area, and how it ignores distance.
func (b *bench) growth() error {
	if !b.only.MatchString("growth") {
		return nil
	}
	heading("Growth", "First", "Second", "Time", "Memory")
	const side, tenTimesTheArea, soupGenerations = 2048, 6476, 1024
	small, err := b.prepare(workload{soup: soup{side, "B3/S23", 5}, generations: soupGenerations})
	if err != nil {
		return err
	}
	large, err := b.prepare(workload{soup: soup{tenTimesTheArea, "B3/S23", 5}, generations: soupGenerations})
	if err != nil {
		return err
	}
	if err := b.contrast("A soup, and one of ten times the area (tiles)", "tiles", small, large); err != nil {
		return err
	}
	near, err := b.gliders(1000)
	if err != nil {
		return err
	}
	far, err := b.gliders(billion)
	if err != nil {
		return err
	}
	for _, engine := range []string{"tiles", "hash"} {
		if err := b.contrast("Two gliders, 10³ and 10⁹ cells apart ("+engine+")", engine, near, far); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) contrast(name, engine string, first, second workload) error {
	run := b.ours(b.vivarium, "--engine", engine)
	all, err := inTurn(b.runs, first, run, func(workload) (sample, error) { return run(second) })
	if err == nil {
		row(name, timeAndMemory(all[0]), timeAndMemory(all[1]), times(all[1].timeOver(all[0])), times(all[1].megabytes()/all[0].megabytes()))
	}
	return err
}

func (b *bench) gliders(distance int) (workload, error) {
	text := []byte("#Life 1.06\n")
	for _, left := range []int{0, distance} {
		for _, cell := range [][2]int{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}} {
			text = fmt.Appendln(text, left+cell[0], cell[1])
		}
	}
	w := workload{name: "Two gliders", generations: 1 << 20, population: "10"}
	w.file = filepath.Join(b.folder, fmt.Sprintf("gliders-%d.lif", distance))
	return w, os.WriteFile(w.file, text, 0o600)
}

// startUp prints how much longer the smallest job takes than no job at all.
func (b *bench) startUp() error {
	const runsForEach, milliseconds = 40, 1000
	if !b.only.MatchString("start-up") {
		return nil
	}
	glider := workload{name: "Glider", file: "glider", population: "5"}
	all, err := inTurn(runsForEach*b.runs, glider, func(workload) (sample, error) { return b.measure(b.empty) }, b.ours(b.vivarium))
	if err != nil {
		return err
	}
	heading("Start-up", "Time")
	for i, name := range []string{"An empty Go program", "`vivarium life run glider`"} {
		row(name, fmt.Sprintf("%.1f ms", milliseconds*all[i].seconds()))
	}
	return nil
}
