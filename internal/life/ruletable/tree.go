package ruletable

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
)

// A tree is nodes, children first, each of which chooses by the state of one cell. A line is a node's
// depth and its choice for each state: at depth 1 the next state, and above that an earlier node.
//
//	num_states=2
//	num_neighbors=4
//	num_nodes=5
//	1 0 1
//	2 0 0

type tree struct {
	states int
	cells  []int // in the order that they are asked about
	life.Tree
	depths  []uint8
	matters uint16 // the cells on which some choice depends
}

// askingOrder is that of a [life.Tree].
func askingOrder(corners bool) []int {
	if corners {
		return []int{northWest, northEast, southWest, southEast, north, west, east, south, middle}
	}
	return []int{north, west, east, south, middle}
}

func readTree(table *life.Table, lines []line) error {
	t, promised := tree{matters: bitOf(middle)}, ""
	for _, l := range lines {
		var err error
		switch key, value, isSetting := l.setting(); {
		case !isSetting:
			err = t.readNode(l)
		case len(t.depths) > 0:
			err = l.errorf("%.20s must come before the nodes", key)
		case key == "num_states":
			t.states, err = l.stateCount(value)
		case key == "num_neighbors" && (value == "4" || value == "8"):
			t.Corners, t.cells = value == "8", askingOrder(value == "8")
		case key == "num_nodes":
			promised = value
		default:
			err = l.errorf("%.40q is not num_states, num_nodes, or num_neighbors of 4 or 8", l.text)
		}
		if err != nil {
			return err
		}
	}
	if nodes := len(t.depths); nodes == 0 || int(t.depths[nodes-1]) != len(t.cells) || promised != strconv.Itoa(nodes) {
		return invalid("the tree is cut short: it has %d nodes, num_nodes is %.20q, and the last node must be the root", nodes, promised)
	}
	table.States, table.Neighbours, table.Next = t.states, t.matters, t.next
	t.Root, table.Tree = uint32(len(t.Choices)-t.states), &t.Tree
	return nil
}

func (t *tree) readNode(l line) error {
	if t.states == 0 || t.cells == nil {
		return l.errorf("num_states and num_neighbors must come before the nodes")
	}
	words := strings.Fields(l.text)
	depth, err := strconv.Atoi(words[0])
	if err != nil || depth < 1 || depth > len(t.cells) || len(words) != 1+t.states {
		return l.errorf("a node is a depth from 1 to %d, and %d numbers", len(t.cells), t.states)
	}
	for _, word := range words[1:] {
		choice, err := strconv.ParseUint(word, 10, 31)
		switch {
		case depth == 1 && (err != nil || int(choice) >= t.states):
			return l.errorf("%.20q is not a state from 0 to %d", word, t.states-1)
		case depth > 1 && (err != nil || int(choice) >= len(t.depths) || int(t.depths[choice]) != depth-1):
			return l.errorf("%.20q is not an earlier node of depth %d", word, depth-1)
		}
		if depth > 1 {
			choice *= uint64(t.states)
		}
		t.Choices = append(t.Choices, uint32(choice))
	}
	if own := t.Choices[len(t.Choices)-t.states:]; slices.Min(own) != slices.Max(own) {
		t.matters |= bitOf(t.cells[len(t.cells)-depth])
	}
	t.depths = append(t.depths, uint8(depth))
	return nil
}

func (t *tree) next(around *life.Around) life.State {
	choice := t.Root
	for _, cell := range t.cells {
		choice = t.Choices[choice+uint32(around[cell])]
	}
	return life.State(choice)
}
