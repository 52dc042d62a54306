package wilds

import (
	"cmp"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	maxStalledSteps = 15 * physics.StepsPerSecond // without progress, before the autopilot gives up
	leastProgress   = 1.0                         // metres
	takeOffRun      = 2.5                         // metres before a brink
	restedEnough    = 0.7 * Full
)

// Pilot is a way to play without a player.
type Pilot string

// The pilots.
const (
	Auto Pilot = "auto" // chooses its keys by what it sees
	Mash Pilot = "mash" // binds B, which every part holds, and never lets go
)

func mashBindings() []creature.Binding { return []creature.Binding{{Key: keyWalk, Sequence: "B"}} }

func mash(*World) Keys { return Keys{keyWalk} }

// Try lets a pilot take a creature through a challenge, and returns the ended world. [Auto] has the default bindings.
func Try(pilot Pilot, challenge Place, seed uint64, anatomy *Anatomy) *World {
	if pilot == Mash {
		return New(challenge, seed, anatomy, mashBindings()).drive(mash)
	}
	return New(challenge, seed, anatomy, anatomy.DefaultBindings()).drive(Autopilot)
}

// drive plays until the trip ends or gets no further.
func (w *World) drive(choose func(*World) Keys) *World {
	furthest, since := w.Player.X(), 0
	for w.Outcome == nil {
		w.Step(choose(w))
		if w.Player.X() > furthest+leastProgress {
			furthest, since = w.Player.X(), w.Steps
		}
		if w.Steps-since > maxStalledSteps {
			w.end(Recalled, cmp.Or(w.obstacle.since(since), Stalled))
		}
	}
	return w
}

// Autopilot chooses the keys that a sensible player would hold: it walks to the right,
// bites what is in the way, and flies where it cannot walk. It only looks at the world.
func Autopilot(w *World) Keys {
	player := w.Player
	traits := player.Anatomy.Traits
	keys := Keys{KeyRight}
	if w.brambleAhead(player) != nil || w.blocked() {
		keys = append(keys, keyBite)
	}
	if traits.Flies() && (w.Land.overChasm(player.X(), takeOffRun) || w.Trouble() == Steep) {
		if player.Body.Grounded() && player.Energy < restedEnough {
			return nil
		}
		keys = append(keys, keyFlap)
	}
	return keys
}

// blocked reports whether a wild animal stands just ahead of the player.
func (w *World) blocked() bool {
	for _, wild := range w.Nearby {
		if wild.Stunned == 0 && wild.X() > w.Player.X() && w.Player.reaches(wild) {
			return true
		}
	}
	return false
}
