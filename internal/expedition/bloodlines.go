package expedition

import (
	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
	w "github.com/vivarium/vivarium/internal/wilds"
)

func bloodlines() Chapter {
	return Chapter{"Bloodlines", "No first cross will do. What you need is in the grandchildren.", []*Expedition{
		skipAGeneration(), shedding(), closeNeighbours(), nightEyes(), justRight(),
	}}
}

func skipAGeneration() *Expedition {
	snapper := w.Snapper.Design()
	woolly := snapper.Add(c.Torso, g.Furry).With(c.Horn, c.Plan{Size: 4, Stretch: 4, Bend: -1})
	return &Expedition{
		Name: "skip-a-generation", Title: "Skip a generation",
		Story:  "A low tunnel leads through to brambles and snow.",
		Course: course(1, 3, tunnel(1.15), plain(w.Brambles), plain(w.Snow)),
		Stock:  []Founder{pure("Woolly", woolly), pure("Baldy", snapper)},
		Tools:  []Tool{Cross},
		Hints: []string{
			"Fur and the horn both show with one copy. Having no horn takes two.",
			"The first young all have Woolly's horn, but each hides Baldy's lack of one.",
			"Cross Woolly with Baldy, and their young with Baldy again. One in four is furry and hornless.",
		},
		Solution: []Step{crossing(0, 1), crossing(2, 1)},
	}
}

func shedding() *Expedition {
	ember := c.Bird().Add(c.Torso, g.Furry).With(c.Snout, c.Plan{Size: 4, Stretch: 1, Bend: -1, Genes: c.Genes{g.Tooth: 4, g.Eye: 1}})
	return &Expedition{
		Name: "shedding", Title: "Shedding",
		Story:  "Steam rolls over the path. After it come a cave, brambles and a long drop.",
		Course: course(8, 3, plain(w.Vents), plain(w.Darkness), plain(w.Brambles), plain(w.Gorge)),
		Stock:  []Founder{pure("Ember", ember), pure("Bird", c.Bird()), pure("Bunny", c.Bunny())},
		Tools:  []Tool{Cross},
		Hints: []string{
			"Ember has all that it takes, and one gene too many.",
			"A gene is lost only when both chromosomes lack it, so it takes two crosses with a bald line.",
			"Cross Ember with the Bird, and their young with the Bird again. Take a bald one with Ember's snout.",
		},
		Solution: []Step{crossing(0, 1), crossing(3, 1)},
	}
}

func closeNeighbours() *Expedition {
	armoured := c.Bird().Add(c.Torso, g.Scaled)
	sail := without(armoured, c.BackWing).
		With(c.Hump, c.Plan{Size: 5, Stretch: 4, Genes: c.Genes{g.Red: 4}}).
		With(c.FrontWing, c.Plan{Size: 6, Stretch: 1, Slide: -2, Bend: -2, Genes: c.Genes{g.Wing: 2, g.Blue: 1}})
	runner := sail.With(c.Hump, c.Plan{}).Break(c.FrontWing, g.Wing).Break(c.FrontWing, g.Wing)
	kite := runner.With(c.Hump, c.Plan{Size: 6, Stretch: 4, Genes: c.Genes{g.Wing: 2, g.Green: 4}})
	return &Expedition{
		Name: "close-neighbours", Title: "Close neighbours",
		Story:  "A tunnel opens on a field of spores, and the field on a gorge.",
		Course: course(4, 3, tunnel(1.4), plain(w.Sporefield), plain(w.Gorge)),
		Stock:  []Founder{pure("Sail", sail), pure("Runner", runner), pure("Kite", kite)},
		Tools:  []Tool{Cross},
		Hints: []string{
			"The hump must go, and Kite's feathers would go with it. Sail's are in the next part, so the two mostly go to the same young.",
			"Only a crossover between them parts them. It can happen in a creature with one chromosome of each line.",
			"Cross Sail with Runner, and their young with Runner again. Look for feathers without the hump.",
		},
		Solution: []Step{crossing(0, 1), crossing(3, 1)},
	}
}

func nightEyes() *Expedition {
	return &Expedition{
		Name: "night-eyes", Title: "Night eyes",
		Story:  "Something blinks at the mouth of a cave. On the far side are brambles, and snow.",
		Course: course(4, 3, clearing(w.Peeper), plain(w.Darkness), plain(w.Brambles), plain(w.Snow)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), wild(w.Snapper)},
		Tools:  []Tool{Cross},
		Hints: []string{
			"It takes the genes of three species, and only one of them has eyes to spare.",
			"A hybrid passes each of its genes to half its young. A pure parent passes its own to all.",
			"Catch the peeper. Cross it with the Bunny, and one of their young with the Snapper.",
		},
		Solution: []Step{catching(0), crossing(0, 2), crossing(3, 1)},
	}
}

func justRight() *Expedition {
	stump := w.Tortoise.Design().Add(c.Head, g.Eye)
	steeple := stump.
		With(c.Neck, c.Plan{Size: 3, Stretch: 4, Slide: -1, Bend: -1, Genes: c.Genes{g.Red: 2, g.Green: 1}}).
		With(c.HindLeg, c.Plan{Size: 3, Stretch: 4, Bend: -1}).With(c.FrontLeg, c.Plan{Size: 3, Stretch: 4, Bend: 1})
	periscope := stump.With(c.Neck, c.Plan{Size: 5, Stretch: 6, Slide: -1, Bend: -1, Genes: c.Genes{g.Red: 2, g.Green: 1}})
	return &Expedition{
		Name: "just-right", Title: "Just right",
		Story:  "The gate's latch is high, and the tunnel after it is low.",
		Course: course(5, 3, latch(1.15), tunnel(1.25), plain(w.Darkness), plain(w.Sporefield)),
		Stock:  []Founder{pure("Stump", stump), pure("Steeple", steeple), pure("Periscope", periscope)},
		Tools:  []Tool{Cross},
		Hints: []string{
			"Periscope is tall for one reason, so its young have all of it or none. Steeple is tall for two, whose genes lie far apart.",
			"Steeple's first young have both the neck and the legs. Some grandchildren have only one.",
			"Cross Stump with Steeple, and their young with Stump again. Choose by the height on each card.",
		},
		Solution: []Step{crossing(0, 1), crossing(3, 0)},
	}
}
