package wilds

import (
	"math"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	// For each second, where a hazard is at its worst. All are steep enough
	// that the fastest unprotected body cannot outrun them.
	coldDamage   = 12.0
	sporeDamage  = 12.0
	heatDrain    = 13.0
	thirstDamage = 25.0 // once the heat has taken all energy
	sunGain      = 16.0

	stepsPerMouthful = 8
	mossEnergy       = 2.5
	mossHealth       = 0.5
	blightSting      = 1.5

	// How far an animal sees, in metres.
	eyelessSight, sightPerEye, furthestSight = 6.0, 4.0, 26.0
	eyelessNightSight, nightSightPerEye      = 0.6, 1.3
	leastSightToWalk                         = eyelessNightSight + (creature.EyesForCave-0.5)*nightSightPerEye
	wariness                                 = 2.0 // how far ahead it minds the dark
	balkDrag                                 = 6.0
)

// weather lets the country act on the player. The wild animals are at home in it.
func (w *World) weather() {
	player, x := w.Player, w.Player.X()
	traits, heat := player.Anatomy.Traits, w.Land.harshness(Desert, x)
	shelter, severity := creature.Protection, 1.0
	if w.onCourse() {
		shelter, severity = allOrNothing, courseSeverity
		w.sufferHeat(heat)
	}
	w.hurt(Cold, severity*coldDamage*w.Land.harshness(Tundra, x)*(1-shelter(traits.Fur))*physics.StepTime)
	w.hurt(Spores, severity*sporeDamage*w.Land.harshness(Blight, x)*(1-shelter(traits.Scales))*physics.StepTime)

	gain := sunGain*countryOf(w.Land.zoneAt(x).Place).sun*shelter(traits.Leaves) - heatDrain*heat
	if heat > 0 {
		gain *= severity
	}
	player.gainEnergy(gain * physics.StepTime)
	if gain < 0 {
		w.notice(Heat)
		if player.Energy == 0 {
			w.hurt(Heat, severity*thirstDamage*heat*physics.StepTime)
		}
	}
}

// allOrNothing is protection on a course, where a card must tell whether a coat will do.
func allOrNothing(cover float64) float64 { return math.Floor(creature.Protection(cover)) }

func (w *World) sufferHeat(heat float64) {
	if w.Player.Anatomy.Traits.Fur > creature.WarmCoat {
		w.hurt(Overheated, overheatDamage*heat*physics.StepTime)
	}
}

// graze has an animal eat one cell of moss and trample one of blight, if it touches any.
func (w *World) graze(a *Animal) {
	if at, ok := w.takeCell(a, colony.Green); ok {
		a.gainEnergy(mossEnergy)
		a.Health = min(a.Health+mossHealth, Full)
		w.report(Event{Kind: Ate, Animal: a.ID}, at)
	}
	if at, ok := w.takeCell(a, colony.Red); ok {
		if a == w.Player {
			w.hurt(Spores, blightSting*(1-creature.Protection(a.Anatomy.Traits.Scales)))
		}
		w.report(Event{Kind: Trampled, Animal: a.ID}, at)
	}
}

func (w *World) takeCell(a *Animal, colour colony.Colour) (physics.Vec, bool) {
	for i := range a.Body.Links {
		if at, ok := w.Vegetation.take(a.Body.Links[i].Shape, colour); ok {
			return at, true
		}
	}
	return physics.Vec{}, false
}

// Harshness says how strongly the country's hazard acts where the player is, from 0 to 1.
func (w *World) Harshness() float64 { return w.Land.zoneAt(w.Player.X()).harshness(w.Player.X()) }

// Sight returns how far the player's creature can see, in metres.
func (w *World) Sight() float64 { return w.sightAt(w.Player.X()) }

func (w *World) sightAt(x float64) float64 {
	eyes := float64(w.Player.Anatomy.Traits.Eyes)
	day := min(eyelessSight+sightPerEye*eyes, furthestSight)
	night := min(eyelessNightSight+nightSightPerEye*eyes, day)
	return day + (night-day)*w.Land.harshness(Cave, x)
}

// balks reports whether the player's creature refuses to go on into the dark. It will always walk out.
func (w *World) balks() bool {
	return w.headingIn() && w.sightAt(w.Player.X()+wariness*w.Player.Body.Facing) < leastSightToWalk
}
