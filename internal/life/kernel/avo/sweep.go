package main

import "github.com/mmcloughlin/avo/build"

func sweepConway() {
	function("sweepConwayAVX2", "func(dst, src *uint64, rows int)")
	sweep(conway)
}

func sweepTotalistic() {
	function("sweepTotalisticAVX2", "func(dst, src *uint64, rows int, terms *[9]uint8)")
	sweep(totalistic())
}

// sweep steps four rows at a time. Loading at three offsets brings the rows above
// and below into line without a shuffle, so columns are added first.
func sweep(next rule) {
	dst, src := pointer("dst"), pointer("src")
	eachVector(func() {
		cells := load(src.Offset(rowBytes))
		column, ends := addLine(load(src), cells, load(src.Offset(2*rowBytes)))
		west := sum{shift(column.low, 1), shift(column.high, 1)}
		east := sum{shift(column.low, -1), shift(column.high, -1)}
		build.VMOVDQU(next(addSums(ends, west, east), cells), dst)
	}, dst, src)
	finish()
}
