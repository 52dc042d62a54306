package survivalapi

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/metrics"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
)

// saveInterval is the most play that a crash can take back. A pause saves at once.
const saveInterval = 3 * time.Second

// session is one page playing one player's runs.
type session struct {
	gameLoop
	room   *Room
	saver  *live.Saver
	player string
	choice Choice // the latest

	run    *survival.Run
	runID  string
	begun  bool // a run that has not begun is not saved, so it can still be reshaped
	scored bool

	changed  bool // since the last snapshot
	savedAt  time.Time
	unsaved  string // why the run is not being saved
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

	return room.seats.Occupy(ctx, func(ctx context.Context, saver *live.Saver) error {
		s := &session{gameLoop: room.newGameLoop(ctx, socket), room: room, saver: saver, player: wire.Player(ctx), outcomes: make(chan Outcome)}
		return s.serve(ctx, join)
	})
}

func (s *session) serve(ctx context.Context, join Request) error {
	ctx, cancel := context.WithCancel(ctx)
	defer s.helpers.Wait()
	defer cancel()

	s.accept(join)
	if err := s.begin(ctx, join.Choice); err != nil {
		return err
	}
	err := s.loop(ctx)
	s.snapshot() // not deferred: a run whose rules panicked must not be saved in that state
	return err
}

func (s *session) loop(ctx context.Context) (err error) {
	for err == nil {
		if s.changed && (!s.playing || time.Since(s.savedAt) >= saveInterval-live.SaveBeat) {
			s.snapshot()
		}
		if err = s.show(pictureOf(s.run.Game, s.begun, s.unsaved)); err != nil {
			break
		}
		select {
		case <-s.timer.C:
			if s.advance(s.run) {
				s.touch(ctx)
			}
		case request := <-s.socket.Incoming:
			err = s.answer(ctx, request, s.handle)
		case <-s.foresight.retry.C:
		case <-s.saver.Changed():
			err = s.noteStorage(ctx)
		case outcome := <-s.outcomes:
			err = s.noteOutcome(outcome)
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

// touch notes that the run has changed in a way worth keeping, and scores it if that was its end.
func (s *session) touch(ctx context.Context) {
	difficulty := string(s.run.Setup().Difficulty)
	if !s.begun {
		metrics.RunStarted(difficulty)
	}
	if s.begun, s.changed = true, true; s.run.Over() {
		metrics.RunFinished(difficulty)
		s.score(ctx)
	}
}

func (s *session) handle(ctx context.Context, request Request) error {
	if request.Type == Restart {
		return s.startAgain(ctx, request.Choice)
	}
	command, err := s.control(s.run, request)
	if _, isSpeed := command.(survival.SetSpeed); err == nil && command != nil && (s.begun || !isSpeed) {
		s.touch(ctx)
	}
	return err
}
