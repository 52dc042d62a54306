// Package genetics is the Lab's model of heredity: DNA, the code book of genes,
// meiosis, mutation, DNA files, and the statistics that a class needs to judge a cross.
// It knows nothing of bodies; package creature grows those.
package genetics

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"github.com/vivarium/vivarium/internal/fault"
)

const (
	// Bases are the four letters of DNA.
	Bases = "ABCD"
	// MaxLength is the most bases that a chromosome can have.
	MaxLength = 20_000

	// Every gene starts with this base and has no other, so genes never overlap.
	startBase  = 'A'
	inertBases = "BCD"
)

// DNA is a string of the letters in [Bases]. Positions count from 0.
type DNA string

// Span is the positions from Start up to, but not including, End.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Contains reports whether position lies in s.
func (s Span) Contains(position int) bool { return s.Start <= position && position < s.End }

// Overlaps reports whether s and t share a position.
func (s Span) Overlaps(t Span) bool { return s.Start < t.End && t.Start < s.End }

// Len is the number of positions in s.
func (s Span) Len() int { return s.End - s.Start }

// Has reports whether d spells a sequence at a position.
func (d DNA) Has(position int, sequence DNA) bool {
	return d.Slice(Span{position, position + len(sequence)}) == sequence
}

// Slice returns as much of the span as d reaches.
func (d DNA) Slice(s Span) DNA {
	return d[min(s.Start, len(d)):min(s.End, len(d))]
}

// Overwrite writes patch over d at a position. The length never changes,
// because one inserted base would put every later gene out of step with its homologue.
func (d DNA) Overwrite(position int, patch DNA) DNA {
	if position >= len(d) {
		return d
	}
	patch = patch[:min(len(patch), len(d)-position)]
	return d[:position] + patch + d[position+len(patch):]
}

// Filler returns the inert DNA that belongs in a span. It depends on position
// alone and looks random, so that every stretch of a chromosome has sequences of its own.
func Filler(s Span) DNA {
	bases := make([]byte, s.Len())
	for i := range bases {
		bases[i] = inertBases[scramble(uint64(s.Start+i))%uint64(len(inertBases))]
	}
	return DNA(bases)
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// NewRand returns one of the independent streams of a seed. It is the same on every machine.
func NewRand(seed, stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(scramble(seed), scramble(^stream)))
}

// ParseDNA reads letters as a person types them, in either case and with any spacing.
// A wrong letter is reported with its line and column.
func ParseDNA(text string) (DNA, error) {
	var bases []byte
	for i, line := range strings.Split(text, "\n") {
		var err error
		if bases, err = appendBases(bases, line, i+1); err != nil {
			return "", err
		}
	}
	return DNA(bases), nil
}

func appendBases(bases []byte, line string, lineNumber int) ([]byte, error) {
	column := 0
	for _, letter := range line {
		column++
		if unicode.IsSpace(letter) {
			continue
		}
		base := unicode.ToUpper(letter)
		if !strings.ContainsRune(Bases, base) {
			return nil, fault.New(fault.Invalid,
				"line %d, column %d: %q is not a base; DNA is made of A, B, C and D", lineNumber, column, letter)
		}
		if len(bases) == MaxLength {
			return nil, fault.New(fault.TooLarge,
				"line %d, column %d: a chromosome can have at most %d bases", lineNumber, column, MaxLength)
		}
		bases = append(bases, byte(base))
	}
	return bases, nil
}
