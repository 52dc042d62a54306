package wilds

import (
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	// Full is the most health or energy that an animal can have.
	Full = 100.0

	// Energy, for each second.
	strokeCost   = 1.0
	flapCost     = 11.0
	restRecovery = 9.0

	secondWind = 20.0 // the energy at which a winded animal can fly and run again
)

// Animal is a creature outside: the player's or a wild one. Both are moved only by keys.
type Animal struct {
	ID      int // the player's is 0
	Species Species
	Anatomy *Anatomy
	Body    *physics.Body

	Health, Energy float64 // only the player's health changes
	Winded         bool    // out of energy, and not yet recovered

	// Wild animals only.
	Vigour, MaxVigour int // blows still needed to stun it
	Stunned           int // steps until it comes round
	Caught            bool
	Stretch           int // the number of its clearing, on a course

	controller controller
	muscles    []muscle
	held       Keys // in the last step
	reeling    int  // steps until it can be hit again
	mind       mind
	asleep     bool // for good: it is part of a course, and no prey
}

func newAnimal(id int, anatomy *Anatomy, bindings []creature.Binding) *Animal {
	return &Animal{
		ID:         id,
		Anatomy:    anatomy,
		Body:       anatomy.newBody(),
		Health:     Full,
		Energy:     Full,
		controller: newController(anatomy, bindings),
		muscles:    newMuscles(anatomy),
	}
}

// X returns how far along the landscape the animal is.
func (a *Animal) X() float64 { return a.Body.Position().X }

// Active reports whether a part is at work.
func (a *Animal) Active(part int) bool { return a.muscles[part].active > 0 }

// justPressed reports whether a key is down now and was not in the last step.
func (a *Animal) justPressed(keys Keys, key string) bool {
	return slices.Contains(keys, key) && !slices.Contains(a.held, key)
}

// steer turns the animal round if the keys ask for it.
func (a *Animal) steer(keys Keys) {
	ahead, behind := towards(a.Body.Facing), towards(-a.Body.Facing)
	if a.justPressed(keys, KeyTurn) || slices.Contains(keys, behind) && !slices.Contains(keys, ahead) {
		a.Body.TurnRound()
	}
}

// activate sets to work the parts that the keys are bound to.
func (a *Animal) activate(keys Keys) {
	for _, key := range keys {
		for _, part := range a.controller.activatedBy(key) {
			a.muscles[part].activate()
		}
	}
}

// tire charges for a step's effort. An idle animal recovers, if it can rest where it is.
func (a *Animal) tire(work effort, canRest bool) {
	rate := 0.0
	switch {
	case work.lift >= liftToFly:
		rate = -flapCost
	case work.stroking || work.lift > 0:
		rate = -strokeCost
	}
	if canRest && (a.Winded || rate == 0) {
		rate += restRecovery
	}
	a.gainEnergy(rate * physics.StepTime)
}

func (a *Animal) gainEnergy(change float64) {
	a.Energy = physics.Clamp(a.Energy+change, 0, Full)
	a.Winded = a.Energy == 0 || a.Winded && a.Energy < secondWind
}
