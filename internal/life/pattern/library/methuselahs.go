package library

func methuselahs() []Entry {
	return []Entry{
		{
			ID: "r-pentomino", Name: "R-pentomino",
			Description: "Just 5 cells, which boil until generation 1103 and leave 116 cells.",
			rle:         "b2o$2o$bo!",
		},
		{
			ID: "b-heptomino", Name: "B-heptomino",
			Description: "These 7 cells lunge forward, and settle at generation 148.",
			rle:         "ob2o$3o$bo!",
		},
		{
			ID: "pi-heptomino", Name: "Pi-heptomino",
			Description: "An arch of 7 cells that bursts into mirrored halves, and settles at generation 173.",
			rle:         "3o$obo$obo!",
		},
		{
			ID: "diehard", Name: "Diehard",
			Description: "Its 7 cells struggle on, then vanish altogether at generation 130.",
			rle:         "6bo$2o$bo3b3o!",
		},
		{
			ID: "thunderbird", Name: "Thunderbird",
			Description: "Two bars, 6 cells in all, that spread their wings and settle at generation 243.",
			rle:         "3o2$bo$bo$bo!",
		},
		{
			ID: "mirrored-bloom", Name: "Mirrored bloom",
			Description: "These 16 cells open like an ink blot, and settle at generation 352.",
			rle:         "3o$2bo$obo$2o$$2o$obo$2bo$3o!",
		},
		{
			ID: "crab-bloom", Name: "Crab bloom",
			Description: "A crab of 26 cells that passes through many forms, and settles at generation 475.",
			rle:         "obo3bobo$ob2ob2obo$b2obob2o$3bobo$3b3o3$o7bo$o7bo$o7bo!",
		},
		{
			ID: "acorn", Name: "Acorn",
			Description: "From 7 cells grows a forest, which settles at generation 5206 with 633 cells.",
			rle:         "bo$3bo$2o2b3o!",
		},
		{
			ID: "rabbits", Name: "Rabbits",
			Description: "These 9 cells breed until generation 17331, and leave 1744 cells.",
			rle:         "o3b3o$3o2bo$bo!",
		},
		{
			ID: "lidka", Name: "Lidka",
			Description: "Only 13 cells, yet they do not settle until generation 29055, with 1625 cells.",
			rle:         "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
		},
	}
}
