// Package survival is the game in which a green colony holds out against red waves.
//
// A [Game] changes only through [Game.Apply] and [Game.Step], and knows no clock
// but its own generations, so it has no notion of a pause. A [Run] is a game that
// writes down what is done to it, and a [Playback] does the same things again.
// All arithmetic is in integers, so that a replay agrees on every machine.
package survival

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"image"
	"math/bits"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/colony"
)

// Game is the state of one run.
type Game struct {
	setup  Setup
	rules  *rules
	preset Preset
	grid   *colony.Grid
	arena  image.Rectangle
	rng    rng

	generation int
	clock      playTime
	speed      int
	over       bool

	dock     dock
	pressure int // towards the next threat
	threats  []*Threat
	lineage  lineage
	tally    tally
	events   []Event
	history  history
}

// Result is how a run stands, or how it ended.
type Result struct {
	Score           int `json:"score"`
	TimeSurvived    int `json:"timeSurvived"` // in whole seconds
	ThreatsDefeated int `json:"threatsDefeated"`
	CellsPlaced     int `json:"cellsPlaced"`
	Level           int `json:"level"`
	Generation      int `json:"generation"`
}

// New returns a game at generation 0, with its opening colony standing.
func New(setup Setup) (*Game, error) {
	if err := setup.validate(); err != nil {
		return nil, err
	}
	g := &Game{
		setup:   setup,
		rules:   versions[setup.Version],
		preset:  setup.Tuning.Preset(setup.Difficulty),
		grid:    colony.New(setup.Width, setup.Height),
		rng:     rng{*rand.NewPCG(setup.Seed, setup.Seed)},
		speed:   StandardSpeed,
		dock:    newDock(setup),
		lineage: newLineage(setup.Width, setup.Height),
	}
	g.arena = g.grid.Bounds()
	g.plantColony()
	return g, nil
}

// plantColony stands a pulsar in the middle, and a block in each quarter of the board.
func (g *Game) plantColony() {
	plant := func(pattern Pattern, centre image.Point) {
		shape := pattern.Shape()
		for _, p := range shape.At(centre.Sub(shape.Size.Div(2))) {
			g.grid.Set(p, colony.Green)
		}
	}
	size := g.arena.Size()
	plant(Pulsar, size.Div(2))
	for _, quarter := range []image.Point{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		plant(Block, image.Pt(size.X*quarter.X/4, size.Y*quarter.Y/4))
	}
}

// Step plays one generation. The events are valid until the next Step.
func (g *Game) Step() []Event {
	if g.over {
		return nil
	}
	g.events = g.events[:0]
	before := g.Result()
	g.generation++
	g.clock += second / playTime(g.speed)
	g.dock.refill(g.generation, g.setup.Tuning.Cells)

	g.evolve()
	g.landThreats()
	if g.Level() > before.Level {
		g.beginLevel()
		g.history.sizes = append(g.history.sizes, g.population())
	}
	g.retireThreats()
	g.advanceWaves()

	g.award(g.rules.pointsPerGeneration)
	g.markMilestones(before)
	g.over = g.population() == 0
	return g.events
}

func (g *Game) population() int { return g.grid.Cells(colony.Green).Count() }

// evolve steps the board, and follows each threat's descendants through it.
func (g *Game) evolve() {
	g.lineage.before(g.grid, g.threats)
	g.history.before = g.population()
	g.grid.Breed()
	g.lineage.afterBreeding(g.grid, g.threats)
	for _, conversion := range g.grid.Fight() {
		g.lineage.afterConversion(conversion, g.threats)
		g.scoreConversion(conversion)
		g.noteConversion(conversion)
	}
}

// Setup is what the game began from.
func (g *Game) Setup() Setup { return g.setup }

// Grid is the board, to be read and not changed.
func (g *Game) Grid() *colony.Grid { return g.grid }

// Over reports whether the last green cell has died.
func (g *Game) Over() bool { return g.over }

// Generation is the number of steps played.
func (g *Game) Generation() int { return g.generation }

// Result sums up the run so far.
func (g *Game) Result() Result {
	return Result{
		Score:           g.tally.score(),
		TimeSurvived:    int(g.clock / second),
		ThreatsDefeated: g.tally.defeated,
		CellsPlaced:     g.tally.placed,
		Level:           g.Level(),
		Generation:      g.generation,
	}
}

// Hash is a checksum of the state, by which a replay notices that it has drifted.
func (g *Game) Hash() string {
	state, _ := g.rng.source.MarshalBinary() // it cannot fail
	state = g.grid.Cells(colony.Green).AppendBits(state)
	state = g.grid.Cells(colony.Red).AppendBits(state)
	counts := []int{g.generation, g.speed, len(g.threats), g.tally.defeated, g.tally.placed, g.dock.cells, g.dock.resources}
	for _, count := range append(counts, g.dock.readyAt[:]...) {
		state = binary.AppendVarint(state, int64(count))
	}
	state = binary.AppendVarint(state, int64(g.clock))
	state = binary.AppendVarint(state, g.tally.millipoints)
	hash := fnv.New64a()
	hash.Write(state)
	return fmt.Sprintf("%016x", hash.Sum64())
}

// rng draws from a PCG directly, because its output is specified and that of
// rand.Rand's methods is not.
type rng struct{ source rand.PCG }

// intN returns a number from 0 to n-1.
func (r *rng) intN(n int) int {
	high, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(high)
}
