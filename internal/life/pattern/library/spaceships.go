package library

func spaceships() []Entry {
	return []Entry{
		{
			ID: "glider", Name: "Glider",
			Description: "The smallest spaceship: 5 cells that crawl along a diagonal at c/4, with period 4.",
			rle:         "bo$2bo$3o!",
		},
		{
			ID: "lightweight-spaceship", Name: "Lightweight spaceship", Aliases: []string{"LWSS"},
			Description: "Its 9 cells swim straight ahead at c/2, with period 4.",
			rle:         "bo2bo$o$o3bo$4o!",
		},
		{
			ID: "middleweight-spaceship", Name: "Middleweight spaceship", Aliases: []string{"MWSS"},
			Description: "A lightweight spaceship with a longer body. It moves at c/2, with period 4.",
			rle:         "3bo$bo3bo$o$o4bo$5o!",
		},
		{
			ID: "heavyweight-spaceship", Name: "Heavyweight spaceship", Aliases: []string{"HWSS"},
			Description: "The longest of the family that can fly alone. It moves at c/2, with period 4.",
			rle:         "b4o$6o$4ob2o$4b2o!",
		},
		{
			ID: "schick-engine", Name: "Schick engine",
			Description: "Two lightweight spaceships tow a puff of smoke at c/2, with period 12.",
			rle:         "bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!",
		},
		{
			ID: "ecologist", Name: "Ecologist",
			Description: "It makes a mess and clears it all up, at c/2, with period 20.",
			rle: "bo2bo5b2o$o8b4o$o3bo3b2ob2o$4o5b2o4$11b2o$2b3o7b2o$2bo6bo2bo$2bobo6bo$3b2o3b2o$25b2o$25bo$" +
				"bo2bo18b3o$o$o3bo$4o!",
		},
		{
			ID: "brain", Name: "Brain",
			Description: "Two wrinkled halves that creep along at c/3, with period 3.",
			rle: "b3o9b3o$obob2o5b2obobo$obobo7bobobo$bob2ob2ob2ob2obo$5bobobobo$3bobobobobobo$" +
				"2b2obobobobob2o$2b3o2bobo2b3o$2b2o2bo3bo2b2o$bo4b2ob2o4bo$bo13bo!",
		},
		{
			ID: "swan", Name: "Swan",
			Description: "A long-necked ship that keeps pace with a glider, at c/4, with period 4.",
			rle: "bo10b2o$5o6b2o$o2b2o8bo7b2o$2b2obo5b2o6b3obo$11b2o3bob2o$5bobo6b2o$10b3obo4bo$7b3o3bo4bo$" +
				"8bo7bo$8bo6bo2$11bo!",
		},
		{
			ID: "weekender", Name: "Weekender",
			Description: "It moves at the odd speed of 2c/7, with period 7.",
			rle:         "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
		},
		{
			ID: "loafer", Name: "Loafer",
			Description: "Only 20 cells, idly pushing a loaf at c/7, with period 7.",
			rle:         "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
		},
		{
			ID: "copperhead", Name: "Copperhead",
			Description: "A snake’s head that drags a block behind it at c/10, with period 10.",
			rle:         "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
		},
	}
}
