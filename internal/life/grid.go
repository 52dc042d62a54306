package life

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Topology says what lies beyond a grid's edges.
type Topology int

// The topologies.
const (
	Plane        Topology = iota // there are no edges
	Torus                        // the opposite edge
	Walled                       // cells that never differ from the background
	Klein                        // the opposite edge, which for one pair of edges is reversed
	CrossSurface                 // the opposite edge, reversed
	Sphere                       // the top meets the left, and the right meets the bottom
)

// topologyLetters is each topology's letter in a rule.
const topologyLetters = " TPKCS"

func (t Topology) String() string {
	return [...]string{Plane: "plane", Torus: "torus", Walled: "walled", Klein: "klein", CrossSurface: "cross-surface", Sphere: "sphere"}[t]
}

// MaxGridSide is the greatest width or height of a bounded grid.
const MaxGridSide = 2_000_000_000

// endlessSide stands for the length of a tube. It is as far as any engine of bounded grids reaches.
const endlessSide = 1 << 59

// Grid is the space that a rule runs in. The zero Grid is the plane.
type Grid struct {
	Topology Topology
	// Width or Height is 0 for a torus or a walled grid that is endless that way.
	Width, Height int
	// ShiftX moves the top edge along the bottom one where they join, and ShiftY the left along the right.
	ShiftX, ShiftY int
	// TwistsSides is for a Klein bottle whose left and right edges are the reversed pair.
	TwistsSides bool
}

// Bounded reports whether the grid has edges.
func (g Grid) Bounded() bool { return g.Topology != Plane }

// Endless reports whether the grid has no end in one direction at least.
func (g Grid) Endless() bool { return g.Width == 0 || g.Height == 0 }

// Twisted reports whether any edge leads somewhere other than straight across.
func (g Grid) Twisted() bool { return g.Topology >= Klein || g.ShiftX != 0 || g.ShiftY != 0 }

// Sides returns the width and the height, with a vast length for one that is endless.
func (g Grid) Sides() (width, height int64) {
	return cmp.Or(int64(g.Width), endlessSide), cmp.Or(int64(g.Height), endlessSide)
}

// Rect returns the cells of a bounded grid, which is centred on the origin.
func (g Grid) Rect() (area Rect, bounded bool) {
	if !g.Bounded() {
		return Rect{}, false
	}
	width, height := g.Sides()
	return NewRect(-(width / 2), -(height / 2), width, height), true
}

// String is the grid as the suffix of a rule, such as ":T30,20". The plane has none.
func (g Grid) String() string {
	side := func(length int, twisted bool, shift int) string {
		text := strconv.Itoa(length)
		if twisted && g.Topology == Klein {
			text += "*"
		}
		if shift != 0 {
			text += fmt.Sprintf("%+d", shift)
		}
		return text
	}
	switch g.Topology {
	case Plane:
		return ""
	case Sphere:
		return ":S" + strconv.Itoa(g.Width)
	}
	return fmt.Sprintf(":%c%s,%s", topologyLetters[g.Topology], side(g.Width, !g.TwistsSides, g.ShiftX), side(g.Height, g.TwistsSides, g.ShiftY))
}

var gridSpelling = sync.OnceValue(func() *regexp.Regexp {
	const side = `(\d+)(\*?)([+-]\d+)?`
	return regexp.MustCompile(`^[TPKCS]` + side + `(?:[,X]` + side + `)?$`)
})

// parseGrid reads what follows the colon of a rule.
func parseGrid(text string) (Grid, error) {
	if text = strings.ToUpper(text); text == "" {
		return Grid{}, nil
	}
	g := Grid{Topology: Topology(strings.IndexByte(topologyLetters, text[0]))}
	if g.Topology <= Plane {
		return Grid{}, errors.New("a grid is written :T30,20 for a torus, :P30,20 for walls, :K30*,20 for a Klein bottle, " +
			":C30,20 for a cross-surface or :S30 for a sphere")
	}
	badSize := fmt.Errorf("a grid needs a width and a height from 1 to %d, as in :T30,20", MaxGridSide)
	parts := gridSpelling().FindStringSubmatch(text)
	if parts == nil {
		return Grid{}, badSize
	}
	for number, digits := range map[*int]string{&g.Width: parts[1], &g.ShiftX: parts[3], &g.Height: cmp.Or(parts[4], parts[1]), &g.ShiftY: parts[6]} {
		var err error
		if *number, err = strconv.Atoi(cmp.Or(digits, "0")); err != nil || max(*number, -*number) > MaxGridSide {
			return Grid{}, badSize
		}
	}
	twistsTop, twistsSides := parts[2] != "", parts[5] != ""
	if g.Topology != Klein && (twistsTop || twistsSides) || twistsTop && twistsSides {
		return Grid{}, errors.New("* marks the one twisted pair of a Klein bottle's edges, as in :K30*,20")
	}
	g.TwistsSides = g.Topology == Klein && !twistsTop
	return g.checked()
}

// checked returns a grid in its plainest form, or says why there is no such grid.
func (g Grid) checked() (Grid, error) {
	shifted := g.ShiftX != 0 || g.ShiftY != 0
	switch {
	case g.Endless() && g.Twisted():
		return Grid{}, errors.New("only a plain torus or a walled grid can have an endless side, as in :T0,20")
	case g.Width == 0 && g.Height == 0:
		return Grid{}, nil
	case g.Topology == Sphere && g.Width != g.Height:
		return Grid{}, errors.New("a sphere has one size, as in :S30")
	case !shifted:
		return g, nil
	case g.Topology != Torus && g.Topology != Klein, g.ShiftX != 0 && g.ShiftY != 0:
		return Grid{}, errors.New("only one pair of edges can be shifted, on a torus or a Klein bottle, as in :T30+5,20")
	case g.Topology == Klein && g.TwistsSides != (g.ShiftY != 0):
		return Grid{}, errors.New("only the twisted edges of a Klein bottle can be shifted, as in :K30*+1,20")
	}
	g.ShiftX, g.ShiftY = g.ShiftX%g.Width, g.ShiftY%g.Height
	if g.Topology == Klein { // as in Golly, any shift of an even side is a shift by one, and of an odd side none
		g.ShiftX, g.ShiftY = min(g.ShiftX*g.ShiftX, 1-g.Width%2), min(g.ShiftY*g.ShiftY, 1-g.Height%2)
	}
	return g, nil
}
