package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// A sum is a two-bit number for each cell.
type sum struct{ low, high vector }

// addLine adds up three cells in a line, and the two at its ends.
func addLine(before, middle, after vector) (all, ends sum) {
	ends = sum{xor(before, after), and(before, after)}
	return sum{xor(ends.low, middle), or(ends.high, and(ends.low, middle))}, ends
}

// A count of neighbours is ones + 2*(twos[0] + twos[1] + twos[2] + twos[3]).
type count struct {
	ones vector
	twos [4]vector
}

func addSums(a, b, c sum) count {
	odd := xor(a.low, b.low)
	carry := or(and(a.low, b.low), and(odd, c.low))
	return count{xor(odd, c.low), [4]vector{a.high, b.high, c.high, carry}}
}

// A rule turns cells and their counts into the next generation.
type rule func(neighbours count, cells operand.Op) vector

func conway(n count, cells operand.Op) vector {
	odd := xor(xor(n.twos[0], n.twos[1]), xor(n.twos[2], n.twos[3]))
	oneSided := xor(or(n.twos[0], n.twos[1]), or(n.twos[2], n.twos[3]))
	return and(and(odd, oneSided), or(n.ones, cells))
}

// The planes that a term of a totalistic rule can choose from, in the order of kernel.terms.
const (
	never = iota
	ifDead
	ifAlive
	always
	choices
)

// chooseTerms points a register at the plane that each term chooses.
func chooseTerms(planes operand.Mem, planeBytes int) (term [9]operand.Mem) {
	chosen := pointer("terms")
	for i := range term {
		address := build.GP64()
		build.MOVBQZX(chosen.Offset(i), address)
		build.IMUL3Q(operand.U8(planeBytes), address, address)
		build.ADDQ(planes.Base, address)
		term[i] = operand.Mem{Base: address}
	}
	return term
}

// totalistic costs one operation for each term of the rule, and one to join it to the next.
func totalistic() rule {
	planes := scratch(choices, vectorBytes)
	plane := func(choice int) operand.Mem { return planes.Offset(choice * vectorBytes) }
	none := zeros()
	build.VMOVDQU(none, plane(never))
	build.VMOVDQU(binary(build.VPCMPEQB, none, none), plane(always))
	term := chooseTerms(planes, vectorBytes)

	return func(n count, cells operand.Op) vector {
		alive, inRegister := cells.(vector)
		if !inRegister {
			alive = load(cells.(operand.Mem))
		}
		build.VMOVDQU(alive, plane(ifAlive))
		build.VMOVDQU(xor(alive, plane(always)), plane(ifDead))

		twos, fours, eights := digits(n)
		pair := func(i int) vector { return xor(and(n.ones, term[i+1]), term[i]) }
		quad := func(i int) vector { return xor(and(twos, pair(i+2)), pair(i)) }
		return xor(xor(and(eights, term[8]), quad(0)), and(fours, quad(4)))
	}
}

// digits returns the upper binary digits of a count.
func digits(n count) (twos, fours, eights vector) {
	a := sum{xor(n.twos[0], n.twos[1]), and(n.twos[0], n.twos[1])}
	b := sum{xor(n.twos[2], n.twos[3]), and(n.twos[2], n.twos[3])}
	return xor(a.low, b.low), or(xor(a.high, b.high), and(a.low, b.low)), and(a.high, b.high)
}
