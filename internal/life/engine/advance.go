package engine

import (
	"context"
	"math/big"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
)

// An Advance is run in legs, between which it reports progress and may change engines.
const (
	shortestLeg = 200 * time.Microsecond
	longestLeg  = 10 * time.Millisecond
)

// A journey is one call of Advance.
type journey struct {
	from, generations, target *big.Int
	fellBack                  bool // one engine has run out of memory already
}

// Advance runs the given number of generations.
//
// When it is cancelled it returns the context's error, with the world at some generation
// on the way, and the next call carries on with what was unfinished. When it runs out of
// memory it returns a [fault.TooLarge], with the world as it was before the call.
//
// On large worlds, counts that are multiples of four are quickest.
func (e *Engine) Advance(ctx context.Context, generations *big.Int) error {
	if generations.Sign() < 0 {
		return fault.New(fault.Invalid, "Life cannot run backwards: %v generations", generations)
	}
	j := &journey{from: e.Generation(), generations: generations, target: new(big.Int).Add(e.Generation(), generations)}
	e.origin = e.leader
	e.origin.Mark()
	defer func() { e.origin = nil }()

	for e.Generation().Cmp(j.target) < 0 {
		err := e.leg(ctx, j)
		if isFull(err) {
			err = e.makeRoom(j, err)
		}
		if err != nil {
			e.contest.impatient = e.contest.impatient || ctx.Err() != nil
			return err
		}
		if e.options.Progress != nil {
			e.options.Progress(new(big.Int).Sub(e.Generation(), j.from), generations)
		}
	}
	return nil
}

func (e *Engine) leg(ctx context.Context, j *journey) error {
	if e.options.Kind != Auto {
		_, err := e.run(ctx, e.leader, j.target, longestLeg)
		return err
	}
	if e.rivalIsDue(j) {
		return e.runRival(ctx, j)
	}
	effort, err := e.run(ctx, e.leader, j.target, e.contest.legLength())
	e.contest.noteLeader(effort, e.leader)
	return err
}

// run gives a runner one leg, and the memory that no other holds. It returns the effort spent.
func (e *Engine) run(ctx context.Context, r runner, target *big.Int, length time.Duration) (time.Duration, error) {
	r.SetMaxMemory(e.budgetFor(r))
	before := r.Effort()
	err := r.Run(ctx, target, length)
	return r.Effort() - before, err
}

// makeRoom answers a leader that is out of memory. It returns nil if there is a way on,
// and otherwise undoes the journey.
func (e *Engine) makeRoom(j *journey, full error) error {
	if e.contest.rival != nil {
		e.contest.dismiss()
		return nil
	}
	if e.options.Kind == Auto && !j.fellBack {
		j.fellBack = true
		kind, world := e.Kind().other(), e.Snapshot()
		e.promote(e.origin)
		if next, err := e.start(kind, world, e.options.MaxMemory-e.Memory()); err == nil {
			e.leader = next
			return nil
		}
	}
	e.leader = e.origin
	e.leader.Rewind()
	return e.explain(full, "running this pattern so far")
}

// promote changes the leader. The origin is kept only for the sake of its mark.
func (e *Engine) promote(next runner) {
	if e.leader == e.origin {
		e.origin.Rewind()
	}
	e.leader = next
}
