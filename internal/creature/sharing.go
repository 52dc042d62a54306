package creature

import (
	"cmp"
	"iter"
	"maps"
	"math/bits"
	"slices"

	"github.com/vivarium/vivarium/internal/genetics"
)

// PartSet is some of a body's parts, a bit for each. [MaxParts] fits in it.
type PartSet uint64

// SetOf returns the set of the parts with some indexes in [Body.Parts].
func SetOf(parts ...int) PartSet {
	var set PartSet
	for _, part := range parts {
		set |= 1 << part
	}
	return set
}

// Has reports whether s holds all of other.
func (s PartSet) Has(other PartSet) bool { return s&other == other }

// Len is the number of parts in s.
func (s PartSet) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the parts' indexes in order.
func (s PartSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(s); rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// Where returns the parts that pass a test.
func (b Body) Where(test func(Part) bool) PartSet {
	var set PartSet
	for i, part := range b.Parts {
		if test(part) {
			set |= SetOf(i)
		}
	}
	return set
}

// Named returns the parts with some names, and whether the body has them all.
func (b Body) Named(names []string) (set PartSet, all bool) {
	set = b.Where(func(part Part) bool { return slices.Contains(names, part.Name) })
	return set, set.Len() == len(names)
}

// Names lists the names of some parts. It is never nil.
func (b Body) Names(set PartSet) []string {
	names := []string{}
	for part := range set.All() {
		names = append(names, b.Parts[part].Name)
	}
	return names
}

// Sharing is a sequence, and all the parts that hold it.
type Sharing struct {
	Sequence genetics.DNA
	Parts    PartSet
}

// Sharings lists every set of parts that one binding can activate, the smallest first.
// Its sequence is a gene's if one will do, and otherwise the shortest.
func (b Body) Sharings() []Sharing {
	var everywhere []occurrence
	for i, part := range b.Parts {
		for _, span := range part.Own {
			for _, chromosome := range b.Genome.Chromosomes {
				for own := chromosome.Slice(span); own != ""; own = own[1:] {
					everywhere = append(everywhere, occurrence{own, SetOf(i)})
				}
			}
		}
	}
	best := map[PartSet]genetics.DNA{}
	lengthen(everywhere, 0, best)
	for gene := range genetics.GeneCount {
		if parts := SetOf(b.Matching(gene.Sequence())...); parts != 0 && !gene.IsMarker() {
			best[parts] = gene.Sequence()
		}
	}
	sets := slices.SortedFunc(maps.Keys(best), func(s, t PartSet) int { return cmp.Or(s.Len()-t.Len(), cmp.Compare(s, t)) })
	sharings := make([]Sharing, len(sets))
	for i, set := range sets {
		sharings[i] = Sharing{best[set], set}
	}
	return sharings
}

// occurrence is a part's DNA from some position on.
type occurrence struct {
	dna  genetics.DNA
	part PartSet
}

// lengthen takes occurrences that agree in their first letters, and sorts them in place by the next.
// This walks the tree of all sequences that the body holds, as far down as more than one part shares them.
func lengthen(alike []occurrence, length int, shortest map[PartSet]genetics.DNA) {
	for _, base := range []byte(genetics.Bases) {
		var parts PartSet
		count := 0
		for i, o := range alike {
			if length < len(o.dna) && o.dna[length] == base {
				alike[count], alike[i] = o, alike[count]
				parts, count = parts|o.part, count+1
			}
		}
		if count == 0 {
			continue
		}
		if known, ok := shortest[parts]; !ok || length+1 < len(known) {
			shortest[parts] = alike[0].dna[:length+1]
		}
		if parts.Len() > 1 && length+1 < MaxBindingLength {
			lengthen(alike[:count], length+1, shortest)
		}
		alike = alike[count:]
	}
}
