package life

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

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
	if isLarger(text) {
		return parseLarger(text)
	}
	for family, suffix := range map[Family]string{History: "history", Super: "super"} {
		if end := len(text) - len(suffix); end >= 0 && strings.EqualFold(text[end:], suffix) {
			return parseMarks(cmp.Or(text[:end], "Life"), family)
		}
	}
	rule, err := parseTwoStates(text)
	if base, states, ok := cutStates(text); ok && err != nil {
		return parseGenerationsRule(base, states)
	}
	return rule, err
}

func parseMarks(baseText string, family Family) (Rule, error) {
	base, err := parseNotation(baseText)
	if err == nil && base.family != TwoState {
		return Rule{}, errors.New("only a two-state rule of range one can have History or Super")
	}
	return base.WithMarks(family), err
}

func parseTwoStates(text string) (Rule, error) {
	lower := strings.ToLower(text)
	switch {
	case strings.HasPrefix(lower, "map"):
		return parseMap(text[len("map"):])
	case lower[0] == 'w' && isDigits(lower[1:]):
		return parseWolfram(lower[1:])
	}
	if spelling, ok := spellingOfName(lower, twoStateRules()); ok {
		lower = strings.ToLower(spelling)
	}
	return parseBirthSurvival(lower)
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

func parseMap(encoded string) (Rule, error) {
	table, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	for _, l := range []lattice{moore(), hexagonal(), vonNeumann()} {
		if cells := l.mask() | centre; err == nil && len(table)*8 == 1<<bits.OnesCount16(cells) {
			return NewRule(func(n uint16) bool {
				i := gather(n, cells)
				return table[i/8]&(0x80>>(i%8)) != 0
			}), nil
		}
	}
	return Rule{}, errors.New("MAP must be followed by 86, 22 or 6 characters of base64")
}

func parseWolfram(digits string) (Rule, error) {
	number, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || number%2 != 0 {
		return Rule{}, errors.New("only Wolfram's even rules, from W0 to W254, are supported")
	}
	return wolframRule(uint8(number)), nil
}

func parseBirthSurvival(text string) (Rule, error) {
	l := moore()
	if rest, ok := strings.CutSuffix(text, "h"); ok {
		text, l = rest, hexagonal()
	} else if rest, ok := strings.CutSuffix(text, "v"); ok {
		text, l = rest, vonNeumann()
	}
	birth, survival, ok := splitBirthSurvival(text)
	if !ok {
		return Rule{}, errNoNotation
	}
	born, birthErr := l.parseNeighbours(birth)
	if birthErr != nil {
		return Rule{}, birthErr
	}
	survives, err := l.parseNeighbours(survival)
	if err != nil {
		return Rule{}, err
	}
	mask := l.mask()
	return NewRule(func(n uint16) bool {
		if n&centre != 0 {
			return survives[n&mask]
		}
		return born[n&mask]
	}), nil
}

// splitBirthSurvival finds the halves of b3/s23, s23/b3, b3s23, b3_s23, b3/23 and 23/3.
func splitBirthSurvival(text string) (birth, survival string, ok bool) {
	first, second, parted := strings.Cut(strings.NewReplacer("_", "/", `\`, "/").Replace(text), "/")
	if !parted {
		if strings.IndexAny(text, "bs") != 0 {
			return "", "", false
		}
		if i := strings.LastIndexAny(text, "bs"); i > 0 {
			first, second = text[:i], text[i:]
		}
	}
	birth, survival = second, first
	if strings.HasPrefix(first, "b") || strings.HasPrefix(second, "s") {
		birth, survival = first, second
	}
	birth, survival = strings.TrimPrefix(birth, "b"), strings.TrimPrefix(survival, "s")
	opensWithCount := func(half string) bool { return half == "" || isDigits(half[:1]) }
	return birth, survival, opensWithCount(birth) && opensWithCount(survival)
}

// parseNeighbours reads half a rule, such as "2-a34q", as the set of
// neighbourhoods that it names.
func (l lattice) parseNeighbours(text string) (named [neighbourhoods]bool, err error) {
	for text != "" {
		count := int(text[0] - '0')
		if count > len(l.ring) {
			return named, fmt.Errorf("a cell has only %d neighbours, so it cannot have %d", len(l.ring), count)
		}
		letters := text[1:]
		if next := strings.IndexAny(letters, "0123456789"); next >= 0 {
			letters = letters[:next]
		}
		text = text[1+len(letters):]

		letters, except := strings.CutPrefix(letters, "-")
		lettered, err := l.parseLetters(count, letters)
		if err != nil {
			return named, err
		}
		if except && letters == "" && len(l.shapesOf(count)) == 0 {
			return named, fmt.Errorf("%d cannot be followed by a minus sign", count)
		}
		for n := range uint16(neighbourhoods) {
			if bits.OnesCount16(n) == count && (letters == "" || lettered[n] != except) {
				named[n] = true
			}
		}
	}
	return named, nil
}

func (l lattice) parseLetters(count int, letters string) (named [neighbourhoods]bool, err error) {
	shapes := l.shapesOf(count)
	for _, letter := range letters {
		i := slices.IndexFunc(shapes, func(s shape) bool { return rune(s.letter) == letter })
		if i < 0 {
			return named, fmt.Errorf("%d cannot be followed by %q", count, letter)
		}
		for _, n := range l.symmetries(shapes[i].example) {
			named[n] = true
		}
	}
	return named, nil
}
