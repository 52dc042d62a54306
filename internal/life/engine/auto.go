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

	// HashLife starts slowly and may end millions of times faster, so when tiles have far
	// to go it is lent a share of what they would spend.
	loanShare   = 32
	largestLoan = 100 * time.Millisecond

	// copyCost is the effort of moving a live cell from one engine to the other.
	copyCost = 15 * time.Nanosecond
	// fastestTiles is more generations a second than tiles can do while anything moves.
	fastestTiles = 20e6
)

// A contest is the state of Auto's search for the faster engine.
type contest struct {
	rival     runner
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

// rivalIsDue reports whether the next leg is the rival's, and starts one if it is time to.
func (e *Engine) rivalIsDue(j *journey) bool {
	c := &e.contest
	e.lend(j)
	if c.rival != nil {
		return c.credit > 0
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
	c.credit -= c.fee
	rival, err := e.start(e.Kind().other(), e.Snapshot(), e.options.MaxMemory-e.Memory())
	if err != nil {
		c.dismiss()
		return false
	}
	c.rival, c.trial = rival, max(c.trial, c.fee, shortestTrial)
	return true
}

func (e *Engine) lend(j *journey) {
	c := &e.contest
	if c.impatient || c.total == 0 || c.lent == largestLoan || e.Kind() == Hash {
		return
	}
	left, _ := new(big.Int).Sub(j.target, e.Generation()).Float64()
	due := time.Duration(min(left/e.leader.Speed()/loanShare, largestLoan.Seconds()) * float64(time.Second))
	if due > c.lent {
		c.credit, c.lent = c.credit+due-c.lent, due
	}
}

func (e *Engine) runRival(ctx context.Context, j *journey) error {
	c := &e.contest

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
	case !faster && c.credit <= 0 && c.rival.Effort() > c.trial:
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
