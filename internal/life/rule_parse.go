package life

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
)

// ParseRule is [Tables.ParseRule] with no tables.
func ParseRule(text string) (Rule, error) { return Tables(nil).ParseRule(text) }

// ParseRule reads a rule in any of its spellings, with an optional grid: B3/S23, 23/3, HighLife,
// B2-a/S12, B2/S34H, MAP..., W110, LifeHistory, 345/2/4, R5,C0,M1,S34..58,B34..45,NM, the name
// of a table, B3/S23:T30,20. Whatever else it is given, it refuses by name.
func (t Tables) ParseRule(text string) (Rule, error) {
	ruleText, gridText, _ := strings.Cut(strings.Join(strings.Fields(text), ""), ":")
	rule, err := parseNotation(ruleText)
	if err != nil {
		rule, err = t.parseName(ruleText, err)
	}
	if err == nil {
		rule.grid, err = parseGrid(gridText)
	}
	if err == nil {
		err = rule.Check()
	}
	if err != nil {
		return Rule{}, refuseRule(text, err)
	}
	return rule, nil
}

// On returns the table's rule on the grid that some text names after its colon.
func (t *Table) On(text string) (Rule, error) {
	_, gridText, _ := strings.Cut(strings.Join(strings.Fields(text), ""), ":")
	grid, err := parseGrid(gridText)
	if err != nil {
		return Rule{}, refuseRule(text, err)
	}
	return t.Rule().WithGrid(grid), nil
}

func refuseRule(text string, err error) error {
	code := fault.Invalid
	if fault.Is(err, fault.TooLarge) {
		code = fault.TooLarge
	}
	return fault.New(code, "rule %.120q: %w", strings.TrimSpace(text), err)
}

// parseName is for text that is no notation, for the given reason. A table comes before
// a many-state rule of the same name, since a table can be called anything.
func (t Tables) parseName(name string, notationErr error) (Rule, error) {
	if IsTableName(name) {
		table, err := t.find(name)
		if err != nil {
			return Rule{}, err
		}
		if table != nil {
			return table.Rule(), nil
		}
	}
	if spelling, ok := spellingOfName(name, manyStateRules()); ok {
		return parseNotation(spelling)
	}
	if err := refuseUnsupported(name); err != nil {
		return Rule{}, err
	}
	if IsTableName(name) && (errors.Is(notationErr, errNoNotation) || strings.ContainsAny(name, "_-")) {
		return Rule{}, MissingTable(name)
	}
	return Rule{}, notationErr
}

var (
	errNoNotation    = errors.New("it is neither a rule such as B3/S23, 345/2/4 or HighLife, nor a name that a rule table can have")
	errTooManyStates = fmt.Errorf("a rule can have at most %d states", MaxStates)
)

func parseNotation(text string) (Rule, error) {
	if text == "" {
		return Rule{}, errors.New("it is empty; Conway's Life is B3/S23")
	}
	for _, family := range slices.Backward(families[:]) {
		if rule, recognised, err := family.parse(text); recognised {
			return rule, err
		}
	}
	return Rule{}, errNoNotation
}
