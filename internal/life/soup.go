package life

import "math/rand/v2"

// Soup fills an area at random, to a density from 0 to 1, with states from 1 up to but not including states.
// Its cost follows the area.
func Soup(random *rand.Rand, area Rect, density float64, states int) Cells {
	var b Builder
	for y := range area.Height.Int64() {
		for x := range area.Width.Int64() {
			switch {
			case random.Float64() >= density:
			case states == 2:
				b.Set(x, y)
			default:
				b.StateRun(x, y, 1, State(1+random.IntN(states-1)))
			}
		}
	}
	return b.Cells().Translate(area.Min())
}
