package ruletable

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

// A table is three settings, and then variables and transitions. A transition is a cell, its
// neighbours clockwise from the north, and what it becomes. The first that matches wins.
//
//	n_states:4
//	neighborhood:vonNeumann
//	symmetries:rotate4
//	var a={2,3}
//	a,0,1,0,0,a

// mostListedStates bounds the variables, which may be made of each other.
const mostListedStates = 1 << 22

type tableReader struct {
	states        int
	neighbourhood neighbourhood
	symmetries    line
	variables     map[string]variable
	listed        int
	matcher       *matcher // from the first transition on
}

// A variable keeps its states in order too, since that decides which of its transitions comes first.
type variable struct {
	states []life.State
	set    stateSet
}

func readTable(table *life.Table, lines []line) error {
	r := tableReader{variables: map[string]variable{}}
	for _, l := range lines {
		if err := r.readLine(l); err != nil {
			return err
		}
	}
	if err := r.begin(); err != nil {
		return err
	}
	table.States, table.Neighbours, table.Next = r.states, bitOf(middle), r.matcher.next
	table.Tree, table.Bytes = r.matcher.compile(), r.matcher.bytes()
	for _, cell := range r.neighbourhood.ring {
		table.Neighbours |= bitOf(cell)
	}
	return nil
}

func (r *tableReader) readLine(l line) (err error) {
	if words := strings.FieldsFunc(l.text, func(c rune) bool { return isListMark(c) || c == '=' }); len(words) > 1 && words[0] == "var" {
		return r.readVariable(l, words[1], strings.Join(words[2:], ","))
	}
	key, value, isSetting := l.setting()
	switch {
	case !isSetting:
		if err := r.begin(); err != nil {
			return err
		}
		return r.readTransition(l)
	case r.matcher != nil || len(r.variables) > 0 && key == "n_states":
		return l.errorf("%.20s must come before the variables and transitions", key)
	case key == "n_states":
		r.states, err = l.stateCount(value)
	case key == "neighborhood" || key == "neighbourhood":
		r.neighbourhood, err = neighbourhoodNamed(l, value)
	case key == "symmetries":
		r.symmetries = line{l.number, value}
	default:
		err = l.errorf("%.40q is not n_states, neighborhood, symmetries, a variable or a transition", l.text)
	}
	return err
}

// begin checks the settings, once they are needed.
func (r *tableReader) begin() error {
	if r.matcher != nil {
		return nil
	}
	if r.states == 0 || r.neighbourhood.ring == nil || r.symmetries.text == "" {
		return invalid("the table needs n_states, neighborhood and symmetries before its transitions")
	}
	orders, err := r.neighbourhood.orders(r.symmetries)
	r.matcher = &matcher{states: r.states, cells: append([]int{middle}, r.neighbourhood.ring...), orders: orders}
	return err
}

func (r *tableReader) readVariable(l line, name, list string) (err error) {
	if r.states == 0 {
		return l.errorf("n_states must come before the variables")
	}
	r.variables[name], err = r.readStates(l, list)
	return err
}

func isListMark(c rune) bool { return isSeparator(c) || c == '{' || c == '}' }

// readStates reads a state, a variable, or a list of those in braces.
func (r *tableReader) readStates(l line, text string) (all variable, err error) {
	for word := range strings.FieldsFuncSeq(text, isListMark) {
		v, isVariable := r.variables[word]
		if !isVariable {
			state, err := strconv.ParseUint(word, 10, 8)
			if err != nil || int(state) >= r.states {
				return all, l.errorf("%.40q is not a variable, or a state from 0 to %d", word, r.states-1)
			}
			v.states = []life.State{life.State(state)}
		}
		if r.listed += len(v.states); r.listed > mostListedStates {
			return all, fault.New(fault.TooLarge, "line %d: the table is past the limit of %d states listed", l.number, mostListedStates)
		}
		for _, state := range v.states {
			if !all.set.has(state) {
				all.states = append(all.states, state)
				all.set.add(state)
			}
		}
	}
	if len(all.states) == 0 {
		return all, l.errorf("a list of states is empty")
	}
	return all, nil
}

// splitTransition keeps a list in braces whole. With ten states or fewer, the commas may be left out.
func splitTransition(text string, count int) []string {
	depth := 0
	words := strings.FieldsFunc(text, func(c rune) bool {
		switch c {
		case '{':
			depth++
		case '}':
			depth--
		}
		return depth <= 0 && isSeparator(c)
	})
	if len(words) > 0 && len(words[0]) == count && strings.Trim(words[0], "0123456789") == "" {
		return strings.Split(words[0], "")
	}
	return words
}

func (r *tableReader) readTransition(l line) (err error) {
	count := len(r.matcher.cells) + 1
	words := splitTransition(l.text, count)
	if len(words) < count {
		return l.errorf("a transition here has %d states: the cell, %d neighbours and the result", count, count-2)
	}
	words = words[:count]
	terms := make([]variable, count)
	var bound []string // the variables that appear twice, and stand for the same state each time
	for i, word := range words {
		var isVariable bool
		if terms[i], isVariable = r.variables[word]; !isVariable {
			if terms[i], err = r.readStates(l, word); err != nil {
				return err
			}
		} else if slices.Contains(words[:i], word) && !slices.Contains(bound, word) {
			bound = append(bound, word)
		}
	}
	if result := words[count-1]; len(terms[count-1].states) > 1 && !slices.Contains(bound, result) {
		return l.errorf("the result, %.40s, must be a state, or a variable that the transition has before it", result)
	}
	slices.Sort(bound)
	if err := r.expand(words, terms, bound); err != nil {
		return fault.New(fault.TooLarge, "line %d: %w", l.number, err)
	}
	return nil
}

// expand adds a transition for each choice of the bound variables. As in Golly, the first in the alphabet changes fastest.
func (r *tableReader) expand(words []string, terms []variable, bound []string) error {
	if len(bound) == 0 {
		var in inputs
		for i := range r.matcher.cells {
			in[i] = terms[i].set
		}
		return r.matcher.add(in, terms[len(terms)-1].states[0])
	}
	name := bound[len(bound)-1]
	states := r.variables[name].states
	for choice, state := range states {
		for i, word := range words {
			if word == name {
				terms[i] = variable{states: states[choice:][:1]}
				terms[i].set.add(state)
			}
		}
		if err := r.expand(words, terms, bound[:len(bound)-1]); err != nil {
			return err
		}
	}
	return nil
}
