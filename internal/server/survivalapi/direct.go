package survivalapi

import (
	"time"

	"github.com/vivarium/vivarium/internal/survival"
)

func generationTime(game *survival.Game) time.Duration {
	return time.Second / time.Duration(game.Speed())
}

// advance answers the timer for a run, and reports whether it played a generation.
func (s *stage) advance(run *survival.Run) bool {
	if !s.tick(generationTime(run.Game)) {
		return false
	}
	s.follow(run, run.Step())
	return true
}

func (s *stage) follow(run *survival.Run, events []survival.Event) {
	if s.queue(events, run.Setup().Width); run.Over() {
		s.stop()
	}
}

// direct carries out a player's request of a run, and returns the command that it gave, if any.
func (s *stage) direct(run *survival.Run, request Request) (survival.Command, error) {
	switch request.Type {
	case Play:
		if !run.Over() {
			s.start(generationTime(run.Game))
		}
	case Pause:
		s.stop()
	case Command:
		return s.command(run, request)
	default:
		return nil, notARequest(request)
	}
	return nil, nil
}

func (s *stage) command(run *survival.Run, request Request) (survival.Command, error) {
	command, err := survival.ParseCommand(request.Command)
	if err != nil {
		return nil, err
	}
	placement, places := command.(survival.Placement)
	if !places || request.At == nil {
		return command, run.Apply(command)
	}
	events, err := run.ApplyAt(*request.At, placement)
	s.follow(run, events)
	return command, err
}
