package genetics

import (
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
)

// Virus replaces one sequence with another, wherever it finds it, without changing a length.
// A shorter replacement is padded with inert filler; a longer one overwrites what follows.
type Virus struct {
	Find    DNA `json:"find"`
	Replace DNA `json:"replace"`
}

// NewVirus reads a virus's two sequences as a person types them: letters, or a gene's name. The replacement may be empty.
func NewVirus(find, replace string) (Virus, error) {
	var virus Virus
	var err error
	if virus.Find, err = parseSequence(find); err != nil {
		return Virus{}, fault.New(fault.Invalid, "the sequence to find: %w", err)
	}
	if virus.Find == "" {
		return Virus{}, fault.New(fault.Invalid, "the virus needs a sequence to find")
	}
	if virus.Replace, err = parseSequence(replace); err != nil {
		return Virus{}, fault.New(fault.Invalid, "the replacement: %w", err)
	}
	return virus, nil
}

// parseSequence takes a name first. No gene's name is made only of bases, so nothing is ambiguous.
func parseSequence(text string) (DNA, error) {
	var gene Gene
	if gene.UnmarshalText([]byte(strings.ToLower(strings.TrimSpace(text)))) == nil {
		return gene.Sequence(), nil
	}
	return ParseDNA(text)
}

// Infection is what a virus did to a genome.
type Infection struct {
	Genome Genome
	Hits   [2][]int // where it matched, on each chromosome
	Broken []Locus  // genes beyond a match that a longer replacement ran over
}

// Took reports whether the virus found its sequence at all.
func (i Infection) Took() bool { return len(i.Hits[0])+len(i.Hits[1]) > 0 }

// Infect applies v to both chromosomes, from left to right, never to its own work.
func (v Virus) Infect(g Genome) Infection {
	infection := Infection{Genome: g}
	var broken [2][]Locus
	for i, chromosome := range g.Chromosomes {
		infection.Genome.Chromosomes[i], infection.Hits[i] = v.rewrite(chromosome)
		broken[i] = v.overrun(chromosome.genes(i), infection.Genome.Chromosomes[i], infection.Hits[i])
	}
	infection.Broken = merge(nil, broken[0], broken[1])
	return infection
}

func (v Virus) rewrite(d DNA) (DNA, []int) {
	bases := []byte(d)
	var hits []int
	for from := 0; from < len(d) && v.Find != ""; {
		offset := strings.Index(string(d[from:]), string(v.Find))
		if offset < 0 {
			break
		}
		hit := from + offset
		hits = append(hits, hit)
		copy(bases[hit:], padding(Span{hit, hit + len(v.Find)}))
		copy(bases[hit:], v.Replace)
		from = hit + max(len(v.Find), len(v.Replace))
	}
	return DNA(bases), hits
}

// padding is one letter repeated. No gene has three alike in a row,
// whereas ordinary filler could put back the very letters that the virus removed.
func padding(s Span) DNA { return DNA(strings.Repeat(inertBases[:1], s.Len())) }

func (v Virus) overrun(before []Locus, after DNA, hits []int) []Locus {
	if len(v.Replace) <= len(v.Find) {
		return nil
	}
	var broken []Locus
	for _, locus := range before {
		if after.Slice(locus.Span()) == locus.Gene.Sequence() {
			continue
		}
		for _, hit := range hits {
			if locus.Span().Overlaps(Span{hit + len(v.Find), hit + len(v.Replace)}) {
				broken = append(broken, locus)
				break
			}
		}
	}
	return broken
}
