package genetics

import (
	"iter"
	"strings"
)

// Locus is a gene at a position, and the chromosomes that have it there.
type Locus struct {
	Position int
	Gene     Gene
	On       [2]bool
}

// Copies is 1 or 2.
func (l Locus) Copies() int {
	if l.On[0] && l.On[1] {
		return 2
	}
	return 1
}

// Span is the positions that the gene covers.
func (l Locus) Span() Span { return Span{l.Position, l.Position + len(l.Gene.Sequence())} }

// usualGenes is more than a chromosome of any starting species has.
const usualGenes = 384

// Read lists the genes that g expresses, in order. The chromosomes are read in parallel:
// a gene is expressed once if either has it at a position, and two different genes at one position both are.
func (g Genome) Read() []Locus {
	var first, second [usualGenes]Locus // on the stack, because a litter reads thousands of genomes
	return merge(g.Chromosomes[0].appendGenes(first[:0], 0), g.Chromosomes[1].appendGenes(second[:0], 1))
}

// Dormant lists the places that would spell a gene but for one letter after the first.
// It leaves out [Begin] and [End].
func (g Genome) Dormant() []Locus {
	return merge(g.Chromosomes[0].dormant(0), g.Chromosomes[1].dormant(1))
}

// starts yields the positions at which a gene could begin.
func (d DNA) starts() iter.Seq[int] {
	return func(yield func(int) bool) {
		for position := 0; position+GeneLength <= len(d); position++ {
			gap := strings.IndexByte(string(d[position:len(d)-GeneLength+1]), startBase)
			if position += gap; gap < 0 || !yield(position) {
				return
			}
		}
	}
}

func (d DNA) genes(chromosome int) []Locus { return d.appendGenes(nil, chromosome) }

func (d DNA) appendGenes(loci []Locus, chromosome int) []Locus {
	table := genesByWord()
	for position := range d.starts() {
		gene := table[wordAt(d, position)]
		if gene == GeneCount {
			continue
		}
		if !gene.IsMarker() || strings.HasPrefix(string(d[position:]), string(gene.Sequence())) {
			loci = append(loci, locusOn(chromosome, position, gene))
		}
	}
	return loci
}

func (d DNA) dormant(chromosome int) []Locus {
	var loci []Locus
	for position := range d.starts() {
		for gene := range GeneCount {
			if !gene.IsMarker() && mismatches(d[position:], gene.Sequence()) == 1 {
				loci = append(loci, locusOn(chromosome, position, gene))
			}
		}
	}
	return loci
}

func mismatches(d, sequence DNA) int {
	count := 0
	for i := range len(sequence) {
		if d[i] != sequence[i] {
			count++
		}
	}
	return count
}

func locusOn(chromosome, position int, gene Gene) Locus {
	return Locus{position, gene, [2]bool{chromosome == 0, chromosome == 1}}
}

// merge orders ties by the code book, so that it does not matter which chromosome is the first.
func merge(first, second []Locus) []Locus {
	merged := make([]Locus, 0, (len(first)+len(second))*3/4) // most genes are on both
	for len(first) > 0 && len(second) > 0 {
		a, b := first[0], second[0]
		switch {
		case a.Position == b.Position && a.Gene == b.Gene:
			a.On = [2]bool{true, true}
			merged, first, second = append(merged, a), first[1:], second[1:]
		case a.Position < b.Position || a.Position == b.Position && a.Gene < b.Gene:
			merged, first = append(merged, a), first[1:]
		default:
			merged, second = append(merged, b), second[1:]
		}
	}
	return append(append(merged, first...), second...)
}
