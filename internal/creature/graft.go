package creature

import "github.com/vivarium/vivarium/internal/genetics"

// OwnDNA returns a part's own stretches joined together, for each chromosome.
func (b Body) OwnDNA(part Part) [2]genetics.DNA {
	var own [2]genetics.DNA
	for i, chromosome := range b.Genome.Chromosomes {
		for _, span := range part.Own {
			own[i] += chromosome.Slice(span)
		}
	}
	return own
}

// Fragment returns what a graft carries of a part: its first stretch, without its site on its parent.
func (b Body) Fragment(part Part) genetics.Genome {
	fragment := b.Genome
	for i, chromosome := range fragment.Chromosomes {
		fragment.Chromosomes[i] = chromosome.Slice(b.GraftSpan(part))
	}
	return fragment
}

// Graft returns b's genome with a fragment in place of a part's or bud's own.
// The fragment is cut or padded to fit, so the skeleton stays in step.
func (b Body) Graft(onto Part, fragment genetics.Genome) genetics.Genome {
	span := b.GraftSpan(onto)
	grafted := b.Genome
	grafted.Version = max(grafted.Version, fragment.Version)
	for i, chromosome := range grafted.Chromosomes {
		patch := genetics.Filler(span).Overwrite(0, fragment.Chromosomes[i])
		grafted.Chromosomes[i] = chromosome.Overwrite(span.Start, patch)
	}
	return grafted
}

// GraftSpan is a part's first stretch, less its markers and, on the shared skeleton, less its site.
func (b Body) GraftSpan(part Part) genetics.Span {
	if len(part.Own) == 0 {
		return genetics.Span{}
	}
	span := part.Own[0]
	if part.Name == Torso.String() && span.End == slotSize {
		return genetics.Span{Start: Torso.Position(siteLoci), End: span.End}
	}
	for _, locus := range b.Genome.Read() {
		switch {
		case locus.Gene == genetics.Begin && locus.Position == part.Own[0].Start:
			span.Start = locus.Span().End
			if slot, ok := slotAt(locus.Position); ok {
				span.Start = slot.Position(siteLoci)
			}
		case locus.Gene == genetics.End && part.Own[0].Contains(locus.Position):
			span.End = min(span.End, locus.Position)
		}
	}
	span.Start = min(span.Start, span.End)
	return span
}
