package life

import "math/bits"

// Around is the states of three by three cells, in reading order.
type Around [9]State

// Middle is the index of the cell whose next state is wanted.
const Middle = 4

// Transition returns the function that gives a cell's next state, for any rule of range one.
// It takes no account of B0: see [Rule.Phases]. It is slow, so engines remember its answers.
func (r Rule) Transition() func(*Around) State {
	switch r.family {
	case Tabled:
		return r.table.Next
	case History, Super:
		neighbours := r.Neighbours() &^ centre
		return func(a *Around) State {
			alive := a.where(func(s State) bool { return s&1 == 1 })
			return nextMark(a[Middle], r.Next(alive), a.statesAt(neighbours))
		}
	}
	return func(a *Around) State {
		return r.Fade(a[Middle], r.Next(a.where(func(s State) bool { return s == 1 })))
	}
}

// Fade is a cell's next state under Generations or Larger than Life, given whether its
// neighbours would have it born or survive.
func (r Rule) Fade(state State, lives bool) State {
	switch {
	case state <= 1 && lives:
		return 1
	case state == 0:
		return 0
	}
	return State((int(state) + 1) % r.States())
}

// where returns the cells that pass a test, in the order of [Rule.Next].
func (a *Around) where(test func(State) bool) (cells uint16) {
	for _, state := range a {
		if cells <<= 1; test(state) {
			cells |= 1
		}
	}
	return cells
}

func (a *Around) statesAt(cells uint16) (found stateSet) {
	for ; cells != 0; cells &= cells - 1 {
		found |= 1 << a[len(a)-1-bits.TrailingZeros16(cells)]
	}
	return found
}
