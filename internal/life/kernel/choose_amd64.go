//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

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

func gather(dst, west, own, east []uint64, westWidth, ownWidth uint) {
	if accelerated() && len(dst)%Group == 0 {
		gatherAVX2(&dst[0], &west[0], &own[0], &east[0], len(dst), uint64(westWidth), uint64(ownWidth))
		return
	}
	gatherGo(dst, west, own, east, westWidth, ownWidth)
}

func commit(dst, src []uint64, keep uint64) (c Changes) {
	if !accelerated() {
		return commitGo(dst, src, keep)
	}
	c.Anywhere, c.West, c.East = commitAVX2(&dst[0], &src[0], len(dst), keep)
	return c
}

// Prefetch starts bringing some places in memory into the cache, all at once.
func Prefetch(places []*uint32) {
	if len(places) > 0 {
		prefetchAll(&places[0], len(places))
	}
}
