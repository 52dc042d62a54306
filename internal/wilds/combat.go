package wilds

import (
	"math"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	strikeReach = 0.3 // metres beyond the body
	// CaptureReach is how near, in metres, a stunned animal must be.
	CaptureReach = 3.5

	// The force of a blow: each point is one of a wild animal's vigour.
	kickForce, biteForce, savageForce = 1, 2, 3
	savageTeeth                       = 4

	healthPerForce = 3.0
	armourStops    = 0.75 // of a blow, with a full coat of scales

	baseVigour, mostVigour = 3, 8
	vigourPerMass          = 1.2
	vigourOfArmour         = 2

	reelingSteps = physics.StepsPerSecond * 2 / 5
	respiteSteps = physics.StepsPerSecond * 3 / 2 // between blows to the player
	stunnedSteps = physics.StepsPerSecond * 12

	knockBack, knockUp = 2.6, 2.4 // metres a second

	// Animals are not solid to each other, or one could bar the only path. They shove instead.
	personalSpace = 0.36 // of their two widths together
	shove         = 2.5 * physics.Gravity

	teethForBrambles = 4
	brambleHalfWidth = 0.5
	cutPerTooth      = 0.06
)

// Bramble is a wall from the ground to the sky.
type Bramble struct {
	X    float64 `json:"x"`
	Left float64 `json:"left"` // the share of it that is still uncut
}

func vigourOf(a *Animal) int {
	extra := vigourPerMass*a.Body.Mass() + vigourOfArmour*creature.Protection(a.Anatomy.Traits.Scales)
	return min(baseVigour+int(extra), mostVigour)
}

// strike lands a blow if a stroke or a bite has just ended, with the target close ahead.
func (w *World) strike(attacker, target *Animal, work effort) {
	ahead := (target.X()-attacker.X())*attacker.Body.Facing > 0
	// The player's bite always tells, or the kicks of its own walking would shield its prey from its teeth.
	shielded := target.reeling > 0 && (work.teeth == 0 || target == w.Player)
	if work.struck && ahead && !shielded && target.Stunned == 0 && !target.asleep && attacker.reaches(target) {
		w.hit(target, attacker.Body.Facing, forceOf(work.teeth))
	}
}

func (a *Animal) reaches(other *Animal) bool {
	return a.Body.Bounds().Grow(strikeReach).Overlaps(other.Body.Bounds())
}

func forceOf(teeth int) int {
	switch {
	case teeth >= savageTeeth:
		return savageForce
	case teeth > 0:
		return biteForce
	}
	return kickForce
}

func (w *World) hit(target *Animal, direction float64, force int) {
	target.reeling = reelingSteps
	target.Body.Kick(physics.Vec{X: direction * knockBack, Y: knockUp}.Sub(target.Body.Velocity()))
	w.report(Event{Kind: Hit, Animal: target.ID, Force: force}, target.Body.Position())
	if target == w.Player {
		target.reeling = respiteSteps
		armour := armourStops * creature.Protection(target.Anatomy.Traits.Scales)
		w.hurt(Mauled, float64(force)*healthPerForce*(1-armour))
		return
	}
	target.mind.provoked = provokedSteps
	target.Vigour = max(target.Vigour-force, 0)
	if target.Vigour == 0 {
		target.Stunned = stunnedSteps
		w.report(Event{Kind: Stunned, Animal: target.ID}, target.Body.Position())
	}
}

// Daze returns the share of its stun that an animal has still to lie through.
func (a *Animal) Daze() float64 { return float64(a.Stunned) / stunnedSteps }

// recover counts down the effects of blows.
func (a *Animal) recover() {
	a.reeling = max(a.reeling-1, 0)
	if a.Stunned == 1 {
		a.Vigour = a.MaxVigour
	}
	a.Stunned = max(a.Stunned-1, 0)
}

// jostle pushes two overlapping animals apart, the lighter one further.
func jostle(a, b *Animal) {
	boxA, boxB := a.Body.Bounds(), b.Body.Bounds()
	space := personalSpace * (boxA.Size().X + boxB.Size().X)
	apart := b.X() - a.X()
	if b.Stunned > 0 || !boxA.Overlaps(boxB) || math.Abs(apart) >= space {
		return
	}
	force := math.Copysign(shove*(1-math.Abs(apart)/space), apart) / (a.Body.Mass() + b.Body.Mass())
	a.Body.Accelerate(physics.Vec{X: -force * b.Body.Mass()})
	b.Body.Accelerate(physics.Vec{X: force * a.Body.Mass()})
}

// Catchable returns the nearest stunned animal within the player's reach, or nil.
func (w *World) Catchable() *Animal {
	var nearest *Animal
	reach := CaptureReach
	for _, wild := range w.Nearby {
		distance := wild.Body.Position().Sub(w.Player.Body.Position()).Length()
		if wild.Stunned > 0 && !wild.Caught && distance < reach {
			nearest, reach = wild, distance
		}
	}
	return nearest
}

func (w *World) capture() {
	prey := w.Catchable()
	if prey == nil {
		w.report(Event{Kind: Missed}, w.Player.Body.Position())
		return
	}
	prey.Caught = true
	w.report(Event{Kind: Caught, Animal: prey.ID}, prey.Body.Position())
}

// PutBack returns a caught animal, still stunned, when the Lab could not take it.
func (w *World) PutBack(caught *Animal) {
	caught.Caught, caught.Stunned = false, stunnedSteps
}

// brambleAhead returns the standing wall that an animal has its face against, or nil.
func (w *World) brambleAhead(a *Animal) *Bramble {
	reach := a.Body.Bounds().Grow(brambleHalfWidth + strikeReach)
	for i := range w.Brambles {
		wall := &w.Brambles[i]
		if wall.Left > 0 && reach.Min.X < wall.X && wall.X < reach.Max.X && (wall.X-a.X())*a.Body.Facing > 0 {
			return wall
		}
	}
	return nil
}

func (w *World) gnaw(teeth int) {
	wall := w.brambleAhead(w.Player)
	if wall == nil || teeth < teethForBrambles {
		return
	}
	wall.Left = max(wall.Left-cutPerTooth*float64(teeth), 0)
	if wall.Left == 0 && w.onCourse() {
		w.obstacle = sighting{} // or the advice would keep a flier biting on towards the next hazard
	}
	w.report(Event{Kind: Cut}, physics.Vec{X: wall.X, Y: w.Player.Body.Position().Y})
}

// terrainAround returns the terrain with the nearest standing brambles as its walls.
func (w *World) terrainAround(x float64) physics.Terrain {
	terrain := w.Land.Terrain
	for _, wall := range w.Brambles {
		switch {
		case wall.Left == 0:
		case wall.X < x:
			terrain.Left = max(terrain.Left, wall.X+brambleHalfWidth)
		default:
			terrain.Right = min(terrain.Right, wall.X-brambleHalfWidth)
		}
	}
	return terrain
}
