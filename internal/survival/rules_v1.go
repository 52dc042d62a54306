package survival

import "image"

// version1 is frozen. The replays in testdata/v1 hold it to that.
var version1 = rules{
	level: 10 * second, warning: 3 * second / 2, closingLevels: 20,

	openingCalm: 20, waveLength: 130, restLength: 60,

	kinds:        version1Kinds,
	openingRange: 10, rangeSpread: 4,
	landingTries: 8, clearance: 2,
	settlingPeriod: 6, // a multiple of the periods of still lifes, blinkers and pulsars
	threatLifetime: 120,

	pointsPerGeneration: 1, pointsPerCellWon: 2, bountyPerCell: 5,
	streakWindow: 50, maxStreak: 5,
}

var version1Kinds = []kind{
	{"Glider", 0, image.Point{1, 1}, gliderPicture},
	{"LWSS", 0, image.Point{1, 0}, lwssPicture},
	{"MWSS", 1, image.Point{1, 0}, "..O... O...O. .....O O....O .OOOOO"},
	{"B-Heptomino", 2, image.Point{0, 1}, "O.OO OOO. .O.."},
	{"HWSS", 3, image.Point{1, 0}, "..OO... O....O. ......O O.....O .OOOOOO"},
	{"Pi-Heptomino", 4, image.Point{0, -1}, "OOO O.O O.O"},
	{"R-Pentomino", 5, image.Point{-1, 0}, rPentominoPicture},
	{"Puffer Train", 6, image.Point{0, -1}, `
		.OOO...........OOO
		O..O..........O..O
		...O....OOO......O
		...O....O..O.....O
		..O....O........O.`},
	{"Copperhead", 8, image.Point{0, -1}, `
		.OO..OO.
		...OO...
		...OO...
		O.O..O.O
		O......O
		........
		O......O
		.OO..OO.
		..OOOO..
		........
		...OO...
		...OO...`},
}
