package wilds

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/creature"
)

// The troubles that only a course has.
const (
	Stuck      Trouble = "stuck"
	Short      Trouble = "short"
	Overheated Trouble = "overheated"
	Cracked    Trouble = "cracked"
	Sank       Trouble = "sank"
	Torn       Trouble = "torn"
	Woke       Trouble = "woke"
	Locked     Trouble = "locked"
	Blighted   Trouble = "blighted"
	Withered   Trouble = "withered"
)

// explain puts a trouble in words. On a course they say what happened to which part, and leave the cure to the player.
func (w *World) explain(trouble Trouble) string {
	body := w.Player.Anatomy
	if !w.onCourse() {
		return trouble.Explain(body.Traits)
	}
	has, culprits := body.Traits, body.listParts(w.culprits[trouble])
	switch trouble {
	case Cold:
		return "The cold bites " + body.describeGaps(creature.Furry, "Fur covers", has.Fur)
	case Heat:
		return "The sun parches " + body.describeGaps(creature.Leaf, "Leaves cover", has.Leaves)
	case Spores:
		return "The spores burn " + body.describeGaps(creature.Scaled, "Scales cover", has.Scales)
	case Overheated:
		furry := body.Where(func(part creature.Part) bool { return part.Texture == creature.Furry })
		return fmt.Sprintf("It overheats under the fur on its %s.", body.greatest(furry, body.weightOf))
	case Drop:
		return w.explainFall()
	case Thorns:
		return body.explainBrambles()
	case Sank:
		return fmt.Sprintf("It sank, with all its energy spent on moving its %s. It weighs %.1f kg.", culprits, has.Weight)
	case Torn:
		return fmt.Sprintf("The thorns tear its %s whenever it flaps.", culprits)
	case Woke:
		return fmt.Sprintf("The sleeper hears its %s moving.", culprits)
	case Stuck, Short, Cracked, Locked:
		return w.explainObstacle(trouble)
	case Blighted:
		return "The blight on the trellis holds the gate shut. Eating one bud will wake the Life around it."
	case Withered:
		return "The garden woke, but nothing from it reached the blight. That was not the bud to eat."
	}
	return trouble.Explain(has)
}

func (a *Anatomy) describeGaps(coat creature.Texture, covers string, share float64) string {
	gaps := a.Where(func(part creature.Part) bool { return part.Texture != coat })
	return fmt.Sprintf("its %s. %s %.0f%% of it, and safety takes %.0f%%.",
		a.greatest(gaps, a.weightOf), covers, math.Floor(100*share), 100*creature.FullCoat)
}

func (a *Anatomy) explainBrambles() string {
	toothed := a.listParts(a.Where(func(part creature.Part) bool { return part.Teeth > 0 }))
	switch {
	case toothed == "":
		return "Brambles bar the way, and it has no teeth."
	case a.Traits.Teeth < teethForBrambles:
		return fmt.Sprintf("Its %s cannot cut the stems. That takes %d teeth, and it has %d.", toothed, teethForBrambles, a.Traits.Teeth)
	}
	return fmt.Sprintf("Brambles bar the way. Its teeth are in its %s, and %d must bite together.", toothed, teethForBrambles)
}

func (w *World) explainFall() string {
	body, moving := w.Player.Anatomy, w.culprits[Drop]
	wings := body.listParts(body.wings())
	switch {
	case wings == "":
		return "The gorge is too wide to jump, and it has no wings."
	case !body.Traits.Flies():
		return fmt.Sprintf("The feathers on its %s cannot carry %.1f kg. Its lift is %.0f%%, and flight takes %.0f%%.",
			wings, body.Traits.Weight, math.Floor(100*body.Traits.Lift), 100*liftToFly)
	case w.Player.Winded && !w.Player.Body.Grounded():
		return fmt.Sprintf("Its energy ran out in the air, from moving its %s. Rest first, and move fewer parts.", body.listParts(moving))
	case w.downTheChasm() && body.liftOf(moving) < liftToFly:
		return fmt.Sprintf("It fell, since it was not flapping its %s.", wings)
	}
	return "The gorge is too wide to jump. Start rested, and flap all the way."
}

func (w *World) explainObstacle(trouble Trouble) string {
	body, o := w.Player.Anatomy, w.lastMet
	everything := body.Where(func(creature.Part) bool { return true })
	switch trouble {
	case Stuck:
		over := body.Where(func(part creature.Part) bool { return body.heightOf(part) > o.Limit })
		return fmt.Sprintf("The roof catches its %s. It stands %.2f m tall, and the tunnel is %.2f m.",
			body.greatest(over, body.heightOf), body.Traits.Height, o.Limit)
	case Short:
		highest := body.Where(func(part creature.Part) bool { return body.heightOf(part) > body.Traits.Height-0.01 })
		return fmt.Sprintf("Standing on the ground, its %s can reach %.2f m. The latch is at %.2f m.",
			body.greatest(highest, body.heightOf), body.Traits.Height, o.Limit)
	case Cracked:
		return fmt.Sprintf("The ice bears %.1f kg, and cracks under its %.1f kg. Most of that is its %s.",
			o.Limit, body.Traits.Weight, body.greatest(everything, body.weightOf))
	}
	next := min(int(o.Progress), len(o.Levers)-1)
	if next > 0 && o.Levers[next-1].turnsFor(body)(w.culprits[Locked]) {
		return "That one has turned. " + w.explainLever(o.Levers[next], 0)
	}
	return w.explainLever(o.Levers[next], w.culprits[Locked])
}

func (w *World) explainLever(lever Lever, moved creature.PartSet) string {
	body := w.Player.Anatomy
	shape := "This lever is shaped for the " + lever.String()
	for _, name := range lever {
		if _, has := body.Part(name); !has {
			return fmt.Sprintf("%s, and it has no %s.", shape, name)
		}
	}
	wanted, _ := body.Named(lever)
	if extra := moved &^ wanted &^ body.bearing(); extra != 0 {
		return fmt.Sprintf("%s. Moving its %s jams it.", shape, body.listParts(extra))
	}
	if idle := wanted &^ moved; idle != wanted && idle != 0 {
		return fmt.Sprintf("%s, all at once. Its %s did not move.", shape, body.listParts(idle))
	}
	return shape + ". Nothing else may move but the legs."
}

func (a *Anatomy) listParts(parts creature.PartSet) string {
	return english.WordSeries(a.Names(parts), "and")
}
