package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

const (
	bandRows  = 4
	laneBytes = 4
	halfBytes = vectorBytes / 2
)

// A square is 32 rows of 32 cells in four registers. Register i holds row i of each
// of eight bands of four rows, so most rows have their neighbours in the same lane
// of the registers on either side.
type square [bandRows]vector

func leapConway() {
	function("leapConwayAVX2", "func(out, nw, ne, sw, se *uint64, generations int)")
	leap(loadSquare(), conway)
}

func leapTotalistic() {
	function("leapTotalisticAVX2", "func(out, nw, ne, sw, se *uint64, generations int, terms *[9]uint8)")
	leap(loadSquare(), totalistic())
}

func leap(rows square, next rule) {
	parked := build.AllocLocal(bandRows * vectorBytes)
	generations := argument("generations")
	build.Label("loop")
	rows.step(next, parked)
	build.DECQ(generations)
	build.JG(operand.LabelRef("loop"))
	rows.storeCentre(pointer("out"))
	finish()
}

func loadSquare() square {
	nw, ne, sw, se := pointer("nw"), pointer("ne"), pointer("sw"), pointer("se")
	var rows square
	for half := range 2 {
		west := loadHalves(nw.Offset(half*halfBytes), sw.Offset(half*halfBytes))
		east := loadHalves(ne.Offset(half*halfBytes), se.Offset(half*halfBytes))
		rows[2*half] = binary(build.VPUNPCKLWD, west, east)
		rows[2*half+1] = binary(build.VPUNPCKHWD, west, east)
	}
	return rows
}

func loadHalves(low, high operand.Mem) vector {
	out := build.YMM()
	build.VMOVDQU(low, out.AsX())
	build.VINSERTI128(operand.U8(1), high, out, out)
	return out
}

// step advances the square in place. Cells wait on the stack between being added
// up and being needed again, as there are not registers enough.
func (rows square) step(next rule, parked operand.Mem) {
	addRow := func(row vector) (all, ends sum) { return addLine(shift(row, 1), row, shift(row, -1)) }
	for i, row := range rows {
		build.VMOVDQU(row, parked.Offset(i*vectorBytes))
	}
	under := square{rows[1], rows[2], rows[3], nextBand(rows[0])}
	above, _ := addRow(previousBand(rows[bandRows-1]))
	middle, ends := addRow(rows[0])
	for i, row := range under {
		below, belowEnds := addRow(row)
		build.VMOVDQA(next(addSums(above, ends, below), parked.Offset(i*vectorBytes)), rows[i])
		above, middle, ends = middle, below, belowEnds
	}
}

// nextBand gives each lane the row of the band below it.
func nextBand(row vector) vector {
	out := swapHalves(row)
	build.VPALIGNR(operand.U8(laneBytes), row, out, out)
	return out
}

// previousBand gives each lane the row of the band above it.
func previousBand(row vector) vector {
	out := swapHalves(row)
	build.VPALIGNR(operand.U8(halfBytes-laneBytes), out, row, out)
	return out
}

func swapHalves(row vector) vector {
	out := build.YMM()
	build.VPERM2I128(operand.U8(1), row, row, out)
	return out
}

// storeCentre writes the middle 16 cells of the middle four bands as a leaf.
func (rows square) storeCentre(out operand.Mem) {
	const margin, middleQuadwords = 8, 0b10_01
	for half := range 2 {
		var bands [2]vector
		for i := range bands {
			bands[i] = binary(build.VPSLLD, rows[2*half+i], operand.U8(margin))
			build.VPSRLD(operand.U8(2*margin), bands[i], bands[i])
			build.VPERMQ(operand.U8(middleQuadwords), bands[i], bands[i])
		}
		build.VPACKUSDW(bands[1].AsX(), bands[0].AsX(), bands[0].AsX())
		build.VMOVDQU(bands[0].AsX(), out.Offset(half*halfBytes))
	}
}
