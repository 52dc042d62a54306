package survival

import (
	"image"

	"github.com/vivarium/vivarium/internal/colony"
)

const milli = 1000

// tally is what the player has achieved.
type tally struct {
	millipoints      int64
	defeated, placed int
	streak           int
	streakEnds       int // a generation
}

func (t tally) score() int { return int(t.millipoints / milli) }

// award adds points, and returns roughly how many. Slow play earns by the
// generation, so stretching a run over more seconds gains nothing. Fast play
// earns by the second, so neither does packing more generations into a level.
func (g *Game) award(points int) int {
	earned := points * milli * StandardSpeed / max(g.speed, StandardSpeed)
	g.tally.millipoints += int64(earned)
	return (earned + milli/2) / milli
}

// Streak is the multiplier that the last defeat earned, and the share of the time to extend it that is left.
func (g *Game) Streak() (multiplier int, left float64) {
	if g.generation >= g.tally.streakEnds {
		return 0, 0
	}
	return g.tally.streak, float64(g.tally.streakEnds-g.generation) / float64(g.rules.streakWindow)
}

func (g *Game) scoreConversion(conversion colony.Conversion) {
	cells := conversion.Cells
	if conversion.To == colony.Red {
		g.emit(Event{Kind: CellsLost, Cells: cells})
		return
	}
	g.dock.resources += len(cells)
	g.emit(Event{Kind: CellsWon, Cells: cells, Points: g.award(len(cells) * g.rules.pointsPerCellWon)})
}

func (g *Game) scoreDefeat(threat *Threat, lastCells []image.Point) {
	streak, _ := g.Streak()
	g.tally.streak = min(streak+1, g.rules.maxStreak)
	g.tally.streakEnds = g.generation + g.rules.streakWindow
	g.tally.defeated++
	points := g.award(len(threat.Cells) * g.rules.bountyPerCell * g.tally.streak)
	g.emit(Event{Kind: ThreatDefeated, Name: threat.Name, Cells: lastCells, Value: g.tally.streak, Points: points})
}

func (g *Game) markMilestones(before Result) {
	mark := func(kind EventKind, from, to int, milestones ...int) {
		for _, milestone := range milestones {
			if from < milestone && milestone <= to {
				g.emit(Event{Kind: kind, Value: milestone})
			}
		}
	}
	now := g.Result()
	mark(TimeMilestone, before.TimeSurvived, now.TimeSurvived, 30, 60, 120, 180, 240, 300, 360, 420)
	mark(ScoreMilestone, before.Score, now.Score, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000)
	mark(GenerationMilestone, before.Generation, now.Generation, 500, 1000, 2000, 3000, 4000, 5000, 7500)
}
