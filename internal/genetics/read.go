package genetics

import "strings"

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

// UsualGenes is more than any starting species has.
const UsualGenes = 384

// Read lists the genes that g expresses, in order. The chromosomes are read in parallel:
// a gene is expressed once if either has it at a position, and two different genes at one position both are.
func (g Genome) Read() []Locus { return g.AppendRead(make([]Locus, 0, UsualGenes)) }

// AppendRead is [Genome.Read] for those who read thousands of genomes, and keep the list on the stack.
func (g Genome) AppendRead(loci []Locus) []Locus {
	var first, second [UsualGenes]Locus
	return merge(loci, g.Chromosomes[0].appendGenes(first[:0], 0), g.Chromosomes[1].appendGenes(second[:0], 1))
}

// Dormant lists the places that would spell a gene but for one letter after the first.
// It leaves out [Begin] and [End].
func (g Genome) Dormant() []Locus {
	return merge(nil, g.Chromosomes[0].dormant(0), g.Chromosomes[1].dormant(1))
}

// nextStart is the first place from a position on at which a gene could begin, or -1.
func (d DNA) nextStart(position int) int {
	if position+GeneLength > len(d) {
		return -1
	}
	if d[position] == startBase { // genes mostly come in rows
		return position
	}
	if gap := strings.IndexByte(string(d[position:len(d)-GeneLength+1]), startBase); gap >= 0 {
		return position + gap
	}
	return -1
}

func (d DNA) genes(chromosome int) []Locus { return d.appendGenes(nil, chromosome) }

func (d DNA) appendGenes(loci []Locus, chromosome int) []Locus {
	table, blank := genesByWord(), locusOn(chromosome, 0, 0)
	for position := d.nextStart(0); position >= 0; {
		gene := table[wordAt(d, position)]
		if gene == GeneCount || gene.IsMarker() && !d.Has(position, gene.Sequence()) {
			position = d.nextStart(position + 1)
			continue
		}
		loci = append(loci, blank) // and filled in place, since copying a struct that was just written stalls the processor
		loci[len(loci)-1].Position, loci[len(loci)-1].Gene = position, gene
		position = d.nextStart(position + GeneLength)
	}
	return loci
}

func (d DNA) dormant(chromosome int) []Locus {
	var loci []Locus
	for position := d.nextStart(0); position >= 0; position = d.nextStart(position + 1) {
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
func merge(merged, first, second []Locus) []Locus {
	for len(first) > 0 && len(second) > 0 {
		a, b := &first[0], &second[0]
		switch {
		case a.Position == b.Position && a.Gene == b.Gene:
			merged, first, second = append(merged, *a), first[1:], second[1:]
			merged[len(merged)-1].On = [2]bool{true, true}
		case a.Position < b.Position || a.Position == b.Position && a.Gene < b.Gene:
			merged, first = append(merged, *a), first[1:]
		default:
			merged, second = append(merged, *b), second[1:]
		}
	}
	return append(append(merged, first...), second...)
}
