package life

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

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
