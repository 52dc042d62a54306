package server

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// rateLimit limits how often each key does something.
type rateLimit[K comparable] struct {
	rate    rate.Limit // zero is no limit
	burst   int
	mu      sync.Mutex
	buckets map[K]*rate.Limiter
}

// newRateLimit allows count in each period, and lets the share of savedUp be spent at once.
func newRateLimit[K comparable](count int, period, savedUp time.Duration) *rateLimit[K] {
	return &rateLimit[K]{
		rate:    rate.Limit(float64(count) / period.Seconds()),
		burst:   count * int(savedUp/period),
		buckets: map[K]*rate.Limiter{},
	}
}

// has reports whether key could spend, without doing so.
func (l *rateLimit[K]) has(key K) bool {
	return l.rate == 0 || l.bucket(key).Tokens() >= 1
}

func (l *rateLimit[K]) spend(key K) bool {
	return l.rate == 0 || l.bucket(key).Allow()
}

// owe spends even what key does not have, so that things done at once are all paid for.
func (l *rateLimit[K]) owe(key K) {
	if l.rate > 0 {
		l.bucket(key).Reserve()
	}
}

func (l *rateLimit[K]) bucket(key K) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(l.rate, l.burst)
		l.buckets[key] = bucket
	}
	return bucket
}

// forgetUnspent drops the buckets that are as good as new.
func (l *rateLimit[K]) forgetUnspent() {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.buckets, func(_ K, bucket *rate.Limiter) bool { return bucket.Tokens() >= float64(l.burst) })
}
