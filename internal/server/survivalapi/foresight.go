package survivalapi

import (
	"time"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/server/metrics"
	"github.com/vivarium/vivarium/internal/survival"
)

// A loss is worth a warning if it is of this many cells, or of this part of the colony.
const alarmingLoss, alarmingPart = 12, 4

var nothingToSee Sight

// foresight makes one page's forecasts, as often as the room can afford.
type foresight struct {
	overload   *overload
	forecaster survival.Forecaster
	aim        survival.Placement // nil while the page shows no ghost
	owed       bool               // the page lacks the forecast of its aim on the board that it shows
	last       time.Time
	retry      *time.Timer
}

func (f *foresight) aimAt(text string) {
	command, _ := survival.ParseCommand(text) // whatever is no placement is no aim
	f.aim, _ = command.(survival.Placement)
	f.owed = true
}

// look returns what to show over a board. It returns nil if that must wait, for a later frame or for the retry timer.
func (f *foresight) look(outlook func() survival.Outlook, withFrame, playing bool) *Sight {
	gap := f.overload.gap()
	overloaded, wait := gap > usualGap, gap-time.Since(f.last)
	switch f.owed = false; {
	case overloaded && f.aim == nil:
		return &nothingToSee
	case overloaded && playing && (wait > 0 || !withFrame):
		f.owed = true
		return nil
	case wait > 0 && (overloaded || !withFrame):
		f.owed = true
		f.retry.Reset(wait)
		return nil
	}
	f.last = time.Now()
	return f.sight(outlook())
}

func (f *foresight) sight(outlook survival.Outlook) *Sight {
	if f.aim == nil {
		return &Sight{Fight: describeDanger(f.forecaster.Danger(outlook), outlook.Grid)}
	}
	metrics.Forecast()
	forecast, _ := f.forecaster.Forecast(outlook, f.aim) // what cannot be placed changes nothing
	width := outlook.Grid.Bounds().Dx()
	sight := &Sight{f.aim.String(), cellNumbers(forecast.Won, width), cellNumbers(forecast.Lost, width), forecast.Gain, describeFight(forecast.Fight, width)}
	if sight.Fight == nil {
		sight.Fight = describeDanger(forecast.Danger, outlook.Grid)
	}
	return sight
}

func describeDanger(fight survival.Fight, grid *colony.Grid) *Fight {
	if fight.Stake() < min(alarmingLoss, grid.Cells(colony.Green).Count()/alarmingPart) {
		return nil
	}
	return describeFight(fight, grid.Bounds().Dx())
}

func describeFight(fight survival.Fight, width int) *Fight {
	if fight.Stake() == 0 {
		return nil
	}
	return &Fight{cellNumbers(fight.Green, width), cellNumbers(fight.Red, width)}
}
