package creature

import (
	"fmt"
	"maps"
	"slices"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Design is one chromosome of a species: a plan for each slot that it uses.
// Its methods return changed copies, so a creature that carries a recessive is
//
//	Pair(d, d.Break(Torso, genetics.Furry))
type Design map[Slot]Plan

// Plan is the genes of one slot.
type Plan struct {
	Size    int // inflate genes; with none the slot stays a bud
	Stretch int // contract genes, or widen genes if negative
	Slide   int // hours clockwise from the slot's usual site on its parent
	Bend    int // steps of 15° clockwise at the joint; at 0 it points straight out

	Genes   Genes // textures, colours, organs, or any other
	Dormant Genes // one letter from working: recessive alleles, and what the Mutator wakes
}

// Genes counts copies of genes along one chromosome.
type Genes map[genetics.Gene]int

func (g Genes) plus(gene genetics.Gene, count int) Genes {
	sum := Genes{}
	maps.Copy(sum, g)
	sum[gene] += count
	return sum
}

// With returns d with a slot's plan replaced.
func (d Design) With(slot Slot, plan Plan) Design {
	changed := maps.Clone(d)
	changed[slot] = plan
	return changed
}

// Add returns d with more working genes in a slot.
func (d Design) Add(slot Slot, genes ...genetics.Gene) Design {
	plan := d[slot]
	for _, gene := range genes {
		plan.Genes = plan.Genes.plus(gene, 1)
	}
	return d.With(slot, plan)
}

// Break returns d with one of a slot's [Plan.Genes] made dormant where it lies.
func (d Design) Break(slot Slot, gene genetics.Gene) Design {
	plan := d[slot]
	if plan.Genes[gene] == 0 {
		panic(fmt.Sprintf("creature: the %s has no %s to break", slot, gene))
	}
	plan.Genes, plan.Dormant = plan.Genes.plus(gene, -1), plan.Dormant.plus(gene, 1)
	return d.With(slot, plan)
}

// Genome returns the pure-bred genome of d.
func (d Design) Genome() genetics.Genome { return genetics.Pure(d.Chromosome()) }

// Pair returns the genome with one chromosome of each design.
func Pair(first, second Design) genetics.Genome {
	return genetics.Pair(first.Chromosome(), second.Chromosome())
}

// Chromosome spells d out on the shared skeleton. It panics if a slot's genes do not fit in its 40 loci.
func (d Design) Chromosome() genetics.DNA {
	bases := []byte(sharedFrame().dna)
	for slot := range slotCount {
		for locus, sequence := range d[slot].loci(slot) {
			copy(bases[slot.Position(locus):], sequence)
		}
	}
	return genetics.DNA(bases)
}

func (p Plan) loci(slot Slot) [slotLoci]genetics.DNA {
	var loci [slotLoci]genetics.DNA
	const hoursRound = 12
	hour := skeleton[slot].hour + p.Slide
	if abs(hour) > siteLoci {
		hour -= hour / abs(hour) * hoursRound
	}
	for locus := range abs(hour) {
		loci[locus] = either(hour, genetics.CW, genetics.CCW).Sequence()
	}

	working := p.working()
	var overflow []genetics.DNA
	for gene := range genetics.GeneCount {
		copies := slices.Concat(
			slices.Repeat([]genetics.DNA{gene.Sequence()}, working[gene]),
			slices.Repeat([]genetics.DNA{gene.Dormant()}, p.Dormant[gene]),
		)
		home := fields[gene]
		overflow = append(overflow, fill(loci[home.first:home.first+home.count], copies)...)
	}
	// Copies beyond a gene's own field borrow the loci that others left free.
	if left := fill(loci[siteLoci:], overflow); len(left) > 0 {
		panic(fmt.Sprintf("creature: the %s has %d genes too many", slot, len(left)))
	}
	return loci
}

func (p Plan) working() Genes {
	return p.Genes.plus(genetics.Inflate, p.Size).
		plus(either(p.Stretch, genetics.Contract, genetics.Widen), abs(p.Stretch)).
		plus(either(p.Bend, genetics.CW, genetics.CCW), abs(p.Bend))
}

// fill puts sequences in the empty loci, and returns those that found none.
func fill(loci, sequences []genetics.DNA) []genetics.DNA {
	for i := range loci {
		if loci[i] == "" && len(sequences) > 0 {
			loci[i], sequences = sequences[0], sequences[1:]
		}
	}
	return sequences
}

func either(sign int, positive, negative genetics.Gene) genetics.Gene {
	if sign < 0 {
		return negative
	}
	return positive
}

func abs(n int) int { return max(n, -n) }
