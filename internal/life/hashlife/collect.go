package hashlife

import (
	"context"
	"math/bits"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/kernel"
)

// nearlyFull reports whether the store may have to outgrow its budget before the next check.
func (t *quadtree) nearlyFull(maxMemory int64) bool {
	if max(t.nodes.count, t.leaves.count) > uint32(known)/2 {
		return true
	}
	growth := t.nodeIndex.growth(recordsPerCheck) + t.leafIndex.growth(recordsPerCheck)
	growth += growthOf(&t.nodes) + growthOf(&t.leaves)
	return growth > 0 && t.bytes()+growth > maxMemory
}

func growthOf[T any](s *slab[T]) int64 {
	if int(s.count)+recordsPerCheck < s.capacity() {
		return 0
	}
	return int64(max(s.growth(), recordsPerCheck)) * recordBytes
}

// A collection runs on a goroutine of its own, so that a caller who is cancelled need not
// wait for it. Meanwhile the tree can be read, under its lock, but not changed.
type collection struct {
	done   chan struct{}
	bytes  int64 // the tree's memory when it began
	enough bool  // whether it freed enough to go on with
}

// ensureRoom collects garbage if there is need, or waits for a collection that has begun.
func (t *quadtree) ensureRoom(ctx context.Context) error {
	if t.collection == nil {
		if !t.nearlyFull(t.maxMemory) {
			return nil
		}
		t.collection = &collection{done: make(chan struct{}), bytes: t.bytes()}
		go t.collect(t.collection, t.roots(), t.maxMemory)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.collection.done:
	}
	enough := t.collection.enough
	if t.collection = nil; !enough {
		return life.ErrFull
	}
	return nil
}

// awaitCollection waits until the tree may be changed.
func (t *quadtree) awaitCollection() {
	if t.collection != nil {
		<-t.collection.done
		t.collection = nil
	}
}

func (t *quadtree) roots() []id { return []id{t.now.root, t.marked.root} }

// collect keeps results too, unless they would leave the store half full.
func (t *quadtree) collect(c *collection, roots []id, maxMemory int64) {
	defer close(c.done)
	before := t.nodes.count + t.leaves.count
	keep := t.reachable(roots, true)
	if keep.total > before/2 {
		keep = t.reachable(roots, false)
	}
	t.compact(keep)
	if t.reindex(); t.nearlyFull(maxMemory) { // one kind of record may hold room that the other needs
		t.shrink()
	}
	c.enough = keep.total < before-before/8 && !t.nearlyFull(maxMemory)
}

// Trim forgets all that the tree has learnt, and gives back the memory.
func (t *quadtree) Trim() {
	t.awaitCollection()
	t.solver.pending = nil
	t.compact(t.reachable(t.roots(), false))
	for i := uint32(1); i < t.nodes.count; i++ {
		n := t.nodes.at(i)
		n.full, n.part = 0, 0
	}
	t.shrink()
}

func (t *quadtree) shrink() {
	t.compacting.Lock()
	t.nodes.shrink()
	t.leaves.shrink()
	t.compacting.Unlock()
	clear(t.solver.places[:]) // they point into what is being let go
	t.solver.partner = nil
	release(t.nodeIndex.slots)
	release(t.leafIndex.slots)
	t.nodeIndex, t.leafIndex = newIndex(int(t.nodes.count)), newIndex(int(t.leaves.count))
	t.reindex()
}

// compact slides the survivors down over the rest, in order. The indices are then stale.
func (t *quadtree) compact(s *survivors) {
	t.compacting.Lock()
	defer t.compacting.Unlock()
	slide(&t.leaves, &s.bitsets[1], func(*kernel.Leaf) {})
	slide(&t.nodes, &s.bitsets[0], func(n *node) {
		for i, quadrant := range n.quadrants {
			n.quadrants[i] = s.moved(quadrant)
		}
		if !s.has(n.full) {
			n.full = 0
		}
		if !s.has(id(n.part)) {
			n.part = 0
		}
		n.full, n.part = s.moved(n.full), date(s.moved(id(n.part)), n.part.epoch())
	})
	t.now.root, t.marked.root = s.moved(t.now.root), s.moved(t.marked.root)
	for i, square := range t.solver.pending {
		t.solver.pending[i] = s.moved(square)
	}
	t.forgetIDs()
}

func slide[T any](records *slab[T], keep *bitset, update func(*T)) {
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

func (t *quadtree) reindex() {
	t.nodeIndex.reset(int(t.nodes.count) - 1)
	for i := uint32(1); i < t.nodes.count; i++ {
		t.nodeIndex.insert(newSlot(t.nodes.at(i).quadrants.hash(), id(i)))
	}
	t.leafIndex.reset(int(t.leaves.count) - 1)
	for i := uint32(1); i < t.leaves.count; i++ {
		t.leafIndex.insert(newSlot(leafHash(t.leaves.at(i)), id(i)|leafBit))
	}
}
