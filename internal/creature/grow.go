package creature

import (
	"math"
	"strconv"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Limits on any body. A begin beyond them is ignored, with its end.
const (
	MaxParts   = 48 // counting buds
	MaxDepth   = 8  // the torso is at depth 1
	MaxSize    = 14
	MaxStretch = 6 // either way
	MaxOrgans  = 8 // of each kind on one part
)

// What each gene does to a part's geometry. These are part of the DNA format.
const (
	baseRadius    = 2
	radiusPerSize = 4
	stretchFactor = 1.2
	slideStep     = math.Pi / 6  // a turn before the part is inflated: an hour round its parent's rim
	bendStep      = math.Pi / 12 // a turn after it: at its joint
	jointDepth    = 0.8          // joints lie this far out from the centres of both parts, so the two overlap
)

// sprout is a part while its genes are being read.
type sprout struct {
	name        string
	parent      int // among the sprouts
	own         []genetics.Span
	size        int
	stretch     int
	inflated    bool
	slide, bend int
	organs      Organs
	coat        coat
}

// Grow reads a genome like a turtle program. Any genome at all gives a body.
func Grow(genome genetics.Genome) Body {
	return assemble(genome, readSprouts(genome))
}

func readSprouts(genome genetics.Genome) []sprout {
	sprouts := append(make([]sprout, 0, slotCount), sprout{name: Torso.String(), parent: -1})
	current, depth, ignored, from := 0, 1, 0, 0
	concludeStretch := func(end int) {
		if end > from {
			sprouts[current].own = append(sprouts[current].own, genetics.Span{Start: from, End: end})
			from = end
		}
	}
	for _, locus := range genome.Read() {
		switch {
		case locus.Gene == genetics.Begin && (depth == MaxDepth || len(sprouts) == MaxParts):
			ignored++
		case locus.Gene == genetics.Begin:
			concludeStretch(locus.Position)
			name := partName(locus.Position, len(sprouts))
			sprouts = append(sprouts, sprout{name: name, parent: current, coat: sprouts[current].coat})
			current, depth = len(sprouts)-1, depth+1
		case locus.Gene != genetics.End:
			sprouts[current].express(locus.Gene)
		case ignored > 0:
			ignored--
		case depth > 1:
			concludeStretch(locus.Span().End)
			current, depth = sprouts[current].parent, depth-1
		}
	}
	concludeStretch(genome.Len())
	return sprouts
}

const unslottedPrefix = "part "

func partName(begin, index int) string {
	if slot, ok := slotAt(begin); ok {
		return slot.String()
	}
	return unslottedPrefix + strconv.Itoa(index+1)
}

func (s *sprout) express(gene genetics.Gene) {
	switch gene {
	case genetics.Eye:
		s.organs.Eyes = min(s.organs.Eyes+1, MaxOrgans)
	case genetics.Wing:
		s.organs.Wings = min(s.organs.Wings+1, MaxOrgans)
	case genetics.Tooth:
		s.organs.Teeth = min(s.organs.Teeth+1, MaxOrgans)
	case genetics.Inflate:
		s.size++
		s.inflated = true
	case genetics.Shrink:
		s.size--
	case genetics.Contract:
		s.stretch++
	case genetics.Widen:
		s.stretch--
	case genetics.CW:
		s.turn(1)
	case genetics.CCW:
		s.turn(-1)
	default:
		s.coat.express(gene)
	}
}

func (s *sprout) turn(steps int) {
	if s.inflated {
		s.bend += steps
	} else {
		s.slide += steps
	}
}

func assemble(genome genetics.Genome, sprouts []sprout) Body {
	sprouts[0].size = max(sprouts[0].size, 1) // there is always something to see
	body := Body{Genome: genome, Parts: make([]Part, 0, len(sprouts))}
	grown := make([]Part, len(sprouts))
	visible := make([]int, len(sprouts)) // each sprout's index in body.Parts, or its nearest visible ancestor's
	for i, s := range sprouts {
		part := s.shape()
		if i == 0 {
			part.Parent, part.Angle = -1, float64(s.bend)*bendStep
		} else {
			part.Parent = visible[s.parent]
			part.attach(grown[s.parent], s)
		}
		grown[i] = part
		if part.Size > 0 {
			visible[i] = len(body.Parts)
			body.Parts = append(body.Parts, part)
		} else {
			visible[i] = part.Parent
			body.Buds = append(body.Buds, part)
		}
	}
	return body
}

func (s sprout) shape() Part {
	part := Part{
		Name:    s.name,
		Size:    min(max(s.size, 0), MaxSize),
		Stretch: min(max(s.stretch, -MaxStretch), MaxStretch),
		Texture: s.coat.texture,
		Colour:  s.coat.colour(),
		Shade:   s.coat.shade,
		Organs:  s.organs,
		Own:     s.own,
	}
	if part.Size > 0 {
		radius := float64(baseRadius + radiusPerSize*part.Size)
		ratio := math.Pow(stretchFactor, float64(part.Stretch))
		part.RX, part.RY = radius*ratio, radius/ratio
	}
	return part
}

// attach sets p on its parent's rim. A bud has no radius, so its children sprout from its own joint.
func (p *Part) attach(parent Part, s sprout) {
	site := float64(s.slide) * slideStep
	p.Joint = parent.Centre.Add(parent.rim(site).Scale(jointDepth).Rotate(parent.Angle))
	p.Angle = math.Remainder(parent.Angle+site+float64(s.bend)*bendStep, 2*math.Pi)
	p.Centre = p.Joint.Add(Point{p.RX * jointDepth, 0}.Rotate(p.Angle))
}

// rim is a point on p's ellipse, in its own frame.
func (p Part) rim(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.RX * cos, p.RY * sin}
}
