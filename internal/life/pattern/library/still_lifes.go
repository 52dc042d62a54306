package library

func stillLifes() []Entry {
	return []Entry{
		{
			ID: "block", Name: "Block",
			Description: "A square of 4 cells, and the commonest thing that a soup leaves behind.",
			rle:         "2o$2o!",
		},
		{
			ID: "beehive", Name: "Beehive",
			Description: "A ring of 6 cells. Soups often leave them in fours.",
			rle:         "b2o$o2bo$b2o!",
		},
		{
			ID: "loaf", Name: "Loaf",
			Description: "A lopsided ring of 7 cells.",
			rle:         "b2o$o2bo$bobo$2bo!",
		},
		{
			ID: "tub", Name: "Tub",
			Description: "A diamond of 4 cells around an empty middle.",
			rle:         "bo$obo$bo!",
		},
		{
			ID: "boat", Name: "Boat",
			Description: "A tub with one corner filled in, making 5 cells.",
			rle:         "2o$obo$bo!",
		},
		{
			ID: "ship", Name: "Ship",
			Description: "A tub with opposite corners filled in, making 6 cells. Despite its name it goes nowhere.",
			rle:         "2o$obo$b2o!",
		},
		{
			ID: "pond", Name: "Pond",
			Description: "A round ring of 8 cells.",
			rle:         "b2o$o2bo$o2bo$b2o!",
		},
		{
			ID: "snake", Name: "Snake",
			Description: "A zigzag of 6 cells, only two rows high.",
			rle:         "2obo$ob2o!",
		},
		{
			ID: "eater", Name: "Eater", Aliases: []string{"eater 1", "fishhook"},
			Description: "A hook of 7 cells that can swallow a glider and mend itself.",
			rle:         "2o$obo$2bo$2b2o!",
		},
	}
}
