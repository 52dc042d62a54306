// Package lifetest holds what tests of Life share: a stepper that is too simple
// to be wrong, and random rules and worlds that a seed reproduces.
package lifetest

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// Picture returns the cells drawn as 'O' in some rows, from (0, 0).
func Picture(rows ...string) life.Cells {
	var b life.Builder
	for y, row := range rows {
		for x, cell := range row {
			if cell == 'O' {
				b.Set(int64(x), int64(y))
			}
		}
	}
	return b.Cells()
}

// MustRule is [life.ParseRule] for spellings that are known to be right.
func MustRule(text string) life.Rule {
	rule, err := life.Tables(ruletable.BuiltIn).ParseRule(text)
	if err != nil {
		panic(err)
	}
	return rule
}

// Diff describes how got differs from want, and is empty if they are the same world.
func Diff(got, want life.World) string {
	var differences []string
	if got.Rule != want.Rule {
		differences = append(differences, fmt.Sprintf("rule is %v, want %v", got.Rule, want.Rule))
	}
	if got.Generation.Cmp(want.Generation) != 0 {
		differences = append(differences, fmt.Sprintf("generation is %v, want %v", got.Generation, want.Generation))
	}
	if extra := got.Cells.Minus(want.Cells); !extra.Empty() {
		differences = append(differences, describe(extra, "extra"))
	}
	if missing := want.Cells.Minus(got.Cells); !missing.Empty() {
		differences = append(differences, describe(missing, "missing"))
	}
	if len(differences) == 0 && !got.Cells.Equal(want.Cells) {
		differences = append(differences, fmt.Sprintf("the states are %v, want %v", got.Cells.CountStates(), want.Cells.CountStates()))
	}
	return strings.Join(differences, "; ")
}

func describe(cells life.Cells, kind string) string {
	bounds, _ := cells.Bounds()
	return fmt.Sprintf("%v %s cells within %v", cells.Population(), kind, bounds)
}

// Step returns the world some generations later, worked out cell by cell. It
// does not use [life.Rule.Phases], so that it can be a check on that too.
func Step(world life.World, generations int) life.World {
	if grid := world.Rule.Grid(); world.Rule.Family() != life.TwoState || grid.Twisted() || grid.Bounded() && grid.Endless() {
		return stepStates(world, generations)
	}
	stored := map[cell]bool{}
	for x, y := range world.Cells.All() {
		stored[cell{x, y}] = true
	}
	rule := world.Rule
	background := rule.Next(0) && (rule.Next(allAlive) || world.Generation.Bit(0) == 1)
	for range generations {
		stored, background = step(rule, stored, background)
	}
	var b life.Builder
	for c := range stored {
		b.Set(c.x, c.y)
	}
	world.Cells = b.Cells()
	world.Generation = new(big.Int).Add(world.Generation, big.NewInt(int64(generations)))
	return world
}

const allAlive = 0b111_111_111

type cell struct{ x, y int64 }

// step takes and returns the cells that differ from the background, and its state.
func step(rule life.Rule, stored map[cell]bool, background bool) (map[cell]bool, bool) {
	differing := make(map[cell]uint16, 4*len(stored))
	for c := range stored {
		for bit := range int64(9) {
			// To the cell on its north-west, c is the south-east neighbour: bit 0.
			if neighbour, ok := onGrid(cell{c.x + bit%3 - 1, c.y + bit/3 - 1}, rule.Grid()); ok {
				differing[neighbour] |= 1 << bit
			}
		}
	}
	var far uint16 // the neighbourhood of a cell in open space
	if background {
		far = allAlive
	}
	next := make(map[cell]bool, len(stored))
	for c, difference := range differing {
		if rule.Next(far^difference) != rule.Next(far) {
			next[c] = true
		}
	}
	return next, rule.Next(far)
}

func onGrid(c cell, grid life.Grid) (cell, bool) {
	if !grid.Bounded() {
		return c, true
	}
	wrapped := cell{wrap(c.x, int64(grid.Width)), wrap(c.y, int64(grid.Height))}
	return wrapped, grid.Topology == life.Torus || wrapped == c
}

func wrap(coordinate, size int64) int64 {
	return ((coordinate+size/2)%size+size)%size - size/2
}
