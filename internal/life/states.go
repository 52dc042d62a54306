package life

import (
	"iter"
	"math/big"
	"math/bits"
)

// State is what one cell holds. 0 is empty space, and under two states 1 is alive.
type State = uint8

// MaxStates is the most states that a rule can have.
const MaxStates = 256

// StatePlanes is how many bits a state takes.
const StatePlanes = 8

// Flat returns the same cells, all in state 1.
func (c Cells) Flat() Cells { return Cells{root: c.root} }

// IsFlat reports whether every cell is in state 1.
func (c Cells) IsFlat() bool { return c.planes == nil }

// plane returns the cells whose state, less one, has bit i.
func (c Cells) plane(i int) Cells {
	if c.planes == nil {
		return Cells{}
	}
	return Cells{root: c.planes[i]}
}

// withPlanes returns c's cells with the states that some planes give them.
func (c Cells) withPlanes(plane func(i int) Cells) Cells {
	planes := new([StatePlanes]*Node)
	for i := range planes {
		planes[i] = plane(i).root
	}
	if *planes == [StatePlanes]*Node{} {
		planes = nil
	}
	return Cells{c.root, planes}
}

// eachPlane does to every plane what can be done to flat cells.
func (c Cells) eachPlane(change func(Cells) Cells) Cells {
	changed := change(c.Flat())
	if c.IsFlat() {
		return changed
	}
	return changed.withPlanes(func(i int) Cells {
		if c.planes[i] == nil {
			return Cells{}
		}
		return change(c.plane(i))
	})
}

// InState returns the same cells, all in one state.
func (c Cells) InState(state State) Cells {
	if state == 0 {
		return Cells{}
	}
	return c.withPlanes(func(i int) Cells {
		if (state-1)>>i&1 == 0 {
			return Cells{}
		}
		return c
	})
}

// State returns the state of the cell at p.
func (c Cells) State(p Point) State {
	if !c.Alive(p) {
		return 0
	}
	var state State
	for i := range StatePlanes {
		if c.plane(i).Alive(p) {
			state |= 1 << i
		}
	}
	return state + 1
}

// MapStates returns the cells with each state replaced. Those that become 0 are dropped.
func (c Cells) MapStates(replace func(State) State) Cells {
	if c.IsFlat() {
		return c.InState(replace(1))
	}
	seen := map[Stack]Stack{{}: {}}
	var visit func(Stack) Stack
	visit = func(s Stack) Stack {
		mapped, ok := seen[s]
		if ok {
			return mapped
		}
		if s.Level() == LeafLevel {
			states := s.States()
			for i, state := range states {
				if state != 0 {
					states[i] = replace(state)
				}
			}
			mapped = LeafStack(&states)
		} else {
			mapped = JoinStacks(visit(s.Quadrant(NW)), visit(s.Quadrant(NE)), visit(s.Quadrant(SW)), visit(s.Quadrant(SE)))
		}
		seen[s] = mapped
		return mapped
	}
	return visit(c.StackAt(0)).Cells()
}

// CountStates returns how many cells are in each state. A state that none is in is left out.
func (c Cells) CountStates() map[State]*big.Int {
	counts := map[State]*big.Int{}
	if c.Empty() {
		return counts
	}
	copies := map[Stack]*big.Int{c.StackAt(0): big.NewInt(1)} // of each distinct square of one level
	for level := c.level(); level > LeafLevel; level-- {
		below := map[Stack]*big.Int{}
		for square, count := range copies {
			for i := range 4 {
				if quadrant := square.Quadrant(i); !quadrant.Empty() {
					addTo(below, quadrant, count)
				}
			}
		}
		copies = below
	}
	for leaf, count := range copies {
		states := leaf.States()
		for cells := leaf[0].bits; cells != 0; cells &= cells - 1 {
			addTo(counts, states[bits.TrailingZeros64(cells)], count)
		}
	}
	return counts
}

func addTo[K comparable](sums map[K]*big.Int, key K, amount *big.Int) {
	if sums[key] == nil {
		sums[key] = new(big.Int)
	}
	sums[key].Add(sums[key], amount)
}

// StateRuns lists the longest rows of cells in one state, in reading order. The cells must be [Cells.Listable].
func (c Cells) StateRuns() iter.Seq2[Run, State] {
	root, corner := c.StackAt(0), c.listedCorner()
	return func(yield func(Run, State) bool) {
		for run := range c.Runs() {
			if c.IsFlat() && !yield(run, 1) || !c.IsFlat() && !splitRun(root, corner, run, yield) {
				return
			}
		}
	}
}

// splitRun cuts a run wherever its state changes.
func splitRun(root Stack, corner int64, run Run, yield func(Run, State) bool) bool {
	var leaf LeafBits
	var current State
	part := Run{X: run.X, Y: run.Y}
	for x := run.X; x < run.X+run.Length; x++ {
		if x == run.X || x%LeafSide == 0 {
			leaf = root.leafAt(x-corner, run.Y-corner)
		}
		state := leaf.State(int(run.Y&(LeafSide-1)*LeafSide + x&(LeafSide-1)))
		if part.Length > 0 && state != current {
			if !yield(part, current) {
				return false
			}
			part = Run{X: x, Y: run.Y}
		}
		current = state
		part.Length++
	}
	return yield(part, current)
}
