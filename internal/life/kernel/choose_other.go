//go:build !amd64 || purego

package kernel

func accelerated() bool { return false }

func sweep(c *circuit, dst, src []uint64) { sweepGo(c, dst, src) }

func leap(_ *circuit, _, _, _, _, _ *Leaf, _ int) bool { return false }

func gather(dst, west, own, east []uint64, westWidth, ownWidth uint) {
	gatherGo(dst, west, own, east, westWidth, ownWidth)
}

func commit(dst, src []uint64, keep uint64) Changes { return commitGo(dst, src, keep) }
