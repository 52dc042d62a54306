package puzzle

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/survival"
)

// mostTried is how many ways the solver plays. One stamp has fewer, and of several it takes a sample.
const mostTried = 20_000

// Survey is what the solver found.
type Survey struct {
	Tried int
	Wins  [][]survival.Stamp
}

// Share is the part of all placements that win.
func (s Survey) Share() float64 { return float64(len(s.Wins)) / float64(s.Tried) }

// Solve tries the puzzle's patterns anywhere and any way round. It does not look at where the answer puts them.
func (p *Puzzle) Solve() (survey Survey) {
	attempt := p.Begin()
	choices, ways := make([][]survival.Stamp, len(p.Answer)), 1
	for i, given := range p.Answer {
		choices[i] = placements(given.Pattern, attempt.Grid.Bounds())
		ways *= len(choices[i])
	}
	random := rand.New(rand.NewPCG(1, 1))
	stamps := make([]survival.Stamp, len(choices))
	for way := range min(ways, mostTried) {
		if ways > mostTried {
			way = random.IntN(ways)
		}
		for i, among := range choices {
			stamps[i], way = among[way%len(among)], way/len(among)
		}
		if survey.Tried++; attempt.wins(stamps) {
			survey.Wins = append(survey.Wins, slices.Clone(stamps))
		}
	}
	return survey
}

// placements lists every distinct way to put a pattern on a board.
func placements(pattern survival.Pattern, board image.Rectangle) (all []survival.Stamp) {
	var seen [][]image.Point
	for orientation := range survival.Orientation(survival.Orientations) {
		shape := pattern.Shape().Oriented(orientation)
		slices.SortFunc(shape.Cells, func(a, b image.Point) int { return (a.Y-b.Y)*board.Dx() + a.X - b.X })
		if slices.ContainsFunc(seen, func(cells []image.Point) bool { return slices.Equal(cells, shape.Cells) }) {
			continue
		}
		seen = append(seen, shape.Cells)
		for y := range board.Dy() - shape.Size.Y + 1 {
			for x := range board.Dx() - shape.Size.X + 1 {
				all = append(all, survival.Stamp{Pattern: pattern, Corner: image.Pt(x, y), Orientation: orientation})
			}
		}
	}
	return all
}

func (a *Attempt) wins(stamps []survival.Stamp) bool {
	a.playOut(stamps)
	return a.Verdict == Won
}

// playOut makes a whole attempt afresh, and counts the red cells that were converted.
func (a *Attempt) playOut(stamps []survival.Stamp) (converted int) {
	a.Reset()
	for _, stamp := range stamps {
		if a.Place(stamp) != nil {
			return 0
		}
	}
	for a.Verdict == "" {
		for _, conversion := range a.Step() {
			if conversion.To == colony.Green {
				converted += len(conversion.Cells)
			}
		}
	}
	return converted
}
