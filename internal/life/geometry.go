package life

import (
	"fmt"
	"math/big"
)

// Point is the place of a cell.
type Point struct{ X, Y *big.Int }

// Pt returns the point (x, y).
func Pt(x, y int64) Point { return Point{big.NewInt(x), big.NewInt(y)} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{add(p.X, q.X), add(p.Y, q.Y)} }

// Sub returns the move that takes q to p.
func (p Point) Sub(q Point) Point { return Point{sub(p.X, q.X), sub(p.Y, q.Y)} }

// Neg returns the opposite move.
func (p Point) Neg() Point { return Pt(0, 0).Sub(p) }

// Equal reports whether p and q are the same place.
func (p Point) Equal(q Point) bool { return p.X.Cmp(q.X) == 0 && p.Y.Cmp(q.Y) == 0 }

func (p Point) String() string { return fmt.Sprintf("(%v, %v)", p.X, p.Y) }

// Rect is a rectangle of cells whose top-left cell is (X, Y).
type Rect struct{ X, Y, Width, Height *big.Int }

// NewRect returns the rectangle with the given top-left cell and size.
func NewRect(x, y, width, height int64) Rect {
	return Rect{big.NewInt(x), big.NewInt(y), big.NewInt(width), big.NewInt(height)}
}

// Min is the top-left cell.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// End is the first place beyond the bottom-right cell.
func (r Rect) End() Point { return Point{add(r.X, r.Width), add(r.Y, r.Height)} }

// Centre is the middle cell, or the one below and to the right of the middle.
func (r Rect) Centre() Point {
	return r.Min().Add(Point{new(big.Int).Rsh(r.Width, 1), new(big.Int).Rsh(r.Height, 1)})
}

// Contains reports whether the cell at p is in r.
func (r Rect) Contains(p Point) bool {
	end := r.End()
	return p.X.Cmp(r.X) >= 0 && p.Y.Cmp(r.Y) >= 0 && p.X.Cmp(end.X) < 0 && p.Y.Cmp(end.Y) < 0
}

// Union is the smallest rectangle around r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := lesser(r.X, s.X), lesser(r.Y, s.Y)
	rEnd, sEnd := r.End(), s.End()
	return Rect{x, y, sub(greater(rEnd.X, sEnd.X), x), sub(greater(rEnd.Y, sEnd.Y), y)}
}

// Equal reports whether r and s have the same place and size.
func (r Rect) Equal(s Rect) bool { return r.Min().Equal(s.Min()) && r.End().Equal(s.End()) }

func (r Rect) String() string { return fmt.Sprintf("%vx%v at %v", r.Width, r.Height, r.Min()) }

func add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func sub(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }

func powerOfTwo(exponent int) *big.Int { return new(big.Int).SetBit(new(big.Int), exponent, 1) }

func lesser(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func greater(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
