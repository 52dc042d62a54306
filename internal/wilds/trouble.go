package wilds

import (
	"fmt"
	"math"

	"github.com/vivarium/vivarium/internal/physics"
)

// Trouble is something that stands in a creature's way.
type Trouble string

// The troubles. The zero value is none.
const (
	Steep   Trouble = "steep"
	Drop    Trouble = "drop"
	Cold    Trouble = "cold"
	Thorns  Trouble = "thorns"
	Dark    Trouble = "dark"
	Heat    Trouble = "heat"
	Spores  Trouble = "spores"
	Mauled  Trouble = "mauled"
	Stalled Trouble = "stalled"
)

const (
	troubleLingers = 2 * physics.StepsPerSecond // so that a passing one can be read
	brinkWarning   = 4.0                        // metres
)

// Explain says what a trouble is, and what a creature with these traits lacks against it.
func (t Trouble) Explain(has Traits) string {
	switch t {
	case Steep:
		return "The hill is too steep to wriggle up. It takes legs that reach the ground."
	case Drop:
		return explainDrop(has)
	case Cold:
		return "The cold bites. " + explainCoat("Fur keeps it out", has.Fur)
	case Heat:
		return "The heat drains its energy. " + explainCoat("Leaves feed on the sun", has.Leaves)
	case Spores:
		return "The blight burns. " + explainCoat("Scales are proof against it", has.Scales)
	case Thorns:
		if has.Teeth >= teethForBrambles {
			return "Brambles bar the way. Bite through them, with all teeth at once."
		}
		return fmt.Sprintf("Brambles bar the way. It takes %d teeth to cut them, and it has %d.", teethForBrambles, has.Teeth)
	case Dark:
		return fmt.Sprintf("It will not go where it cannot see. The cave takes %d eyes, and it has %d.", eyesForCave, has.Eyes)
	case Mauled:
		return "A wild creature is on the attack. Teeth end a fight sooner, and scales soften it."
	case Stalled:
		return "Its legs get it nowhere. Longer ones, set lower on the body, would do better."
	}
	return ""
}

func explainDrop(has Traits) string {
	switch {
	case has.flies():
		return "The chasm is too wide to jump. Start rested, and flap all the way."
	case has.Wings > 0:
		return "Its wings are too small for its weight. The chasm takes bigger wings or a lighter body."
	}
	return "The chasm is too wide to jump. It takes wings."
}

func explainCoat(remedy string, cover float64) string {
	const percent = 100
	return fmt.Sprintf("%s: a full coat covers %.0f%% of the body, and it has %.0f%%.", remedy, percent*fullCoat, math.Floor(percent*cover))
}

// Trouble returns what is in the player's way now, if anything.
func (w *World) Trouble() Trouble {
	if w.Steps-w.troubleStep > troubleLingers {
		return ""
	}
	return w.lastTrouble
}

func (w *World) notice(trouble Trouble) {
	w.lastTrouble, w.troubleStep = trouble, w.Steps
}

// hurt takes health from the player, and sends it home when none is left.
func (w *World) hurt(cause Trouble, damage float64) {
	if damage <= 0 {
		return
	}
	w.harm[cause] += damage
	// A passing nip should neither hide the hazard that is doing the real harm, nor take the blame for it.
	if w.harm[cause] >= w.harm[w.worstHarm] {
		w.worstHarm = cause
	}
	if cause != Mauled || w.Trouble() == "" {
		w.notice(cause)
	}
	w.Player.Health = max(w.Player.Health-damage, 0)
	if w.Player.Health == 0 {
		w.end(Beaten, w.worstHarm)
	}
}

// lookAhead notices the obstacles that do no harm, and the fall that ends a trip.
func (w *World) lookAhead() {
	player, x := w.Player, w.Player.X()
	traits := player.Anatomy.Traits
	ahead := x + player.Body.Facing
	switch {
	case w.Land.overChasm(x, 0) && player.Body.Position().Y < -chasmDepth/2 && !traits.flies():
		w.end(Beaten, Drop)
	case w.Land.overChasm(ahead, brinkWarning) && player.Body.Grounded() && (w.Land.zoneAt(x).middle()-x)*player.Body.Facing > 0:
		w.notice(Drop)
	case w.brambleAhead(player) != nil:
		w.notice(Thorns)
	case traits.Legs == 0 && w.Land.Terrain.Height(ahead)-w.Land.Terrain.Height(x) > wrigglePush/physics.Gravity:
		w.notice(Steep)
	}
}
