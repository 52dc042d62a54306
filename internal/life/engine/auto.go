package engine

import (
	"context"
	"math/big"
	"time"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/tiles"
)

// Nothing tells which engine suits a pattern so well as trying, so now and then the
// other one runs a copy of the world, as a rival to the leader. It earns a small share
// of the leader's effort, most of the effort while it is the faster, and the lead when it
// catches up. A rival that stays slower is dismissed, and the next is given twice as long.
//
// Effort is counted work and not time, so the same calls always make the same choices.
const (
	leaderShare   = 12  // times the effort that a slower rival gets
	catchUpShare  = 8   // times the leader's effort that a faster rival gets
	winningMargin = 1.3 // how much faster it must be

	shortestTrial = 2 * time.Millisecond
	longestTrial  = 2 * time.Second

	// HashLife starts slowly and may end millions of times faster, so it is lent a share of
	// what tiles look like spending: a large share of a little, and a small share of more.
	firstLoanShare, firstLoan = 3, 8 * time.Millisecond
	laterLoanShare, laterLoan = 24, 200 * time.Millisecond

	// copyCost is the effort of moving a live cell from one engine to the other.
	copyCost = 15 * time.Nanosecond
	// fastestTiles is more generations a second than tiles can do while anything moves.
	fastestTiles = 20e6
)

// A contest is the state of Auto's search for the faster engine.
type contest struct {
	rival    runner
	arriving chan runner   // while a rival is being made; brings nil if none could be
	best     float64       // the rival's speed when it last improved by much
	bestAt   time.Duration // and its effort then

	total     time.Duration // all the leaders' effort
	credit    time.Duration // what rivals have earned and not spent
	lent      time.Duration
	trial     time.Duration // how long a rival has to prove itself
	fee       time.Duration // the cost of starting one, when that was last worked out
	impatient bool          // calls get cancelled, so their counts say nothing of how far is to go
}

// firstChoice is tiles, unless the pattern is large and mostly copies of a few parts.
func firstChoice(cells life.Cells) Kind {
	const manyTiles, manyCopies = 1000, 4
	if estimate := tiles.Survey(cells); estimate.Tiles > max(manyTiles, manyCopies*estimate.Distinct) {
		return Hash
	}
	return Tiles
}

func (c *contest) legLength() time.Duration {
	return min(max(c.total/leaderShare, shortestLeg), longestLeg)
}

func (c *contest) rivalIsFaster(leader runner) bool {
	return c.rival != nil && c.rival.Speed() > winningMargin*leader.Speed()
}

func (c *contest) noteLeader(effort time.Duration, leader runner) {
	c.total += effort
	if c.rivalIsFaster(leader) {
		c.credit = max(c.credit, 0) + effort*catchUpShare
	} else {
		c.credit += effort / leaderShare
	}
}

// dismiss ends a trial, whether the rival has won or lost.
func (c *contest) dismiss() {
	c.rival, c.credit = nil, min(c.credit, 0)
	c.trial = min(2*max(c.trial, shortestTrial), longestTrial)
}

// restart is for when the world is about to change, which makes the past no guide.
func (c *contest) restart() {
	if c.arriving != nil {
		<-c.arriving // it is reading the leader
	}
	*c = contest{impatient: c.impatient}
}

// hasStalled reports whether a slower rival has had its time, and has stopped improving.
func (c *contest) hasStalled() bool {
	const muchFaster, muchLonger = 1.5, 3
	speed, effort := c.rival.Speed(), c.rival.Effort()
	if speed > muchFaster*c.best {
		c.best, c.bestAt = speed, effort
	}
	return c.credit <= 0 && effort > max(c.trial, muchLonger*c.bestAt)
}

// rivalIsDue reports whether the next leg is the rival's, and sends for one if it is time to.
func (e *Engine) rivalIsDue(j *journey) bool {
	c := &e.contest
	e.lend(j)
	if c.rival != nil || c.arriving != nil {
		return c.credit > 0 || c.arriving != nil
	}
	// A trial must be worth its fee, and is saved up for so that trials grow rarer.
	price := func() time.Duration { return 2*c.fee + c.trial }
	if c.credit <= price() || e.Kind() == Hash && e.leader.Speed() > fastestTiles {
		return false
	}
	population, _ := e.Population().Float64()
	c.fee = time.Duration(min(population*float64(copyCost), float64(time.Hour)))
	if c.credit <= price() {
		return false
	}
	c.credit, c.trial, c.best = c.credit-c.fee, max(c.trial, c.fee, shortestTrial), 0
	c.arriving = make(chan runner, 1)
	go e.copyLeader(c.arriving, e.Kind().other(), e.options.MaxMemory-e.Memory())
	return true
}

// copyLeader has a goroutine to itself so that a call that is cancelled need not wait for it.
// The leader stands still until it is done.
func (e *Engine) copyLeader(to chan<- runner, kind Kind, maxMemory int64) {
	defer close(to)
	if rival, err := e.start(kind, e.Snapshot(), maxMemory); err == nil {
		to <- rival
	}
}

func (c *contest) awaitRival(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case c.rival = <-c.arriving:
	}
	if c.arriving = nil; c.rival == nil {
		c.dismiss()
	}
	return nil
}

func (e *Engine) lend(j *journey) {
	c := &e.contest
	if c.impatient || c.total == 0 || e.Kind() == Hash {
		return
	}
	left, _ := new(big.Int).Sub(j.target, e.Generation()).Float64()
	ahead := time.Duration(min(left/e.leader.Speed(), time.Hour.Seconds()) * float64(time.Second))
	due := min(ahead/firstLoanShare, firstLoan) + min(ahead/laterLoanShare, laterLoan)
	if due > c.lent {
		c.credit, c.lent = c.credit+due-c.lent, due
	}
}

func (e *Engine) runRival(ctx context.Context, j *journey) error {
	c := &e.contest
	if c.arriving != nil {
		return c.awaitRival(ctx)
	}
	// A rival that is behind must not look fast by taking longer steps than callers ask for.
	target := new(big.Int).Add(c.rival.Generation(), j.generations)
	if target.Cmp(j.target) > 0 {
		target = j.target
	}
	effort, err := e.run(ctx, c.rival, target, c.legLength())
	c.credit -= effort
	faster := c.rivalIsFaster(e.leader)
	switch {
	case isFull(err):
		c.dismiss()
		return nil
	case faster && c.rival.Generation().Cmp(e.Generation()) >= 0 || c.rival.Generation().Cmp(j.target) == 0:
		e.promote(c.rival)
		c.dismiss()
	case c.hasStalled() && !faster:
		c.dismiss()
	}
	return err
}

// budgetFor is the memory that a runner may use. HashLife fills whatever it is given, so
// under Auto it is kept from a part, where tiles can be tried.
func (e *Engine) budgetFor(r runner) int64 {
	budget := e.options.MaxMemory - e.Memory() + r.Memory()
	if e.options.Kind == Auto && e.Kind() == Hash && r == e.leader {
		return min(budget, e.options.MaxMemory-e.options.MaxMemory/8)
	}
	return budget
}
