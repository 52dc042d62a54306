package wilds

import (
	"math"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

// Almost no random body can walk by physics alone, so three aids help it: a torque that
// keeps the torso upright, feet that grip on the stroke and slip on the return, and a
// push while a stroking limb touches the ground.
const (
	uprightStrength = 2.0
	gripFriction    = 1.0
	slipFriction    = 0.0025
	strokePush      = 0.6 * physics.Gravity
)

const (
	legStrength  = 7.0
	softStrength = 9.0 // times its own load, for a part that is not a leg: a head stays up, and ears bob

	shortestActivation = 14 // steps, so that even a tap does something
	footingSteps       = 12 // a push outlasts the touch by this long, so that a hopping gait climbs too

	// The length of a cycle in seconds, and the swing in radians either way.
	strokePeriod, strokeSwing   = 0.42, 0.62
	flapPeriod, flapSwing       = 0.32, 1.0
	bitePeriod, biteSwing       = 0.5, 0.7
	wrigglePeriod, wriggleSwing = 0.6, 0.16
	ankleShare                  = 0.6 // of a leg's swing that its foot undoes, to stay flat

	// Speeds, in metres a second.
	baseSpeed, speedPerReach = 1.6, 3.4
	fastestWalk              = 4.5
	wriggleSpeed             = 1.0
	flightSpeed              = 4.2
	lungeSpeed               = 1.2
	windedShare              = 0.5

	wrigglePush = 0.36 * physics.Gravity // enough for any hill but the meadow's steep one

	// Air resistance, for each second.
	flapDrag  = 3.4
	glideDrag = 1.6
	airGrip   = 2.5

	knockedOver = 2.7 // radians: a stunned animal lies on its back
)

// A role is how a part moves when it is activated.
type role uint8

const (
	limb role = iota
	wing
	jaw
	trunk
)

// muscle drives one part. Its phase runs from 0 to 1: the stroke, then the return.
type muscle struct {
	role      role
	bearing   bool // it is in a leg
	restPhase float64
	phase     float64
	active    int // steps left, unless it is activated again
	footing   int // steps for which it still counts as touching the ground
}

// The phases at which a part passes its resting angle.
const (
	midStroke = 0.25
	midReturn = 0.75
)

func newMuscles(a *Anatomy) []muscle {
	muscles := make([]muscle, len(a.Parts))
	for i := range muscles {
		muscles[i].restPhase = midStroke
	}
	for n, leg := range a.legs {
		if n%2 == 1 {
			muscles[leg].restPhase = midReturn
		}
	}
	muscles[0].role = trunk
	for i := 1; i < len(muscles); i++ {
		m, part := &muscles[i], a.Parts[i]
		m.bearing = a.bearing().Has(creature.SetOf(i))
		switch {
		case m.bearing: // a leg walks, whatever else grows on it
		case part.Wings > 0:
			m.role = wing
		case part.Teeth > 0:
			m.role = jaw
		}
	}
	return muscles
}

func (m *muscle) activate() {
	if m.active == 0 {
		m.phase, m.footing = m.restPhase, 0
	}
	m.active = shortestActivation
}

// advance moves on one step. It returns the joint's angle, and whether the stroke has just ended.
func (m *muscle) advance() (angle float64, struck bool) {
	period, swing := strokePeriod, strokeSwing
	switch m.role {
	case wing:
		period, swing = flapPeriod, flapSwing
	case jaw:
		period, swing = bitePeriod, biteSwing
	case trunk:
		period, swing = wrigglePeriod, wriggleSwing
	}
	wasStroking := m.stroking()
	m.active--
	m.footing = max(m.footing-1, 0)
	m.phase = math.Mod(m.phase+physics.StepTime/period, 1)
	return swing * math.Cos(2*math.Pi*m.phase), wasStroking && !m.stroking()
}

func (m *muscle) stroking() bool { return m.phase < 0.5 }

// effort is what all the muscles did in one step.
type effort struct {
	stroking bool
	push     float64     // forwards, in metres a second squared
	topSpeed float64     // at which the push fades out
	lift     float64     // as a multiple of the body's weight
	teeth    int         // that snapped shut
	jaw      physics.Vec // and where
	struck   bool        // some part ended its stroke
}

// flex moves every active part, and applies the forces that follow. The pace multiplies its speed on the ground.
func (a *Animal) flex(pace float64) effort {
	var work effort
	walking := a.walking()
	for i := range a.muscles {
		a.relax(i)
		if a.Active(i) {
			a.contract(i, &work)
		}
	}
	if work.stroking {
		a.findPush(&work)
		work.push, work.topSpeed = pace*work.push, min(pace*work.topSpeed, fastestWalk)
	}
	// An ear waved in the air must leave the feet their grip, but a gait goes on between its hops.
	if work.push > 0 || work.stroking && walking {
		a.loosenFeet()
	}
	if a.Stunned > 0 || a.asleep {
		a.Body.Links[0].Target = knockedOver
	}
	a.propel(work)
	return work
}

func (a *Animal) relax(part int) {
	link := &a.Body.Links[part]
	link.Target, link.Friction = 0, gripFriction
	switch {
	case part == 0:
		link.Strength = uprightStrength
	case a.Stunned > 0 || !a.muscles[part].bearing:
		link.Strength = softStrength * a.Body.Load(part)
	default:
		link.Strength = legStrength
		if parent := a.Body.Parent(part); parent > 0 {
			link.Target = -ankleShare * a.Body.Links[parent].Target
		}
	}
}

func (a *Animal) contract(part int, work *effort) {
	m, link := &a.muscles[part], &a.Body.Links[part]
	var struck bool
	link.Target, struck = m.advance()
	if part > 0 {
		link.Strength = legStrength
	}
	if parent := a.Body.Parent(part); m.role == jaw && parent > 0 {
		a.Body.Links[parent].Target += link.Target // the head follows the snout
	}
	if !a.Winded {
		work.lift += a.Anatomy.lift[part]
	}
	work.stroking = work.stroking || m.role == limb || m.role == trunk
	if struck {
		work.struck = true
	}
	if teeth := a.Anatomy.Parts[part].Teeth; struck && teeth > 0 {
		work.teeth += teeth
		work.jaw = link.Shape.Furthest(physics.Vec{X: a.Body.Facing})
	}
}

// findPush finds the best push of the stroking parts that touch the ground.
func (a *Animal) findPush(work *effort) {
	for i := range a.Body.Links {
		link, driver := &a.Body.Links[i], a.driverOf(i)
		if link.Grounded && driver == 0 {
			work.push, work.topSpeed = wrigglePush, wriggleSpeed
		}
		if link.Grounded && driver > 0 {
			a.muscles[driver].footing = footingSteps
		}
	}
	for i, m := range a.muscles {
		if m.footing > 0 && a.Active(i) {
			speed := min(baseSpeed+speedPerReach*a.Body.Links[i].Reach, fastestWalk)
			work.push, work.topSpeed = strokePush, max(work.topSpeed, speed)
		}
	}
}

// walking reports whether all the parts that the creature gets about on are at work.
func (a *Animal) walking() bool {
	return !slices.ContainsFunc(a.Anatomy.movers(), func(part int) bool { return !a.Active(part) })
}

// loosenFeet leaves grip to what is stroking, and takes it from all else.
func (a *Animal) loosenFeet() {
	for i := range a.Body.Links {
		if driver := a.driverOf(i); driver <= 0 || !a.muscles[driver].stroking() {
			a.Body.Links[i].Friction = slipFriction
		}
	}
}

// driverOf returns the nearest stroking part that is or carries a part, or -1.
func (a *Animal) driverOf(part int) int {
	for ; part >= 0; part = a.Body.Parent(part) {
		if role := a.muscles[part].role; a.Active(part) && (role == limb || role == trunk) {
			break
		}
	}
	return part
}

func (a *Animal) propel(work effort) {
	body := a.Body
	velocity := body.Velocity()
	forwards := velocity.X * body.Facing
	if a.Winded {
		work.topSpeed *= windedShare
	}
	var thrust physics.Vec
	thrust.X = physics.Clamp((work.topSpeed-forwards)/physics.StepTime, -work.push, work.push)
	switch {
	case work.lift > 0:
		lift := min(work.lift, mostLift)
		thrust.Y = lift*physics.Gravity - flapDrag*min(lift, 1)*velocity.Y
		if lift >= liftToFly {
			thrust.X += airGrip * (flightSpeed - forwards)
		}
	case a.Anatomy.Traits.Flies() && velocity.Y < 0 && a.Stunned == 0:
		thrust.Y = -glideDrag * velocity.Y
	}
	if work.teeth > 0 && body.Grounded() && forwards < lungeSpeed {
		body.Kick(physics.Vec{X: lungeSpeed * body.Facing})
	}
	thrust.X *= body.Facing
	body.Accelerate(thrust)
}
