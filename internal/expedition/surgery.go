package expedition

import (
	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
	w "github.com/vivarium/vivarium/internal/wilds"
)

func surgery() Chapter {
	return Chapter{"Surgery", "Grafts, doses and viruses change one thing, and leave the rest.", []*Expedition{
		spareParts(), allEars(), sleepingGenes(), changeOfCoat(), spareRoom(),
	}}
}

func spareParts() *Expedition {
	return &Expedition{
		Name: "spare-parts", Title: "Spare parts",
		Story:  "Spores lie thick on both sides of a bramble hedge, and the way in is very low.",
		Course: course(1, 3, tunnel(1.1), plain(w.Sporefield), plain(w.Brambles)),
		Stock:  []Founder{wild(w.Tortoise), wild(w.Snapper), pure("Bunny", c.Bunny())},
		Tools:  []Tool{Graft},
		Hints: []string{
			"A graft copies one part's DNA over another's. Previews are free.",
			"A bud is a place where a part could grow. The Tortoise has several.",
			"Graft the Snapper's snout onto the Tortoise's snout.",
		},
		Solution: []Step{grafting(1, c.Snout, 0, c.Snout)},
	}
}

func allEars() *Expedition {
	return &Expedition{
		Name: "all-ears", Title: "All ears",
		Story:  "A tunnel, a snowfield and a gorge, and nothing here to breed with.",
		Course: course(2, 3, tunnel(1.55), plain(w.Snow), plain(w.Gorge)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), wild(w.Moth)},
		Tools:  []Tool{Graft},
		Hints: []string{
			"A graft takes away as well as gives: what was in that place is gone.",
			"A part inherits the coat of what it grows from, and feathers lift wherever they are.",
			"Graft the Moth's back wing over each of the Bunny's ears. Or give the Moth a torso with fur.",
		},
		Solution: []Step{grafting(1, c.BackWing, 0, c.BackEar), grafting(1, c.BackWing, 2, c.FrontEar)},
	}
}

func sleepingGenes() *Expedition {
	return &Expedition{
		Name: "sleeping-genes", Title: "Sleeping genes",
		Story:  "Past a tunnel the dunes run up to a gorge. All you have is a tree.",
		Course: course(6, 3, tunnel(1.45), plain(w.Sand), plain(w.Gorge)),
		Stock:  []Founder{pure("Tree", c.Tree())},
		Tools:  []Tool{Dose},
		Hints: []string{
			"A dormant gene is one letter from working. A dose aimed at its part may mend it.",
			"Read the Tree's genes, and find where feathers lie dormant.",
			"Aim a dose at the hump, and look among the mutants for one that can fly.",
		},
		Solution: []Step{dosing(0, c.Hump)},
	}
}

func changeOfCoat() *Expedition {
	griffin := c.Bird().Add(c.Torso, g.Furry).With(c.Snout, w.Snapper.Design()[c.Snout])
	return &Expedition{
		Name: "change-of-coat", Title: "A change of coat",
		Story:  "Steam, spores, brambles and a gorge. The Griffin was bred for somewhere colder.",
		Course: course(4, 3, plain(w.Vents), plain(w.Sporefield), plain(w.Brambles), plain(w.Gorge)),
		Stock:  []Founder{pure("Griffin", griffin)},
		Tools:  []Tool{Infect},
		Hints: []string{
			"A virus finds a sequence on both chromosomes, and writes another over it.",
			"One gene must go and one must come. They are the same length.",
			"Find furry, and replace it with scaled.",
		},
		Solution: []Step{infecting(0, "furry", "scaled")},
	}
}

func spareRoom() *Expedition {
	return &Expedition{
		Name: "spare-room", Title: "Spare room",
		Story:  "A low cave comes out in the dunes, and the dunes end at a gorge.",
		Course: course(5, 3, tunnel(1.3), plain(w.Darkness), plain(w.Sand), plain(w.Gorge)),
		Stock:  []Founder{pure("Bird", c.Bird())},
		Tools:  []Tool{Infect},
		Hints: []string{
			"A virus cannot add letters, so a new gene must take the place of an old one.",
			"The course does not care what colour a creature is.",
			"Replace blue with leaf, and then green with eye.",
		},
		Solution: []Step{infecting(0, "blue", "leaf"), infecting(1, "green", "eye")},
	}
}
