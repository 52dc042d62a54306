package bot

import (
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/survival"
)

// glances is how many places a person can try with the ghost in one turn.
const glances = 4

// guided follows the introduction's advice: it takes the biggest pattern that is ready,
// reads the ghost's number in a few places, and stamps where that is highest.
func guided(random *rand.Rand) strategy {
	var forecaster survival.Forecaster
	return func(game *survival.Game) (best survival.Stamp, found bool) {
		pattern, ok := biggestReady(game)
		if !ok {
			return best, false
		}
		bestGain := 0
		for range glances {
			stamp, _ := anyWayRound(pattern, game, random, randomPoint(game.Arena(), random)) // a misfit has no forecast
			if forecast, err := forecaster.Forecast(game.Outlook(), stamp); err == nil && forecast.Gain > bestGain {
				best, bestGain, found = stamp, forecast.Gain, true
			}
		}
		return best, found
	}
}

// biggestReady passes over what the walls have left no room for.
func biggestReady(game *survival.Game) (biggest survival.Pattern, found bool) {
	most, room := 0, min(game.Arena().Dx(), game.Arena().Dy())
	for _, pattern := range readyPatterns(game) {
		if shape := pattern.Shape(); len(shape.Cells) > most && max(shape.Size.X, shape.Size.Y) <= room {
			biggest, most = pattern, len(shape.Cells)
		}
	}
	return biggest, most > 0
}
