package survivalapi

import (
	"sync/atomic"
	"time"
)

const (
	// One tick that is this late, anywhere in the room, thins out everyone's forecasts for a while.
	overloadLateness = 5 * time.Millisecond
	overloadLasts    = time.Second

	// The least time between one page's forecasts. Under overload it grows with the
	// crowd, so that a class on a busy laptop, which cannot be the cause, loses nothing.
	usualGap, gapPerPage = 20 * time.Millisecond, 500 * time.Microsecond
)

// overload says whether the room's ticks are running late.
type overload struct{ until, pages atomic.Int64 }

func (o *overload) note(lateness time.Duration) {
	if lateness > overloadLateness {
		o.until.Store(time.Now().Add(overloadLasts).UnixNano())
	}
}

func (o *overload) gap() time.Duration {
	if time.Now().UnixNano() > o.until.Load() {
		return usualGap
	}
	return max(usualGap, time.Duration(o.pages.Load())*gapPerPage)
}
