package ltl

import "github.com/vivarium/vivarium/internal/life"

// A slope is how many columns a straight piece of outline moves for each row: -1, 0 or 1.
type slope int

// A corner is where a straight piece of a neighbourhood's outline begins, or with the other sign, has just ended.
type corner struct {
	dx, dy int
	slope  slope
	sign   int32
}

// cornersOf cuts the west and east sides of a neighbourhood into straight pieces.
func cornersOf(l life.Larger) (corners []corner) {
	var west, east []int
	for dy := -l.Range; dy <= l.Range; dy++ {
		reach := l.Reach(dy)
		west, east = append(west, -reach), append(east, reach+1)
	}
	return appendCorners(appendCorners(nil, west, -l.Range, 1), east, -l.Range, -1)
}

// appendCorners takes a side as its column in each row, from the row at dy down.
func appendCorners(corners []corner, columns []int, dy int, sign int32) []corner {
	for len(columns) > 0 {
		length, step := 1, 0
		if len(columns) > 1 && max(columns[1]-columns[0], columns[0]-columns[1]) <= 1 {
			step = columns[1] - columns[0]
		}
		for length < len(columns) && columns[length] == columns[0]+length*step {
			length++
		}
		corners = append(corners,
			corner{columns[0], dy, slope(step), sign},
			corner{columns[0] + length*step, dy + length, slope(step), -sign})
		columns, dy = columns[length:], dy+length
	}
	return corners
}
