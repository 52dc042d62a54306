package sandboxapi

import (
	"time"

	"github.com/vivarium/vivarium/internal/sandbox"
)

const (
	shortestFrameGap = time.Second / 60
	// At full speed we size each batch of steps to take about this long.
	batchTime = 20 * time.Millisecond
	// Tiles are quickest, and stay asleep, in multiples of this many generations.
	engineStep = 4
	// HashLife would double its batch for ever on a regular pattern.
	largestBatch = 1 << 40
	// A world that falls further behind than this gives up the rest, rather than rushing later.
	longestBacklog = 100 * time.Millisecond
)

// pacer turns the passing of time into steps that are due.
type pacer struct {
	paidUntil time.Time // steps have been handed out for all the time before this
	batch     int64     // at full speed
}

// due returns how many steps to take now, and when to ask again.
func (p *pacer) due(now time.Time, speed float64) (steps int64, next time.Time) {
	if speed == sandbox.FullSpeed {
		p.batch = max(p.batch, 1)
		return p.batch, now
	}
	period := time.Duration(min(float64(time.Second)/speed, float64(time.Hour)))
	if p.paidUntil.IsZero() {
		p.paidUntil = now.Add(-period)
	}
	if earliest := now.Add(-period - longestBacklog); p.paidUntil.Before(earliest) {
		p.paidUntil = earliest
	}
	steps = int64(now.Sub(p.paidUntil) / period)
	if steps > engineStep {
		steps -= steps % engineStep
	}
	p.paidUntil = p.paidUntil.Add(time.Duration(steps) * period)
	return steps, p.paidUntil.Add(max(period, shortestFrameGap))
}

// took adjusts the batch by how long one slice of it took.
func (p *pacer) took(slice time.Duration) {
	switch {
	case slice < batchTime/2:
		p.batch = min(2*p.batch, largestBatch)
	case slice > batchTime*5/4:
		p.batch /= 2
	}
}
