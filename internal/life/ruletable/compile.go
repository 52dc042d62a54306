package ruletable

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/vivarium/vivarium/internal/life"
)

// A tree is quicker to run than a table, but a small table can have a vast one. So we give up
// after this much work, in words of the index, and the table then runs as it is.
const mostCompileWork = 3 << 20

// A compiler makes a node for each set of transitions that the cells so far can leave in the running.
type compiler struct {
	*matcher
	tree   *life.Tree
	order  []int
	bySet  map[string]uint32 // nodes, by depth and set
	byBody map[string]uint32 // and by depth and choices, which merges those that act alike
	work   int
}

// compile returns nil if the tree would be too large, or the table is under permute.
func (m *matcher) compile() *life.Tree {
	if m.orders == nil {
		return nil
	}
	tree := &life.Tree{Corners: slices.Contains(m.cells, northWest)}
	c := compiler{matcher: m, tree: tree, order: askingOrder(tree.Corners), bySet: map[string]uint32{}, byBody: map[string]uint32{}}
	if tree.Root = c.node(0, slices.Repeat([]uint64{^uint64(0)}, len(m.index))); c.work > mostCompileWork {
		return nil
	}
	return tree
}

func (c *compiler) node(depth int, running []uint64) uint32 {
	const lookupWork = 16
	set, _ := binary.Append([]byte{byte(depth)}, binary.LittleEndian, running) // it takes any slice of integers
	node, known := c.bySet[string(set)]
	if known || c.work > mostCompileWork {
		return node
	}
	c.work += c.states * (len(running) + lookupWork)
	choices, left := make([]uint32, c.states), slices.Clone(running)
	input := slices.Index(c.cells, c.order[depth])
	for state := range choices {
		for block := 0; block < len(running) && input >= 0; block++ {
			left[block] = running[block] & c.index[block][input*c.states+state]
		}
		if depth+1 < len(c.order) {
			choices[state] = c.node(depth+1, left)
		} else {
			choices[state] = c.outcome(left, state)
		}
	}
	body, _ := binary.Append([]byte{byte(depth)}, binary.LittleEndian, choices)
	if node, known = c.byBody[string(body)]; !known {
		node, c.tree.Choices = uint32(len(c.tree.Choices)), append(c.tree.Choices, choices...)
		c.byBody[string(body)] = node
	}
	c.bySet[string(set)] = node
	return node
}

func (c *compiler) outcome(fitting []uint64, state int) uint32 {
	for block, word := range fitting {
		if word != 0 {
			return uint32(c.results[block*64+bits.TrailingZeros64(word)])
		}
	}
	return uint32(state)
}
