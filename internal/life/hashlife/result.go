package hashlife

import "sync/atomic"

// A span is how far a result looks ahead.
type span bool

const (
	full span = true  // 2^(level-2) generations, which is as far as a node can see
	part span = false // the plan's generations modulo that, which is not zero
)

// A result is 0 until a thread claims its node, and has the known bit once it has been worked out.
const claimed id = 1

// A dated result has the epoch of its plan in the high half. It is good until its level has a later one.
type dated uint64

func date(result id, epoch uint32) dated { return dated(epoch)<<32 | dated(result) }

func (d dated) epoch() uint32 { return uint32(d >> 32) }

func (n *node) result(s span, epoch uint32) id {
	if s == full {
		return id(atomic.LoadUint32((*uint32)(&n.full)))
	}
	if d := dated(atomic.LoadUint64((*uint64)(&n.part))); d.epoch() >= epoch {
		return id(d)
	}
	return 0
}

// claim reports whether a node was still free to be worked out. An atomic write is slow, so one thread alone makes none.
func (n *node) claim(s span, epoch uint32, shared bool) bool {
	switch {
	case !shared:
		free := n.result(s, epoch) == 0
		if free {
			n.setResult(claimed, s, epoch, false)
		}
		return free
	case s == full:
		return n.result(s, epoch) == 0 && atomic.CompareAndSwapUint32((*uint32)(&n.full), 0, uint32(claimed))
	}
	old := dated(atomic.LoadUint64((*uint64)(&n.part)))
	return (old.epoch() < epoch || id(old) == 0) && atomic.CompareAndSwapUint64((*uint64)(&n.part), uint64(old), uint64(date(claimed, epoch)))
}

func (n *node) setResult(result id, s span, epoch uint32, shared bool) {
	switch {
	case s == full && shared:
		atomic.StoreUint32((*uint32)(&n.full), uint32(result))
	case s == full:
		n.full = result
	case shared:
		atomic.StoreUint64((*uint64)(&n.part), uint64(date(result, epoch)))
	default:
		n.part = date(result, epoch)
	}
}
