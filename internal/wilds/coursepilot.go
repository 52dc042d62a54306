package wilds

import (
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
)

// Try lets a pilot take a creature through the course, and returns the ended world.
func (c Course) Try(pilot Pilot, anatomy *Anatomy) *World {
	if pilot == Mash {
		return c.Start(anatomy, mashBindings()).drive(mash)
	}
	return c.Start(anatomy, c.Plan(anatomy)).drive(CoursePilot)
}

// Hunt lets the autopilot go after the animal in a clearing, and reports whether it was caught.
func (c Course) Hunt(anatomy *Anatomy, stretch int) bool {
	w := c.Start(anatomy, c.Plan(anatomy))
	clearing := w.Obstacles[stretch]
	w.drive(func(w *World) Keys {
		switch {
		case clearing.animal.Caught:
			w.end(Recalled, "")
			return nil
		case w.Obstacle() != clearing:
			return CoursePilot(w)
		case w.Catchable() != nil && !slices.Contains(w.Player.held, KeyCapture):
			return Keys{KeyCapture}
		}
		return Keys{towards(clearing.animal.X() - w.Player.X())}
	})
	return clearing.animal.Caught
}

// CoursePilot chooses keys for the obstacle that it sees, from whatever bindings the creature has.
func CoursePilot(w *World) Keys {
	player, body := w.Player, w.Player.Anatomy
	o, walk := w.Obstacle(), Keys{KeyRight}
	// It rests on the way in to each obstacle, and whenever it is out of breath.
	arriving := o != nil && player.X() < o.From && !player.flapping()
	standing := player.activeParts() == 0
	tired := player.Energy < Full && (standing || player.Energy < restedEnough)
	if (arriving && tired || player.Winded) && w.canRest(player) {
		return nil
	}
	switch {
	case o == nil || player.X() > o.To+1:
		return walk
	case o.callsForFlight(body.Traits):
		if player.X() > o.From-takeOffRun {
			return player.keyFor(body.fly)
		}
	case w.brambleAhead(player) != nil && w.aloft():
		return nil // the key that bites may also fly
	case w.brambleAhead(player) != nil:
		return player.keyFor(body.bite)
	case o.Kind == Canopy || o.Kind == Sleeper:
		return player.keyFor(o.tasks(body)[0])
	case o.Kind == Levers && !o.Open && w.touching(o.To-armsLength):
		return player.keyFor(o.Levers[int(o.Progress)].turnsFor(body))
	case w.CanEat():
		buds := o.Life.buds(body.Traits)
		if right := slices.IndexFunc(buds, o.Life.ClearedBy); right >= 0 {
			return Keys{BudKey(buds[right])}
		}
	}
	return walk
}

func (a *Animal) flapping() bool { return a.Anatomy.fly(a.activeParts()) }

// keyFor returns the first key that does a task. With none, it walks on.
func (a *Animal) keyFor(t task) Keys {
	for _, key := range a.controller.keys {
		if t(creature.SetOf(a.controller.parts[key]...)) {
			return Keys{key}
		}
	}
	return Keys{KeyRight}
}
