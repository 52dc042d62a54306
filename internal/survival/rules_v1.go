package survival

import "image"

// kind is a pattern that the waves send.
type kind struct {
	name    string
	level   int         // the first at which it appears
	heading image.Point // the way that it travels or bursts, as pictured
	picture string
}

// threatKinds is in order of level.
var threatKinds = [...]kind{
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

// kindsAt returns the part of the roster that a level draws from.
func kindsAt(level int) []kind {
	count := 0
	for count < len(threatKinds) && threatKinds[count].level <= level {
		count++
	}
	return threatKinds[:count]
}
