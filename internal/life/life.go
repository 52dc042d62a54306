// Package life is the vocabulary that files, engines and rooms share: a [Rule]
// on a [Grid], a set of [Cells], and the [Universe] that runs them.
//
// x grows to the right and y downwards. Generations, populations and
// coordinates are exact at any size. A *big.Int that crosses this package's
// boundary is never changed afterwards, so values can be shared freely.
package life

import (
	"context"
	"math/big"
)

// Board is a world that can be seen and edited, however it is held.
type Board interface {
	// Set changes one cell. Outside a bounded grid it does nothing.
	Set(at Point, state State)
	Generation() *big.Int
	// Population counts the cells that are [World.Live].
	Population() *big.Int
	// Bounds is the smallest rectangle around those cells, if there are any.
	Bounds() (Rect, bool)
	// Draw is [World.Draw].
	Draw(view View, pixels []byte)
	Snapshot() World
}

// Universe is a world that runs, as its users see it. An engine implements
// [Algorithm] instead. It is not safe for concurrent use.
type Universe interface {
	Board

	// Advance runs the given number of generations. When it is cancelled the
	// universe rests, whole, at some generation on the way.
	Advance(ctx context.Context, generations *big.Int) error
}
