package survival

import (
	"image"
	"math"

	"github.com/vivarium/vivarium/internal/colony"
)

const (
	generationsPerMinute = 60 * StandardSpeed

	percent             = 100
	maxThreatsPerMinute = 200
	maxThreatsAtOnce    = 30
)

// Wave returns the number of the latest wave, whether it is over, and the
// generations until that changes. Before the first it is a resting wave 0.
func (g *Game) Wave() (number int, resting bool, generationsLeft int) {
	elapsed := g.generation - g.rules.openingCalm + g.rules.waveCycle()
	number, phase := elapsed/g.rules.waveCycle(), elapsed%g.rules.waveCycle()
	if phase < g.rules.waveLength {
		return number, false, g.rules.waveLength - phase
	}
	return number, true, g.rules.waveCycle() - phase
}

// MaxThreats is how many may be active at once at this level.
func (g *Game) MaxThreats() int { return g.grown(g.preset.MaxThreats, maxThreatsAtOnce) / milli }

// grown compounds a preset's number up to this level, and returns it in thousandths.
func (g *Game) grown(start, limit int) int {
	value := start * milli
	for range g.Level() {
		value = min(value*(percent+g.preset.GrowthPercent)/percent, limit*milli)
	}
	return value
}

func (g *Game) advanceWaves() {
	number, resting, left := g.Wave()
	if resting {
		return
	}
	if left == g.rules.waveLength {
		g.emit(Event{Kind: WaveBegan, Value: number})
		g.pressure = g.rules.threatCost()
	}
	if g.pressure >= g.rules.threatCost() {
		if g.ActiveThreats() >= g.MaxThreats() {
			return
		}
		g.pressure -= g.rules.threatCost()
		g.announceThreat()
	}
	g.pressure += g.grown(g.preset.ThreatsPerMinute, maxThreatsPerMinute)
}

func (g *Game) announceThreat() {
	kinds := g.rules.kindsAt(g.Level())
	kind := kinds[g.rng.intN(len(kinds))]
	shape := ParseShape(kind.picture)
	target := g.chooseTarget()

	var best *Threat
	leastPenalty := math.MaxInt
	for range g.rules.landingTries {
		if threat, penalty := g.aim(kind, shape, target); threat != nil && penalty < leastPenalty {
			best, leastPenalty = threat, penalty
		}
	}
	if best != nil {
		g.threats = append(g.threats, best)
	}
}

// chooseTarget takes the green cell nearest to a random spot, so that a lone
// block in a corner is hunted as keenly as the heart of the colony.
func (g *Game) chooseTarget() image.Point {
	spot := g.arena.Min.Add(image.Pt(g.rng.intN(g.arena.Dx()), g.rng.intN(g.arena.Dy())))
	target, least := spot, math.MaxInt
	for p := range g.grid.Cells(colony.Green).All() {
		if d := p.Sub(spot); d.X*d.X+d.Y*d.Y < least {
			target, least = p, d.X*d.X+d.Y*d.Y
		}
	}
	return target
}

// aim tries one approach to the target. The penalty counts what would spoil it: cells
// in the way, other landings, and a wall that pushes it off its line.
func (g *Game) aim(kind kind, shape Shape, target image.Point) (threat *Threat, penalty int) {
	orientation := Orientation(g.rng.intN(Orientations))
	shape = shape.Oriented(orientation)
	heading := orientation.Turn(kind.heading)
	distance := max(0, g.rules.openingRange-g.Level()) + g.rng.intN(g.rules.rangeSpread+1)
	centre := target.Sub(heading.Mul(distance))
	corner, fits := shape.Fit(centre, g.arena.Inset(1))
	if !fits {
		return nil, 0
	}
	threat = &Threat{Name: kind.name, Cells: shape.At(corner), Box: shape.Box(corner), Heading: heading, landsAt: g.clock + g.rules.warning}

	pushed := corner.Add(shape.Size.Div(2)).Sub(centre)
	penalty = pushed.X*pushed.X + pushed.Y*pushed.Y
	surroundings := threat.Box.Inset(-g.rules.clearance)
	eachCell(surroundings, func(p image.Point) {
		if g.grid.At(p) != colony.Empty {
			penalty++
		}
	})
	for _, other := range g.Warnings() {
		if other.Box.Overlaps(surroundings) {
			penalty += len(other.Cells)
		}
	}
	return threat, penalty
}
