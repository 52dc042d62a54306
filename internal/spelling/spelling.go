// Package spelling finds the word that someone probably meant, gives one its capital, and tells whether a name can be shown.
package spelling

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word that is closest to a mistyped one, unless even
// that is too different to be worth suggesting.
func Nearest(word string, known []string) (nearest string, ok bool) {
	const longestWord, partCost = 100, 2
	length := utf8.RuneCountInString(word)
	if length > longestWord {
		return "", false
	}
	word = strings.ToLower(word)
	best := length/3 + 2 // one more than the mistakes that we allow
	for _, candidate := range known {
		cost := levenshtein.ComputeDistance(word, strings.ToLower(candidate))
		if length > partCost && strings.Contains(strings.ToLower(candidate), word) {
			cost = min(cost, partCost)
		}
		if cost < best && cost < length {
			nearest, best = candidate, cost
		}
	}
	return nearest, nearest != ""
}

// Capitalised begins one of the program's own words, which are ASCII and never empty, with a capital.
func Capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
