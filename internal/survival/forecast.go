package survival

import (
	"image"
	"slices"

	"github.com/vivarium/vivarium/internal/colony"
)

// horizon is how many generations a run's forecast looks ahead.
const horizon = 8

// Outlook is all that a player can know of the future: the board, and what has been announced.
type Outlook struct {
	Grid    *colony.Grid
	Horizon int // in generations

	landings  []landing
	nextArena image.Rectangle
	wallsIn   int // generations, or 0 if they stay
}

type landing struct {
	threat *Threat
	in     int // generations
}

// Outlook is valid until the game changes.
func (g *Game) Outlook() Outlook {
	o := Outlook{Grid: g.grid, Horizon: horizon, nextArena: g.NextArena()}
	if o.nextArena != g.arena {
		o.wallsIn = g.generationsUntil(playTime(g.Level()+1) * g.rules.level)
	}
	for _, threat := range g.Warnings() {
		o.landings = append(o.landings, landing{threat, g.generationsUntil(threat.landsAt)})
	}
	return o
}

// applyAnnounced does to a board what is announced for some generations from now.
func (o Outlook) applyAnnounced(grid *colony.Grid, ahead int) {
	for _, l := range o.landings {
		if l.in == ahead {
			l.threat.LandOn(grid)
		}
	}
	if o.wallsIn == ahead {
		confine(grid, o.nextArena)
	}
}

// Fight is two groups that will touch, as they will be then.
type Fight struct {
	Green, Red []image.Point
}

// FightOf describes one of a grid's latest conversions.
func FightOf(grid *colony.Grid, conversion colony.Conversion) Fight {
	victor, loser := grid.Victor(conversion), slices.Clone(conversion.Cells)
	if conversion.To == colony.Green {
		return Fight{victor, loser}
	}
	return Fight{loser, victor}
}

// Stake is how many cells change sides.
func (f Fight) Stake() int { return min(len(f.Green), len(f.Red)) }

// Forecast is how the board would differ at the horizon for a placement, against making none.
type Forecast struct {
	Won  []image.Point // green only with it
	Lost []image.Point // green only without it
	// Gain is the green cells that it adds, plus the red ones that it takes away.
	Gain int
	// Fight is the greatest that it brings about or changes, if there is one.
	Fight Fight
	// Danger is the greatest that green would lose, whatever brings it about.
	Danger Fight
}

// Forecaster looks ahead on boards of its own, which it keeps from one call to the next. Its zero value is ready.
type Forecaster struct {
	with, without *colony.Grid
	changed       *colony.Mask
}

func (f *Forecaster) begin(grid *colony.Grid) {
	if f.with == nil || f.with.Bounds() != grid.Bounds() {
		f.with, f.without, f.changed = grid.Clone(), grid.Clone(), grid.Cells(colony.Green).Clone()
	}
	f.with.CopyFrom(grid)
	f.without.CopyFrom(grid)
}

// Danger returns the greatest fight that green will lose within the horizon, if nothing is done.
func (f *Forecaster) Danger(o Outlook) (worst Fight) {
	if o.Grid.Cells(colony.Red).Count() == 0 && len(o.landings) == 0 {
		return worst
	}
	f.begin(o.Grid)
	for ahead := 1; ahead <= o.Horizon; ahead++ {
		for _, conversion := range f.without.Step() {
			worst = worse(worst, f.without, conversion)
		}
		o.applyAnnounced(f.without, ahead)
	}
	return worst
}

func worse(loss Fight, grid *colony.Grid, conversion colony.Conversion) Fight {
	if conversion.To == colony.Red && len(conversion.Cells) > loss.Stake() {
		return FightOf(grid, conversion)
	}
	return loss
}

// Forecast tries a placement, or says why it cannot go on the board.
func (f *Forecaster) Forecast(o Outlook, placement Placement) (forecast Forecast, err error) {
	f.begin(o.Grid)
	if _, err := placement.PlaceOn(f.with); err != nil {
		return forecast, err
	}
	for ahead := 1; ahead <= o.Horizon; ahead++ {
		f.with.Breed()
		f.without.Breed()
		f.markChanges()
		f.without.Fight()
		for _, conversion := range f.with.Fight() {
			forecast.Danger = worse(forecast.Danger, f.with, conversion)
			if len(conversion.Cells) <= forecast.Fight.Stake() {
				continue
			}
			if fight := FightOf(f.with, conversion); slices.ContainsFunc(fight.Green, f.changed.Has) || slices.ContainsFunc(fight.Red, f.changed.Has) {
				forecast.Fight = fight
			}
		}
		o.applyAnnounced(f.with, ahead)
		o.applyAnnounced(f.without, ahead)
	}
	forecast.Won, forecast.Lost = f.greenOnlyIn(f.with, f.without), f.greenOnlyIn(f.without, f.with)
	forecast.Gain = lead(f.with) - lead(f.without)
	return forecast, nil
}

func (f *Forecaster) markChanges() {
	f.changed.Fill(image.Rectangle{})
	for _, colour := range []colony.Colour{colony.Green, colony.Red} {
		f.changed.AddDifference(f.with.Cells(colour), f.without.Cells(colour))
	}
}

func (f *Forecaster) greenOnlyIn(grid, other *colony.Grid) []image.Point {
	f.changed.CopyFrom(grid.Cells(colony.Green))
	f.changed.Subtract(other.Cells(colony.Green))
	return slices.Collect(f.changed.All())
}

func lead(grid *colony.Grid) int {
	return grid.Cells(colony.Green).Count() - grid.Cells(colony.Red).Count()
}
