package wilds

import (
	"cmp"
	"fmt"
	"math"

	"github.com/vivarium/vivarium/internal/creature"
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
		return "The cold bites. " + explainCoat("fur", has.Fur)
	case Heat:
		return "The heat drains its energy. " + explainCoat("leaves", has.Leaves)
	case Spores:
		return "The blight burns. " + explainCoat("scales", has.Scales)
	case Thorns:
		if has.Teeth >= teethForBrambles {
			return "Brambles bar the way. Bite through them, with all teeth at once."
		}
		return fmt.Sprintf("Brambles bar the way. It takes %d teeth to cut them, and it has %d.", teethForBrambles, has.Teeth)
	case Dark:
		return fmt.Sprintf("It will not go where it cannot see. The cave takes %d eyes, and it has %d.", creature.EyesForCave, has.Eyes)
	case Mauled:
		return "A wild creature is on the attack. Teeth end a fight sooner, and scales soften it."
	case Stalled:
		return "Its legs get it nowhere. Longer ones, set lower on the body, would do better."
	}
	return ""
}

func explainDrop(has Traits) string {
	switch {
	case has.Flies():
		return "The chasm is too wide to jump. Start rested, and flap all the way."
	case has.Wings > 0:
		return "Its wings are too small for its weight. The chasm takes bigger wings or a lighter body."
	}
	return "The chasm is too wide to jump. It takes wings."
}

func explainCoat(texture string, cover float64) string {
	const percent = 100
	return fmt.Sprintf("To be safe it needs %s on %.0f%% of its body, and it has %.0f%%.", texture, percent*creature.FullCoat, math.Floor(percent*cover))
}

// sighting is a trouble and the last step at which it was met.
type sighting struct {
	trouble Trouble
	step    int
}

// since returns the trouble if it was met at or after a step.
func (s sighting) since(step int) Trouble {
	if s.step < step {
		return ""
	}
	return s.trouble
}

// Trouble returns what is in the player's way now, or else what is hurting it, if anything.
func (w *World) Trouble() Trouble {
	lately := w.Steps - troubleLingers
	return cmp.Or(w.obstacle.since(lately), w.pain.since(lately))
}

func (w *World) notice(obstacle Trouble) {
	w.obstacle, w.lastMet = sighting{obstacle, w.Steps}, w.Obstacle()
}

// hurt takes health from the player, and sends it home when none is left.
func (w *World) hurt(cause Trouble, damage float64) {
	if damage <= 0 {
		return
	}
	// A passing nip should neither hide the hazard that is doing the real harm, nor take the blame for it.
	w.harm[cause] += damage
	if w.harm[cause] >= w.harm[w.worstHarm] {
		w.worstHarm = cause
	}
	if cause == w.worstHarm || w.Trouble() == "" {
		w.pain = sighting{cause, w.Steps}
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
	case w.downTheChasm() && (!traits.Flies() || w.onCourse()):
		w.end(Beaten, Drop)
	case w.Land.overChasm(ahead, brinkWarning) && player.Body.Grounded() && w.headingIn():
		w.notice(Drop)
	case w.brambleAhead(player) != nil:
		w.notice(Thorns)
	case traits.Legs == 0 && w.Land.Terrain.Height(ahead)-w.Land.Terrain.Height(x) > wrigglePush/physics.Gravity:
		w.notice(Steep)
	}
}

func (w *World) downTheChasm() bool {
	return w.Land.overChasm(w.Player.X(), 0) && w.Player.Body.Position().Y < -chasmDepth/2
}

// headingIn reports whether the player faces the middle of its zone.
func (w *World) headingIn() bool {
	x := w.Player.X()
	return (w.Land.zoneAt(x).middle()-x)*w.Player.Body.Facing > 0
}
