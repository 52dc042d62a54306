package sandboxapi

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

// No world keeps a shared core for longer than this at a time.
const longestSharedSlice = 250 * time.Millisecond

// Limits bound what the Sandboxes may take of a server. Zero is no limit.
type Limits struct {
	CPU         float64       // cores for one Sandbox
	TotalCPU    float64       // cores for all of them
	Memory      int64         // bytes for one
	TotalMemory int64         // bytes for all
	ChoreTime   time.Duration // to read, export or identify one pattern
}

// historyBytes is the part of a Sandbox's memory that goes to undo.
func (l Limits) historyBytes() int64 { return l.Memory / 4 }

// files are the limits on patterns read and written, such that one fits in a Sandbox's memory.
func (l Limits) files() pattern.Limits {
	const nodeBytes = 128 // in the quadtree, and in the engine that it is given to
	return pattern.Limits{
		FileBytes:     min(l.Memory/2, pattern.DefaultFileBytes),
		UnpackedBytes: min(l.Memory/2, pattern.DefaultUnpackedBytes),
		Nodes:         int(min(l.Memory/nodeBytes, pattern.DefaultNodes)),
	}
}

// budget shares out the processor and memory. Work takes one of a few slots, in
// the order that it came, and pays for its time by resting afterwards.
type budget struct {
	Limits
	slots  chan struct{}
	chores chan struct{}
	saves  chan struct{} // apart from chores, which may take too long for a stopping server
	memory atomic.Int64
}

func newBudget(limits Limits) *budget {
	b := &budget{Limits: limits}
	if limits.TotalCPU > 0 {
		slots := int(math.Ceil(limits.TotalCPU))
		b.slots, b.chores, b.saves = make(chan struct{}, slots), make(chan struct{}, slots), make(chan struct{}, slots)
	}
	return b
}

// share runs one turn of a world.
func (b *budget) share(ctx context.Context, work func() error) error {
	var took time.Duration
	err := holding(ctx, b.slots, func() error {
		began := time.Now()
		err := work()
		took = time.Since(began)
		if b.slots != nil {
			rest(ctx, took, b.TotalCPU/float64(cap(b.slots)))
		}
		return err
	})
	rest(ctx, took, b.CPU)
	return err
}

// chore runs work that cannot be cut into slices. It has slots of its own, so that no world waits for it.
func (b *budget) chore(ctx context.Context, work func(context.Context) error) error {
	return holding(ctx, b.chores, func() error {
		if b.ChoreTime == 0 {
			return work(ctx)
		}
		limited, cancel := context.WithTimeout(ctx, b.ChoreTime)
		defer cancel()
		err := work(limited)
		if err != nil && limited.Err() == context.DeadlineExceeded {
			return fault.New(fault.TooLarge, "that would take longer than this server's limit of %v", b.ChoreTime)
		}
		return err
	})
}

func holding(ctx context.Context, slots chan struct{}, work func() error) error {
	if slots != nil {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return work()
}

// rest waits for as long as makes the time worked a given share of the whole.
func rest(ctx context.Context, worked time.Duration, share float64) {
	if share > 0 && share < 1 {
		select {
		case <-time.After(time.Duration(float64(worked) * (1/share - 1))):
		case <-ctx.Done():
		}
	}
}

func (b *budget) limitSlice(slice time.Duration) time.Duration {
	if b.slots == nil {
		return slice
	}
	return min(slice, longestSharedSlice)
}

// account records a change in the memory held, and reports whether the total is still within the limit.
func (b *budget) account(change int64) bool {
	total := b.memory.Add(change)
	return b.TotalMemory == 0 || total <= b.TotalMemory
}

// keepToBudget stops a world that grows while the server is full, if it holds more than an equal share.
func (w *world) keepToBudget() {
	b := w.room.budget
	if b.TotalMemory == 0 {
		return
	}
	before := w.memory
	w.memory = w.box.Memory()
	if b.account(w.memory-before) || w.memory <= before || w.memory <= b.TotalMemory/int64(max(w.room.size(), 1)) {
		return
	}
	w.box.Shed()
	w.warn("The server is short of memory, so this world was paused and its undo history dropped.")
	before, w.memory = w.memory, w.box.Memory()
	b.account(w.memory - before)
}
