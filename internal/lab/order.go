package lab

import "github.com/vivarium/vivarium/internal/creature"

// order is a goal that is checked from the body itself, however it was made.
type order struct {
	key, title, want, hint string
	met                    func(creature.Body) bool
}

// The keys are stored in labs. Each hint needs only the tools that the orders above it unlock.
func orders() []order {
	return []order{
		{
			key: "winged-bunny", title: "A winged bunny", want: "Fur, two ears and a wing.",
			hint: "Put Bunny and Bird in the Breeder. Anything mates with anything.",
			met: func(b creature.Body) bool {
				return b.Parts[0].Texture == creature.Furry && hasEars(b) && b.Organs().Wings > 0
			},
		},
		{
			key: "walking-hedge", title: "A walking hedge", want: "Leaves, eyes and two feet.",
			hint: "Tree has the leaves. Who has the rest?",
			met: func(b creature.Body) bool {
				return b.Has(creature.Leaf) && b.Organs().Eyes > 0 && has(b, creature.HindFoot) && has(b, creature.FrontFoot)
			},
		},
		{
			key: "lookout", title: "A lookout", want: "Three eyes or more.",
			hint: "Bunny has a third eye asleep in its head. Aim the Mutator there, and keep pressing.",
			met:  func(b creature.Body) bool { return b.Organs().Eyes >= 3 },
		},
		{
			key: "bald-bunny", title: "A bald bunny", want: "Two ears and a tooth, but no fur at all.",
			hint: "A winged bunny has only one copy of furry. Cross it with itself, ask for 40 young, and keep a bald one.",
			met:  func(b creature.Body) bool { return hasEars(b) && b.Organs().Teeth > 0 && !b.Has(creature.Furry) },
		},
		{
			key: "long-neck", title: "A long neck", want: "A neck of size 3 and length 3 or more, with a head on it.",
			hint: "An ear is just the right shape. Take one in an autopsy, and graft it onto another creature's neck.",
			met: func(b creature.Body) bool {
				neck, _ := b.Part(creature.Neck.String())
				return neck.Size >= 3 && neck.Stretch >= 3 && has(b, creature.Head)
			},
		},
		{
			key: "many-teeth", title: "A dentist's dream", want: "Eight teeth or more.",
			hint: "Bunny has plenty of bright genes. Design a retrovirus that turns bright into tooth.",
			met:  func(b creature.Body) bool { return b.Organs().Teeth >= 8 },
		},
		{
			key: "dragon", title: "A dragon", want: "A scaly torso, wings and teeth.",
			hint: "Catch something scaly in the Wilds, or turn a winged bunny's furry into scaled with a retrovirus.",
			met: func(b creature.Body) bool {
				return b.Parts[0].Texture == creature.Scaled && b.Organs().Wings > 0 && b.Organs().Teeth > 0
			},
		},
		{
			key: "giant", title: "A giant", want: "A torso of size 12 or more.",
			hint: "In the Digitalizer, write inflate over some of the torso's filler, near the start.",
			met:  func(b creature.Body) bool { return b.Parts[0].Size >= 12 },
		},
		{
			key: "unicorn", title: "A unicorn", want: "A pink torso, and a horn of size 3 or more.",
			hint: "Fur with red and green is always brown, so lose the fur. Pink is red with two or more of the other colours.",
			met: func(b creature.Body) bool {
				horn, _ := b.Part(creature.Horn.String())
				return b.Parts[0].Colour.Name() == "pink" && horn.Size >= 3
			},
		},
	}
}

func has(body creature.Body, slot creature.Slot) bool {
	_, ok := body.Part(slot.String())
	return ok
}

func hasEars(body creature.Body) bool {
	return has(body, creature.BackEar) && has(body, creature.FrontEar)
}

// fillOrders checks the creature that a command made or changed. Those from lessons and problems do not count.
func (l *Lab) fillOrders(outcome *Outcome) {
	c, err := l.creature(outcome.Creature)
	if err != nil || c.Study != 0 {
		return
	}
	body, before := c.Body(), len(l.Orders)
	for _, o := range orders() {
		if _, filled := l.Orders[o.key]; !filled && o.met(body) {
			l.Orders[o.key] = c.Name
			outcome.Filled = append(outcome.Filled, o.title)
		}
	}
	for _, tool := range Tools() {
		if !l.FreePlay && before < tool.Price() && tool.Price() <= len(l.Orders) {
			outcome.Unlocked = append(outcome.Unlocked, tool)
		}
	}
}
