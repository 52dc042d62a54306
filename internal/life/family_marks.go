package life

import (
	"cmp"
	"errors"
	"math/bits"
	"strings"
)

// The states of Super, of which History has the first seven. The odd ones are alive.
const (
	On          = 1
	Trail       = 2
	MarkedOn    = 3
	MarkedOff   = 4
	StartOn     = 5
	Boundary    = 6
	gateOn      = 7 // what passes through a gate leaves no more trail
	gateOff     = 8
	secondOn    = 9
	thirdOn     = 11
	firstClean  = 13 // this and the odd states above it leave no trail
	vanishing   = 14 // this and the even states above it are labels
	removable   = 16
	firstCycle  = 18
	secondCycle = 20
	thirdCycle  = 22
	hidden      = 24

	historyStates = 7
	superStates   = 26
)

// HasMarks reports whether the rule is History or Super.
func (r Rule) HasMarks() bool { return r.family == History || r.family == Super }

// CanHaveMarks reports whether the rule is a two-state one of range one, with or without History or Super.
func (r Rule) CanHaveMarks() bool { return r.family == TwoState || r.HasMarks() }

// WithMarks returns History or Super over the rule's [Rule.Base].
func (r Rule) WithMarks(family Family) Rule {
	r = r.Base()
	r.family = family
	switch family {
	case History:
		r.extraStates = historyStates - 2
	case Super:
		r.extraStates = superStates - 2
	}
	return r
}

// marksFamily is History or Super.
type marksFamily struct {
	twoStateFamily
	family Family
	suffix string
}

func (f marksFamily) parse(text string) (Rule, bool, error) {
	end := len(text) - len(f.suffix)
	if end < 0 || !strings.EqualFold(text[end:], f.suffix) {
		return Rule{}, false, nil
	}
	base, err := parseNotation(cmp.Or(text[:end], "Life"))
	if err == nil && base.family != TwoState {
		return Rule{}, true, errors.New("only a two-state rule of range one can have History or Super")
	}
	return base.WithMarks(f.family), true, err
}

func (f marksFamily) spell(r Rule) string {
	if r.outcomes == Conway().outcomes {
		return "Life" + f.suffix
	}
	return r.spellTwoStates() + f.suffix
}

func (marksFamily) palette(r Rule) []Style { return markStyles()[:r.States()] }

func (marksFamily) transition(r Rule) func(*Around) State {
	neighbours := r.Neighbours() &^ centre
	return func(a *Around) State {
		alive := a.where(func(s State) bool { return s&1 == 1 })
		return nextMark(a[Middle], r.Next(alive), a.statesAt(neighbours))
	}
}

// A stateSet has a bit for each of Super's states.
type stateSet uint32

const (
	liveStates  stateSet = 0xaaaa_aaaa
	cleanStates          = liveStates &^ (1<<firstClean - 1)
)

func (a *Around) statesAt(cells uint16) (found stateSet) {
	for ; cells != 0; cells &= cells - 1 {
		found |= 1 << a[len(a)-1-bits.TrailingZeros16(cells)]
	}
	return found
}

func (s stateSet) has(state State) bool { return s>>state&1 != 0 }

// only returns a set's one member, if it has just one and that is among some others.
func (s stateSet) only(among stateSet) (State, bool) {
	return State(bits.TrailingZeros32(uint32(s))), bits.OnesCount32(uint32(s)) == 1 && s&among != 0
}

// nextMark is a cell's next state, given what the two-state rule says of it and the states beside it.
func nextMark(state State, lives bool, beside stateSet) State {
	alive, walled := state&1 == 1, beside.has(Boundary)
	switch {
	case state == Boundary:
		return Boundary
	case walled && (state == gateOn || state == gateOff || state >= firstClean):
		return 0
	case alive && lives && !walled:
		return state
	case alive:
		return afterDeath(state)
	case !lives:
		return nextLabel(state, beside)
	case state == MarkedOff || state == gateOff:
		return state - 1
	}
	return inherited(beside & liveStates)
}

func afterDeath(state State) State {
	switch {
	case state == StartOn:
		return MarkedOff
	case state >= firstClean:
		return 0
	}
	return state + 1
}

// inherited is the state of a cell that is born to some parents. A colour is passed on when no other
// disputes it. A marked cell does not dispute one with no trail, nor a gate one with a trail.
func inherited(parents stateSet) State {
	if colour, ok := (parents &^ (1 << MarkedOn)).only(cleanStates); ok {
		return colour
	}
	if colour, ok := (parents &^ (1 << gateOn)).only(1<<secondOn | 1<<thirdOn); ok {
		return colour
	}
	if parents != 0 && parents&^(cleanStates|1<<gateOn) == 0 {
		return firstClean
	}
	return On
}

// nextLabel is the next state of a cell that is dead and stays so.
func nextLabel(state State, beside stateSet) State {
	touched := beside&liveStates != 0 || beside.has(vanishing)
	switch {
	case state == vanishing:
		return 0
	case state == removable && touched:
		return vanishing
	case state == hidden && touched, (state == hidden || state == secondCycle) && beside.has(firstCycle):
		return firstCycle
	case state == firstCycle && beside.has(thirdCycle):
		return thirdCycle
	case state == thirdCycle && beside.has(secondCycle):
		return secondCycle
	}
	return state
}
