package ruletable

import (
	"fmt"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/vivarium/vivarium/internal/life"
)

// The limits on a table, once its bound variables and its turns and reflections are written out.
const (
	mostTransitions = 500_000
	mostIndexBytes  = 32 << 20 // which leaves fewer transitions to a table of many states
	mostPermuted    = 20_000   // since each may have to be tried in turn
)

type stateSet [life.MaxStates / 64]uint64

func (s *stateSet) has(state life.State) bool { return s[state/64]>>(state%64)&1 != 0 }
func (s *stateSet) add(state life.State)      { s[state/64] |= 1 << (state % 64) }

// inputs are the states that a transition allows in the middle cell, and then in each of the ring.
type inputs = [len(life.Around{})]stateSet

// A matcher finds the first transition that fits some cells. It tries 64 at a time, by keeping
// a word for each cell and state, with a bit for each transition that allows that state there.
type matcher struct {
	states int
	cells  []int   // the middle, and then the ring
	orders [][]int // nil under permute

	index   [][]uint64 // for each 64 transitions, by cell and state
	results []life.State
	// Under permute, the index lets any of a transition's states be anywhere in the ring, and these settle it.
	permuted []inputs
}

// add takes a transition in each of its symmetries.
func (m *matcher) add(in inputs, result life.State) error {
	if m.orders == nil {
		return m.addPermuted(in, result)
	}
	distinct := make([]inputs, 0, 16)
	for _, order := range m.orders {
		image := inputs{in[0]}
		for i, from := range order {
			image[1+i] = in[1+from]
		}
		if !slices.Contains(distinct, image) {
			distinct = append(distinct, image)
			m.addToIndex(&image, result)
		}
	}
	if most := min(mostTransitions, mostIndexBytes*8/(len(m.cells)*m.states)); len(m.results) > most {
		return tooMany(most)
	}
	return nil
}

func tooMany(most int) error {
	return fmt.Errorf("the table is past the limit of %d transitions, counting one for each state of a variable that appears twice", most)
}

func (m *matcher) addPermuted(in inputs, result life.State) error {
	if len(m.permuted) == mostPermuted {
		return tooMany(mostPermuted)
	}
	m.permuted = append(m.permuted, in)
	var anywhere stateSet
	for _, set := range in[1:] {
		for i, word := range set {
			anywhere[i] |= word
		}
	}
	for i := range in[1:] {
		in[1+i] = anywhere
	}
	m.addToIndex(&in, result)
	return nil
}

func (m *matcher) addToIndex(in *inputs, result life.State) {
	bit := len(m.results) % 64
	if bit == 0 {
		m.index = append(m.index, make([]uint64, len(m.cells)*m.states))
	}
	words := m.index[len(m.index)-1]
	for cell := range m.cells {
		for i, states := range in[cell] {
			for ; states != 0; states &= states - 1 {
				words[cell*m.states+i*64+bits.TrailingZeros64(states)] |= 1 << bit
			}
		}
	}
	m.results = append(m.results, result)
}

func (m *matcher) bytes() int64 {
	return int64(len(m.index)*len(m.cells)*m.states*8 + len(m.results) + len(m.permuted)*int(unsafe.Sizeof(inputs{})))
}

func (m *matcher) next(around *life.Around) life.State {
	for block, words := range m.index {
		fitting := ^uint64(0)
		for i := 0; i < len(m.cells) && fitting != 0; i++ {
			fitting &= words[i*m.states+int(around[m.cells[i]])]
		}
		for ; fitting != 0; fitting &= fitting - 1 {
			if found := block*64 + bits.TrailingZeros64(fitting); m.orders != nil || m.fitsInSomeOrder(&m.permuted[found], around) {
				return m.results[found]
			}
		}
	}
	return around[middle]
}

// fitsInSomeOrder gives each of a transition's places in the ring a neighbour of its own, moving
// earlier ones along where it must. That takes a few dozen steps, where there are 40,320 orders.
func (m *matcher) fitsInSomeOrder(in *inputs, around *life.Around) bool {
	var p pairing
	ring := m.cells[1:]
	for place := range ring {
		for neighbour, cell := range ring {
			if in[1+place].has(around[cell]) {
				p.suits[place] |= 1 << neighbour
			}
		}
		if p.tried = 0; !p.seat(place) {
			return false
		}
	}
	return true
}

// A pairing is places and the neighbours that have been given to them.
type pairing struct {
	suits        [8]uint8 // the neighbours that each place could have
	placeOf      [8]int
	taken, tried uint8
}

func (p *pairing) seat(place int) bool {
	if free := p.suits[place] &^ p.taken; free != 0 {
		p.taken |= free & -free
		p.placeOf[bits.TrailingZeros8(free)] = place
		return true
	}
	for p.suits[place]&^p.tried != 0 {
		neighbour := bits.TrailingZeros8(p.suits[place] &^ p.tried)
		if p.tried |= 1 << neighbour; p.seat(p.placeOf[neighbour]) {
			p.placeOf[neighbour] = place
			return true
		}
	}
	return false
}
