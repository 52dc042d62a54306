package server

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// tally limits how many things each key has open at once.
type tally[K comparable] struct {
	limit int // zero is none
	mu    sync.Mutex
	open  map[K]int
}

func newTally[K comparable](limit int) *tally[K] {
	return &tally[K]{limit: limit, open: map[K]int{}}
}

// enter reports whether there was room. If so, the caller must leave.
func (t *tally[K]) enter(key K) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.limit > 0 && t.open[key] >= t.limit {
		return false
	}
	t.open[key]++
	return true
}

func (t *tally[K]) leave(key K) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.open[key]--
	if t.open[key] == 0 {
		delete(t.open, key)
	}
}

// allowance limits how often each key does something.
type allowance[K comparable] struct {
	rate    rate.Limit // zero is no limit
	burst   int
	mu      sync.Mutex
	buckets map[K]*rate.Limiter
}

// newAllowance allows count in each period, and lets the share of savedUp be spent at once.
func newAllowance[K comparable](count int, period, savedUp time.Duration) *allowance[K] {
	return &allowance[K]{
		rate:    rate.Limit(float64(count) / period.Seconds()),
		burst:   count * int(savedUp/period),
		buckets: map[K]*rate.Limiter{},
	}
}

// has reports whether key could spend, without doing so.
func (a *allowance[K]) has(key K) bool {
	return a.rate == 0 || a.bucket(key).Tokens() >= 1
}

func (a *allowance[K]) spend(key K) bool {
	return a.rate == 0 || a.bucket(key).Allow()
}

// owe spends even what key does not have, so that things done at once are all paid for.
func (a *allowance[K]) owe(key K) {
	if a.rate > 0 {
		a.bucket(key).Reserve()
	}
}

func (a *allowance[K]) bucket(key K) *rate.Limiter {
	a.mu.Lock()
	defer a.mu.Unlock()
	bucket := a.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(a.rate, a.burst)
		a.buckets[key] = bucket
	}
	return bucket
}

// forgetUnspent drops the buckets that are as good as new.
func (a *allowance[K]) forgetUnspent() {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.buckets, func(_ K, bucket *rate.Limiter) bool { return bucket.Tokens() >= float64(a.burst) })
}
