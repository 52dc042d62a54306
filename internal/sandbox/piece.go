package sandbox

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/life"
)

// A clipping is a piece with the rule that its states belong to.
type clipping struct {
	piece
	rule life.Rule
}

// piece is some cells with the rectangle that they were cut out by, whose empty margins turn with them.
type piece struct {
	cells life.Cells
	frame life.Rect
}

func (p piece) movedTo(corner life.Point) piece {
	return piece{p.cells.Translate(corner.Sub(p.frame.Min())), rectAt(corner, p.frame)}
}

// rotated turns the piece clockwise about its centre. Halving towards zero makes four turns end where they began.
func (p piece) rotated() piece {
	f := p.frame
	turned := piece{p.cells.TurnRight(), life.Rect{X: f.End().Neg().Y, Y: f.X, Width: f.Height, Height: f.Width}}
	shift := new(big.Int).Sub(f.Width, f.Height)
	shift.Quo(shift, big.NewInt(2))
	return turned.movedTo(f.Min().Add(life.Point{X: shift, Y: new(big.Int).Neg(shift)}))
}

func (p piece) mirrored() piece {
	corner := life.Point{X: p.frame.End().Neg().X, Y: p.frame.Y}
	return piece{p.cells.FlipX(), rectAt(corner, p.frame)}.movedTo(p.frame.Min())
}

func (p piece) flipped() piece {
	corner := life.Point{X: p.frame.X, Y: p.frame.End().Neg().Y}
	return piece{p.cells.FlipY(), rectAt(corner, p.frame)}.movedTo(p.frame.Min())
}
