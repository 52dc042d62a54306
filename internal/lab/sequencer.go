package lab

import (
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// CodeEntry is a gene in the code book.
type CodeEntry struct {
	Name     string `json:"name"`
	Sequence string `json:"sequence"`
	Effect   string `json:"effect"`
}

// CodeBook lists the genes.
func CodeBook() []CodeEntry {
	var book []CodeEntry
	for gene := range genetics.GeneCount {
		book = append(book, CodeEntry{gene.String(), string(gene.Sequence()), gene.Effect()})
	}
	return book
}

// Reading is a gene found on a creature's chromosomes.
type Reading struct {
	Position    int    `json:"position"`
	Gene        string `json:"gene"`
	Copies      int    `json:"copies"`
	Chromosomes []int  `json:"chromosomes"` // 1, 2 or both
	Part        string `json:"part"`
}

// Readings places loci on a body.
func Readings(body creature.Body, loci []genetics.Locus) []Reading {
	readings := make([]Reading, len(loci))
	for i, locus := range loci {
		readings[i] = Reading{locus.Position, locus.Gene.String(), locus.Copies(), nil, body.OwnerOf(locus.Position)}
		for chromosome, has := range locus.On {
			if has {
				readings[i].Chromosomes = append(readings[i].Chromosomes, chromosome+1)
			}
		}
	}
	return readings
}

// GenesAndTags lists all that is read of a genome, in order.
func GenesAndTags(body creature.Body) []Reading {
	readings := Readings(body, body.Genome.Read())
	for _, tag := range genetics.Tags() {
		for _, position := range body.Genome.Tagged(tag) {
			place := genetics.Locus{Position: position, On: body.Genome.Has(position, genetics.DNA(tag))}
			readings = append(readings, Readings(body, []genetics.Locus{place})...)
			readings[len(readings)-1].Gene = tag.Name() + " tag"
		}
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return a.Position - b.Position })
	return readings
}

// ChromosomeMap is all that the Sequencer shows.
type ChromosomeMap struct {
	Length  int       `json:"length"`
	Regions []Region  `json:"regions"`
	Genes   []Reading `json:"genes"`
	Dormant []Reading `json:"dormant"`
}

// Region is the DNA of one part or bud.
type Region struct {
	Part  string          `json:"part"`
	Bud   bool            `json:"bud"`
	Spans []genetics.Span `json:"spans"`
}

// Sequence maps a creature's chromosomes.
func (l *Lab) Sequence(id ID) (ChromosomeMap, error) {
	c, err := l.unsealedFor(Sequencer, id)
	if err != nil {
		return ChromosomeMap{}, err
	}
	body := c.Body()
	chart := ChromosomeMap{
		Length: c.Genome.Len(), Regions: []Region{},
		Genes: GenesAndTags(body), Dormant: Readings(body, c.Genome.Dormant()),
	}
	for _, part := range slices.Concat(body.Parts, body.Buds) {
		if len(part.Own) > 0 {
			chart.Regions = append(chart.Regions, Region{part.Name, part.Size == 0, part.Own})
		}
	}
	slices.SortFunc(chart.Regions, func(a, b Region) int { return a.Spans[0].Start - b.Spans[0].Start })
	return chart, nil
}

// Digitalize returns a creature for reading letter by letter.
func (l *Lab) Digitalize(id ID) (genetics.File, error) {
	c, err := l.unsealedFor(Digitalizer, id)
	if err != nil {
		return genetics.File{}, err
	}
	return genetics.File{Name: c.Name, Genome: c.Genome}, nil
}
