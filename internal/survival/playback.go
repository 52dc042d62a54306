package survival

// Playback plays a replay again, and stops with an error where it departs from the record.
type Playback struct {
	replay   Replay
	game     *Game
	nextMove int
}

// NewPlayback returns a playback at generation 0.
func NewPlayback(replay Replay) (*Playback, error) {
	if replay.Generation < 0 || len(replay.Hashes) != replay.Generation/hashInterval {
		return nil, refuse("the replay is damaged: it has %d checksums for %d generations", len(replay.Hashes), replay.Generation)
	}
	p := &Playback{replay: replay}
	if err := p.rewind(); err != nil {
		return nil, err
	}
	return p, nil
}

// Game is the state so far, to be read and not changed. Seeking backwards replaces it.
func (p *Playback) Game() *Game { return p.game }

// Length is the generation at which the replay ends.
func (p *Playback) Length() int { return p.replay.Generation }

// Done reports whether the replay has reached its end.
func (p *Playback) Done() bool { return p.game.generation >= p.Length() }

// Step plays one generation, and the commands that followed it.
func (p *Playback) Step() ([]Event, error) {
	if p.Done() {
		return nil, nil
	}
	if p.game.over {
		return nil, p.drifted()
	}
	events := p.game.Step()
	generation := p.game.generation
	if generation%hashInterval == 0 && p.game.Hash() != p.replay.Hashes[generation/hashInterval-1] {
		return nil, p.drifted()
	}
	return events, p.applyMoves()
}

// Seek moves to a generation, or to the nearer end of the replay.
func (p *Playback) Seek(generation int) error {
	if generation < p.game.generation {
		if err := p.rewind(); err != nil {
			return err
		}
	}
	for p.game.generation < generation && !p.Done() {
		if _, err := p.Step(); err != nil {
			return err
		}
	}
	return nil
}

func (p *Playback) rewind() (err error) {
	if p.game, err = New(p.replay.Setup); err != nil {
		return err
	}
	p.nextMove = 0
	return p.applyMoves()
}

func (p *Playback) applyMoves() error {
	moves := p.replay.Moves
	for ; p.nextMove < len(moves) && moves[p.nextMove].Generation == p.game.generation; p.nextMove++ {
		command := moves[p.nextMove].Command
		if command == nil {
			return refuse("the replay is damaged: command %d is empty", p.nextMove+1)
		}
		if err := p.game.Apply(command); err != nil {
			return refuse("the replay breaks the rules at generation %d with %q: %w", p.game.generation, command, err)
		}
	}
	switch {
	case !p.Done():
		return nil
	case p.nextMove < len(moves):
		return refuse("the replay is damaged: command %d is out of order, or after the end", p.nextMove+1)
	case p.game.Hash() != p.replay.FinalHash:
		return p.drifted()
	}
	return nil
}

func (p *Playback) drifted() error {
	return refuse("the replay does not match its checksum by generation %d: it was edited or damaged", p.game.generation)
}
