package genetics

import (
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
)

// Tag is a sequence that grows nothing, but says what a stretch of DNA is for. Only [Version2] reads them.
// Like a gene, a tag starts with A and has no other.
type Tag DNA

// The tags.
const (
	// X makes a creature female, unless it has a Y.
	X Tag = "ABDBDBBDDBDBCCBC"
	// Y makes it male. Nothing crosses over between a chromosome's first Y and its last.
	Y Tag = "ACDCDCCDDCDCBBCB"
	// Lethal stands just before a gene of which two working copies kill.
	Lethal Tag = "ADDDBBDDBCBCCDCD"
	// Iris makes a part's eyes white, or red if a working [Red] comes straight after it.
	Iris Tag = "ACBCBBCCCDDBDBBD"

	// TagLength is the length of every tag. It is too long for one to arise by chance.
	TagLength = 2 * GeneLength
)

// Tags lists the tags.
func Tags() []Tag { return []Tag{X, Y, Lethal, Iris} }

// Name is what the manual calls t.
func (t Tag) Name() string { return map[Tag]string{X: "X", Y: "Y", Lethal: "lethal", Iris: "iris"}[t] }

// Tagged lists, in order, where either chromosome has a tag.
func (g Genome) Tagged(tag Tag) []int {
	if g.Version < Version2 {
		return nil
	}
	positions := append(g.Chromosomes[0].find(tag), g.Chromosomes[1].find(tag)...)
	slices.Sort(positions)
	return slices.Compact(positions)
}

// TagSpans lists what all of g's tags cover.
func (g Genome) TagSpans() (spans []Span) {
	for _, tag := range Tags() {
		for _, position := range g.Tagged(tag) {
			spans = append(spans, Span{position, position + TagLength})
		}
	}
	return spans
}

func (d DNA) find(tag Tag) (positions []int) {
	for from := 0; ; from += TagLength {
		gap := strings.Index(string(d[from:]), string(tag))
		if gap < 0 {
			return positions
		}
		from += gap
		positions = append(positions, from)
	}
}

// Sex is female or male, for the creatures that have one.
type Sex string

// The sexes.
const (
	NoSex  Sex = ""
	Female Sex = "female"
	Male   Sex = "male"
)

// Sex reads the X and Y tags.
func (g Genome) Sex() Sex {
	switch {
	case g.Tagged(Y) != nil:
		return Male
	case g.Tagged(X) != nil:
		return Female
	}
	return NoSex
}

// Mates reports whether two sexes can breed. A creature with no sex mates with anything.
func (s Sex) Mates(other Sex) bool { return s == NoSex || s != other }

// CheckMates refuses two females or two males.
func CheckMates(a, b Genome) error {
	if sex := a.Sex(); !sex.Mates(b.Sex()) {
		return fault.New(fault.Invalid, "both parents are %s; choose a female and a male", sex)
	}
	return nil
}

// YRegion is the stretch of a chromosome from its first Y tag to the end of its last. It is empty if there is none.
func (g Genome) YRegion(chromosome int) Span {
	if g.Version < Version2 {
		return Span{}
	}
	tags := g.Chromosomes[chromosome].find(Y)
	if tags == nil {
		return Span{}
	}
	return Span{tags[0], tags[len(tags)-1] + TagLength}
}

// OnY reports, for each chromosome, whether a position lies in its [Genome.YRegion].
func (g Genome) OnY(position int) [2]bool {
	return [2]bool{g.YRegion(0).Contains(position), g.YRegion(1).Contains(position)}
}

// Unhatched is what a young is called that has two copies of a lethal allele.
const Unhatched = "unhatched"

// Hatches reports whether a young with this genome lives.
func (g Genome) Hatches() bool {
	for _, position := range g.Tagged(Lethal) {
		gene, works := GeneOf(g.Chromosomes[0].Slice(Span{position + TagLength, position + TagLength + GeneLength}))
		if works && g.Has(position, DNA(Lethal)+gene.Sequence()) == [2]bool{true, true} {
			return false
		}
	}
	return true
}
