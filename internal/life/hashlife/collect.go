package hashlife

import (
	"math/bits"

	"github.com/vivarium/vivarium/internal/life/kernel"
)

// crowded reports whether the store may have to outgrow its budget before the next look.
func (t *Tree) crowded() bool {
	if max(t.nodes.count, t.leaves.count) > uint32(known)/2 {
		return true
	}
	growth := t.nodeIndex.growth(recordsPerLook) + t.leafIndex.growth(recordsPerLook)
	growth += growthOf(&t.nodes) + growthOf(&t.leaves)
	return growth > 0 && t.bytes()+growth > t.maxMemory
}

func growthOf[T any](s *slab[T]) int64 {
	if int(s.count)+recordsPerLook < s.capacity() {
		return 0
	}
	return int64(max(s.growth(), recordsPerLook)) * recordBytes
}

// makeRoom collects garbage, and reports whether that freed enough to go on with.
// Results are worth keeping, but go too if they would leave the store half full.
func (t *Tree) makeRoom() bool {
	before := int(t.nodes.count + t.leaves.count)
	keep := t.reachable(true)
	if keep.count() > before/2 {
		keep = t.reachable(false)
	}
	t.compact(keep)
	t.reindex()
	if t.crowded() { // perhaps one kind of record is holding room that the other needs
		t.shrink()
	}
	return keep.count() < before-before/8 && !t.crowded()
}

// Trim forgets all that the tree has learnt, and gives back the memory.
func (t *Tree) Trim() {
	t.watch.inHand = nil
	t.compact(t.reachable(false))
	for i := uint32(1); i < t.nodes.count; i++ {
		n := t.nodes.at(i)
		n.full, n.part = 0, 0
	}
	t.shrink()
}

func (t *Tree) shrink() {
	clear(t.places[:]) // they point into what is being let go
	t.nodes.shrink()
	t.leaves.shrink()
	t.nodeIndex, t.leafIndex = newIndex(int(t.nodes.count)), newIndex(int(t.leaves.count))
	t.reindex()
}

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

func (s *survivors) count() int { return int(s.total) }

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

// reachable finds what the present, the mark and the leap in hand are made of. The results
// of the squares in hand are always kept, or a leap larger than memory would never end.
func (t *Tree) reachable(withResults bool) *survivors {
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
	keep(t.now.root)
	keep(t.marked.root)
	for _, square := range t.watch.inHand {
		keep(square)
		keep(t.node(square).full)
		keep(t.node(square).part)
	}
	s.total = s.rolls[0].number() + s.rolls[1].number()
	return s
}

// compact slides the survivors down over the rest, in order. The indices are then stale.
func (t *Tree) compact(s *survivors) {
	slide(&t.leaves, &s.rolls[1], func(*kernel.Leaf) {})
	slide(&t.nodes, &s.rolls[0], func(n *node) {
		for i, quadrant := range n.quadrants {
			n.quadrants[i] = s.moved(quadrant)
		}
		if !s.has(n.full) {
			n.full = 0
		}
		if !s.has(n.part) {
			n.part = 0
		}
		n.full, n.part = s.moved(n.full), s.moved(n.part)
	})
	t.now.root, t.marked.root = s.moved(t.now.root), s.moved(t.marked.root)
	for i, square := range t.watch.inHand {
		t.watch.inHand[i] = s.moved(square)
	}
	t.vast = nil
}

func slide[T any](records *slab[T], keep *roll, update func(*T)) {
	records.count = 0
	for w, word := range keep.bits {
		for ; word != 0; word &= word - 1 {
			record := records.at(records.count)
			*record = *records.at(uint32(w*64 + bits.TrailingZeros64(word)))
			update(record)
			records.count++
		}
	}
}

func (t *Tree) reindex() {
	t.nodeIndex.reset(int(t.nodes.count) - 1)
	for i := uint32(1); i < t.nodes.count; i++ {
		t.nodeIndex.insert(slot{t.nodes.at(i).quadrants.hash(), id(i)})
	}
	t.leafIndex.reset(int(t.leaves.count) - 1)
	for i := uint32(1); i < t.leaves.count; i++ {
		t.leafIndex.insert(slot{leafHash(t.leaves.at(i)), id(i) | leafBit})
	}
}
