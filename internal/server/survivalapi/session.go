package survivalapi

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/metrics"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
)

// saveInterval is the most play that a crash can take back. A pause saves at once.
const saveInterval = 3 * time.Second

// session is one page playing one player's runs.
type session struct {
	stage
	room   *Room
	keeper *keeper
	name   string

	run    *survival.Run
	runID  string
	begun  bool // a run that has not begun is not saved, so it can still be reshaped
	scored bool

	changed  bool // since the last snapshot
	savedAt  time.Time
	unsaved  bool // storage is down
	wake     chan struct{}
	saves    chan error
	outcomes chan Outcome
	// helpers are the goroutines that talk to storage.
	helpers sync.WaitGroup
}

func (room *Room) play(ctx context.Context, socket *wire.Socket[Request], _ *http.Request) error {
	var join Request
	select {
	case join = <-socket.Incoming:
	case <-ctx.Done():
		return nil
	}
	if join.Type != Join {
		return fault.New(fault.Invalid, "the first message must be %q", Join)
	}

	ctx, keeper, leave := room.seats.take(ctx, wire.Player(ctx))
	defer leave()
	s := &session{
		stage: newStage(socket), room: room, keeper: keeper,
		wake: make(chan struct{}, 1), saves: make(chan error), outcomes: make(chan Outcome),
	}
	err := s.serve(ctx, join)
	if errors.Is(err, errMoved) || errors.Is(context.Cause(ctx), errMoved) {
		return fault.New(fault.Conflict, "%w", errMoved)
	}
	return err
}

func (s *session) serve(ctx context.Context, join Request) error {
	ctx, cancel := context.WithCancel(ctx)
	defer s.helpers.Wait()
	defer cancel()

	s.accept(join)
	if err := s.resumeOrRestart(ctx, join.Choice); err != nil {
		return err
	}
	down := s.unsaved
	s.helpers.Go(func() { s.keepSaving(ctx, down) })
	err := s.loop(ctx)

	// Not deferred: a run whose rules panicked must not be saved in that state.
	s.snapshot()
	_ = s.keeper.flush(ctx, true) // if storage is down, the seat keeps the run
	return err
}

func (s *session) loop(ctx context.Context) (err error) {
	for err == nil {
		if s.changed && (!s.playing || time.Since(s.savedAt) >= saveInterval) {
			s.snapshot()
		}
		if err = s.show(s.run.Game, s.begun, s.unsaved); err != nil {
			break
		}
		select {
		case <-s.timer.C:
			s.step(ctx)
		case request := <-s.socket.Incoming:
			err = s.handle(request)
		case result := <-s.saves:
			err = s.noteSave(ctx, result)
		case outcome := <-s.outcomes:
			err = s.noteOutcome(outcome)
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

func (s *session) step(ctx context.Context) {
	if !s.tick(generationTime(s.run.Game)) {
		return
	}
	s.queue(s.run.Step(), s.run.Setup().Width)
	s.touch()
	if s.run.Over() {
		s.stop()
		metrics.RunFinished(string(s.run.Setup().Difficulty))
		s.score(ctx)
	}
}

// touch notes that the run has changed in a way worth keeping.
func (s *session) touch() {
	if !s.begun {
		metrics.RunStarted(string(s.run.Setup().Difficulty))
	}
	s.begun, s.changed = true, true
}

func (s *session) handle(request Request) error {
	if !s.accept(request) {
		return nil
	}
	var err error
	switch request.Type {
	case Play:
		if !s.run.Over() {
			s.start(generationTime(s.run.Game))
		}
	case Pause:
		s.stop()
	case Command:
		err = s.command(request.Command)
	case Restart:
		err = s.restart(request.Choice)
	default:
		err = fault.New(fault.Invalid, "%.20q is not a request", request.Type)
	}
	if fault.Is(err, fault.Invalid) {
		return s.refuse(request, err)
	}
	return err
}

func (s *session) command(text string) error {
	command, err := survival.ParseCommand(text)
	if err != nil {
		return err
	}
	if err := s.run.Apply(command); err != nil {
		return err
	}
	if _, isSpeed := command.(survival.SetSpeed); s.begun || !isSpeed {
		s.touch()
	}
	return nil
}
