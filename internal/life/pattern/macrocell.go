package pattern

import (
	"bytes"
	"math/big"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

// Macrocell is a quadtree, children first. A line is a leaf's picture, or a level
// and the numbers of four earlier nodes, with 0 for empty. The last is the root.
//
//	[M2]
//	#R B3/S23
//	.*$..*$***$
//	4 0 0 0 1
//
// Files with more states have no pictures. Their nodes of level 1 hold four states.

// maxMacrocellLevel is the first that holds every coordinate of [life.MaxDigits].
const maxMacrocellLevel = 3323

type macrocell struct {
	*draft
	nodes    []macroNode // by number
	planes   int         // how many nodes the stacks take
	timeline bool        // the file holds several frames, each with a root
}

type macroNode struct {
	node  *life.Node
	stack *life.Stack    // beside node, where any cell is in a state above 1
	small *life.LeafBits // in place of both below a leaf's level, laid out as in a leaf
	level int32
	used  bool
}

func readMacrocell(d *draft, text lines) error {
	expected := min(bytes.Count(text.rest, []byte("\n")), len(text.rest)/len("4 0 0 0 1\n"), d.limits.Nodes)
	m := macrocell{draft: d, nodes: make([]macroNode, 1, expected+2)}
	for line := range text.all {
		if err := m.readLine(line); err != nil {
			return text.withLine(err)
		}
	}
	if len(m.nodes) == 1 {
		return nil
	}
	return m.placeRoot()
}

func (m *macrocell) readLine(line []byte) (err error) {
	var n macroNode
	switch line[0] {
	case '#':
		return m.readTagged(line)
	case '.', '*', '$':
		n, err = parseLeaf(line)
	default:
		n, err = m.parseParent(line)
	}
	if len(m.nodes)+m.planes > m.limits.Nodes {
		return m.limits.tooManyNodes()
	}
	m.nodes = append(m.nodes, n)
	return err
}

func (m *macrocell) readTagged(line []byte) error {
	switch tag, text := cutTag(line); {
	case tag == 'R':
		return m.setRule(text)
	case tag == 'G':
		return m.setGeneration(text)
	case hasPrefixFold(line, "#FRAME"):
		m.timeline = true
	default:
		m.addTagged(line)
	}
	return nil
}

func parseLeaf(line []byte) (macroNode, error) {
	var cells uint64
	var x, y uint
	for i, c := range line {
		const dotBit = '.' ^ '*' // the one bit in which they differ, so no branch need tell them apart
		switch {
		case c == '$':
			x, y = 0, y+1
		case c|dotBit != '.':
			return macroNode{}, strayCharacter(line[i:], "a macrocell leaf")
		case x|y >= life.LeafSide:
			return macroNode{}, invalid("a macrocell leaf is larger than 8 by 8")
		default:
			cells |= uint64(^c&dotBit/dotBit) << ((y*life.LeafSide + x) % wordSize)
			x++
		}
	}
	return macroNode{node: life.Leaf(cells), level: life.LeafLevel}, nil
}

func (m *macrocell) parseParent(line []byte) (macroNode, error) {
	numbers, ok := parseFiveNumbers(line)
	level := numbers[0]
	switch {
	case !ok || level == 0:
		return macroNode{}, invalid("%.40q is not a macrocell node: a level and four node numbers", line)
	case level > maxMacrocellLevel:
		return macroNode{}, fault.New(fault.TooLarge, "a node's level is past the limit of %d", maxMacrocellLevel)
	}
	if level == 1 {
		return m.parseStates([4]int(numbers[1:]))
	}
	var children [4]macroNode
	for i, number := range numbers[1:] {
		var err error
		if children[i], err = m.child(number, level-1); err != nil {
			return macroNode{}, err
		}
	}
	return m.join(&children, level), nil
}

func (m *macrocell) parseStates(states [4]int) (macroNode, error) {
	small := new(life.LeafBits)
	for i, state := range states {
		if state == 0 {
			continue
		}
		if err := m.checkState(state); err != nil {
			return macroNode{}, err
		}
		for plane, digits := 0, (state-1)<<1|1; digits != 0; plane, digits = plane+1, digits>>1 {
			small[plane] |= uint64(digits&1) << (i>>1*life.LeafSide + i&1)
		}
	}
	return macroNode{small: small, level: 1}, nil
}

func (m *macrocell) join(children *[4]macroNode, level int) macroNode {
	n := macroNode{level: int32(level)}
	a, b, c, d := &children[0], &children[1], &children[2], &children[3]
	if level > life.LeafLevel && a.stack == nil && b.stack == nil && c.stack == nil && d.stack == nil {
		n.node = life.Join(a.node, b.node, c.node, d.node)
		return n
	}
	if level > life.LeafLevel {
		return m.withStack(n, life.JoinStacks(a.asStack(), b.asStack(), c.asStack(), d.asStack()))
	}
	var small life.LeafBits
	for i, child := range children {
		for plane := 0; child.small != nil && plane < len(small); plane++ {
			small[plane] |= child.small[plane] << ((i>>1*life.LeafSide + i&1) << (level - 1))
		}
	}
	if level == life.LeafLevel {
		return m.withStack(n, small.Stack())
	}
	n.small = new(small)
	return n
}

func (m *macrocell) withStack(n macroNode, stack life.Stack) macroNode {
	if n.node = stack[0]; stack != (life.Stack{n.node}) {
		n.stack = new(stack)
		for _, plane := range stack {
			if plane != nil {
				m.planes++
			}
		}
	}
	return n
}

func (n *macroNode) asStack() life.Stack {
	switch {
	case n.stack != nil:
		return *n.stack
	case n.small != nil:
		return n.small.Stack()
	}
	return life.Stack{n.node}
}

func (m *macrocell) child(number, level int) (macroNode, error) {
	switch {
	case number == 0:
		return macroNode{}, nil
	case number >= len(m.nodes):
		return macroNode{}, invalid("node %d is used before it is defined", number)
	case int(m.nodes[number].level) != level:
		return macroNode{}, invalid("node %d is of level %d, where level %d is needed", number, m.nodes[number].level, level)
	}
	m.nodes[number].used = true
	return m.nodes[number], nil
}

func parseFiveNumbers(line []byte) (numbers [5]int, ok bool) {
	const tooLarge = 1 << 27
	field, inNumber := -1, false
	for _, c := range line {
		if c == ' ' || c == '\t' {
			inNumber = false
			continue
		}
		if !inNumber {
			field, inNumber = field+1, true
		}
		if c < '0' || c > '9' || field == len(numbers) || numbers[field] > tooLarge {
			return numbers, false
		}
		numbers[field] = numbers[field]*10 + int(c-'0')
	}
	return numbers, field == len(numbers)-1
}

func (m *macrocell) placeRoot() error {
	root, others := m.nodes[len(m.nodes)-1], m.nodes[1:len(m.nodes)-1]
	unused := false
	for _, n := range others {
		if n.level >= root.level && !m.timeline {
			return invalid("the macrocell file is cut short: its last node does not hold the others")
		}
		unused = unused || !n.used
	}
	if m.timeline {
		m.warn("the file holds a timeline; only its last frame was read")
	} else if unused {
		m.warn("some nodes are no part of the last one, so the file may be cut short")
	}
	half := new(big.Int).Lsh(big.NewInt(-1), uint(root.level-1))
	return m.setCells(root.asStack().PlaceWithin(m.ctx, life.Point{X: half, Y: half}.Add(macrocellShift()), m.limits.Nodes))
}

// macrocellShift is where the centre of a root lies.
func macrocellShift() life.Point { return life.Pt(0, 1) }
