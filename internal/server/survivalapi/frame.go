package survivalapi

import (
	"bytes"
	"encoding/json"
	"image"
	"math"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/survival"
)

// encodeFrame writes a binary message: the green cells and then the red, as
// [colony.Mask.AppendBits] lays them out, and then the status as JSON.
func encodeFrame(frame *bytes.Buffer, grid *colony.Grid, status *Status) error {
	frame.Reset()
	for _, colour := range []colony.Colour{colony.Green, colony.Red} {
		frame.Write(grid.Cells(colour).AppendBits(frame.AvailableBuffer()))
	}
	return json.NewEncoder(frame).Encode(status)
}

func describeRun(id string, setup survival.Setup) *RunInfo {
	info := &RunInfo{
		ID: id, Difficulty: setup.Difficulty, Daily: setup.Daily, Unlocks: setup.Unlocks,
		Width: setup.Width, Height: setup.Height, CellStore: setup.Tuning.Cells.Store,
	}
	for pattern := range survival.Patterns {
		info.Dock = append(info.Dock, describePattern(pattern, setup.Tuning.Cooldowns[pattern.ID()]))
	}
	return info
}

func describePattern(pattern survival.Pattern, cooldown int) DockPattern {
	entry := DockPattern{ID: pattern.ID(), Name: pattern.String(), Cooldown: cooldown, Price: pattern.Price()}
	upright := pattern.Shape()
	for orientation := range survival.Orientation(survival.Orientations) {
		shape, heading := upright.Oriented(orientation), orientation.Turn(pattern.Heading())
		entry.Shapes = append(entry.Shapes, Shape{shape.Size.X, shape.Size.Y, cellNumbers(shape.Cells, shape.Size.X), [2]int{heading.X, heading.Y}})
	}
	return entry
}

func describeBoard(grid *colony.Grid, arena, next image.Rectangle) Status {
	return Status{Green: grid.Cells(colony.Green).Count(), Red: grid.Cells(colony.Red).Count(), Arena: boxOf(arena), NextArena: boxOf(next)}
}

// describeGame fills in the part of a status that the game itself knows.
func describeGame(game *survival.Game) Status {
	status := describeBoard(game.Grid(), game.Arena(), game.NextArena())
	status.Result, status.Speed, status.LevelProgress = game.Result(), game.Speed(), share(game.LevelProgress())
	status.Threats, status.MaxThreats = game.ActiveThreats(), game.MaxThreats()
	status.SpareCells, status.Resources = game.SpareCells(), game.Resources()
	if status.Over = game.Over(); status.Over {
		status.Defeat = &Defeat{game.Cause(), game.Sizes()}
	}
	wave, resting, left := game.Wave()
	if status.Wave = wave; resting {
		status.Rest = left
	}
	streak, streakLeft := game.Streak()
	status.Streak, status.StreakLeft = streak, share(streakLeft)
	for pattern := range survival.Patterns {
		status.Cooldowns[pattern] = game.Cooldown(pattern)
		if game.Locked(pattern) {
			status.Locked = append(status.Locked, pattern.ID())
		}
	}
	for _, threat := range game.Warnings() {
		status.Incoming = append(status.Incoming, describeThreat(game, threat))
	}
	return status
}

func describeThreat(game *survival.Game, threat *survival.Threat) Incoming {
	return Incoming{
		Name:    threat.Name,
		Box:     boxOf(threat.Box),
		Cells:   cellNumbers(threat.Cells, game.Setup().Width),
		Heading: [2]int{threat.Heading.X, threat.Heading.Y},
		Left:    share(game.WarningLeft(threat)),
	}
}

func describeEvent(event survival.Event, width int) Event {
	return Event{event.Kind, event.Name, cellNumbers(event.Cells, width), event.Value, event.Points}
}

func cellNumbers(cells []image.Point, width int) []int {
	numbers := make([]int, len(cells))
	for i, p := range cells {
		numbers[i] = p.Y*width + p.X
	}
	return numbers
}

// share rounds down to two places, since more would only lengthen the frame.
func share(exact float64) float64 {
	const hundredths = 100
	return math.Floor(hundredths*exact) / hundredths
}

func boxOf(r image.Rectangle) Box { return Box{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }
