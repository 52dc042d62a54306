package expedition

import (
	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
	w "github.com/vivarium/vivarium/internal/wilds"
)

func twoKeys() Chapter {
	return Chapter{"Too few keys", "Find, or make, a sequence that just the right parts share.", []*Expedition{
		thornRoof(), bogGate(), lightSleeper(), theHighBud(), theTag(), longWayHome(),
	}}
}

func thornRoof() *Expedition {
	return &Expedition{
		Name: "thorn-roof", Title: "The thorn roof",
		Story:  "Thorns hang low over the way to the brambles. Then comes snow, and a gorge.",
		Course: course(1, 2, plain(w.Canopy), plain(w.Brambles), plain(w.Snow), plain(w.Gorge)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), pure("Bird", c.Bird()), wild(w.Snapper)},
		Tools:  []Tool{Cross, Graft},
		Hints: []string{
			"It must walk, bite and fly, with two keys. So one key must do two jobs.",
			"In the Controller, pick several parts to see the sequences that they share.",
			"Cross the Bunny with the Bird, and graft on the Snapper's snout. Bind the legs and snout to one key, and the wings to the other.",
		},
		Solution: []Step{crossing(0, 1), grafting(2, c.Snout, 3, c.Snout)},
	}
}

func bogGate() *Expedition {
	return &Expedition{
		Name: "bog-gate", Title: "The bog gate",
		Story:  "Three levers stand between a mire and a field of spores.",
		Course: course(2, 3, plain(w.Mire), levers(w.Lever{"tail"}, w.Lever{"back ear", "front ear"}, w.Lever{"horn"}), plain(w.Sporefield)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), wild(w.Tortoise), wild(w.Mammoth)},
		Tools:  []Tool{Graft, Infect},
		Hints: []string{
			"Moving legs never jam a lever, so the key that walks can turn one too.",
			"In the mire every moving part costs dear, and a heavy body is in it for longer.",
			"Turn the Bunny's furry into scaled, and graft its snout onto its horn. Bind legs and tail, both ears, and the horn.",
		},
		Solution: []Step{infecting(0, "furry", "scaled"), grafting(0, c.Snout, 3, c.Horn)},
	}
}

func lightSleeper() *Expedition {
	return &Expedition{
		Name: "light-sleeper", Title: "Light sleeper",
		Story:  "A sleeper lies before a gate with one lever. Behind the gate is a gorge.",
		Course: course(3, 2, plain(w.Sleeper), levers(w.Lever{"tail"}), plain(w.Gorge)),
		Stock:  []Founder{pure("Bird", c.Bird()), wild(w.Moth), wild(w.Peeper)},
		Tools:  []Tool{Graft},
		Hints: []string{
			"The sleeper claims one key for the legs alone. The lever claims the other for the tail alone.",
			"No sequence will help. One of those parts must do the flying.",
			"Graft the Moth's front wing onto the Bird's tail. Bind the legs to one key, and the tail to the other.",
		},
		Solution: []Step{grafting(1, c.FrontWing, 0, c.Tail)},
	}
}

func theHighBud() *Expedition {
	return &Expedition{
		Name: "the-high-bud", Title: "The high bud",
		Story: "Three clumps sleep on a trellis, some of their buds well off the ground. The way on is low, hot and thorny.",
		Course: course(4, 2, garden(`
			....................
			......xx............
			......xx............
			....................
			....................
			....................
			....................
			.o..................
			..oo.....o....o.....
			.o.o.....oo.....o...
			...o....o.o....oo...
			.......o.......o.o..
			....................
			....................`), tunnel(1.85), plain(w.Sand), plain(w.Brambles)),
		Stock: []Founder{wild(w.Cactus), wild(w.Snapper), pure("Bunny", c.Bunny())},
		Tools: []Tool{Cross, Graft},
		Hints: []string{
			"The glider that you need goes up and to the left. Its spare bud takes a body of 1.65 m.",
			"Start from the one with leaves. It lacks only teeth and height.",
			"Graft the Snapper's snout onto the Cactus, and the Bunny's back ear onto its hump. Eat the highest bud of the right clump.",
		},
		Solution: []Step{grafting(1, c.Snout, 0, c.Snout), grafting(2, c.BackEar, 3, c.Hump)},
	}
}

func theTag() *Expedition {
	pangolin := c.Bunny().Add(c.Torso, g.Scaled, g.Scaled).
		With(c.Horn, c.Plan{Size: 2, Stretch: 3}).With(c.Hump, c.Plan{Size: 3, Stretch: -1}).
		With(c.FrontWing, c.Plan{Size: 2, Stretch: 2, Slide: 1}).With(c.BackWing, c.Plan{Size: 2, Stretch: 2})
	lock := w.Lever{"tail", "hump", "back ear", "front ear", "horn", "snout"}
	return &Expedition{
		Name: "the-tag", Title: "The tag",
		Story:  "Beyond the sleeper is a lock with six handles, and all must turn at once.",
		Course: course(5, 2, plain(w.Sleeper), levers(lock), plain(w.Sporefield)),
		Stock:  []Founder{pure("Pangolin", pangolin)},
		Tools:  []Tool{Infect},
		Hints: []string{
			"No sequence is in all six parts and no others. You must write one.",
			"The tail, hump and front ear share a sequence that no other part has. So do the other three. A virus can turn one into the other.",
			"Replace DDDDDCC, in the tail, hump and front ear, with DBCCDDC from the other three. Then bind DBCCDDC.",
		},
		Solution: []Step{infecting(0, "DDDDDCC", "DBCCDDC")},
	}
}

func longWayHome() *Expedition {
	return &Expedition{
		Name: "long-way-home", Title: "The long way home",
		Story: "A peeper watches from the trailhead. Much of what you have met lies beyond it.",
		Course: course(6, 2,
			clearing(w.Peeper), tunnel(1.3), plain(w.Canopy), levers(w.Lever{"horn"}), plain(w.Darkness), plain(w.Brambles), plain(w.Gorge)),
		Stock: []Founder{wild(w.Snapper), pure("Tree", c.Tree())},
		Tools: []Tool{Cross, Dose, Graft, Infect},
		Hints: []string{
			"List what it takes: a horn, three eyes, four teeth and flight, in a low body. No creature here has feathers.",
			"The key that walks can turn the lever, and the key that flies can bite.",
			"Catch the peeper. Graft on the Snapper's snout, and replace blue with wing. Bind legs and horn, and torso and snout.",
		},
		Solution: []Step{catching(0), grafting(0, c.Snout, 2, c.Snout), infecting(3, "blue", "wing")},
	}
}
