package server

import "sync"

// openLimit limits how many things each key has open at once.
type openLimit[K comparable] struct {
	limit int // zero is none
	mu    sync.Mutex
	open  map[K]int
}

func newOpenLimit[K comparable](limit int) *openLimit[K] {
	return &openLimit[K]{limit: limit, open: map[K]int{}}
}

// enter reports whether there was room. If so, the caller must leave.
func (l *openLimit[K]) enter(key K) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.limit > 0 && l.open[key] >= l.limit {
		return false
	}
	l.open[key]++
	return true
}

func (l *openLimit[K]) leave(key K) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[key]--
	if l.open[key] == 0 {
		delete(l.open, key)
	}
}
