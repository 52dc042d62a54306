package wilds

import (
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	metresPerUnit = 0.011 // of the Lab's drawings

	// Giants and specks are scaled to a size that the landscape and the camera can hold.
	shortestBody, longestBody = 0.5, 3.6

	liftPerFeather = 28.0 // turns feathers' area over the body's into multiples of its weight
	mostLift       = 1.9
	liftToFly      = 1.1
)

// Traits are what a body is good for outside.
type Traits struct {
	Legs  int `json:"legs"`
	Wings int `json:"wings"`
	Teeth int `json:"teeth"`
	Eyes  int `json:"eyes"`

	// Lift is the force of all wings together, as a multiple of the body's weight.
	Lift float64 `json:"lift"`

	// Each texture's share of the body's area.
	Fur    float64 `json:"fur"`
	Leaves float64 `json:"leaves"`
	Scales float64 `json:"scales"`

	Height float64 `json:"height"` // in metres
	Weight float64 `json:"weight"` // in kilograms
}

// Anatomy is a body from the Lab, measured for life outside.
type Anatomy struct {
	creature.Body
	Traits Traits
	Scale  float64 // metres for each unit of the drawing

	legs []int     // the parts at the top of each leg
	lift []float64 // each part's share of Traits.Lift
	sole float64   // the height of its lowest point

	laden bool
	pace  float64 // multiplies its speed on the ground
}

// Measure grows a genome and works out what the body can do.
func Measure(genome genetics.Genome) *Anatomy {
	a := &Anatomy{Body: creature.Grow(genome), pace: 1}
	topLeft, bottomRight := a.Bounds()
	extent := max(bottomRight.X-topLeft.X, bottomRight.Y-topLeft.Y)
	a.Scale = physics.Clamp(metresPerUnit, shortestBody/extent, longestBody/extent)
	a.findLegs()

	organs := a.Organs()
	a.Traits = Traits{Legs: len(a.legs), Wings: organs.Wings, Teeth: organs.Teeth, Eyes: organs.Eyes}
	whole, covered := 0.0, map[creature.Texture]float64{}
	for _, part := range a.Parts {
		area := a.shapeOf(part).Area()
		whole += area
		covered[part.Texture] += area
	}
	a.Traits.Fur = covered[creature.Furry] / whole
	a.Traits.Leaves = covered[creature.Leaf] / whole
	a.Traits.Scales = covered[creature.Scaled] / whole
	a.measureWings(whole)
	a.measureBulk()
	return a
}

func (a *Anatomy) measureWings(weight float64) {
	a.lift, a.Traits.Lift = make([]float64, len(a.Parts)), 0
	for i, part := range a.Parts {
		if part.Wings > 0 {
			feather := part.Overhang() * a.Scale
			a.lift[i] = liftPerFeather * feather * feather / weight
			a.Traits.Lift += a.lift[i]
		}
	}
}

func (a *Anatomy) liftOf(parts creature.PartSet) (lift float64) {
	for part := range parts.All() {
		lift += a.lift[part]
	}
	return lift
}

func (a *Anatomy) wings() creature.PartSet {
	return a.Where(func(part creature.Part) bool { return part.Wings > 0 })
}

// bearing returns the legs, with all that grows on them.
func (a *Anatomy) bearing() creature.PartSet {
	parts := creature.SetOf(a.legs...)
	for i := 1; i < len(a.Parts); i++ {
		if parts.Has(creature.SetOf(a.Parts[i].Parent)) {
			parts |= creature.SetOf(i)
		}
	}
	return parts
}

// findLegs goes by shape, not by name: a leg is any branch that leaves
// the lower half of the torso and reaches below it.
func (a *Anatomy) findLegs() {
	lowest := make([]float64, len(a.Parts))
	for i, part := range a.Parts {
		lowest[i] = a.shapeOf(part).Bounds().Min.Y
	}
	belly := lowest[0]
	for i := len(a.Parts) - 1; i > 0; i-- {
		parent := a.Parts[i].Parent
		lowest[parent] = min(lowest[parent], lowest[i])
	}
	for _, i := range a.Children(0) {
		if a.toWorld(a.Parts[i].Joint).Y < 0 && lowest[i] < belly {
			a.legs = append(a.legs, i)
		}
	}
}

// toWorld converts from the drawing, where y points down, to metres with y up.
func (a *Anatomy) toWorld(p creature.Point) physics.Vec {
	return physics.Vec{X: p.X, Y: -p.Y}.Scale(a.Scale)
}

func (a *Anatomy) shapeOf(part creature.Part) physics.Ellipse {
	return physics.Ellipse{
		Centre: a.toWorld(part.Centre),
		Axis:   physics.Heading(-part.Angle),
		Radii:  physics.Vec{X: part.RX, Y: part.RY}.Scale(a.Scale),
	}
}

func (a *Anatomy) newBody() *physics.Body {
	parts := make([]physics.Part, len(a.Parts))
	for i, part := range a.Parts {
		parts[i] = physics.Part{Parent: part.Parent, Joint: a.toWorld(part.Joint), Shape: a.shapeOf(part)}
	}
	return physics.NewBody(parts)
}

// Flies reports whether the wings can lift the body.
func (t Traits) Flies() bool { return t.Lift >= liftToFly }
