//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func accelerated() bool { return cpu.X86.HasAVX2 }

func sweep(c *circuit, dst, src []uint64) {
	switch {
	case !accelerated():
		sweepGo(c, dst, src)
	case c.family == conway:
		sweepConwayAVX2(&dst[0], &src[0], len(dst))
	case c.family == totalistic:
		sweepTotalisticAVX2(&dst[0], &src[0], len(dst), (*[9]uint8)(&c.terms))
	default:
		sweepTableAVX2(&dst[0], &src[0], len(dst), (*[64]uint8)(&c.table))
	}
}

// leap does the whole of Kernel.Leap in registers if it can, and reports whether it did.
func leap(c *circuit, out, nw, ne, sw, se *Leaf, generations int) bool {
	switch {
	case !accelerated() || c.family == tabled:
		return false
	case c.family == conway:
		leapConwayAVX2(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
	default:
		leapTotalisticAVX2(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations, (*[9]uint8)(&c.terms))
	}
	return true
}

func gather(dst []uint64, strips []Strip, face int) {
	if !accelerated() {
		gatherGo(dst, strips, face)
		return
	}
	gatherAVX2(&dst[0], (*byte)(unsafe.Pointer(&strips[0])), len(strips), face)
}

func commit(spans []Span, src []uint64, face int) {
	if !accelerated() {
		commitGo(spans, src, face)
		return
	}
	commitAVX2((*byte)(unsafe.Pointer(&spans[0])), len(spans), &src[0], face)
}

// Prefetch starts bringing some places in memory into the cache, all at once.
func Prefetch(places []*uint32) {
	if len(places) > 0 {
		prefetchAll(&places[0], len(places))
	}
}
