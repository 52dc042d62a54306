package expedition

import (
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// PartGenes is the genes of one part or bud.
type PartGenes struct {
	Part  string      `json:"part"`
	Bud   bool        `json:"bud"`
	Genes []GeneCount `json:"genes"`
}

// GeneCount is how many copies of a gene a part has on each chromosome.
type GeneCount struct {
	Gene    string `json:"gene"`
	Copies  [2]int `json:"copies"`
	Dormant bool   `json:"dormant"`
}

// Genes sums up a genome part by part, in the order of the chromosome, so that neighbours are linked.
// It leaves out the genes that only lay out or turn parts, and the dormant ones unless a dose could wake them.
func (e *Expedition) Genes(body creature.Body) []PartGenes {
	parts := slices.DeleteFunc(slices.Concat(body.Parts, body.Buds), func(part creature.Part) bool { return len(part.Own) == 0 })
	slices.SortFunc(parts, func(a, b creature.Part) int { return a.Own[0].Start - b.Own[0].Start })
	working, dormant := countGenes(body, body.Genome.Read(), false), map[string][]GeneCount{}
	if slices.Contains(e.Tools, Dose) {
		dormant = countGenes(body, body.Genome.Dormant(), true)
	}
	table := make([]PartGenes, len(parts))
	for i, part := range parts {
		table[i] = PartGenes{part.Name, part.Size == 0, append(append([]GeneCount{}, working[part.Name]...), dormant[part.Name]...)}
	}
	return table
}

func countGenes(body creature.Body, loci []genetics.Locus, dormant bool) map[string][]GeneCount {
	slices.SortStableFunc(loci, func(a, b genetics.Locus) int { return int(a.Gene) - int(b.Gene) })
	byPart := map[string][]GeneCount{}
	for _, locus := range loci {
		if locus.Gene >= genetics.CW {
			continue
		}
		part, gene := body.OwnerOf(locus.Position), locus.Gene.String()
		i := slices.IndexFunc(byPart[part], func(g GeneCount) bool { return g.Gene == gene })
		if i < 0 {
			i, byPart[part] = len(byPart[part]), append(byPart[part], GeneCount{Gene: gene, Dormant: dormant})
		}
		for chromosome, has := range locus.On {
			if has {
				byPart[part][i].Copies[chromosome]++
			}
		}
	}
	return byPart
}

// Describe says in a few words what a step did.
func (p *Pen) Describe(step Step) string {
	subject, other := p.Creatures[step.Creature].Name, p.Creatures[step.Other].Name
	switch step.Tool {
	case Catch:
		return "Caught on the course"
	case Dose:
		return "A dose on the " + step.Slot + " of " + subject
	case Graft:
		return "The " + step.Part + " of " + other + " onto the " + step.Slot + " of " + subject
	case Infect:
		virus, _ := genetics.NewVirus(step.Find, step.Replace) // the step was taken, so it is valid
		return spelled(virus.Find) + " to " + spelled(virus.Replace) + " in " + subject
	}
	return subject + " × " + other
}

func spelled(sequence genetics.DNA) string {
	if gene, ok := genetics.GeneOf(sequence); ok {
		return gene.String()
	} else if sequence == "" {
		return "nothing"
	}
	return string(sequence)
}
