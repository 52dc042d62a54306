package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func gather() {
	function("gatherAVX2", "func(dst, west, own, east *uint64, rows int, westWidth, ownWidth uint64)")
	dst, west, own, east := pointer("dst"), pointer("west"), pointer("own"), pointer("east")
	westWidth, ownWidth := broadcast("westWidth"), broadcast("ownWidth")
	eachVector(func() {
		margins := or(binary(build.VPSRLVQ, load(west), westWidth), binary(build.VPSLLVQ, load(east), ownWidth))
		build.VMOVDQU(or(margins, own), dst)
	}, dst, west, own, east)
	finish()
}

// commit goes from the last rows to the first, since each pushes its flags in at the bottom.
func commit() {
	const firstBytes, lastBytes = 0x01010101, 0x80808080 // of each row, in a mask of 32 bytes

	function("commitAVX2", "func(dst, src *uint64, rows int, keep uint64) (anywhere, west, east uint32)")
	dst, src, rows, keep := pointer("dst"), pointer("src"), argument("rows"), broadcast("keep")
	dst, src = dst.Idx(rows, rowBytes), src.Idx(rows, rowBytes)
	anywhere, west, east := newFlags(), newFlags(), newFlags()

	build.Label("loop")
	fresh := and(keep, src.Offset(-vectorBytes))
	changed := build.GP32()
	build.VPMOVMSKB(binary(build.VPCMPEQB, fresh, dst.Offset(-vectorBytes)), changed)
	build.VMOVDQU(fresh, dst.Offset(-vectorBytes))
	build.NOTL(changed)
	pushFlag(west, masked(changed, firstBytes))
	pushFlag(east, masked(changed, lastBytes))
	pushFlag(anywhere, changed)
	build.SUBQ(operand.U8(vectorRows), rows)
	build.JG(operand.LabelRef("loop"))

	for i, flags := range []reg.Register{anywhere, west, east} {
		build.Store(flags, build.ReturnIndex(i))
	}
	finish()
}

func newFlags() reg.Register {
	flags := build.GP32()
	build.XORL(flags, flags)
	return flags
}

func masked(bits reg.Register, mask uint32) reg.Register {
	out := build.GP32()
	build.MOVL(bits, out)
	build.ANDL(operand.U32(mask), out)
	return out
}

// pushFlag shifts a bit into flags that says whether value, which it spoils, is not zero.
func pushFlag(flags, value reg.Register) {
	build.NEGL(value)
	build.ADCL(flags, flags)
}
