package life

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Topology says what lies beyond a grid's edges.
type Topology int

// The topologies.
const (
	Plane  Topology = iota // there are no edges
	Torus                  // the opposite edge
	Walled                 // cells that never differ from the background
)

func (t Topology) String() string {
	return [...]string{Plane: "plane", Torus: "torus", Walled: "walled"}[t]
}

// MaxGridSide is the greatest width or height of a bounded grid.
const MaxGridSide = 2_000_000_000

// Grid is the space that a rule runs in. The zero Grid is the plane.
type Grid struct {
	Topology      Topology
	Width, Height int
}

// Bounded reports whether the grid has edges.
func (g Grid) Bounded() bool { return g.Topology != Plane }

// Rect returns the cells of a bounded grid, which is centred on the origin.
func (g Grid) Rect() (area Rect, bounded bool) {
	if !g.Bounded() {
		return Rect{}, false
	}
	width, height := int64(g.Width), int64(g.Height)
	return NewRect(-(width / 2), -(height / 2), width, height), true
}

// String is the grid as the suffix of a rule, such as ":T30,20". The plane has none.
func (g Grid) String() string {
	switch g.Topology {
	case Torus:
		return fmt.Sprintf(":T%d,%d", g.Width, g.Height)
	case Walled:
		return fmt.Sprintf(":P%d,%d", g.Width, g.Height)
	default:
		return ""
	}
}

// parseGrid reads what follows the colon of a rule.
func parseGrid(text string) (Grid, error) {
	if text == "" {
		return Grid{}, nil
	}
	size := text[1:]
	switch strings.ToUpper(text[:1]) {
	case "T":
		if strings.ContainsAny(size, "+-") {
			return Grid{}, unsupportedGrid("a shifted torus")
		}
		return sizedGrid(Torus, size, "an endless tube")
	case "P":
		return sizedGrid(Walled, size, "an endless strip")
	case "K":
		return Grid{}, unsupportedGrid("a Klein bottle")
	case "C":
		return Grid{}, unsupportedGrid("a cross-surface")
	case "S":
		return Grid{}, unsupportedGrid("a sphere")
	default:
		return Grid{}, errors.New("a grid is written :T30,20 for a torus or :P30,20 for walls")
	}
}

func sizedGrid(topology Topology, size, nameIfEndless string) (Grid, error) {
	widthText, heightText, hasHeight := strings.Cut(strings.ReplaceAll(strings.ToLower(size), "x", ","), ",")
	if !hasHeight {
		heightText = widthText
	}
	width, widthErr := strconv.ParseUint(widthText, 10, 64)
	height, heightErr := strconv.ParseUint(heightText, 10, 64)
	switch {
	case widthErr != nil || heightErr != nil || max(width, height) > MaxGridSide:
		return Grid{}, fmt.Errorf("a grid needs a width and a height from 1 to %d, as in :T30,20", MaxGridSide)
	case width == 0 && height == 0:
		return Grid{}, nil
	case width == 0 || height == 0:
		return Grid{}, unsupportedGrid(nameIfEndless)
	}
	return Grid{topology, int(width), int(height)}, nil
}

func unsupportedGrid(name string) error {
	return fmt.Errorf("%s is not supported; a grid can be a torus (:T30,20) or walled (:P30,20)", name)
}
