package survival

import (
	"fmt"
	"slices"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/spelling"
)

// blowKind is a way to lose many cells at once.
type blowKind int

const (
	converted blowKind = iota
	crushed
	walled
)

// blow is one loss of green cells.
type blow struct {
	kind   blowKind
	cells  int
	force  int    // the size of the red group that converted them
	threat string // that landed, or from which that group descends

	at playTime
}

// recalled is how long before a defeat a blow can be blamed for it.
const recalled = 8 * second

// history is what it takes to tell of a defeat. No rule depends on it.
type history struct {
	blows  []blow // the recent ones
	before int    // green cells, as the last generation began
	sizes  []int  // green cells, at the end of each level
}

// suffer notes the green cells that something takes.
func (g *Game) suffer(b blow, strike func()) {
	before := g.population()
	strike()
	if b.cells = before - g.population(); b.cells > 0 {
		g.note(b)
	}
}

func (g *Game) noteConversion(conversion colony.Conversion) {
	if conversion.To != colony.Red {
		return
	}
	b := blow{kind: converted, cells: len(conversion.Cells), force: conversion.Force}
	if i := slices.IndexFunc(g.threats, func(t *Threat) bool { return t.landed() && t.alive.Has(conversion.By) }); i >= 0 {
		b.threat = g.threats[i].Name
	}
	g.note(b)
}

func (g *Game) note(b blow) {
	b.at = g.clock
	g.history.blows = append(slices.DeleteFunc(g.history.blows, g.forgets), b)
}

func (g *Game) forgets(b blow) bool { return g.clock-b.at > recalled }

// Sizes lists the number of green cells at the end of each level so far.
func (g *Game) Sizes() []int { return g.history.sizes }

// Cause says what killed the colony, and what had hurt it worse just before, if anything had.
func (g *Game) Cause() string {
	var last, worst blow
	for _, b := range g.history.blows {
		if b.at == g.clock && b.cells >= last.cells {
			last = b
		}
		if !g.forgets(b) && b.cells >= worst.cells {
			worst = b
		}
	}
	cause := "no green cell was left"
	if last.cells > 0 {
		cause = last.describe(true)
	} else if g.history.before > 0 {
		cause = countCells(g.history.before, true) + " died out, without the right neighbours"
	}
	if worst.cells > 2*last.cells {
		cause = fmt.Sprintf("%s. After %.1f s, %s", worst.describe(false), (g.clock - worst.at).duration().Seconds(), cause)
	}
	return spelling.Capitalised(cause) + "."
}

func (b blow) describe(last bool) string {
	lost := countCells(b.cells, last)
	switch {
	case b.kind == walled:
		return "the walls closed on " + lost
	case b.kind == crushed:
		return "the " + b.threat + " landed on " + lost
	case b.threat != "":
		return fmt.Sprintf("a red group of %d, from the %s, converted %s", b.force, b.threat, lost)
	}
	return fmt.Sprintf("a red group of %d converted %s", b.force, lost)
}

func countCells(count int, last bool) string {
	switch {
	case last && count == 1:
		return "your last cell"
	case last:
		return fmt.Sprint("your last ", count, " cells")
	}
	return fmt.Sprint(count, " of your cells")
}
