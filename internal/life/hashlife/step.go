package hashlife

import "github.com/vivarium/vivarium/internal/life/kernel"

// A node's result comes in two stages, each of which can take half its generations.
// Its sixteen grandchildren make nine overlapping squares, whose results make four,
// whose results are the quadrants of its own:
//
//	. . . .
//	. . . .       . . .
//	. . . .  -->  . . .  -->  . .
//	. . . .       . . .       . .
//
// While the tree is stopping, results are meaningless and none is kept.

// full returns a node's middle after 2^(level-2) generations.
func (t *Tree) full(square id, level int) id {
	if result := t.node(square).full; result != 0 {
		return result &^ known
	}
	return t.workOutFull(square, level)
}

func (t *Tree) workOutFull(square id, level int) id {
	n := t.node(square)
	if level == twigLevel {
		result := t.leap(n.quadrants, kernel.MaxLeap, 0)
		n.full = result | known
		return result
	}
	if t.mustStop() {
		return empty
	}
	nine := t.overlapping(n.quadrants)
	var first [9]id
	for i, part := range nine {
		if first[i] = t.full(part, level-1); t.watch.stopping {
			return t.abandon(nine[:])
		}
	}
	result := t.fullFromNine(&first, level)
	if t.watch.stopping {
		return t.abandon(nine[:])
	}
	n.full = result | known
	return result
}

// fullFromNine is a second stage that takes all its generations.
func (t *Tree) fullFromNine(nine *[9]id, level int) id {
	quads := fours(nine)
	var four, result quad
	t.joinAll(quads[:], four[:])
	for i, part := range four {
		if result[i] = t.full(part, level-1); t.watch.stopping {
			return t.abandon(four[:])
		}
	}
	return t.join(result)
}

// part returns a node's middle after the plan's generations modulo 2^(level-2), which is
// not zero. The second stage takes the highest bit of that, and the first all the rest.
func (t *Tree) part(square id, level int) id {
	n, stage := t.node(square), t.plan.levels[level]
	if square == empty || n.edition == stage.edition {
		return n.part
	}
	var result id
	if level == twigLevel {
		result = t.leap(n.quadrants, t.plan.twigGenerations, t.plan.parity)
	} else if result = t.workOutPart(n.quadrants, level); t.watch.stopping {
		return empty
	}
	n.part, n.edition = result, stage.edition
	return result
}

func (t *Tree) workOutPart(quadrants quad, level int) id {
	if t.mustStop() {
		return empty
	}
	var nine, first [9]id
	if t.plan.levels[level-1].moves {
		nine = t.overlapping(quadrants)
		for i, part := range nine {
			if first[i] = t.part(part, level-1); t.watch.stopping {
				return t.abandon(nine[:])
			}
		}
	} else {
		for i, parts := range t.nines(quadrants) {
			first[i] = t.middle(parts, level-1)
		}
	}
	if !t.plan.levels[level].leaps {
		var result quad
		for i, parts := range fours(&first) {
			result[i] = t.middle(parts, level-1)
		}
		return t.join(result)
	}
	result := t.fullFromNine(&first, level)
	if t.watch.stopping {
		return t.abandon(nine[:])
	}
	return result
}

// nines returns the quadrants of the nine overlapping squares in a node, in reading order.
func (t *Tree) nines(q quad) [9]quad {
	a, b, c, d := &t.node(q[nw]).quadrants, &t.node(q[ne]).quadrants, &t.node(q[sw]).quadrants, &t.node(q[se]).quadrants
	return [9]quad{
		*a, {a[ne], b[nw], a[se], b[sw]}, *b,
		{a[sw], a[se], c[nw], c[ne]}, {a[se], b[sw], c[ne], d[nw]}, {b[sw], b[se], d[nw], d[ne]},
		*c, {c[ne], d[nw], c[se], d[sw]}, *d,
	}
}

// overlapping returns the nine squares themselves, of which the corners exist already.
func (t *Tree) overlapping(q quad) [9]id {
	all := t.nines(q)
	between := [...]quad{all[1], all[3], all[4], all[5], all[7]}
	var made [len(between)]id
	t.joinAll(between[:], made[:])
	return [9]id{q[nw], made[0], q[ne], made[1], made[2], made[3], q[sw], made[4], q[se]}
}

// fours returns the quadrants of the four overlapping squares that nine make.
func fours(n *[9]id) [4]quad {
	return [4]quad{{n[0], n[1], n[3], n[4]}, {n[1], n[2], n[4], n[5]}, {n[3], n[4], n[6], n[7]}, {n[4], n[5], n[7], n[8]}}
}

// joinAll joins several nodes. It reads the first slot for each before it searches for
// any, so that they all come from memory at once.
func (t *Tree) joinAll(quads []quad, joined []id) {
	var fetched uint32
	for _, q := range quads {
		fetched += t.nodeIndex.from(q.hash())[0].hash
	}
	t.watch.fetched = fetched
	for i, q := range quads {
		joined[i] = t.join(q)
	}
}

// middle returns the middle of a square of the given level as it is now.
func (t *Tree) middle(q quad, level int) id {
	if level == twigLevel {
		cells := kernel.Centre(t.leaf(q[nw]), t.leaf(q[ne]), t.leaf(q[sw]), t.leaf(q[se]))
		return t.intern(&cells)
	}
	return t.join(quad{t.node(q[nw]).quadrants[se], t.node(q[ne]).quadrants[sw], t.node(q[sw]).quadrants[ne], t.node(q[se]).quadrants[nw]})
}

func (t *Tree) leap(q quad, generations int, now kernel.Parity) id {
	var cells kernel.Leaf
	t.kernel.Leap(&cells, t.leaf(q[nw]), t.leaf(q[ne]), t.leaf(q[sw]), t.leaf(q[se]), generations, now)
	t.watch.leaps++
	return t.intern(&cells)
}
