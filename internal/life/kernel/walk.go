package kernel

import (
	"encoding/binary"
	"math/bits"

	"github.com/vivarium/vivarium/internal/life"
)

const (
	// mostPairChoices keeps a tree of pairs within the processor's second cache.
	mostPairChoices = 1 << 16
	// fewestForPairs is how many cells of a row must be due to pay for pairing all its states.
	fewestForPairs = 16
)

// A walker steps rows by a rule's tree. If two states fit in a byte, it also
// has a tree that asks for two neighbours at once, and so is half as deep.
type walker struct {
	*life.Tree
	states uint64

	pairChoices []uint32
	pairRoot    uint32
	pairs       [4][RowCells]byte
}

func newWalker(table *life.Table) *walker {
	w := &walker{Tree: table.Tree, states: uint64(table.States)}
	if w.states*w.states > life.MaxStates {
		return w
	}
	depth := 2
	if w.Corners {
		depth = 4
	}
	if w.pairRoot = w.pairNode(w.Root, depth, map[uint32]uint32{}); len(w.pairChoices) > mostPairChoices {
		w.pairChoices = nil
	}
	return w
}

// pairNode adds the node that stands for one with so many pairs, and then the cell itself, left to ask for.
func (w *walker) pairNode(node uint32, pairs int, made map[uint32]uint32) uint32 {
	if paired, ok := made[node]; ok || len(w.pairChoices) > mostPairChoices {
		return paired
	}
	choices := w.Choices[node:][:w.states]
	if pairs > 0 {
		firsts := choices
		choices = make([]uint32, 0, w.states*w.states)
		for _, first := range firsts {
			for _, second := range w.Choices[first:][:w.states] {
				choices = append(choices, w.pairNode(second, pairs-1, made))
			}
		}
	}
	made[node] = uint32(len(w.pairChoices))
	w.pairChoices = append(w.pairChoices, choices...)
	return made[node]
}

// step is [Lookup.Step].
func (w *walker) step(dst, above, cells, below *Row, due uint64) {
	paired := w.pairChoices != nil && bits.OnesCount64(due) >= fewestForPairs
	switch {
	case paired && w.Corners:
		w.pairCorners(above, below)
		w.pairSides(above, cells, below)
		walkFourPairs(w.pairChoices, w.pairRoot, &w.pairs, dst, cells, due)
	case paired:
		w.pairSides(above, cells, below)
		walkTwoPairs(w.pairChoices, w.pairRoot, &w.pairs, dst, cells, due)
	case w.Corners:
		walkEight(w.Choices, w.Root, dst, above, cells, below, due)
	default:
		walkFour(w.Choices, w.Root, dst, above, cells, below, due)
	}
}

func (w *walker) pairCorners(above, below *Row) {
	for x := 0; x < RowCells; x += 8 {
		pair(w.pairs[0][x:], above[x:], above[x+2:], w.states)
		pair(w.pairs[1][x:], below[x:], below[x+2:], w.states)
	}
}

func (w *walker) pairSides(above, cells, below *Row) {
	for x := 0; x < RowCells; x += 8 {
		pair(w.pairs[2][x:], above[x+1:], cells[x:], w.states)
		pair(w.pairs[3][x:], cells[x+2:], below[x+1:], w.states)
	}
}

// pair numbers eight pairs of states at once. No byte carries into the next.
func pair(dst, firsts, seconds []byte, states uint64) {
	binary.LittleEndian.PutUint64(dst, binary.LittleEndian.Uint64(firsts)*states+binary.LittleEndian.Uint64(seconds))
}

func walkTwoPairs(choices []uint32, root uint32, pairs *[4][RowCells]byte, dst, cells *Row, due uint64) {
	for ; due != 0; due &= due - 1 {
		x := uint(bits.TrailingZeros64(due)) % RowCells
		n := choices[root+uint32(pairs[2][x])]
		n = choices[n+uint32(pairs[3][x])]
		dst[x+1] = life.State(choices[n+uint32(cells[x+1])])
	}
}

func walkFourPairs(choices []uint32, root uint32, pairs *[4][RowCells]byte, dst, cells *Row, due uint64) {
	for ; due != 0; due &= due - 1 {
		x := uint(bits.TrailingZeros64(due)) % RowCells
		n := choices[root+uint32(pairs[0][x])]
		n = choices[n+uint32(pairs[1][x])]
		n = choices[n+uint32(pairs[2][x])]
		n = choices[n+uint32(pairs[3][x])]
		dst[x+1] = life.State(choices[n+uint32(cells[x+1])])
	}
}

func walkFour(choices []uint32, root uint32, dst, above, cells, below *Row, due uint64) {
	for ; due != 0; due &= due - 1 {
		x := uint(bits.TrailingZeros64(due)) % RowCells
		n := choices[root+uint32(above[x+1])]
		n = choices[n+uint32(cells[x])]
		n = choices[n+uint32(cells[x+2])]
		n = choices[n+uint32(below[x+1])]
		dst[x+1] = life.State(choices[n+uint32(cells[x+1])])
	}
}

func walkEight(choices []uint32, root uint32, dst, above, cells, below *Row, due uint64) {
	for ; due != 0; due &= due - 1 {
		x := uint(bits.TrailingZeros64(due)) % RowCells
		n := choices[root+uint32(above[x])]
		n = choices[n+uint32(above[x+2])]
		n = choices[n+uint32(below[x])]
		n = choices[n+uint32(below[x+2])]
		n = choices[n+uint32(above[x+1])]
		n = choices[n+uint32(cells[x])]
		n = choices[n+uint32(cells[x+2])]
		n = choices[n+uint32(below[x+1])]
		dst[x+1] = life.State(choices[n+uint32(cells[x+1])])
	}
}
