package sandbox

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

// Point is a [life.Point] as the page writes it: in decimal strings, which JSON cannot round.
type Point struct {
	X string `json:"x"`
	Y string `json:"y"`
}

// Area is a [life.Rect] as the page writes it.
type Area struct {
	Point
	Width  string `json:"width"`
	Height string `json:"height"`
}

// AreaOf writes a rectangle for the page.
func AreaOf(r life.Rect) *Area {
	return &Area{Point{r.X.String(), r.Y.String()}, r.Width.String(), r.Height.String()}
}

func areaIf(r life.Rect, ok bool) *Area {
	if !ok {
		return nil
	}
	return AreaOf(r)
}

// Parse reads the point.
func (p *Point) Parse() (life.Point, error) {
	if p != nil && max(len(p.X), len(p.Y)) <= life.MaxDigits {
		x, xOK := new(big.Int).SetString(p.X, 10)
		y, yOK := new(big.Int).SetString(p.Y, 10)
		if xOK && yOK {
			return life.Point{X: x, Y: y}, nil
		}
	}
	return life.Point{}, fault.New(fault.Invalid, "a place must be two whole numbers of at most %d digits", life.MaxDigits)
}

// Parse reads the area, which must hold at least one cell.
func (a *Area) Parse() (life.Rect, error) {
	if a != nil {
		corner, cornerErr := a.Point.Parse()
		size, sizeErr := (&Point{a.Width, a.Height}).Parse()
		if cornerErr == nil && sizeErr == nil && size.X.Sign() > 0 && size.Y.Sign() > 0 {
			return life.Rect{X: corner.X, Y: corner.Y, Width: size.X, Height: size.Y}, nil
		}
	}
	return life.Rect{}, fault.New(fault.Invalid, "an area must be a place, and a width and height above zero")
}

func rectAt(corner life.Point, size life.Rect) life.Rect {
	return life.Rect{X: corner.X, Y: corner.Y, Width: size.Width, Height: size.Height}
}

// Arrow is a [life.Arrow] as the page draws it. The two of a pair have as many heads.
type Arrow struct {
	X      int64 `json:"x"`
	Y      int64 `json:"y"`
	Across int64 `json:"across"`
	Down   int64 `json:"down"`
	Heads  int   `json:"heads"`
}

func arrowsOf(grid life.Grid) (arrows []Arrow) {
	for i, pair := range grid.Arrows() {
		for _, arrow := range pair {
			arrows = append(arrows, Arrow{arrow.At.X, arrow.At.Y, arrow.Step.X, arrow.Step.Y, i + 1})
		}
	}
	return arrows
}
