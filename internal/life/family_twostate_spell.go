package life

import (
	"encoding/base64"
	"math/bits"
	"strconv"
	"strings"
)

func (r Rule) spellTwoStates() string {
	for _, l := range []lattice{moore(), vonNeumann(), hexagonal()} {
		if birth, survival, ok := l.counts(r); ok {
			return "B" + spellCounts(birth) + "/S" + spellCounts(survival) + l.suffix
		}
	}
	if r.isotropic() {
		return "B" + r.spellShapes(0) + "/S" + r.spellShapes(centre)
	}
	if number, ok := r.wolframNumber(); ok {
		return "W" + strconv.Itoa(int(number))
	}
	for _, l := range []lattice{vonNeumann(), hexagonal()} {
		if cells := l.mask() | centre; r.dependsOnlyOn(cells) {
			return r.spellMap(cells)
		}
	}
	return r.spellMap(allAlive)
}

func spellCounts(counts uint16) string {
	var text []byte
	for ; counts != 0; counts &= counts - 1 {
		text = append(text, '0'+byte(bits.TrailingZeros16(counts)))
	}
	return string(text)
}

func (r Rule) isotropic() bool {
	l := moore()
	for n := range uint16(neighbourhoods) {
		for _, image := range l.symmetries(n) {
			if r.Next(image|n&centre) != r.Next(n) {
				return false
			}
		}
	}
	return true
}

// spellShapes writes the births (state 0) or survivals (state centre) of an isotropic rule.
func (r Rule) spellShapes(state uint16) string {
	l := moore()
	var text strings.Builder
	for count := range len(l.ring) + 1 {
		var with, without string
		for _, s := range l.shapesOf(count) {
			if r.Next(s.example | state) {
				with += string(s.letter)
			} else {
				without += string(s.letter)
			}
		}
		digit := strconv.Itoa(count)
		switch {
		case without == "" && r.Next(l.first(count)|state):
			text.WriteString(digit)
		case len(with) > len(without)+1:
			text.WriteString(digit + "-" + without)
		case with != "":
			text.WriteString(digit + with)
		}
	}
	return text.String()
}

func (r Rule) dependsOnlyOn(cells uint16) bool {
	return NewRule(func(n uint16) bool { return r.Next(n & cells) }).outcomes == r.outcomes
}

// spellMap writes the outcome of every state of the given cells, highest bit first.
func (r Rule) spellMap(cells uint16) string {
	table := make([]byte, 1<<bits.OnesCount16(cells)/8)
	for n := range uint16(neighbourhoods) {
		if i := gather(n, cells); r.Next(n) {
			table[i/8] |= 0x80 >> (i % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(table)
}
