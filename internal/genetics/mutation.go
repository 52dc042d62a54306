package genetics

import (
	"math/rand/v2"
	"slices"
)

// Radiation is a dose of mutation. It swaps letters and never changes a length.
type Radiation struct {
	Rate   float64 // the chance that each base becomes another
	Waking float64 // the chance that each dormant gene gets its wrong letter put right
	Shield bool    // spares tags, [Begin] and [End], so that the skeleton stays in step with every other
	Target []Span  // where it falls; nil is everywhere
}

// Gentle changes something visible in about four doses, and breaks little unseen.
func Gentle() Radiation { return Radiation{Rate: 0.0003, Waking: 0.004, Shield: true} }

// Aimed is a strong dose on a few stretches, such as one part's.
func Aimed(target []Span) Radiation {
	return Radiation{Rate: 0.01, Waking: 0.08, Shield: true, Target: target}
}

// Uniform treats every base alike, as real radiation does.
func Uniform() Radiation { return Radiation{Rate: 0.002} }

// Mutate returns g after one dose. Each chromosome is struck by itself.
func (r Radiation) Mutate(g Genome, rng *rand.Rand) Genome {
	tags := g.TagSpans()
	for i, chromosome := range g.Chromosomes {
		g.Chromosomes[i] = r.strike(chromosome, tags, rng)
	}
	return g
}

func (r Radiation) strike(d DNA, tags []Span, rng *rand.Rand) DNA {
	bases := []byte(d)
	exposed := r.exposed(d, tags)
	for position, base := range bases {
		if exposed[position] && rng.Float64() < r.Rate {
			bases[position] = Bases[(baseIndex(base)+1+rng.IntN(len(Bases)-1))%len(Bases)]
		}
	}
	for _, locus := range d.dormant(0) {
		span := locus.Span()
		if !slices.Contains(exposed[span.Start:span.End], false) && rng.Float64() < r.Waking {
			copy(bases[locus.Position:], locus.Gene.Sequence())
		}
	}
	return DNA(bases)
}

func (r Radiation) exposed(d DNA, tags []Span) []bool {
	exposed := make([]bool, len(d))
	for position := range exposed {
		covers := func(s Span) bool { return s.Contains(position) }
		shielded := r.Shield && slices.ContainsFunc(tags, covers)
		exposed[position] = !shielded && (r.Target == nil || slices.ContainsFunc(r.Target, covers))
	}
	for _, locus := range d.genes(0) {
		if span := locus.Span(); r.Shield && locus.Gene.IsMarker() {
			clear(exposed[span.Start:span.End])
		}
	}
	return exposed
}
