package lab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Split is a place where two creatures' young may or may not get a gene.
type Split struct {
	Position int    `json:"position"`
	Gene     string `json:"gene"`
	Part     string `json:"part"`

	working [2][2]bool // for each parent and chromosome
	lethal  [2]bool    // for each parent, whether its working copies are all lethal ones
}

// Splits lists the genes that two creatures do not both have twice.
func (l *Lab) Splits(a, b ID) ([]Split, error) {
	splits := []Split{}
	for parent, id := range []ID{a, b} {
		c, err := l.Unsealed(id)
		if err != nil {
			return nil, err
		}
		body, lethals := c.Body(), c.Genome.Tagged(genetics.Lethal)
		for _, locus := range c.Genome.Read() {
			at := slices.IndexFunc(splits, func(s Split) bool { return s.Position == locus.Position && s.Gene == locus.Gene.String() })
			if at < 0 {
				at, splits = len(splits), append(splits, Split{Position: locus.Position, Gene: locus.Gene.String(), Part: body.OwnerOf(locus.Position)})
			}
			splits[at].working[parent] = locus.On
			if tag := locus.Position - genetics.TagLength; slices.Contains(lethals, tag) {
				splits[at].lethal[parent] = c.Genome.Has(tag, genetics.DNA(genetics.Lethal)+locus.Gene.Sequence()) == locus.On
			}
		}
	}
	splits = slices.DeleteFunc(splits, func(s Split) bool { return s.working == [2][2]bool{{true, true}, {true, true}} })
	slices.SortStableFunc(splits, func(s, t Split) int { return s.Position - t.Position })
	return splits, nil
}

// Square draws the Punnett square of two creatures for one or two of their [Lab.Splits], allowing for linkage.
func (l *Lab) Square(a, b ID, chosen []int) (genetics.Square, error) {
	splits, err := l.Splits(a, b)
	if err != nil {
		return genetics.Square{}, err
	}
	if len(chosen) < 1 || len(chosen) > 2 || slices.Min(chosen) < 0 || slices.Max(chosen) >= len(splits) {
		return genetics.Square{}, refuse("choose one or two of the genes that can vary in this cross")
	}
	first, _ := l.creature(a) // Splits found them
	second, _ := l.creature(b)
	if err := genetics.CheckMates(first.Genome, second.Genome); err != nil {
		return genetics.Square{}, err
	}
	var factors []genetics.Factor
	chosen = slices.Compact(chosen)
	for _, index := range chosen {
		split := splits[index]
		letter := strings.ToUpper(split.Gene[:1])
		if len(factors) > 0 && factors[0].Letter == letter {
			letter = "Z" // no gene starts with it
		}
		name := fmt.Sprintf("%s in the %s", split.Gene, split.Part)
		factors = append(factors, genetics.Factor{
			Letter: letter, Shown: name, Hidden: "no " + name, Working: split.working, Lethal: split.lethal[0] && split.lethal[1],
			OnY: [2][2]bool{first.Genome.OnY(split.Position), second.Genome.OnY(split.Position)},
		})
	}
	apart := genetics.Centimorgans(splits[chosen[0]].Position, splits[chosen[len(chosen)-1]].Position, max(first.Genome.Len(), 1))
	return genetics.Punnett(factors, genetics.Haldane(apart)), nil
}
