package life

import (
	"context"
	"errors"
	"math/big"
	"time"
)

// Why an [Algorithm] cannot hold a world.
var (
	ErrFull   = errors.New("life: out of memory")
	ErrTooFar = errors.New("life: cells too far from the origin")
)

// Algorithm is a world held by one engine, such as tiles or HashLife. Package engine makes
// a [Universe] of any number of them, and moves the world to whichever is quickest.
// One that keeps a cache may also have a method Trim(), which empties it.
//
// It is not safe for concurrent use, except that Snapshot may run beside any call that changes no cell.
type Algorithm interface {
	Board

	// Run goes towards a generation until it arrives or has spent about the budget's effort.
	// It may instead return the context's error or [ErrFull], whole, at some generation on the way.
	// It should pass a checkpoint every few milliseconds.
	Run(ctx context.Context, target *big.Int, budget Budget) error
	// Stats is called between all runs, so it must be cheap.
	Stats() Stats
	// Mark remembers the present, in place of any earlier mark. It too must be cheap.
	Mark()
	// Rewind returns to the mark, and frees what it can. No cell may have been set since.
	Rewind()
}

// Budget limits one [Algorithm.Run].
type Budget struct {
	Effort time.Duration
	Memory int64 // in bytes, with what is held already
}

// Stats are what algorithms are compared by.
type Stats struct {
	// Effort is all the work so far, as the time that it takes on a typical machine.
	// It is counted and never timed, so the same calls always cost the same.
	Effort time.Duration
	Speed  float64 // the latest, in generations for each second of effort
	Memory int64   // about how many bytes are held
}

// Stepper is an engine that only runs. Package engine makes an [Algorithm] of one, by seeing
// and editing its snapshots, so a snapshot should cost little where little has changed.
// Stats alone may run beside Snapshot.
type Stepper interface {
	// Load replaces the cells and the generation; the rule stays. After [ErrFull] or [ErrTooFar], it must be called again.
	Load(world World, maxMemory int64) error
	Generation() *big.Int
	Snapshot() World
	// Run and Stats are an [Algorithm]'s.
	Run(ctx context.Context, target *big.Int, budget Budget) error
	Stats() Stats
}
