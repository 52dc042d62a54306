package physics

import (
	"math"
	"slices"
)

const (
	iterations = 8

	maxSpeed    = 14.0 // metres a second; also the terminal velocity
	maxSpin     = 25.0 // radians a second
	maxBend     = 1.6  // radians either side of rest, for all but the torso
	maxPull     = 1.0  // a joint pulls no harder for being more radians than this off target
	jointLag    = 0.04 // seconds; damping in proportion to stiffness, so that loaded legs do not bounce
	dampedRatio = 0.35 // damping in proportion to inertia, low enough that ears wobble

	lookAhead      = 0.12 // metres; contacts this near are solved before they close
	allowedOverlap = 0.005
	pushOutShare   = 0.2 // of an overlap, undone in each step
	maxPushOut     = 2.5 // metres a second
	steepestFloor  = 0.5 // the least upward share of a normal that still counts as ground
)

// A row is one direction in which a contact can push.
type row struct {
	// lever is the contact point's speed in that direction for a unit of each of the body's speeds.
	lever   []float64
	mass    float64 // the impulse that changes that speed by one
	impulse float64 // applied so far in this step
}

type contact struct {
	touch
	link            int
	press, traction row
}

// solver is a body's working memory, kept so that stepping does not allocate.
type solver struct {
	mobility []float64 // the change in each speed for a unit of impulse
	touches  []touch
	contacts []contact
	levers   []float64
}

// Step advances the body by StepTime.
func (b *Body) Step(terrain *Terrain) {
	b.Accelerate(Vec{0, -Gravity})
	b.pullJoints()
	b.findContacts(terrain)
	for range iterations {
		for i := range b.solver.contacts {
			b.resolve(&b.solver.contacts[i])
		}
	}
	for _, c := range b.solver.contacts {
		if c.press.impulse > 0 && c.normal.Y > steepestFloor {
			b.Links[c.link].Grounded = true
		}
	}
	b.move()
}

// pullJoints integrates the springs implicitly. That amounts to adding their damping and
// stiffness to each joint's inertia, so contacts feel the springs with no further work.
func (b *Body) pullJoints() {
	s := &b.solver
	s.mobility = append(s.mobility[:0], 1/b.Mass(), 1/b.Mass())
	for i := range b.Links {
		link := &b.Links[i]
		stiffness := link.Strength * b.Mass() * Gravity * link.Reach
		damping := stiffness*jointLag + 2*dampedRatio*math.Sqrt(stiffness*link.loadInertia)
		inertia := link.loadInertia + StepTime*(damping+StepTime*stiffness)

		offTarget := math.Remainder(link.Target*b.Facing-link.bend, 2*math.Pi)
		torque := stiffness * Clamp(offTarget, -maxPull, maxPull)
		spin := &b.speeds[firstJoint+i]
		*spin = (*spin*link.loadInertia + torque*StepTime) / inertia
		s.mobility = append(s.mobility, 1/inertia)
	}
}

func (b *Body) findContacts(terrain *Terrain) {
	s := &b.solver
	s.contacts, s.levers = s.contacts[:0], s.levers[:0]
	margin := lookAhead + b.Velocity().Length()*StepTime
	for i := range b.Links {
		b.Links[i].Grounded = false
		s.touches = terrain.touches(s.touches[:0], b.Links[i].Shape, margin)
		for _, t := range s.touches {
			s.contacts = append(s.contacts, contact{
				touch:    t,
				link:     i,
				press:    b.newRow(i, t.point, t.normal),
				traction: b.newRow(i, t.point, Vec{t.normal.Y, -t.normal.X}),
			})
		}
	}
}

func (b *Body) newRow(link int, point, direction Vec) row {
	s := &b.solver
	start := len(s.levers)
	s.levers = slices.Grow(s.levers, len(b.speeds))[:start+len(b.speeds)]
	lever := s.levers[start:]

	lever[speedX], lever[speedY] = direction.X, direction.Y
	// No joint can move the centre of mass, so the whole body recoils from whatever one swings.
	for i := range b.Links {
		swung := b.Links[i].loadMoment.Sub(b.Links[i].joint.Scale(b.Links[i].load))
		lever[firstJoint+i] = -swung.Cross(direction) / b.Mass()
	}
	for i := link; i >= 0; i = b.Parent(i) {
		lever[firstJoint+i] += point.Sub(b.Links[i].joint).Cross(direction)
	}

	mobility := 0.0
	for i, l := range lever {
		mobility += l * l * s.mobility[i]
	}
	return row{lever: lever, mass: 1 / mobility}
}

// resolve lets a gap close but no more, eases an overlap apart, and applies Coulomb friction.
func (b *Body) resolve(c *contact) {
	parting := -c.gap / StepTime
	if c.gap < 0 {
		parting = Clamp((-c.gap-allowedOverlap)*pushOutShare/StepTime, 0, maxPushOut)
	}
	b.push(&c.press, parting, 0, math.Inf(1))

	grip := 0.0 // walls give none, or legs would climb them
	if c.normal.Y > steepestFloor {
		grip = b.Links[c.link].Friction * c.press.impulse
	}
	b.push(&c.traction, 0, -grip, grip)
}

// push brings a row towards the wanted speed, keeping its total impulse between low and high.
func (b *Body) push(r *row, wanted, low, high float64) {
	speed := 0.0
	for i, l := range r.lever {
		speed += l * b.speeds[i]
	}
	total := Clamp(r.impulse+(wanted-speed)*r.mass, low, high)
	change := total - r.impulse
	if change == 0 {
		return
	}
	r.impulse = total
	for i, l := range r.lever {
		b.speeds[i] += change * l * b.solver.mobility[i]
	}
}

func (b *Body) move() {
	if speed := b.Velocity().Length(); speed > maxSpeed {
		b.Kick(b.Velocity().Scale(maxSpeed/speed - 1))
	}
	b.position = b.position.Add(b.Velocity().Scale(StepTime))
	for i := range b.Links {
		link, spin := &b.Links[i], &b.speeds[firstJoint+i]
		*spin = Clamp(*spin, -maxSpin, maxSpin)
		link.bend += *spin * StepTime
		if i > 0 && math.Abs(link.bend) > maxBend {
			link.bend, *spin = math.Copysign(maxBend, link.bend), 0
		}
	}
	b.pose()
}
