// Package engine runs a Life world on tiles or on HashLife, and by default on whichever
// is quicker at the time, so that nobody need know the difference.
package engine

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/hashlife"
	"github.com/vivarium/vivarium/internal/life/tiles"
)

// A runner is a world in one of the two engines.
type runner interface {
	Run(ctx context.Context, target *big.Int, effort time.Duration) error
	Effort() time.Duration
	Speed() float64
	Mark()
	Rewind()
	Memory() int64
	SetMaxMemory(bytes int64)

	Set(at life.Point, alive bool)
	Generation() *big.Int
	Population() *big.Int
	Bounds() (life.Rect, bool)
	Draw(view life.View, shades []byte)
	Snapshot() life.World
}

// An Engine is a [life.Universe]. It is not safe for concurrent use, and needs no closing.
type Engine struct {
	options Options
	rule    life.Rule
	leader  runner // holds the world as callers see it
	origin  runner // the leader that an Advance began with, while it lasts
	contest contest
}

var _ life.Universe = (*Engine)(nil)

// New returns an engine that holds a world, less any cells outside its grid.
// It fails with [fault.TooLarge] if the world does not fit in memory.
func New(world life.World, options Options) (*Engine, error) {
	options, err := options.withDefaults()
	if err != nil {
		return nil, err
	}
	if world.Generation == nil {
		world.Generation = new(big.Int)
	}
	world, _ = world.Confined()
	if world.Rule.Grid().Bounded() {
		options.Kind = Tiles
	}
	e := &Engine{options: options, rule: world.Rule}
	kind := options.Kind
	if kind == Auto {
		kind = firstChoice(world.Cells)
	}
	e.leader, err = e.start(kind, world, options.MaxMemory)
	if err != nil && options.Kind == Auto {
		e.leader, err = e.start(kind.other(), world, options.MaxMemory)
	}
	if err != nil {
		return nil, e.explain(err, "this pattern")
	}
	return e, nil
}

func (e *Engine) start(kind Kind, world life.World, maxMemory int64) (runner, error) {
	if kind == Hash {
		return hashlife.New(world, maxMemory)
	}
	return tiles.New(world, e.options.Threads, maxMemory)
}

func isFull(err error) bool {
	return errors.Is(err, tiles.ErrFull) || errors.Is(err, hashlife.ErrFull)
}

// explain words a runner's failure to hold something for the person who asked.
func (e *Engine) explain(err error, what string) error {
	if errors.Is(err, tiles.ErrTooFar) && e.options.Kind == Tiles {
		return fault.New(fault.TooLarge, "%s has cells too far from the origin for the tiles engine; use auto or hash", what)
	}
	advice := ""
	if e.options.Kind != Auto && !e.rule.Grid().Bounded() {
		advice = " on the " + string(e.options.Kind) + " engine; auto may need less"
	}
	return fault.New(fault.TooLarge, "%s needs more than the %s of memory allowed%s",
		what, humanize.IBytes(uint64(e.options.MaxMemory)), advice)
}

// Kind says which engine holds the world now: [Tiles] or [Hash].
func (e *Engine) Kind() Kind {
	if _, ok := e.leader.(*hashlife.Tree); ok {
		return Hash
	}
	return Tiles
}

func (k Kind) other() Kind {
	if k == Hash {
		return Tiles
	}
	return Hash
}

// Rule returns the world's rule.
func (e *Engine) Rule() life.Rule { return e.rule }

// Memory is about how many bytes the engine holds.
func (e *Engine) Memory() int64 {
	bytes := e.leader.Memory()
	if e.origin != nil && e.origin != e.leader {
		bytes += e.origin.Memory()
	}
	if e.contest.rival != nil {
		bytes += e.contest.rival.Memory()
	}
	return bytes
}

// Trim gives back the memory that serves only to make later steps quicker.
// It is for a world that is going to be idle.
func (e *Engine) Trim() {
	e.contest.restart()
	if tree, ok := e.leader.(*hashlife.Tree); ok {
		tree.Mark() // lets go of the last one
		tree.Trim()
	}
}

// Set changes one cell. It does nothing outside a bounded grid, nor, if the engine
// must be [Tiles], more than 10^17 cells from the origin.
func (e *Engine) Set(at life.Point, alive bool) {
	e.contest.restart()
	if alive && e.options.Kind == Auto && e.Kind() == Tiles && !tiles.Holds(at) {
		if tree, err := e.start(Hash, e.Snapshot(), e.options.MaxMemory); err == nil {
			e.leader = tree
		}
	}
	e.leader.Set(at, alive)
}

// Generation returns the generation that the world has reached.
func (e *Engine) Generation() *big.Int { return e.leader.Generation() }

// Population counts the live cells.
func (e *Engine) Population() *big.Int { return e.leader.Population() }

// Bounds is the smallest rectangle around the live cells, if there are any.
func (e *Engine) Bounds() (life.Rect, bool) { return e.leader.Bounds() }

// Draw fills shades, row by row, with the [life.Shade] of each pixel of the view.
func (e *Engine) Draw(view life.View, shades []byte) { e.leader.Draw(view, shades) }

// Snapshot returns the world as it is now. Its cost follows the size of the world.
func (e *Engine) Snapshot() life.World { return e.leader.Snapshot() }
