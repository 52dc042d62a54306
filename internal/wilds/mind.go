package wilds

import (
	"math"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/physics"
)

// A temper is how a wild animal takes to the player.
type temper uint8

const (
	placid temper = iota // minds its own business, and plods away if struck
	timid                // flees when the player comes near
	touchy               // fights back if struck
	fierce               // attacks on sight
)

const (
	territory     = 5.0  // metres either side of home, where it wanders
	maxRange      = 11.0 // and how far it will flee or chase
	alarmDistance = 4.5  // the distance at which it notices the player

	provokedSteps = 6 * physics.StepsPerSecond
	longestWander = 3 * physics.StepsPerSecond

	// Running and fighting come in bursts. The pauses are the player's chance.
	burstSteps, pauseSteps = 55, 50
)

// mind is what a wild animal remembers. It acts only by choosing keys.
type mind struct {
	temper      temper
	home        float64
	provoked    int     // steps until it forgives a blow
	wandering   float64 // the direction it is wandering in; 0 to graze
	wanderSteps int
	alarmed     bool
}

// Mood is what a wild animal feels about the player. The zero value is nothing.
type Mood string

// The moods.
const (
	Angry  Mood = "angry"
	Scared Mood = "scared"
	Asleep Mood = "asleep"
)

// Mood returns what the animal will do about the player, so that the player can see it coming.
func (a *Animal) Mood() Mood {
	switch {
	case a.asleep:
		return Asleep
	case !a.mind.alarmed || a.Stunned > 0:
		return ""
	case a.mind.hostile():
		return Angry
	}
	return Scared
}

// hostile reports whether the animal means its blows. One that merely walks into the player does no harm.
func (m *mind) hostile() bool { return m.temper == fierce || m.temper == touchy && m.provoked > 0 }

func (w *World) think(a *Animal) Keys {
	m := &a.mind
	m.provoked = max(m.provoked-1, 0)
	if a.Stunned > 0 || a.reeling > 0 {
		return nil
	}
	toPlayer := w.Player.X() - a.X()
	m.alarmed = m.provoked > 0 || math.Abs(toPlayer) < alarmDistance && (m.temper == timid || m.temper == fierce)
	switch {
	case !m.alarmed:
		return w.wander(a)
	case w.Steps%(burstSteps+pauseSteps) >= burstSteps:
		return nil
	case m.hostile():
		return w.attack(a, toPlayer)
	}
	return w.flee(a, -toPlayer)
}

func (w *World) wander(a *Animal) Keys {
	m := &a.mind
	if m.wanderSteps--; m.wanderSteps <= 0 {
		m.changeWandering(w.rng)
	}
	if fromHome := a.X() - m.home; math.Abs(fromHome) > territory && m.wandering*fromHome > 0 {
		m.wandering = -m.wandering
	}
	if m.wandering == 0 || !w.dares(a, m.wandering) {
		return nil
	}
	return Keys{towards(m.wandering)}
}

// changeWandering alternates short walks with longer rests.
func (m *mind) changeWandering(rng *rand.Rand) {
	m.wanderSteps = physics.StepsPerSecond + rng.IntN(longestWander)
	if m.wandering != 0 {
		m.wandering = 0
		return
	}
	m.wandering = float64(2*rng.IntN(2) - 1)
	m.wanderSteps /= 3
}

// attack bites, or for want of teeth charges.
func (w *World) attack(a *Animal, direction float64) Keys {
	facingIt := direction*a.Body.Facing > 0
	if facingIt && a.Anatomy.Traits.Teeth > 0 && a.reaches(w.Player) {
		return Keys{keyBite}
	}
	if !w.dares(a, direction) {
		return nil
	}
	return Keys{towards(direction)}
}

func (w *World) flee(a *Animal, direction float64) Keys {
	if !w.dares(a, direction) {
		return nil
	}
	const flutterHeight = 1.4
	if a.Body.Position().Y < w.Land.Terrain.Height(a.X())+flutterHeight {
		return Keys{towards(direction), keyFlap}
	}
	return Keys{towards(direction)}
}

// dares reports whether a step in a direction keeps an animal near home and back from any brink.
// One whose home is mild also keeps out of the harsh country, where no hunter could follow it.
func (w *World) dares(a *Animal, direction float64) bool {
	next := a.X() + math.Copysign(1, direction)
	straying := math.Abs(next-a.mind.home) > maxRange && (next-a.mind.home)*direction > 0
	zone := w.Land.zoneAt(a.mind.home)
	harsher := zone.harshness(next) > max(zone.harshness(a.X()), zone.harshness(a.mind.home))
	return !straying && !harsher && !w.Land.overChasm(next, brinkWarning)
}
