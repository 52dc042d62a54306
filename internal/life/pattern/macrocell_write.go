package pattern

import (
	"math"
	"math/bits"
	"strconv"

	"github.com/vivarium/vivarium/internal/life"
)

func writeMacrocell(out *output, p Pattern) error {
	cells, err := p.Cells.TranslateWithin(out.ctx, macrocellShift().Neg(), math.MaxInt)
	if err != nil {
		return err
	}
	out.line([]byte("[M2] (vivarium)"))
	out.labelled("#R ", p.Rule.String())
	if p.Generation.Sign() != 0 {
		out.labelled("#G ", p.Generation.String())
	}
	out.describe(p, "#N ", "#O ", "#C ")
	out.table(p, tableComment+" ")
	w := macroWriter{out: out, leaves: map[uint64]int32{}, parents: map[[4]int32]int32{}}
	if hasLetters(p.Rule) {
		w.stacks = map[life.Stack]int32{}
		w.writeStack(cells.StackAt(0))
	} else {
		w.visited = map[*life.Node]int32{}
		w.write(cells.Root())
	}
	return out.err
}

// A macroWriter writes each distinct node once, and numbers it.
type macroWriter struct {
	out     *output
	leaves  map[uint64]int32   // by their cells, since two pointers may hold the same
	parents map[[4]int32]int32 // by their children's numbers
	line    []byte
	// The squares that have been seen, so that a shared one is walked once.
	visited map[*life.Node]int32
	stacks  map[life.Stack]int32
}

func (w *macroWriter) write(n *life.Node) (number int32) {
	w.out.count(1) // a repeated node is work too, though nothing is written
	switch {
	case n == nil || w.out.err != nil:
		return 0
	case n.Level() == life.LeafLevel:
		if number = w.leaves[n.Bits()]; number == 0 {
			number = w.add(appendLeaf(w.line[:0], n.Bits()))
			w.leaves[n.Bits()] = number
		}
		return number
	case w.visited[n] != 0:
		return w.visited[n]
	}
	var children [4]int32
	for i, quadrant := range n.Quadrants() {
		children[i] = w.write(quadrant)
	}
	w.visited[n] = w.writeParent(n.Level(), children)
	return w.visited[n]
}

func (w *macroWriter) writeStack(s life.Stack) (number int32) {
	w.out.count(len(s))
	if number = w.stacks[s]; number != 0 || s.Empty() || w.out.err != nil {
		return number
	}
	if s.Level() == life.LeafLevel {
		states := s.States()
		number = w.writeStates(states[:], life.LeafLevel)
	} else {
		var children [4]int32
		for i := range children {
			children[i] = w.writeStack(s.Quadrant(i))
		}
		number = w.writeParent(s.Level(), children)
	}
	w.stacks[s] = number
	return number
}

// writeStates writes a square within a leaf, given the leaf's states from the square's top-left on.
func (w *macroWriter) writeStates(states []life.State, level int) (number int32) {
	var children [4]int32
	var cells uint64
	for i := range children {
		if from := states[(i>>1*life.LeafSide+i&1)<<(level-1):]; level == 1 {
			children[i], cells = int32(from[0]), cells<<8|uint64(from[0])
		} else {
			children[i] = w.writeStates(from, level-1)
		}
	}
	if level > 1 || cells == 0 {
		return w.writeParent(level, children)
	}
	if number = w.leaves[cells]; number == 0 {
		number = w.add(appendParent(w.line[:0], level, children))
		w.leaves[cells] = number
	}
	return number
}

func (w *macroWriter) writeParent(level int, children [4]int32) (number int32) {
	if number = w.parents[children]; number == 0 && children != [4]int32{} {
		number = w.add(appendParent(w.line[:0], level, children))
		w.parents[children] = number
	}
	return number
}

// add writes a new node's line, and returns its number.
func (w *macroWriter) add(line []byte) int32 {
	w.line = line
	w.out.line(line)
	return int32(len(w.leaves) + len(w.parents) + 1)
}

func appendParent(line []byte, level int, children [4]int32) []byte {
	line = strconv.AppendInt(line, int64(level), 10)
	for _, child := range children {
		line = strconv.AppendInt(append(line, ' '), int64(child), 10)
	}
	return line
}

func appendLeaf(line []byte, cells uint64) []byte {
	for ; cells != 0; cells >>= life.LeafSide {
		for x := range bits.Len8(uint8(cells)) {
			line = append(line, ".*"[cells>>x&1])
		}
		line = append(line, '$')
	}
	return line
}
