package library

func oscillators() []Entry {
	return []Entry{
		{
			ID: "blinker", Name: "Blinker",
			Description: "A row of 3 cells that turns on its end and back, with period 2.",
			rle:         "3o!",
		},
		{
			ID: "toad", Name: "Toad",
			Description: "Two offset rows that seem to pant, with period 2.",
			rle:         "b3o$3o!",
		},
		{
			ID: "beacon", Name: "Beacon",
			Description: "Two blocks whose touching corners flash, with period 2.",
			rle:         "2o$2o$2b2o$2b2o!",
		},
		{
			ID: "clock", Name: "Clock",
			Description: "Its 6 cells tick back and forth, with period 2.",
			rle:         "2bo$obo$bobo$bo!",
		},
		{
			ID: "long-barber-pole", Name: "Long barber pole", Aliases: []string{"barber pole"},
			Description: "Stripes that seem to climb a pole in an endless loop, with period 2.",
			rle:         "2o$obo2$2bobo2$4bobo2$6bobo2$8bobo2$10bobo2$12bobo2$14bobo2$16bobo2$18bobo$21bo$20b2o!",
		},
		{
			ID: "pulsar", Name: "Pulsar",
			Description: "A star of 48 cells that throbs with period 3.",
			rle: "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$" +
				"2b3o3b3o!",
		},
		{
			ID: "quasar", Name: "Quasar",
			Description: "The pulsar’s big relation: a rose window that throbs with period 3.",
			rle: "10b3o3b3o2$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo$10b3o3b3o2$8b3o7b3o$2b3o2bo4bo3bo4bo2b3o$" +
				"7bo4bo3bo4bo$o4bobo4bo3bo4bobo4bo$o4bo17bo4bo$o4bo2b3o7b3o2bo4bo$2b3o19b3o2$2b3o19b3o$" +
				"o4bo2b3o7b3o2bo4bo$o4bo17bo4bo$o4bobo4bo3bo4bobo4bo$7bo4bo3bo4bo$2b3o2bo4bo3bo4bo2b3o$" +
				"8b3o7b3o2$10b3o3b3o$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo2$10b3o3b3o!",
		},
		{
			ID: "mold", Name: "Mold", Aliases: []string{"mould"},
			Description: "A loaf with something growing on it, with period 4.",
			rle:         "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!",
		},
		{
			ID: "octagon", Name: "Octagon", Aliases: []string{"octagon 2"},
			Description: "A ring that folds in on itself and opens again, with period 5.",
			rle:         "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
		},
		{
			ID: "figure-eight", Name: "Figure eight", Aliases: []string{"figure 8"},
			Description: "Two squares, corner to corner, that flare up and re-form with period 8.",
			rle:         "3o$3o$3o$3b3o$3b3o$3b3o!",
		},
		{
			ID: "koks-galaxy", Name: "Kok’s galaxy", Aliases: []string{"galaxy"},
			Description: "Four arms that whirl like a spiral galaxy, with period 8.",
			rle:         "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
		},
		{
			ID: "tumbler", Name: "Tumbler",
			Description: "It turns upside down and rights itself, with period 14.",
			rle:         "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
		},
		{
			ID: "pentadecathlon", Name: "Penta-decathlon",
			Description: "A bar that stretches and snaps back, with period 15.",
			rle:         "3o$obo$3o$3o$3o$3o$obo$3o!",
		},
		{
			ID: "queen-bee-shuttle", Name: "Queen bee shuttle",
			Description: "A bee flies between two blocks, which clear away the hives that she leaves. It has period 30.",
			rle:         "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
		},
		{
			ID: "twin-bees-shuttle", Name: "Twin bees shuttle",
			Description: "A mirrored pair that sweeps to and fro between blocks, with period 46.",
			rle:         "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!",
		},
		{
			ID: "p177", Name: "Karel’s p177", Aliases: []string{"104P177"},
			Description: "A kaleidoscope of 104 cells that blooms, collapses and starts again, with period 177.",
			rle: "16bo12bo$9b2o24b2o$8b3o3b2o14b2o3b3o$14b2ob2o8b2ob2o$16bo12bo4$2bo40bo$b2o40b2o$b2o40b2o4$" +
				"2b2o38b2o$2b2o38b2o$o3bo36bo3bo$3bo38bo$3bo38bo9$3bo38bo$3bo38bo$o3bo36bo3bo$2b2o38b2o$" +
				"2b2o38b2o4$b2o40b2o$b2o40b2o$2bo40bo4$16bo12bo$14b2ob2o8b2ob2o$8b3o3b2o14b2o3b3o$9b2o24b2o$" +
				"16bo12bo!",
		},
	}
}
