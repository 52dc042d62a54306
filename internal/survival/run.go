package survival

import "slices"

// hashInterval is the number of generations between a replay's checksums.
const hashInterval = 100

// Run is a game that keeps its own record. Change the game only through the run.
type Run struct {
	*Game
	moves  []Move
	hashes []string

	// These serve [Run.ApplyAt].
	checkpoints checkpoints
	spare       *Game
}

// NewRun starts a game and its record.
func NewRun(setup Setup) (*Run, error) {
	game, err := New(setup)
	if err != nil {
		return nil, err
	}
	run := &Run{Game: game}
	run.checkpoints.keep(game)
	return run, nil
}

// Resume plays a replay to its end, checking it on the way, and returns the run as it stood.
func Resume(replay Replay) (*Run, error) { return ResumeAt(replay, replay.Generation) }

// ResumeAt returns a run as it stood at one of its generations, or at the nearer end.
func ResumeAt(replay Replay, generation int) (*Run, error) {
	playback, err := NewPlayback(replay)
	if err != nil {
		return nil, err
	}
	if err := playback.Seek(generation); err != nil {
		return nil, err
	}
	game := playback.Game()
	return &Run{Game: game, moves: slices.Clone(replay.Moves[:playback.nextMove]), hashes: slices.Clone(replay.Hashes[:game.generation/hashInterval])}, nil
}

// Apply carries out a command and records it, unless the rules refuse it.
func (r *Run) Apply(command Command) error {
	// The game is given the command as it reads back, so that it cannot differ from its replay.
	text := command.String()
	command, err := ParseCommand(text)
	if err != nil {
		return err
	}
	if err := r.Game.Apply(command); err != nil {
		return err
	}
	if _, isSpeed := command.(SetSpeed); isSpeed {
		r.forgetUnusedSpeed()
	}
	r.moves = append(r.moves, Move{r.generation, command})
	return nil
}

// forgetUnusedSpeed keeps a slider that is dragged about during a pause from growing the record.
func (r *Run) forgetUnusedSpeed() {
	if last := len(r.moves) - 1; last >= 0 && r.moves[last].Generation == r.generation {
		if _, isSpeed := r.moves[last].Command.(SetSpeed); isSpeed {
			r.moves = r.moves[:last]
		}
	}
}

// Step plays one generation.
func (r *Run) Step() []Event {
	if r.over {
		return nil
	}
	events := r.Game.Step()
	if r.generation%hashInterval == 0 {
		r.hashes = append(r.hashes, r.Hash())
	}
	r.checkpoints.keep(r.Game)
	return events
}

// Replay returns the record so far, which later play does not change.
func (r *Run) Replay() Replay {
	return Replay{
		Format:     replayFormat,
		Setup:      r.setup,
		Generation: r.generation,
		Moves:      append([]Move{}, r.moves...),
		Hashes:     append([]string{}, r.hashes...),
		FinalHash:  r.Hash(),
	}
}
