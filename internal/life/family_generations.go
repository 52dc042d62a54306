package life

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

type generationsFamily struct{ twoStateFamily }

func (generationsFamily) parse(text string) (Rule, bool, error) {
	base, states, ok := cutStates(text)
	if !ok {
		return Rule{}, false, nil
	}
	if rule, err := parseTwoStates(text); err == nil { // the base64 of a MAP rule can end in what looks like a count
		return rule, true, nil
	}
	rule, err := parseGenerationsRule(base, states)
	return rule, true, err
}

var (
	statesLast  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(map.+|.*[/_].*)[/_][cg]?(\d+)([hv]?)$`) })
	statesFirst = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^g(\d+)(b.*)$`) })
)

// cutStates parts the two-state rule from the number of states in 345/2/4, B2/S345/C4 or g4b2s345.
func cutStates(text string) (base, states string, ok bool) {
	if parts := statesLast().FindStringSubmatch(text); parts != nil {
		return parts[1] + parts[3], parts[2], true
	}
	if parts := statesFirst().FindStringSubmatch(text); parts != nil {
		return parts[2], parts[1], true
	}
	return "", "", false
}

func parseGenerationsRule(baseText, statesText string) (Rule, error) {
	base, err := parseTwoStates(baseText)
	states, _ := strconv.Atoi(statesText) // one that is too large comes back as the largest int
	switch {
	case err != nil:
		return Rule{}, err
	case states < 2:
		return Rule{}, errors.New("a Generations rule has 2 states or more")
	case states > MaxStates:
		return Rule{}, errTooManyStates
	case states > 2 && base.Next(0):
		return Rule{}, errors.New("a Generations rule with B0 is not supported")
	}
	return base.withStates(states), nil
}

// withStates returns the Generations rule over a two-state one, which for two states is that rule.
func (r Rule) withStates(states int) Rule {
	if states > 2 {
		r.family, r.extraStates = Generations, uint8(states-2)
	}
	return r
}

// spell puts survival first, and the letter of the neighbourhood last: 345/2/4H.
func (generationsFamily) spell(r Rule) string {
	base, states := r.spellTwoStates(), "/"+strconv.Itoa(r.States())
	birth, survival, ok := strings.Cut(base, "/S")
	switch {
	case base[0] == 'W':
		return r.spellMap(allAlive) + states
	case base[0] != 'B' || !ok:
		return base + states
	}
	counts := strings.TrimRight(survival, "HV")
	return counts + "/" + birth[1:] + states + survival[len(counts):]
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
