package life

import "math/bits"

// Each neighbour's bit in a neighbourhood.
const (
	southEast = 1 << iota
	south
	southWest
	east
	_
	west
	northEast
	north
	northWest
)

// A lattice is a choice of which cells count as neighbours.
type lattice struct {
	suffix string   // marks its rules, as in B2/S34H
	ring   []uint16 // the neighbours, clockwise
	turn   int      // how many places of the ring the smallest rotation moves
	shapes []shape  // for up to half of the ring; fuller shapes are named by their gaps
}

// A shape is a way to arrange live neighbours, with its rotations and reflections.
type shape struct {
	letter  byte
	example uint16
}

func moore() lattice {
	return lattice{
		ring: []uint16{north, northEast, east, southEast, south, southWest, west, northWest},
		turn: 2,
		shapes: []shape{ // Alan Hensel's letters
			{'c', 0b000_000_001},
			{'e', 0b000_000_010},

			{'a', 0b000_000_011},
			{'c', 0b000_000_101},
			{'e', 0b000_001_010},
			{'i', 0b000_101_000},
			{'k', 0b000_100_001},
			{'n', 0b001_000_100},

			{'a', 0b000_001_011},
			{'c', 0b001_000_101},
			{'e', 0b000_101_010},
			{'i', 0b000_000_111},
			{'j', 0b000_001_110},
			{'k', 0b001_100_010},
			{'n', 0b000_001_101},
			{'q', 0b001_000_110},
			{'r', 0b000_101_001},
			{'y', 0b001_100_001},

			{'a', 0b000_001_111},
			{'c', 0b101_000_101},
			{'e', 0b010_101_010},
			{'i', 0b000_101_101},
			{'j', 0b001_101_010},
			{'k', 0b001_100_011},
			{'n', 0b001_000_111},
			{'q', 0b001_100_110},
			{'r', 0b000_101_011},
			{'t', 0b001_101_001},
			{'w', 0b001_001_110},
			{'y', 0b001_100_101},
			{'z', 0b001_101_100},
		},
	}
}

func hexagonal() lattice {
	return lattice{
		suffix: "H",
		ring:   []uint16{north, east, southEast, south, west, northWest},
		turn:   1,
		shapes: []shape{ // ortho, meta and para, as on a benzene ring
			{'m', north | southEast},
			{'o', north | east},
			{'p', north | south},
			{'m', north | east | south},
			{'o', north | east | southEast},
			{'p', north | southEast | west},
		},
	}
}

func vonNeumann() lattice {
	return lattice{suffix: "V", ring: []uint16{north, east, south, west}, turn: 1}
}

// mask has the bits of all the neighbours.
func (l lattice) mask() uint16 { return l.first(len(l.ring)) }

// first returns a neighbourhood with count live neighbours.
func (l lattice) first(count int) uint16 {
	var n uint16
	for _, neighbour := range l.ring[:count] {
		n |= neighbour
	}
	return n
}

func (l lattice) totalistic(birth, survival uint16) Rule {
	mask := l.mask()
	return NewRule(func(n uint16) bool {
		counts := birth
		if n&centre != 0 {
			counts = survival
		}
		return counts>>bits.OnesCount16(n&mask)&1 != 0
	})
}

// counts is the inverse of totalistic, where there is one.
func (l lattice) counts(r Rule) (birth, survival uint16, ok bool) {
	for count := range len(l.ring) + 1 {
		if r.Next(l.first(count)) {
			birth |= 1 << count
		}
		if r.Next(l.first(count) | centre) {
			survival |= 1 << count
		}
	}
	if l.totalistic(birth, survival).outcomes != r.outcomes {
		return 0, 0, false
	}
	return birth, survival, true
}

// shapesOf returns the lettered shapes of count neighbours, in alphabetical order.
func (l lattice) shapesOf(count int) []shape {
	var gaps uint16
	if count > len(l.ring)/2 {
		count, gaps = len(l.ring)-count, l.mask()
	}
	var shapes []shape
	for _, s := range l.shapes {
		if bits.OnesCount16(s.example) == count {
			shapes = append(shapes, shape{s.letter, s.example ^ gaps})
		}
	}
	return shapes
}

// symmetries returns every rotation and reflection of some neighbours.
func (l lattice) symmetries(n uint16) []uint16 {
	var all []uint16
	size := len(l.ring)
	for by := 0; by < size; by += l.turn {
		var turned, mirrored uint16
		for i, neighbour := range l.ring {
			if n&neighbour != 0 {
				turned |= l.ring[(by+i)%size]
				mirrored |= l.ring[(by+size-i)%size]
			}
		}
		all = append(all, turned, mirrored)
	}
	return all
}
