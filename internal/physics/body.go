// Package physics moves trees of jointed, rigid ellipses over terrain.
//
// A body's state is its centre of mass and one angle a joint, so joints cannot come
// apart, whatever the ratio of the parts' masses. Each joint is a damped spring towards
// a target angle, integrated implicitly, so it is stable at any stiffness. Contacts and
// friction are solved by sequential impulses on those same coordinates.
//
// One thing is simplified: each joint has an inertia of its own, without the terms that
// couple it to the others. Linear momentum is conserved exactly, but a limb waved in the
// air does not turn the torso the other way.
//
// Bodies share nothing, so any number of worlds can step at once.
package physics

import "math"

const (
	// StepsPerSecond is the fixed rate of the simulation.
	StepsPerSecond = 60
	// StepTime is the length of a step in seconds.
	StepTime = 1.0 / StepsPerSecond
	// Gravity is in metres a second squared.
	Gravity = 9.8

	minRadius = 0.02 // keeps the smallest part's mass and geometry well away from zero
)

// Part describes one piece of a body at rest, facing right.
type Part struct {
	Parent int // an earlier part; ignored for the first part, which is the torso
	Joint  Vec // where it hinges on its parent
	Shape  Ellipse
}

// Link is a part in motion. The caller steers with the first three fields.
type Link struct {
	// Target is the angle that the joint pulls towards, anticlockwise from rest when the
	// body faces right. The torso's joint is with the world, and so keeps the body upright.
	Target float64
	// Strength is the joint's torque for each radian off target, as a multiple of the
	// body's whole weight hanging from the link's reach.
	Strength float64
	Friction float64

	Shape    Ellipse // where it is now
	Turn     float64 // how far it has turned from rest, anticlockwise in the world
	Grounded bool    // whether the last step pressed it on ground that faces upwards
	Reach    float64 // from its joint to the far end of all that it carries

	rest        Part
	joint       Vec     // where the hinge is now
	heading     Vec     // Turn, as a unit vector
	bend        float64 // Turn, less its parent's
	load        float64 // the mass of this link and all that it carries
	loadMoment  Vec     // that mass times its centre
	loadInertia float64 // its inertia about the joint, taken at rest
}

// Body is a tree of links.
type Body struct {
	Facing float64 // 1 for right, -1 for left
	Links  []Link

	position Vec // of the centre of mass
	// speeds holds the centre's velocity, and then each joint's rate of turn.
	speeds []float64
	solver solver
}

// The layout of a body's speeds.
const (
	speedX = iota
	speedY
	firstJoint
)

// NewBody builds a body from one or more parts, parents first.
func NewBody(parts []Part) *Body {
	b := &Body{Facing: 1, Links: make([]Link, len(parts)), speeds: make([]float64, firstJoint+len(parts))}
	for i, part := range parts {
		part.Shape.Radii = Vec{max(part.Shape.Radii.X, minRadius), max(part.Shape.Radii.Y, minRadius)}
		b.Links[i] = Link{rest: part, Strength: 1, Friction: 1}
	}
	b.pose()
	b.Links[0].joint = b.position // a free body turns about its centre of mass
	for i := range b.Links {
		b.weigh(i)
	}
	return b
}

// weigh adds one link's inertia and reach to every joint that carries it.
func (b *Body) weigh(index int) {
	shape := b.Links[index].Shape
	for i := index; i >= 0; i = b.Parent(i) {
		carrier := &b.Links[i]
		carrier.loadInertia += shape.inertiaAbout(carrier.joint)
		outwards := shape.Centre.Sub(carrier.joint)
		tip := shape.Furthest(outwards).Sub(carrier.joint).Length()
		carrier.Reach = max(carrier.Reach, tip)
	}
}

// Parent returns the link that carries another, or -1 for the torso.
func (b *Body) Parent(link int) int {
	if link == 0 {
		return -1
	}
	return b.Links[link].rest.Parent
}

// Mass returns the mass of the whole body.
func (b *Body) Mass() float64 { return b.Links[0].load }

// Position returns the centre of mass.
func (b *Body) Position() Vec { return b.position }

// MoveTo puts the centre of mass somewhere else.
func (b *Body) MoveTo(position Vec) {
	b.position = position
	b.pose()
}

// Load returns the share of the body's mass that hangs on a link's joint.
func (b *Body) Load(link int) float64 { return b.Links[link].load / b.Mass() }

// Velocity returns the velocity of the centre of mass.
func (b *Body) Velocity() Vec { return Vec{b.speeds[speedX], b.speeds[speedY]} }

// Kick changes the body's velocity at once.
func (b *Body) Kick(change Vec) {
	b.speeds[speedX] += change.X
	b.speeds[speedY] += change.Y
}

// Accelerate applies an acceleration for the coming step.
func (b *Body) Accelerate(acceleration Vec) { b.Kick(acceleration.Scale(StepTime)) }

// Bounds returns the smallest upright box around the body.
func (b *Body) Bounds() Box {
	box := b.Links[0].Shape.Bounds()
	for i := 1; i < len(b.Links); i++ {
		box = box.Union(b.Links[i].Shape.Bounds())
	}
	return box
}

// Grounded reports whether any link stands on the ground.
func (b *Body) Grounded() bool {
	for i := range b.Links {
		if b.Links[i].Grounded {
			return true
		}
	}
	return false
}

// StandAt puts the body at x, as low as it can be with no link in the ground.
func (b *Body) StandAt(terrain *Terrain, x float64) {
	b.MoveTo(Vec{x, 0})
	rise := math.Inf(-1)
	for i := range b.Links {
		lowest := b.Links[i].Shape.Furthest(Vec{0, -1})
		rise = max(rise, terrain.Height(lowest.X)-lowest.Y)
	}
	b.MoveTo(Vec{x, rise})
}

// TurnRound mirrors the body about its centre of mass. The torso keeps its tilt, to suit the slope.
func (b *Body) TurnRound() {
	b.Facing = -b.Facing
	for i := range b.Links {
		link := &b.Links[i]
		link.rest.Joint.X *= -1
		link.rest.Shape.Centre.X *= -1
		link.rest.Shape.Axis.X *= -1
		if i > 0 {
			link.bend *= -1
			b.speeds[firstJoint+i] *= -1
		}
	}
	b.pose()
}

// pose works out where every link is, from the joints' angles and the centre of mass.
func (b *Body) pose() {
	for i := range b.Links {
		link := &b.Links[i]
		link.joint, link.Turn = Vec{}, link.bend
		if i > 0 {
			parent := &b.Links[link.rest.Parent]
			link.joint = parent.joint.Add(link.rest.Joint.Sub(parent.rest.Joint).rotate(parent.heading))
			link.Turn += parent.Turn
		}
		link.heading = Heading(link.Turn)
		link.Shape = link.rest.Shape
		link.Shape.Centre = link.joint.Add(link.Shape.Centre.Sub(link.rest.Joint).rotate(link.heading))
		link.Shape.Axis = link.Shape.Axis.rotate(link.heading)
		link.load = link.Shape.Area()
		link.loadMoment = link.Shape.Centre.Scale(link.load)
	}
	for i := len(b.Links) - 1; i > 0; i-- {
		link, parent := &b.Links[i], &b.Links[b.Parent(i)]
		parent.load += link.load
		parent.loadMoment = parent.loadMoment.Add(link.loadMoment)
	}
	b.shift(b.position.Sub(b.Links[0].loadMoment.Scale(1 / b.Mass())))
}

func (b *Body) shift(by Vec) {
	for i := range b.Links {
		link := &b.Links[i]
		link.joint = link.joint.Add(by)
		link.Shape.Centre = link.Shape.Centre.Add(by)
		link.loadMoment = link.loadMoment.Add(by.Scale(link.load))
	}
}
