package life

// Around is the states of three by three cells, in reading order.
type Around [9]State

// Middle is the index of the cell whose next state is wanted.
const Middle = 4

// where returns the cells that pass a test, in the order of [Rule.Next].
func (a *Around) where(test func(State) bool) (cells uint16) {
	for _, state := range a {
		if cells <<= 1; test(state) {
			cells |= 1
		}
	}
	return cells
}
