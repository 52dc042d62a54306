package bot

import (
	"image"
	"math"
	"math/rand/v2"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/survival"
)

const (
	candidates = 24
	lookAhead  = 20 // generations
	// greenWorth is how many red cells the planner would spare to keep one green.
	greenWorth = 2
)

// planner tries stamps on a copy of the board. It knows of the threats that are
// announced, and nothing of those to come.
type planner struct {
	random *rand.Rand
	future *colony.Grid
}

func newPlanner(setup survival.Setup, random *rand.Rand) *planner {
	return &planner{random: random, future: colony.New(setup.Width, setup.Height)}
}

func (p *planner) choose(game *survival.Game) (best survival.Stamp, found bool) {
	area := game.NextArena()
	if area.Empty() {
		area = game.Arena()
	}
	bestRating := math.MinInt
	for range candidates {
		stamp, ok := randomStamp(game, p.random, randomPoint(area, p.random))
		if !ok {
			continue
		}
		cells := stamp.Shape().At(stamp.Corner)
		if rating := p.simulate(game, cells); rating > bestRating {
			best, bestRating, found = stamp, rating, true
		}
	}
	return best, found
}

// simulate adds green cells, and rates the board that they lead to.
func (p *planner) simulate(game *survival.Game, cells []image.Point) int {
	p.future.CopyFrom(game.Grid())
	for _, cell := range cells {
		if p.future.At(cell) == colony.Empty {
			p.future.Set(cell, colony.Green)
		}
	}
	generation := time.Second / time.Duration(game.Speed())
	warnings := game.Warnings()
	for ahead := range time.Duration(lookAhead) {
		p.future.Step()
		for len(warnings) > 0 && game.UntilLanding(warnings[0]) <= (ahead+1)*generation {
			warnings[0].LandOn(p.future)
			warnings = warnings[1:]
		}
	}
	green, red := p.future.Cells(colony.Green).Count(), p.future.Cells(colony.Red).Count()
	if green == 0 {
		return math.MinInt + 1
	}
	return greenWorth*green - red
}
