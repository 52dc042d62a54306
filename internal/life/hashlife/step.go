package hashlife

import (
	"slices"
	"time"

	"github.com/vivarium/vivarium/internal/life/kernel"
)

// A node's result comes in two stages, each of which can take half its generations.
// Its sixteen grandchildren make nine overlapping squares, whose results make four,
// whose results are the quadrants of its own:
//
//	. . . .
//	. . . .       . . .
//	. . . .  -->  . . .  -->  . .
//	. . . .       . . .       . .
//
// Nearly all the time goes in waiting for memory, which can fetch a dozen things as fast
// as one. Nodes of one level never depend on each other, so they go through each stage
// together, in batches, and their searches overlap.
const batchNodes = 64

// A solver is one thread's part in leaps.
type solver struct {
	*quadtree
	scratch
	byLevel []levelScratch
	pending []id // the squares that it was working on when the leap stopped

	// Since the last check of the limits:
	finished   int
	leafEffort time.Duration

	partner             *solver
	backOff             backOff
	sharing             *sharing // nil while it works alone
	mailbox             mailbox
	newNodes, newLeaves lot
}

// ready prepares for a leap from a root of some level.
func (t *solver) ready(level int) {
	for len(t.byLevel) <= level {
		t.byLevel = append(t.byLevel, levelScratch{})
	}
	t.pending = t.pending[:0]
}

// A levelScratch is the working space of one level.
type levelScratch struct {
	waiting []id
	batch   []id
	nine    []id // four corners for each node of the batch, and then five more for each
	first   []id // what those become in the first stage
	four    []id
	last    []id
}

// solve sets results to those of some squares of a level, unless the leap has to stop.
func (t *solver) solve(results, squares []id, level int, s span) (finished bool) {
	b, epoch := &t.byLevel[level], t.plan.levels[level].epoch
	waiting := t.recall(b, results, squares, s, epoch)
	elsewhere := waiting[:0] // those that the other thread is working out
	for len(waiting) > 0 {
		b.batch = b.batch[:0]
		taken, shared := 0, t.sharing != nil
		for ; taken < len(waiting) && len(b.batch) < batchNodes; taken++ {
			if square := squares[waiting[taken]]; t.node(square).claim(s, epoch, shared) {
				b.batch = append(b.batch, square)
			}
		}
		if shared {
			t.handOver(b, level, s, len(waiting)-taken >= batchNodes/2)
		}
		if len(b.batch) > 0 && !t.workOut(b, level, s) {
			return t.abandon(squares)
		}
		for _, i := range waiting[:taken] {
			result := t.node(squares[i]).result(s, epoch)
			if results[i] = result &^ known; result&known == 0 {
				elsewhere = append(elsewhere, i)
			}
		}
		waiting = waiting[taken:]
	}
	for _, i := range elsewhere {
		n := t.node(squares[i])
		if !t.workUntil(level, func() bool { return n.result(s, epoch)&known != 0 }) {
			return t.abandon(squares)
		}
		results[i] = n.result(s, epoch) &^ known
	}
	return true
}

// recall fills in the results that are known, and lists the places of the rest.
// It counts them without a branch, since no processor could predict one.
func (t *solver) recall(b *levelScratch, results, squares []id, s span, epoch uint32) []id {
	b.waiting = resize(b.waiting, len(squares))
	waiting, count := b.waiting, id(0)
	for i, square := range squares {
		result := t.node(square).result(s, epoch)
		results[i], waiting[count] = result&^known, id(i)
		count += ^result / known & 1
	}
	return waiting[:count]
}

// workOut gives each node of a batch its result, or gives up its claim to them.
func (t *solver) workOut(b *levelScratch, level int, s span) (finished bool) {
	var results []id
	switch {
	case t.sharing != nil && t.sharing.stopping.Load():
	case level == t.twigLevel:
		results = t.leapAll(b.batch, s)
	case t.firstStage(b, level, s) && t.secondStage(b, level, s):
		results = t.joinResults(b)
	}
	epoch, shared := t.plan.levels[level].epoch, t.sharing != nil
	for i, square := range b.batch {
		var result id
		if results != nil {
			result = results[i] | known
		}
		t.node(square).setResult(result, s, epoch, shared)
	}
	return results != nil && t.mayContinue(len(results))
}

func (t *solver) firstStage(b *levelScratch, level int, s span) (finished bool) {
	n := len(b.batch)
	b.nine, b.first = resize(b.nine, 9*n), resize(b.first, 9*n)
	corners, quads := b.nine[:4*n], t.quads[:9*n]
	for i, square := range b.batch {
		*(*quad)(corners[4*i:]) = t.node(square).quadrants
	}
	t.fetchNodes(corners)
	for i, corner := range corners {
		quads[i] = t.node(corner).quadrants
	}
	for i := range n {
		overlap((*[5]quad)(quads[4*n+5*i:]), (*[4]quad)(quads[4*i:]))
	}
	if s == part && !t.plan.levels[level-1].moves {
		b.nine = b.nine[:0]
		t.middles(b.first, quads, level-1)
		return true
	}
	t.joinAll(b.nine[4*n:], quads[4*n:])
	return t.solve(b.first, b.nine, level-1, s)
}

// overlap finds the north, west, central, east and south squares between four others.
func overlap(between *[5]quad, corners *[4]quad) {
	a, b, c, d := &corners[nw], &corners[ne], &corners[sw], &corners[se]
	between[0].set(a[ne], b[nw], a[se], b[sw])
	between[1].set(a[sw], a[se], c[nw], c[ne])
	between[2].set(a[se], b[sw], c[ne], d[nw])
	between[3].set(b[sw], b[se], d[nw], d[ne])
	between[4].set(c[ne], d[nw], c[se], d[sw])
}

// secondStage takes all its generations or none. The first has taken the rest.
func (t *solver) secondStage(b *levelScratch, level int, s span) (finished bool) {
	n := len(b.batch)
	b.four, b.last = resize(b.four, 4*n), resize(b.last, 4*n)
	quads := t.quads[:4*n]
	for i := range n {
		corner, between, four := (*quad)(b.first[4*i:]), (*[5]id)(b.first[4*n+5*i:]), (*[4]quad)(quads[4*i:])
		north, west, centre, east, south := between[0], between[1], between[2], between[3], between[4]
		four[nw].set(corner[nw], north, west, centre)
		four[ne].set(north, corner[ne], centre, east)
		four[sw].set(west, centre, corner[sw], south)
		four[se].set(centre, east, south, corner[se])
	}
	if s == part && !t.plan.levels[level].leaps {
		t.middles(b.last, quads, level-1)
		return true
	}
	t.joinAll(b.four, quads)
	return t.solve(b.last, b.four, level-1, full) || t.abandon(b.nine)
}

func (t *solver) joinResults(b *levelScratch) []id {
	quads, results := t.quads[:len(b.batch)], t.results[:len(b.batch)]
	for i := range quads {
		quads[i] = quad(b.last[4*i:])
	}
	t.joinAll(results, quads)
	return results
}

// middles finds the middles, as they are now, of squares with the given quadrants.
func (t *solver) middles(middles []id, quads []quad, level int) {
	if level == t.twigLevel {
		t.centreTwigs(t.cells[:len(quads)], quads)
		t.internAll(middles, t.cells[:len(quads)])
		return
	}
	for i := range quads {
		q := &quads[i]
		q.set(t.node(q[nw]).quadrants[se], t.node(q[ne]).quadrants[sw], t.node(q[sw]).quadrants[ne], t.node(q[se]).quadrants[nw])
	}
	t.joinAll(middles, quads)
}

// leapAll steps some twigs.
func (t *solver) leapAll(twigs []id, s span) []id {
	generations, parity := t.maxLeap(), kernel.Parity(0)
	if s == part {
		generations, parity = t.plan.twigGenerations, t.plan.parity
	}
	t.fetchLeaves(twigs)
	t.leafEffort += t.leapTwigs(t.cells[:len(twigs)], twigs, generations, parity)
	results := t.results[:len(twigs)]
	t.internAll(results, t.cells[:len(twigs)])
	return results
}

func resize(squares []id, n int) []id { return slices.Grow(squares[:0], n)[:n] }
