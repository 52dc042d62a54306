package survivalapi

import (
	"time"

	"github.com/vivarium/vivarium/internal/survival"
)

func generationTime(game *survival.Game) time.Duration {
	return time.Second / time.Duration(game.Speed())
}

// advance answers the timer for a run, and reports whether it played a generation.
func (g *gameLoop) advance(run *survival.Run) bool {
	if !g.tick(generationTime(run.Game)) {
		return false
	}
	g.follow(run, run.Step())
	return true
}

func (g *gameLoop) follow(run *survival.Run, events []survival.Event) {
	if g.queue(events, run.Setup().Width); run.Over() {
		g.stop()
	}
}

// control carries out a player's request of a run, and returns the command that it gave, if any.
func (g *gameLoop) control(run *survival.Run, request Request) (survival.Command, error) {
	switch request.Type {
	case Play:
		if !run.Over() {
			g.start(generationTime(run.Game))
		}
	case Pause:
		g.stop()
	case Command:
		return g.command(run, request)
	default:
		return nil, notARequest(request)
	}
	return nil, nil
}

func (g *gameLoop) command(run *survival.Run, request Request) (survival.Command, error) {
	command, err := survival.ParseCommand(request.Command)
	if err != nil {
		return nil, err
	}
	placement, places := command.(survival.Placement)
	if !places || request.At == nil {
		return command, run.Apply(command)
	}
	events, err := run.ApplyAt(*request.At, placement)
	g.follow(run, events)
	return command, err
}
