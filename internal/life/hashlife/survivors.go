package hashlife

import "math/bits"

// A roll has a bit for each record of one kind that is to be kept.
type roll struct {
	bits   []uint64
	before []uint32 // how many are kept before each word of bits
}

func newRoll(records uint32) roll {
	r := roll{bits: make([]uint64, records/64+1)}
	r.bits[0] = 1 // the empty square
	return r
}

func (r *roll) has(i uint32) bool { return r.bits[i/64]>>(i%64)&1 != 0 }

// number works out where each record will move to, and returns how many there are.
func (r *roll) number() (total uint32) {
	r.before = make([]uint32, len(r.bits))
	for i, word := range r.bits {
		r.before[i] = total
		total += uint32(bits.OnesCount64(word))
	}
	return total
}

// survivors are the squares that a collection keeps.
type survivors struct {
	rolls [2]roll // nodes and leaves
	total uint32
}

func (s *survivors) find(square id) (*roll, uint32) {
	return &s.rolls[square/leafBit], uint32(square &^ (leafBit | known))
}

func (s *survivors) has(square id) bool {
	r, i := s.find(square)
	return r.has(i)
}

// moved returns a survivor's new id, with the same flags.
func (s *survivors) moved(square id) id {
	r, i := s.find(square)
	earlier := r.before[i/64] + uint32(bits.OnesCount64(r.bits[i/64]&(1<<(i%64)-1)))
	return id(earlier) | square&(leafBit|known)
}

// reachable finds what some roots and the leap in hand are made of. The results
// of the squares in hand are always kept, or a leap larger than memory would never end.
func (t *Tree) reachable(roots []id, withResults bool) *survivors {
	s := &survivors{rolls: [2]roll{newRoll(t.nodes.count), newRoll(t.leaves.count)}}
	var keep func(square id)
	keep = func(square id) {
		r, i := s.find(square)
		if r.has(i) {
			return
		}
		if r.bits[i/64] |= 1 << (i % 64); square&leafBit != 0 {
			return
		}
		n := t.nodes.at(i)
		for _, quadrant := range n.quadrants {
			keep(quadrant)
		}
		if withResults {
			keep(n.full)
		}
	}
	for _, root := range roots {
		keep(root)
	}
	for _, square := range t.watch.inHand {
		keep(square)
		keep(t.node(square).full)
		keep(t.node(square).part)
	}
	s.total = s.rolls[0].number() + s.rolls[1].number()
	return s
}
