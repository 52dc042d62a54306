package lab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
)

// order is a goal that is checked from the body itself, however it was made.
type order struct {
	key, title, want, hint string
	needs                  []need
}

// The keys are stored in labs. Each hint needs only the tools that the orders above it unlock,
// and starts from fresh stock, since the player may have done anything to the rest.
func orders() []order {
	return []order{
		{
			key: "winged-bunny", title: "A winged bunny", want: "Fur, two ears and a wing.",
			hint:  "Put Bunny and Bird in the Breeder. Anything mates with anything.",
			needs: []need{torsoIs("texture", "furry"), part(creature.BackEar), part(creature.FrontEar), wings(1)},
		},
		{
			key: "walking-hedge", title: "A walking hedge", want: "Leaves, eyes and two feet.",
			hint:  "Tree has the leaves. Who has the rest?",
			needs: []need{leaves, eyes(1), part(creature.HindFoot), part(creature.FrontFoot)},
		},
		{
			key: "lookout", title: "A lookout", want: "Three eyes or more.",
			hint: "A bunny has an eye asleep in its tail. Aim the Mutator there, and keep pressing. " +
				"A dose can also ruin the gene, so after ten presses adopt a fresh bunny and try again.",
			needs: []need{eyes(3)},
		},
		{
			key: "bald-bunny", title: "A bald bunny", want: "Two ears and a tooth, but no fur at all.",
			hint: "The young of a bunny and a bird has only one copy of furry. Cross it with itself for 200 young. " +
				"Keep a bare one that has teeth, and both ears in its picture.",
			needs: []need{part(creature.BackEar), part(creature.FrontEar), teeth(1), noFur},
		},
		{
			key: "long-neck", title: "A long neck", want: "A neck of size 3 and length 3 or more, with a head on it.",
			hint:  "A bunny's ear is just the right shape. Keep one from an autopsy, and graft it onto the neck of a fresh bunny or bird.",
			needs: []need{sized(creature.Neck, 3, 3), part(creature.Head)},
		},
		{
			key: "many-teeth", title: "A dentist's dream", want: "Eight teeth or more.",
			hint:  "A fresh bunny has plenty of bright genes. Design a retrovirus that turns bright into tooth.",
			needs: []need{teeth(8)},
		},
		{
			key: "dragon", title: "A dragon", want: "A scaly torso, wings and teeth.",
			hint:  "The young of a bunny and a bird has the wings and the teeth. Turn its furry into scaled with a retrovirus.",
			needs: []need{torsoIs("texture", "scaly"), wings(1), teeth(1)},
		},
		{
			key: "giant", title: "A giant", want: "A torso of size 12 or more.",
			hint:  "A bunny's torso has size 8. In the Digitalizer, write inflate in the torso four times, and save.",
			needs: []need{sized(creature.Torso, 12, anyLength)},
		},
		{
			key: "unicorn", title: "A unicorn", want: "A pink torso, and a horn of size 3 or more.",
			hint: "Fur turns pink into brown, so start from a bird. " +
				"In the Digitalizer, write red in the torso until it is pink, write inflate in the horn, and save.",
			needs: []need{torsoIs("colour", "pink"), sized(creature.Horn, 3, anyLength)},
		},
	}
}

// lacks says each way in which a body misses the order.
func (o order) lacks(body creature.Body) []string {
	return slices.DeleteFunc(mapped(o.needs, func(n need) string { return n(body) }), func(lack string) bool { return lack == "" })
}

// fillOrders checks the creature that a command made or changed. Those from lessons and problems do not count.
func (l *Lab) fillOrders(outcome *Outcome) {
	c, err := l.creature(outcome.Creature)
	if err != nil || c.Study != 0 || l.Classwork {
		return
	}
	body, before := c.Body(), len(l.Orders)
	for _, o := range l.openOrders() {
		if len(o.lacks(body)) == 0 {
			l.Orders[o.key] = c.Name
			outcome.Filled = append(outcome.Filled, o.title)
		}
	}
	for _, tool := range Tools() {
		if !l.FreePlay && before < tool.Price() && tool.Price() <= len(l.Orders) {
			outcome.Unlocked = append(outcome.Unlocked, tool)
		}
	}
	if misses := l.misses(body); len(misses) > 0 && len(outcome.Filled) == 0 && !l.FreePlay {
		outcome.Missed = fmt.Sprintf("Not yet %s: %s.", strings.ToLower(misses[0].Order), misses[0].Why)
	}
}

func (l *Lab) openOrders() []order {
	return slices.DeleteFunc(orders(), func(o order) bool {
		_, filled := l.Orders[o.key]
		return filled
	})
}

// Miss is why a creature does not fill an order.
type Miss struct {
	Order string `json:"order"`
	Why   string `json:"why"`
}

// Misses says why a creature does not fill each open order.
func (l *Lab) Misses(id ID) ([]Miss, error) {
	c, err := l.creature(id)
	if err != nil {
		return nil, err
	}
	if c.Study != 0 {
		return mapped(l.openOrders(), func(o order) Miss { return Miss{o.title, "it belongs to a lesson or a problem"} }), nil
	}
	return l.misses(c.Body()), nil
}

func (l *Lab) misses(body creature.Body) []Miss {
	misses := []Miss{}
	for _, o := range l.openOrders() {
		if lacks := o.lacks(body); len(lacks) > 0 {
			misses = append(misses, Miss{o.title, strings.Join(lacks, "; ")})
		}
	}
	return misses
}
