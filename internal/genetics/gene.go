package genetics

import (
	"encoding/binary"
	"fmt"
	"strings"
	"sync"
)

// Gene is an entry in the code book.
type Gene uint8

// The genes, in the order in which two at one position are read.
const (
	Leaf Gene = iota
	Furry
	Scaled
	Red
	Green
	Blue
	Bright
	Dark
	Eye
	Wing
	Tooth
	Inflate
	Shrink
	Contract
	Widen
	CW
	CCW
	Begin
	End

	// GeneCount is the number of genes, so that `for g := range GeneCount` visits each.
	GeneCount
)

const (
	// GeneLength is the length of every gene but [Begin] and [End].
	// This many letters are enough to tell any gene from the rest.
	GeneLength = 8
	// MarkerLength is the length of [Begin] and [End].
	MarkerLength = 12
)

// Any two genes differ in three or more of their first eight letters,
// so a gene with one wrong letter is still nearest to what it was.
var codeBook = [GeneCount]struct {
	name     string
	sequence DNA
	effect   string
}{
	Leaf:     {"leaf", "ADDBCDBD", "a vote for leaves"},
	Furry:    {"furry", "ADBDCCDD", "a vote for fur"},
	Scaled:   {"scaled", "ABBDBCCD", "a vote for scales"},
	Red:      {"red", "ACCBBDBB", "one more red"},
	Green:    {"green", "ADBBCBCD", "one more green"},
	Blue:     {"blue", "ABDCCBDB", "one more blue"},
	Bright:   {"bright", "ACDBCBCB", "one more of all three colours"},
	Dark:     {"dark", "ADBCDBBC", "one less of all three colours"},
	Eye:      {"eye", "ABCCDBDC", "grows an eye"},
	Wing:     {"wing", "ACBBDBDC", "grows flight feathers"},
	Tooth:    {"tooth", "ADCDBDDC", "grows a tooth"},
	Inflate:  {"inflate", "ABBCBCDC", "makes the part bigger"},
	Shrink:   {"shrink", "ABDDCDCD", "makes the part smaller"},
	Contract: {"contract", "ACCBCDCC", "makes the part longer and thinner"},
	Widen:    {"widen", "ACCBDCDD", "makes the part shorter and wider"},
	CW:       {"cw", "ACDDCBBD", "turns the part clockwise"},
	CCW:      {"ccw", "ABCDDBCB", "turns the part anticlockwise"},
	Begin:    {"begin", "ABBCCBBDDCCB", "starts a new part"},
	End:      {"end", "ABCBDDBCCDDB", "concludes the part"},
}

func (g Gene) String() string { return codeBook[g].name }

// Sequence is the DNA that spells g.
func (g Gene) Sequence() DNA { return codeBook[g].sequence }

// GeneOf returns the gene that a sequence spells exactly, if any.
func GeneOf(sequence DNA) (Gene, bool) {
	for gene := range GeneCount {
		if gene.Sequence() == sequence {
			return gene, true
		}
	}
	return GeneCount, false
}

// Effect says in a few words what g does.
func (g Gene) Effect() string { return codeBook[g].effect }

// IsMarker reports whether g is [Begin] or [End], which lay out the skeleton.
func (g Gene) IsMarker() bool { return g == Begin || g == End }

// Dormant returns g's sequence with its last letter wrong: no gene, but one mutation from being one.
func (g Gene) Dormant() DNA {
	sequence := g.Sequence()
	last := len(sequence) - 1
	wrong := (strings.IndexByte(inertBases, sequence[last]) + 1) % len(inertBases)
	return sequence[:last] + DNA(inertBases[wrong])
}

// MarshalText writes the gene's name.
func (g Gene) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a gene's name.
func (g *Gene) UnmarshalText(name []byte) error {
	for gene := range GeneCount {
		if gene.String() == string(name) {
			*g = gene
			return nil
		}
	}
	return fmt.Errorf("there is no gene called %q", name)
}

// A word is the letters that follow a gene's first, at two bits each.
const wordCount = 1 << (2 * (GeneLength - 1))

func wordAt(d DNA, position int) int {
	// The last two bits of a letter tell the four apart. They are gathered in pairs, fours and then eights.
	bits := binary.LittleEndian.Uint64([]byte(d[position:position+GeneLength])) >> 8 & 0x0303030303030303
	bits = (bits | bits>>6) & 0x000f000f000f000f
	bits = (bits | bits>>12) & 0x000000ff000000ff
	return int(uint16(bits | bits>>24))
}

func baseIndex(base byte) int { return int((base - startBase) % byte(len(Bases))) }

// genesByWord holds GeneCount for the words that start no gene.
var genesByWord = sync.OnceValue(func() *[wordCount]Gene {
	var table [wordCount]Gene
	for word := range table {
		table[word] = GeneCount
	}
	for gene := range GeneCount {
		table[wordAt(gene.Sequence(), 0)] = gene
	}
	return &table
})
