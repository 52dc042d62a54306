package engine

import (
	"math"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/hashlife"
	"github.com/vivarium/vivarium/internal/life/ltl"
	"github.com/vivarium/vivarium/internal/life/statetiles"
	"github.com/vivarium/vivarium/internal/life/tiles"
)

// A backend is all that is known of one engine. The rest of the package assumes nothing more.
type backend struct {
	kind Kind
	// runs reports whether a rule, on its grid, is of a family that the engine knows.
	runs func(life.Rule) bool
	// load fails with [life.ErrFull] or [life.ErrTooFar].
	load func(world life.World, threads int, maxMemory int64) (life.Algorithm, error)
	// holds reports whether a cell is within the engine's reach.
	holds func(life.Point) bool
	// suits, if there is one, picks out patterns that should start here and not on an earlier engine.
	suits func(life.Cells) bool
	// maxSpeed is more generations a second than it can do while anything moves.
	maxSpeed float64
	// memoizes means that it starts slowly, may end millions of times faster, and fills any memory it is given.
	// On a long jump it nearly always ends up the fastest, though it may not look so on the way.
	memoizes bool
}

// backends lists every engine. A world starts on the first that runs its rule, unless another suits it.
// No two of a kind run the same rule.
func backends() []backend {
	twoStates := func(rule life.Rule) bool { return rule.Family() == life.TwoState }
	plain := func(rule life.Rule) bool { return twoStates(rule) && !rule.Grid().Twisted() }
	anywhere := func(life.Point) bool { return true }
	return []backend{
		{
			kind: Tiles,
			runs: plain,
			load: func(world life.World, threads int, maxMemory int64) (life.Algorithm, error) {
				return tiles.New(world, threads, maxMemory)
			},
			holds:    tiles.Holds,
			maxSpeed: 20e6,
		},
		{
			kind: Tiles,
			runs: func(rule life.Rule) bool { return statetiles.RunsBits(rule) && !plain(rule) },
			load: func(world life.World, threads int, maxMemory int64) (life.Algorithm, error) {
				return newStepped(statetiles.NewBits(world.Rule, threads), world, maxMemory)
			},
			holds:    statetiles.Holds,
			maxSpeed: 2e6,
		},
		{
			kind: Tiles,
			runs: func(rule life.Rule) bool { return rule.RangeOne() && !statetiles.RunsBits(rule) },
			load: func(world life.World, threads int, maxMemory int64) (life.Algorithm, error) {
				return newStepped(statetiles.NewBytes(world.Rule, threads), world, maxMemory)
			},
			holds:    statetiles.Holds,
			maxSpeed: 10e6,
		},
		{
			kind: Tiles,
			runs: func(rule life.Rule) bool { return rule.Family() == life.LargerThanLife },
			load: func(world life.World, _ int, maxMemory int64) (life.Algorithm, error) {
				return newStepped(ltl.New(world.Rule), world, maxMemory)
			},
			holds:    ltl.Holds,
			maxSpeed: 2e6,
		},
		{
			kind: Hash,
			runs: func(rule life.Rule) bool { return twoStates(rule) && !rule.Grid().Bounded() },
			load: func(world life.World, threads int, maxMemory int64) (life.Algorithm, error) {
				return hashlife.New(world, threads, maxMemory)
			},
			holds:    anywhere,
			suits:    isLargeAndRepetitive,
			maxSpeed: math.Inf(1),
			memoizes: true,
		},
		{
			kind: Hash,
			runs: func(rule life.Rule) bool { return rule.RangeOne() && !twoStates(rule) && !rule.Grid().Bounded() },
			load: func(world life.World, _ int, maxMemory int64) (life.Algorithm, error) {
				return newStepped(hashlife.NewStateTree(world.Rule), world, maxMemory)
			},
			holds:    anywhere,
			suits:    isLargeAndRepetitive,
			maxSpeed: math.Inf(1),
			memoizes: true,
		},
	}
}

// Runs reports whether an engine of some kind can run a rule.
func (k Kind) Runs(rule life.Rule) bool {
	return k == Auto || indexOf(k, backendsFor(rule, backends())) >= 0
}

func isLargeAndRepetitive(cells life.Cells) bool {
	const manyTiles, manyCopies = 1000, 4
	estimate := tiles.EstimateSize(cells)
	return estimate.Tiles > max(manyTiles, manyCopies*estimate.Distinct)
}

// backendsFor keeps the engines that can run a rule.
func backendsFor(rule life.Rule, all []backend) []backend {
	return slices.DeleteFunc(slices.Clone(all), func(b backend) bool { return !b.runs(rule) })
}

func indexOf(kind Kind, among []backend) int {
	return slices.IndexFunc(among, func(b backend) bool { return b.kind == kind })
}

// firstChoice returns the index of the engine to start some cells on.
func firstChoice(cells life.Cells, among []backend) int {
	for i := len(among) - 1; i > 0; i-- {
		if suits := among[i].suits; suits != nil && suits(cells) {
			return i
		}
	}
	return 0
}

// listKinds words a choice between Auto and some engines: "auto, tiles or hash".
func listKinds(among []backend) string {
	kinds := []string{string(Auto)}
	for _, b := range among {
		if !slices.Contains(kinds, string(b.kind)) {
			kinds = append(kinds, string(b.kind))
		}
	}
	return english.WordSeries(kinds, "or")
}
