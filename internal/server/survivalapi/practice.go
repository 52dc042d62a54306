package survivalapi

import (
	"context"
	"crypto/rand"
	"net/http"
	"strconv"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
)

// practice is a replay that a page has taken over. It is neither saved nor scored, and leaves the player's own run alone.
type practice struct {
	gameLoop
	replay survival.Replay
	from   int // a generation
	run    *survival.Run
}

func (room *Room) practise(ctx context.Context, socket *wire.Socket[Request], r *http.Request) (err error) {
	p := &practice{gameLoop: room.newGameLoop(ctx, socket)}
	if p.from, err = strconv.Atoi(r.URL.Query().Get("from")); err != nil {
		return fault.New(fault.Invalid, "a practice run needs the generation to start from")
	}
	if _, p.replay, err = room.openReplay(r); err != nil {
		return err
	}
	p.from = min(p.from, p.replay.Generation-1) // the last has no colony
	return p.drive(ctx, p)
}

func (p *practice) picture() picture {
	if p.run == nil {
		return picture{}
	}
	return pictureOf(p.run.Game, true, "")
}

func (p *practice) step(context.Context) error {
	p.advance(p.run)
	return nil
}

func (p *practice) handle(_ context.Context, request Request) (err error) {
	if p.run != nil && request.Type != Restart {
		_, err = p.control(p.run, request)
		return err
	}
	if err = p.throttled(func() error { p.run, err = survival.ResumeAt(p.replay, p.from); return err }); err != nil {
		return wire.Final(err)
	}
	info := describeRun(rand.Text(), p.replay.Setup)
	info.Practice = true
	return p.introduce(info)
}
