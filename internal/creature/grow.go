package creature

import (
	"math"
	"slices"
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

// partDraft is a part while its genes are being read.
type partDraft struct {
	name        string
	parent      int // among the drafts
	own         []genetics.Span
	size        int
	stretch     int
	inflated    bool
	slide, bend int
	organs      Organs
	iris        Iris
	coat        coat
}

// Grow reads a genome like a turtle program. Any genome at all gives a body.
func Grow(genome genetics.Genome) Body {
	var drafts [slotCount]partDraft
	return assemble(genome, appendDrafts(drafts[:0], genome))
}

func appendDrafts(drafts []partDraft, genome genetics.Genome) []partDraft {
	drafts = append(drafts, partDraft{name: Torso.String(), parent: -1})
	current, depth, ignored, from := 0, 1, 0, 0
	concludeStretch := func(end int) {
		if end > from {
			drafts[current].own = append(drafts[current].own, genetics.Span{Start: from, End: end})
			from = end
		}
	}
	irises := genome.Tagged(genetics.Iris)
	var loci [genetics.UsualGenes]genetics.Locus
	for _, locus := range genome.AppendRead(loci[:0]) {
		switch {
		case locus.Gene == genetics.Red && slices.Contains(irises, locus.Position-genetics.TagLength):
			drafts[current].iris = RedIris
		case locus.Gene == genetics.Begin && (depth == MaxDepth || len(drafts) == MaxParts):
			ignored++
		case locus.Gene == genetics.Begin:
			concludeStretch(locus.Position)
			name := partName(locus.Position, len(drafts))
			drafts = append(drafts, partDraft{name: name, parent: current, coat: drafts[current].coat})
			current, depth = len(drafts)-1, depth+1
		case locus.Gene != genetics.End:
			drafts[current].express(locus.Gene)
		case ignored > 0:
			ignored--
		case depth > 1:
			concludeStretch(locus.Span().End)
			current, depth = drafts[current].parent, depth-1
		}
	}
	concludeStretch(genome.Len())
	for _, position := range irises {
		owner := slices.IndexFunc(drafts, func(d partDraft) bool { return covers(d.own, position) })
		drafts[owner].iris = max(drafts[owner].iris, WhiteIris)
	}
	return drafts
}

const unslottedPrefix = "part "

func partName(begin, index int) string {
	if slot, ok := slotAt(begin); ok {
		return slot.String()
	}
	return unslottedPrefix + strconv.Itoa(index+1)
}

func (d *partDraft) express(gene genetics.Gene) {
	switch gene {
	case genetics.Eye:
		d.organs.Eyes = min(d.organs.Eyes+1, MaxOrgans)
	case genetics.Wing:
		d.organs.Wings = min(d.organs.Wings+1, MaxOrgans)
	case genetics.Tooth:
		d.organs.Teeth = min(d.organs.Teeth+1, MaxOrgans)
	case genetics.Inflate:
		d.size++
		d.inflated = true
	case genetics.Shrink:
		d.size--
	case genetics.Contract:
		d.stretch++
	case genetics.Widen:
		d.stretch--
	case genetics.CW:
		d.turn(1)
	case genetics.CCW:
		d.turn(-1)
	default:
		d.coat.express(gene)
	}
}

func (d *partDraft) turn(steps int) {
	if d.inflated {
		d.bend += steps
	} else {
		d.slide += steps
	}
}

func assemble(genome genetics.Genome, drafts []partDraft) Body {
	drafts[0].size = max(drafts[0].size, 1) // there is always something to see
	shown := 0
	for i := range drafts {
		if drafts[i].size > 0 {
			shown++
		}
	}
	parts := make([]Part, len(drafts))
	body := Body{Genome: genome, Sex: genome.Sex(), Parts: parts[:0:shown], Buds: parts[shown:shown]}
	var grown [MaxParts]*Part
	var visible [MaxParts]int // each draft's index in body.Parts, or its nearest visible ancestor's
	for i, d := range drafts {
		part := d.shape()
		if i == 0 {
			part.Parent, part.Angle = -1, float64(d.bend)*bendStep
		} else {
			part.Parent = visible[d.parent]
			part.attach(grown[d.parent], d)
		}
		if part.Size > 0 {
			visible[i] = len(body.Parts)
			body.Parts = append(body.Parts, part)
			grown[i] = &body.Parts[len(body.Parts)-1]
		} else {
			visible[i] = part.Parent
			body.Buds = append(body.Buds, part)
			grown[i] = &body.Buds[len(body.Buds)-1]
		}
	}
	return body
}

func (d partDraft) shape() Part {
	part := Part{
		Name:    d.name,
		Size:    min(max(d.size, 0), MaxSize),
		Stretch: min(max(d.stretch, -MaxStretch), MaxStretch),
		Texture: d.coat.texture,
		Colour:  d.coat.colour(),
		Shade:   d.coat.shade,
		Organs:  d.organs,
		Iris:    d.iris,
		Own:     d.own,
	}
	if part.Size > 0 {
		radius := float64(part.Radius())
		ratio := math.Pow(stretchFactor, float64(part.Stretch))
		part.RX, part.RY = radius*ratio, radius/ratio
	}
	return part
}

// Radius is that of a circle with the part's area.
func (p Part) Radius() int { return baseRadius + radiusPerSize*p.Size }

// attach sets p on its parent's rim. A bud has no radius, so its children sprout from its own joint.
func (p *Part) attach(parent *Part, d partDraft) {
	site := float64(d.slide) * slideStep
	p.Joint = parent.Centre.Add(parent.rim(site).Scale(jointDepth).Rotate(parent.Angle))
	p.Angle = math.Remainder(parent.Angle+site+float64(d.bend)*bendStep, 2*math.Pi)
	p.Centre = p.Joint.Add(Point{p.RX * jointDepth, 0}.Rotate(p.Angle))
}

// rim is a point on p's ellipse, in its own frame.
func (p Part) rim(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.RX * cos, p.RY * sin}
}
