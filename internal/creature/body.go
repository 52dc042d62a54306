// Package creature grows a body from a genome, names what can be seen of it, and draws it.
// It also holds the skeleton that all species share, and the starting species.
//
// Bodies face right (+x). As in SVG, y points down and angles, in radians, run clockwise.
// The torso's centre is the origin, and a bunny is about 150 units tall.
package creature

import (
	"math"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Body is what a genome grows into.
type Body struct {
	Genome genetics.Genome
	Sex    genetics.Sex
	// Parts are the visible parts in reading order, which is also the order to paint them in.
	// The first is the torso, and a parent always comes before its children.
	Parts []Part
	// Buds are the parts that were begun but never inflated. They have DNA and nothing to see.
	Buds []Part
}

// Part is one ellipse of a body, at rest.
type Part struct {
	Name   string // its slot's name, or "part 7" if it is off the shared skeleton
	Parent int    // the nearest visible ancestor in [Body.Parts]; -1 for the torso

	Joint  Point   // where it hinges on its parent
	Centre Point   // the origin of its own frame, whose x axis points away from the joint
	Angle  float64 // of its own frame, against the body's
	RX, RY float64 // its radii along its own axes

	Size    int // inflate less shrink, within limits
	Stretch int // contract less widen, within limits
	Texture Texture
	Colour  Colour
	Shade   int // bright less dark, with what it inherited
	Organs
	Iris Iris

	// Own is the part's own stretch of DNA on both chromosomes: from its begin to its end,
	// without its children's.
	Own []genetics.Span
}

// Organs counts the organs on a part or a body.
type Organs struct {
	Eyes, Wings, Teeth int
}

// Iris is the colour of a part's eyes.
type Iris uint8

// The irises. Only a part with a [genetics.Iris] tag has any but the first.
const (
	BlackIris Iris = iota
	WhiteIris
	RedIris
)

func (i Iris) String() string { return [...]string{"black", "white", "red"}[i] + "-eyed" }

// Point is a place on a body.
type Point struct{ X, Y float64 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Scale returns p multiplied by a factor.
func (p Point) Scale(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Rotate returns p turned clockwise about the origin.
func (p Point) Rotate(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Bounds returns the corners of the box round the parts' ellipses.
// Fur, leaves and feathers reach a little further.
func (b Body) Bounds() (topLeft, bottomRight Point) {
	return b.boundsWith(func(Part) float64 { return 0 })
}

func (b Body) boundsWith(margin func(Part) float64) (topLeft, bottomRight Point) {
	for _, part := range b.Parts {
		sin, cos := math.Sincos(part.Angle)
		width := math.Hypot(part.RX*cos, part.RY*sin) + margin(part)
		height := math.Hypot(part.RX*sin, part.RY*cos) + margin(part)
		topLeft = Point{min(topLeft.X, part.Centre.X-width), min(topLeft.Y, part.Centre.Y-height)}
		bottomRight = Point{max(bottomRight.X, part.Centre.X+width), max(bottomRight.Y, part.Centre.Y+height)}
	}
	return topLeft, bottomRight
}

// Organs counts the organs on all visible parts.
func (b Body) Organs() Organs {
	var total Organs
	for _, part := range b.Parts {
		total.Eyes += part.Eyes
		total.Wings += part.Wings
		total.Teeth += part.Teeth
	}
	return total
}

// Part finds a visible part by name.
func (b Body) Part(name string) (Part, bool) { return named(b.Parts, name) }

// Slot finds a part or a bud by name.
func (b Body) Slot(name string) (Part, bool) {
	if part, ok := b.Part(name); ok {
		return part, true
	}
	return named(b.Buds, name)
}

func named(parts []Part, name string) (Part, bool) {
	for _, part := range parts {
		if part.Name == name {
			return part, true
		}
	}
	return Part{}, false
}

// Children lists the parts that hinge on a part.
func (b Body) Children(part int) []int {
	var children []int
	for i := part + 1; i < len(b.Parts); i++ {
		if b.Parts[i].Parent == part {
			children = append(children, i)
		}
	}
	return children
}

// OwnerOf names the part or bud whose own DNA covers a position.
func (b Body) OwnerOf(position int) string {
	for _, parts := range [][]Part{b.Parts, b.Buds} {
		for _, part := range parts {
			if covers(part.Own, position) {
				return part.Name
			}
		}
	}
	return b.Parts[0].Name
}

func covers(spans []genetics.Span, position int) bool {
	return slices.ContainsFunc(spans, func(s genetics.Span) bool { return s.Contains(position) })
}

// Matching lists the parts whose own DNA, on either chromosome, holds a sequence.
func (b Body) Matching(sequence genetics.DNA) []int {
	var parts []int
	for i, part := range b.Parts {
		if sequence != "" && b.holds(part, sequence) {
			parts = append(parts, i)
		}
	}
	return parts
}

func (b Body) holds(part Part, sequence genetics.DNA) bool {
	for _, span := range part.Own {
		for _, chromosome := range b.Genome.Chromosomes {
			if strings.Contains(string(chromosome.Slice(span)), string(sequence)) {
				return true
			}
		}
	}
	return false
}

// Signature returns a short sequence that only the given part holds, if there is one.
// It looks from the part's end, where species have filler in common, so that it tends to serve the young too.
func (b Body) Signature(part int) (genetics.DNA, bool) {
	const shortest, longest = 8, 32
	for length := shortest; length <= longest; length *= 2 {
		for _, span := range b.Parts[part].Own {
			for _, chromosome := range b.Genome.Chromosomes {
				own := chromosome.Slice(span)
				for end := len(own); end >= length; end-- {
					if sequence := own[end-length : end]; len(b.Matching(sequence)) == 1 {
						return sequence, true
					}
				}
			}
		}
	}
	return "", false
}
