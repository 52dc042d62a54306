package survival

import (
	"image"
	"strings"
)

// Shape is a pattern's cells, measured from the top left of its box.
//
// The game draws its own shapes rather than taking them from the pattern
// library, where a change of phase or position would break every replay.
type Shape struct {
	Size  image.Point
	Cells []image.Point
}

// Orientation is one of a shape's eight placings: 0 to 3 are quarter turns
// clockwise, and 4 to 7 the same turns after a flip from left to right.
type Orientation int

// Orientations is how many there are.
const Orientations = 8

const quarterTurns = 4

// ParseShape reads rows of dots and O's, separated by white space.
func ParseShape(picture string) Shape {
	rows := strings.Fields(picture)
	shape := Shape{Size: image.Pt(len(rows[0]), len(rows))}
	for y, row := range rows {
		for x, mark := range row {
			if mark == 'O' {
				shape.Cells = append(shape.Cells, image.Pt(x, y))
			}
		}
	}
	return shape
}

// Turn applies the orientation to a direction.
func (o Orientation) Turn(p image.Point) image.Point {
	if o >= quarterTurns {
		p.X = -p.X
	}
	for range o % quarterTurns {
		p = image.Pt(-p.Y, p.X)
	}
	return p
}

// Oriented returns the shape flipped and turned.
func (s Shape) Oriented(o Orientation) Shape {
	one := image.Pt(1, 1)
	box := image.Rectangle{Max: o.Turn(s.Size.Sub(one))}.Canon()
	oriented := Shape{Size: box.Size().Add(one), Cells: make([]image.Point, len(s.Cells))}
	for i, p := range s.Cells {
		oriented.Cells[i] = o.Turn(p).Sub(box.Min)
	}
	return oriented
}

// At returns the cells with the top left of their box at corner.
func (s Shape) At(corner image.Point) []image.Point {
	cells := make([]image.Point, len(s.Cells))
	for i, p := range s.Cells {
		cells[i] = p.Add(corner)
	}
	return cells
}

// Box is the rectangle that the shape covers with its top left at corner.
func (s Shape) Box(corner image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(s.Size)}
}

// Fit returns the corner that centres the shape as near to centre as area
// allows, and false if the area is too small for it.
func (s Shape) Fit(centre image.Point, area image.Rectangle) (corner image.Point, ok bool) {
	corner = centre.Sub(s.Size.Div(2))
	last := area.Max.Sub(s.Size)
	corner.X = min(max(corner.X, area.Min.X), last.X)
	corner.Y = min(max(corner.Y, area.Min.Y), last.Y)
	return corner, s.Box(corner).In(area)
}

// eachCell calls visit for every point of a rectangle.
func eachCell(box image.Rectangle, visit func(image.Point)) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}
