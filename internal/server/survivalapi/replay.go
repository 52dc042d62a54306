package survivalapi

import (
	"context"
	"fmt"
	"net/http"
	"strconv"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/scores"
	"github.com/vivarium/vivarium/internal/survival"
)

const (
	maxReplaySpeed = 8
	// ownRun stands for a score's id, to mean the run that the player has just lost. It may have no score.
	ownRun = "mine"
)

func (room *Room) replayOf(r *http.Request) (scores.Score, []byte, error) {
	if r.PathValue("score") == ownRun {
		return room.lostRun(r.Context())
	}
	id, err := strconv.ParseInt(r.PathValue("score"), 10, 64)
	if err != nil {
		return scores.Score{}, nil, fault.New(fault.NotFound, "there is no such replay")
	}
	score, err := room.store.Scores.ByID(r.Context(), id)
	if err != nil {
		return scores.Score{}, nil, err
	}
	file, err := room.store.Scores.Replay(r.Context(), id)
	return score, file, err
}

func (room *Room) downloadReplay(w http.ResponseWriter, r *http.Request) error {
	score, file, err := room.replayOf(r)
	if err != nil {
		return err
	}
	wire.Attach(w, fmt.Sprintf("survival-%d.json", score.ID), "application/json")
	_, _ = w.Write(file) // if the client has left, there is nobody to tell
	return nil
}

// lostRun refuses a run that is still going, since its replay would give away the waves to come.
func (room *Room) lostRun(ctx context.Context) (scores.Score, []byte, error) {
	document, err := room.store.Documents.Load(ctx, wire.Player(ctx), DocumentName)
	if err != nil {
		return scores.Score{}, nil, err
	}
	_, run, err := openSavedRun(document.Data)
	if err != nil || !run.Over() {
		return scores.Score{}, nil, fault.New(fault.NotFound, "your last run is kept only from its end until you begin another")
	}
	score := scoreOf(run)
	score.Username = "Your last run"
	return score, run.Replay().Encode(), nil
}

func (room *Room) openReplay(r *http.Request) (scores.Score, survival.Replay, error) {
	score, file, err := room.replayOf(r)
	if err != nil {
		return score, survival.Replay{}, err
	}
	replay, err := survival.DecodeReplay(file)
	return score, replay, err
}

// viewer is one page watching one replay.
type viewer struct {
	gameLoop
	playback *survival.Playback
	speed    int // generations for each frame
}

func (room *Room) watch(ctx context.Context, socket *wire.Socket[Request], r *http.Request) error {
	v := &viewer{gameLoop: room.newGameLoop(ctx, socket), speed: 1}
	score, replay, err := room.openReplay(r)
	if err != nil {
		return err
	}
	if v.playback, err = survival.NewPlayback(replay); err != nil {
		return err
	}
	info := describeRun(fmt.Sprint("replay-", score.ID), replay.Setup)
	score.Username = shownName(score.Username)
	info.Replay, info.Length = &score, replay.Generation
	if err := v.introduce(info); err != nil {
		return err
	}
	return v.drive(ctx, v)
}

func (v *viewer) picture() picture { return pictureOf(v.playback.Game(), true, "") }

func (v *viewer) step(context.Context) error {
	game := v.playback.Game()
	if !v.tick(generationTime(game)) {
		return nil
	}
	for range v.speed {
		events, err := v.playback.Step()
		if err != nil {
			return err
		}
		v.queue(events, game.Setup().Width)
	}
	if v.playback.Done() {
		v.stop()
	}
	return nil
}

func (v *viewer) handle(_ context.Context, request Request) error {
	switch request.Type {
	case Play:
		v.start(generationTime(v.playback.Game()))
		if v.playback.Done() {
			return v.seek(0)
		}
	case Pause:
		v.stop()
	case Speed:
		v.speed = min(max(request.Value, 1), maxReplaySpeed)
	case Seek:
		return v.seek(request.Value)
	default:
		return fault.New(fault.Invalid, "a replay can only be watched")
	}
	return nil
}

func (v *viewer) seek(generation int) error {
	if err := v.throttled(func() error { return v.playback.Seek(generation) }); err != nil {
		return wire.Final(err)
	}
	v.events = nil
	if v.playing { // the wait was ours, and no late tick
		v.stop()
		v.start(generationTime(v.playback.Game()))
	}
	return nil
}
