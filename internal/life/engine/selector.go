package engine

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/cost"
)

// Nothing tells which engine suits a pattern so well as trying, so now and then another
// runs a copy of the world, as a candidate. It gets a small share of the current engine's
// effort, most of the effort while it is the faster, and the world when it catches up.
// A candidate that stays slower is dropped, and the next is given twice as long.
//
// Effort is counted work and not time, so on one thread the same calls always make the same choices.
const (
	currentShare  = 20  // times the effort that a slower candidate gets
	catchUpShare  = 8   // times the current engine's effort that a faster candidate gets
	winningMargin = 1.3 // how much faster it must be

	// On a long jump, an engine that memoizes takes over once it is ahead, unless it is this many times slower.
	// Others then get this many times less effort, and must be this many times faster again.
	favour       = 4
	longJumpBits = 17

	shortestTrial = 2 * time.Millisecond
	longestTrial  = 2 * time.Second

	// An engine that memoizes must warm up before it shows its speed, so it is allowed a share of what the current
	// one looks like spending. Patterns that keep growing are mostly regular, and for them the share is larger.
	growingShare, steadyShare = 6, 32
	growingTrend              = 1.3
	// A forecast from little is a poor one, so a warm-up is at most this many times what has been spent.
	maxWarmUpRatio = 8
	// The pattern may be chaos, where the effort is wasted. So warm-ups grow no further than these, but for a share of the work done.
	maxGrowingWarmUp, maxSteadyWarmUp = 500 * time.Millisecond, 200 * time.Millisecond

	// A world that has become this many times quicker to run has changed so much that earlier trials say nothing.
	calmingDown = 16
)

// A selector is the state of Auto's search for the fastest engine.
type selector struct {
	turn         int // counts round the allowed engines, to the one that is on trial or is next
	candidate    *runner
	loading      chan *runner  // while a candidate is being made; brings nil if none could be
	best         float64       // the candidate's speed when it last improved by much
	bestAt       time.Duration // and its effort then
	speedAtStart float64       // the current engine's speed when the trial began

	history
	allowance time.Duration // the effort that candidates may yet spend
	warmUp    time.Duration // how much has been allowed for warming up
	trial     time.Duration // how long a candidate has to prove itself
	copyCost  time.Duration // of starting one, when that was last worked out
	longJump  bool          // the request has far to go
}

// sliceLength grows with the work done. An engine that memoizes needs long slices to use a second thread.
func (s *selector) sliceLength(r *runner) time.Duration {
	length := s.total / currentShare
	if r.memoizes {
		length = max(length, r.Stats().Effort/2)
	}
	return min(max(length, shortestSlice), longestSlice)
}

func (s *selector) candidateIsFaster(current *runner) bool {
	return s.candidate != nil && s.candidate.Stats().Speed > winningMargin*float64(s.favourOf(current))*current.Stats().Speed
}

// candidateIsFavoured reports whether it would keep the world, once it had it.
func (s *selector) candidateIsFavoured(current *runner) bool {
	favour := s.favourOf(s.candidate)
	return favour > 1 && float64(favour)*s.candidate.Stats().Speed > current.Stats().Speed
}

func (s *selector) favourOf(r *runner) time.Duration {
	if s.longJump && r.memoizes {
		return favour
	}
	return 1
}

// addEffort counts a slice of the current engine's, and allows candidates their share.
func (s *selector) addEffort(effort time.Duration, generations float64, current *runner) {
	s.add(effort, generations)
	if s.candidateIsFaster(current) {
		s.allowance = max(s.allowance, 0) + effort*catchUpShare
	} else {
		s.allowance += effort / currentShare / s.favourOf(current)
	}
}

// endTrial is for a candidate that has won or lost.
func (s *selector) endTrial() {
	s.candidate, s.allowance = nil, min(s.allowance, 0)
	s.trial = min(2*max(s.trial, shortestTrial), longestTrial)
	s.turn++
}

// reset is for when the world is about to change, which makes the past no guide.
func (s *selector) reset() {
	if s.loading != nil {
		<-s.loading // it is reading the world
	}
	*s = selector{turn: s.turn}
}

// hasStalled reports whether a slower candidate has had its time, and has stopped improving.
func (s *selector) hasStalled(current *runner) bool {
	const muchFaster, muchLonger = 1.5, 3
	stats := s.candidate.Stats()
	if stats.Speed > muchFaster*s.best {
		s.best, s.bestAt = stats.Speed, stats.Effort
	}
	return s.allowance <= 0 && stats.Effort > max(s.trial, muchLonger*s.bestAt) && !s.isWorthKeeping(current)
}

// isWorthKeeping reports whether a fresh copy would do no better than what the candidate remembers:
// the world is growing, or it is no calmer and so much could not be allowed again.
func (s *selector) isWorthKeeping(current *runner) bool {
	const largeShare = 4
	costly := current.Stats().Speed <= s.speedAtStart && s.candidate.Stats().Effort > s.total/largeShare
	return s.candidate.memoizes && (costly || s.trend >= growingTrend)
}

func (s *selector) hasCalmedDown(current *runner) bool {
	return s.speedAtStart > 0 && current.Stats().Speed > calmingDown*s.speedAtStart && !current.memoizes
}

// isLeftBehind reports whether the candidate is still working through chaos that a fresh copy would be spared.
func (s *selector) isLeftBehind(current *runner) bool {
	return s.candidate != nil && s.hasCalmedDown(current) && !s.candidateIsFaster(current) &&
		s.candidate.Generation().Cmp(current.Generation()) < 0
}

func (e *Engine) nextInTurn() *backend {
	s := &e.selector
	if &e.allowed[s.turn%len(e.allowed)] == e.current.backend {
		s.turn++
	}
	return &e.allowed[s.turn%len(e.allowed)]
}

// candidateIsDue reports whether the next slice is a candidate's, and starts to load one if it is time to.
func (e *Engine) candidateIsDue(req *request) bool {
	s := &e.selector
	s.longJump = new(big.Int).Sub(req.target, e.Generation()).BitLen() >= longJumpBits
	if s.isLeftBehind(e.current) {
		s.endTrial()
	}
	if s.candidate != nil || s.loading != nil {
		e.allowWarmUp(req)
		return s.allowance > 0 || s.loading != nil
	}
	if s.hasCalmedDown(e.current) {
		s.speedAtStart, s.trial, s.copyCost, s.warmUp, req.warmUp = 0, 0, 0, 0, 0
	}
	// A trial must be worth its copy, and is saved up for so that trials grow rarer.
	affordable := func() bool { return s.allowance+e.warmUpDue(req) > 2*s.copyCost+s.trial }
	if !affordable() {
		return false
	}
	next := e.nextInTurn()
	if e.current.Stats().Speed > next.maxSpeed {
		s.turn++
		return false
	}
	population, _ := e.Population().Float64()
	s.copyCost = time.Duration(min(population*float64(cost.CopyCell), float64(time.Hour)))
	if !affordable() {
		return false
	}
	e.allowWarmUp(req)
	s.allowance, s.trial, s.best = s.allowance-s.copyCost, max(s.trial, s.copyCost, shortestTrial), 0
	s.speedAtStart = e.current.Stats().Speed
	s.loading = make(chan *runner, 1)
	go e.loadCandidate(s.loading, next, e.options.MaxMemory-e.Memory())
	return true
}

// loadCandidate has a goroutine to itself so that a call that is cancelled need not wait for it.
// The world stands still until it is done.
func (e *Engine) loadCandidate(to chan<- *runner, b *backend, maxMemory int64) {
	defer close(to)
	if candidate, err := e.start(b, e.Snapshot(), maxMemory); err == nil {
		to <- candidate
	}
}

func (s *selector) awaitCandidate(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case s.candidate = <-s.loading:
	}
	if s.loading = nil; s.candidate == nil {
		s.endTrial()
	}
	return nil
}

// warmUpDue is how much more effort the next engine may have, as things stand, before it has earned any.
func (e *Engine) warmUpDue(req *request) time.Duration {
	s := &e.selector
	if !s.isGuide(s.copyCost) || e.current.memoizes || !e.nextInTurn().memoizes {
		return 0
	}
	left, _ := new(big.Int).Sub(req.target, e.Generation()).Float64()
	ahead := s.forecast(left)
	due := min(ahead/steadyShare, max(maxSteadyWarmUp, 2*s.copyCost+s.trial))
	if s.trend >= growingTrend {
		due = max(due, min(ahead/growingShare, maxWarmUpRatio*s.total, maxGrowingWarmUp+s.total/currentShare))
	}
	return max(due-max(s.warmUp, req.warmUp), 0)
}

func (e *Engine) allowWarmUp(req *request) {
	s, due := &e.selector, e.warmUpDue(req)
	s.allowance += due
	s.warmUp = max(s.warmUp, req.warmUp) + due
	req.warmUp = s.warmUp
}

func (e *Engine) runCandidate(ctx context.Context, req *request) error {
	s := &e.selector
	if s.loading != nil {
		return s.awaitCandidate(ctx)
	}
	// A candidate that is behind must not look fast by taking longer steps than callers ask for.
	target := new(big.Int).Add(s.candidate.Generation(), req.generations)
	if target.Cmp(req.target) > 0 {
		target = req.target
	}
	effort, err := e.run(ctx, s.candidate, target, min(s.sliceLength(s.candidate), max(s.allowance, shortestSlice)))
	s.allowance -= effort
	faster, reached := s.candidateIsFaster(e.current), s.candidate.Generation()
	switch {
	case errors.Is(err, life.ErrFull):
		s.endTrial()
		return nil
	case faster && reached.Cmp(e.Generation()) >= 0 || reached.Cmp(req.target) == 0:
		e.switchTo(s.candidate)
		s.endTrial()
	case s.allowance <= 0 && reached.Cmp(e.Generation()) > 0 && s.candidateIsFavoured(e.current):
		e.switchTo(s.candidate)
		s.endTrial()
	case s.hasStalled(e.current) && !faster:
		s.endTrial()
	}
	return err
}
