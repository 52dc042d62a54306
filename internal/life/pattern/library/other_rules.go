package library

const (
	brainRule = "rule = /2/3\n"
	starsRule = "rule = 345/2/4\n"
	boscoRule = "rule = R5,C0,M1,S34..58,B34..45,NM\n"
	wireRule  = "rule = WireWorld\n"
)

func histories() []Entry {
	return []Entry{
		{
			ID: "marked-glider", Name: "Glider through a mark",
			Description: "It flies at c/4 and leaves its history in blue. The red cells are marks, which light up as it crosses them.",
			rle:         "rule = LifeHistory\n.A$2.A$3A7$13.D$12.D$11.D$10.D$9.D$8.D$7.D!",
		},
		{
			ID: "walled-gun", Name: "Gun and boundary",
			Description: "Grey boundary cells kill whatever touches them, so this gun is an oscillator of period 30.",
			rle: "rule = LifeHistory\n24.A$22.A.A$12.2A6.2A12.2A$11.A3.A4.2A12.2A$2A8.A5.A3.2A$2A8.A3.A.2A4.A.A$" +
				"10.A5.A7.A$11.A3.A$12.2A16$30.20F!",
		},
		{
			ID: "coloured-gliders", Name: "Coloured gliders",
			Description: "In LifeSuper each keeps its colour as they fly at c/4, and only some leave a trail.",
			rle:         "rule = LifeSuper\n.A7.I7.K7.Q7.pA$2.A7.I7.K7.Q7.pA$3A5.3I5.3K5.3Q5.3pA!",
		},
	}
}

func generations() []Entry {
	return []Entry{
		{
			ID: "brain-ship", Name: "Brian's Brain ship",
			Description: "Just 4 cells, which fly at the speed of light. Most things in Brian's Brain do.",
			rle:         brainRule + "2A$2B!",
		},
		{
			ID: "brain-butterfly", Name: "Brian's Brain butterfly",
			Description: "The rule's one common slow ship, which flutters along the diagonal at c/4.",
			rle:         brainRule + "BA$2.B$.ABA!",
		},
		{
			ID: "star-wars-ship", Name: "Star Wars ship",
			Description: "A ship of period 2 that flies at the speed of light, with two shades of exhaust.",
			rle:         starsRule + ".CBA$B2.CBA$.CBA.CBA$5.CBA!",
		},
	}
}

func largerThanLife() []Entry {
	return []Entry{
		{
			ID: "bosco", Name: "Bosco",
			Description: "The bug that its rule is named after. It paces to and fro, with period 166.",
			rle:         boscoRule + "3b4o$2b2ob4o$bo3b5o$2o4b5o$2o5b4o$4o2b5o$b9o$b8o$2b6o$3b4o!",
		},
		{
			ID: "bug", Name: "Bosco's rule bug",
			Description: "A soft body with a hollow stomach, which crawls straight ahead with period 6.",
			rle:         boscoRule + "3b4o$2b2o2b2o$b2o4b2o$3o4b3o$3o4b3o$10o$b8o$b8o$2b6o$2b6o!",
		},
		{
			ID: "diagonal-bug", Name: "Diagonal bug",
			Description: "Another bug of Bosco's rule, which takes the diagonal with period 16.",
			rle:         boscoRule + "3b5o$2b6o$2b7o$2b8o$b3o3b5o$3o5b4o$3o5b4o$bo6b4o$b2o4b5o$2b2ob6o$3b5o$5b2o!",
		},
	}
}

func tables() []Entry {
	return []Entry{
		{
			ID: "wireworld-clocks", Name: "WireWorld clocks",
			Description: "Three loops, each of which sends electrons down its wire. Together they have period 168.",
			rle: wireRule + ".BAC$C3.36C$.3C35.C$39.C$6.34C$6.C$6.C9.3C3.3C3.3C3.3C$6.C8.C3.C.C3.C.C3.C.C3.C$7.8C5.C5.C5.C5.2C3$" +
				".BA4C$C6.9C5.9C5.5C$.6C9.C3.C9.C3.C$16.C3.C9.C3.C$17.3C11.3C3$.BA9C$C11.28C$.11C!",
		},
		{
			ID: "wireworld-diodes", Name: "WireWorld diodes",
			Description: "Two clocks of period 8. One diode lets their electrons by, and the other faces the wrong way.",
			rle:         wireRule + ".BAC6.2C$C3.7C.8C$.3C6.2C3$.BAC6.2C$C3.6C.9C$.3C6.2C!",
		},
		{
			ID: "wireworld-xor", Name: "WireWorld XOR gate",
			Description: "Two loops of period 18 feed it. An electron gets through only when it comes alone.",
			rle:         wireRule + ".BA6C$C8.6C$.3CAB3C6.C$14.4C$14.C2.11C$14.4C$.8C6.C$C8.6C$.6CAB!",
		},
		{
			ID: "langtons-ant", Name: "Langton's ant",
			Description: "It makes a mess for some ten thousand steps, and then builds a road that grows every 104 generations.",
			rle:         "rule = Langtons-Ant\nB!",
		},
	}
}

func otherGrids() []Entry {
	return []Entry{
		{
			ID: "hexagonal-oscillator", Name: "Hexagonal oscillator",
			Description: "These 5 cells turn on a grid of hexagons, with period 12.",
			rle:         "rule = B2/S34H\n3bo$o$2b2o$bo!",
		},
		{
			ID: "klein-glider", Name: "Glider in a Klein bottle",
			Description: "Each time that it leaves by the bottom, it comes back at the top as its mirror image. It is home with period 160.",
			rle:         "x = 3, y = 3, rule = B3/S23:K40*,20\nbo$2bo$3o!",
		},
	}
}
