package expedition

import (
	c "github.com/vivarium/vivarium/internal/creature"
	w "github.com/vivarium/vivarium/internal/wilds"
)

func firstSteps() Chapter {
	return Chapter{"First steps", "One cross is enough, if it is the right one.", []*Expedition{
		snowAndSky(), borrowedTeeth(), mindYourEars(), thinIce(), tiptoe(), theGlider(),
	}}
}

func snowAndSky() *Expedition {
	return &Expedition{
		Name: "snow-and-sky", Title: "Snow and sky",
		Story:  "The path crosses a snowfield, and then stops at the edge of a gorge.",
		Course: course(1, 3, plain(w.Snow), plain(w.Gorge)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), pure("Bird", c.Bird()), pure("Tree", c.Tree())},
		Tools:  []Tool{Cross},
		Hints: []string{
			"Tries are free. Send each creature out, and see what stops it.",
			"The young of two pure lines have the genes of both.",
			"Cross the Bunny with the Bird. Rest at the brink, and hold the wings' key all the way over.",
		},
		Solution: []Step{crossing(0, 1)},
	}
}

func borrowedTeeth() *Expedition {
	return &Expedition{
		Name: "borrowed-teeth", Title: "Borrowed teeth",
		Story:  "Something red prowls before the brambles. Beyond them it is winter.",
		Course: course(2, 3, clearing(w.Snapper), plain(w.Brambles), plain(w.Snow)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), pure("Bird", c.Bird())},
		Tools:  []Tool{Cross},
		Hints: []string{
			"Nothing in the pen has teeth enough, and no cross of them will.",
			"Kick or bite the snapper until it is stunned, and capture it. A catch costs no move.",
			"Cross the Snapper with the Bunny.",
		},
		Solution: []Step{catching(0), crossing(0, 2)},
	}
}

func mindYourEars() *Expedition {
	tall := c.Bunny()
	lop := tall.With(c.BackEar, c.Plan{Size: 2, Stretch: 1, Bend: 1}).With(c.FrontEar, c.Plan{Size: 2, Stretch: 1, Bend: 1})
	return &Expedition{
		Name: "mind-your-ears", Title: "Mind your ears",
		Story:  "An old burrow is the only way under the hill. These four bunnies look just alike.",
		Course: course(4, 3, tunnel(1.25), plain(w.Snow)),
		Stock: []Founder{
			pure("Flopsy", tall), {"Hopkin", c.Pair(tall, lop)}, pure("Nibs", tall), {"Sorrel", c.Pair(lop, tall)},
		},
		Tools: []Tool{Cross},
		Hints: []string{
			"A creature has two chromosomes, and each part grows as large as the larger says.",
			"Read each bunny's genes. Two of them carry small ears on one chromosome.",
			"Cross Hopkin with Sorrel. A young that gets small ears from both will fit.",
		},
		Solution: []Step{crossing(1, 3)},
	}
}

func thinIce() *Expedition {
	return &Expedition{
		Name: "thin-ice", Title: "Thin ice",
		Story:  "A frozen pond creaks beside a cave. Whoever comes out of the dark meets a blizzard.",
		Course: course(4, 3, ice(27), plain(w.Darkness), plain(w.Snow)),
		Stock:  []Founder{wild(w.Mammoth), wild(w.Peeper), pure("Bunny", c.Bunny()), wild(w.Cactus)},
		Tools:  []Tool{Cross},
		Hints: []string{
			"It takes fur and three eyes, and each can come from either of two parents.",
			"A hybrid has the larger of every part, so it outweighs both its parents. And leaves outvote fur.",
			"Cross the Bunny with the Peeper.",
		},
		Solution: []Step{crossing(1, 2)},
	}
}

func tiptoe() *Expedition {
	return &Expedition{
		Name: "tiptoe", Title: "Tiptoe",
		Story:  "A gate with two odd levers, and behind it a mammoth asleep in the snow.",
		Course: course(5, 3, levers(w.Lever{"tail"}, w.Lever{"horn"}), plain(w.Sleeper), plain(w.Snow)),
		Stock:  []Founder{pure("Bunny", c.Bunny()), pure("Bird", c.Bird()), wild(w.Tortoise)},
		Tools:  []Tool{Cross},
		Hints: []string{
			"The Bird's crest grows where a horn would.",
			"Open the Controller. Give one key to the legs, one to the tail and one to the horn.",
			"Cross the Bunny with the Bird. At the gate hold the tail's key and then the horn's. Pass the sleeper on legs alone.",
		},
		Solution: []Step{crossing(0, 1)},
	}
}

func theGlider() *Expedition {
	return &Expedition{
		Name: "the-glider", Title: "The glider",
		Story: "Blight has grown over a gate, out of any creature's reach. Below it, two clumps of Life lie sleeping.",
		Course: course(6, 3, garden(`
			....................
			..........xx........
			..........xx........
			....................
			....................
			....................
			....................
			....................
			....................
			....................
			...ooo......ooo.....
			.....o......oo......
			....oo.......o......
			....................`), plain(w.Sporefield), plain(w.Brambles)),
		Stock: []Founder{pure("Bunny", c.Bunny()), wild(w.Tortoise), wild(w.Snapper)},
		Tools: []Tool{Cross},
		Hints: []string{
			"Each clump is a glider with one bud too many. A glider travels diagonally, towards its blunt corner.",
			"Only the left clump points at the blight. For the rest of the way it takes scales and four teeth.",
			"Eat the lowest bud on the right of the left clump. Cross the Tortoise with the Snapper.",
		},
		Solution: []Step{crossing(1, 2)},
	}
}
