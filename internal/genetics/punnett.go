package genetics

import (
	"cmp"
	"slices"
	"strings"
)

// Unlinked is the share of gametes that recombine two genes that assort independently.
const Unlinked = 0.5

// yAllele stands for a Y chromosome, which has no allele of a gene on the X. It sorts after every letter.
const yAllele = "~"

// Factor is one gene in a Punnett square.
type Factor struct {
	Letter        string     // of the working allele, in upper case
	Shown, Hidden string     // the phenotypes with and without it
	Working       [2][2]bool // for each parent and chromosome
	OnY           [2][2]bool // where a Y stands in the gene's place
	Lethal        bool       // two working copies do not hatch
}

// Square is a Punnett square. Rows are the first parent's gametes, and columns the second's.
type Square struct {
	Legend        []string `json:"legend"`
	Recombination float64  `json:"recombination"`
	Rows          []Chance `json:"rows"`
	Columns       []Chance `json:"columns"`
	Cells         [][]Cell `json:"cells"`
	Phenotypes    []Chance `json:"phenotypes"` // the likeliest first
}

// Chance is a gamete or a phenotype, and how likely it is.
type Chance struct {
	Label  string  `json:"label"`
	Chance float64 `json:"chance"`
}

// Cell is one meeting of gametes.
type Cell struct {
	Genotype  string  `json:"genotype"`
	Phenotype string  `json:"phenotype"`
	Chance    float64 `json:"chance"`
}

// Punnett draws the square for some genes, whose neighbours recombine in the given share of gametes.
func Punnett(factors []Factor, recombination float64) Square {
	square := squareOf(gametes(factors, 0, recombination), gametes(factors, 1, recombination), func(a, b Chance) Cell { return meet(factors, a, b) })
	square.Recombination = recombination
	for _, factor := range factors {
		square.Legend = append(square.Legend, factor.Letter+" is "+factor.Shown)
	}
	return square
}

func squareOf(rows, columns []Chance, meet func(a, b Chance) Cell) Square {
	square := Square{Legend: []string{}, Rows: rows, Columns: columns}
	for _, row := range square.Rows {
		var cells []Cell
		for _, column := range square.Columns {
			cell := meet(row, column)
			cells = append(cells, cell)
			square.Phenotypes = addChance(square.Phenotypes, cell.Phenotype, cell.Chance)
		}
		square.Cells = append(square.Cells, cells)
	}
	for _, side := range [][]Chance{square.Rows, square.Columns} {
		for i := range side {
			side[i].Label = spelled(side[i].Label)
		}
	}
	slices.SortStableFunc(square.Phenotypes, func(a, b Chance) int { return cmp.Compare(b.Chance, a.Chance) })
	return square
}

// gametes tries every way to pick a chromosome for each gene.
func gametes(factors []Factor, parent int, recombination float64) []Chance {
	var found []Chance
	for picks := range 1 << len(factors) {
		label, chance, possible := "", 0.5, true
		for i, factor := range factors {
			strand := picks >> i & 1
			crossed := i > 0 && strand != picks>>(i-1)&1
			switch {
			case i > 0 && factor.hemizygous(parent) && factors[i-1].hemizygous(parent):
				possible = possible && !crossed // an X and a Y do not cross over here
			case crossed:
				chance *= recombination
			case i > 0:
				chance *= 1 - recombination
			}
			if factor.OnY[parent][strand] {
				label += yAllele
			} else {
				label += factor.allele(factor.Working[parent][strand])
			}
		}
		if possible {
			found = addChance(found, label, chance)
		}
	}
	slices.SortFunc(found, func(a, b Chance) int { return cmp.Compare(a.Label, b.Label) })
	return found
}

func (f Factor) hemizygous(parent int) bool { return f.OnY[parent] != [2]bool{} }

func (f Factor) allele(working bool) string {
	if working {
		return f.Letter
	}
	return strings.ToLower(f.Letter)
}

func meet(factors []Factor, a, b Chance) Cell {
	var genotype, phenotype []string
	sex, hatches := NoSex, true
	for i, factor := range factors {
		x, y := a.Label[i:i+1], b.Label[i:i+1]
		genotype = append(genotype, min(x, y)+max(x, y))
		if min(x, y) == factor.Letter {
			phenotype = append(phenotype, factor.Shown)
		} else {
			phenotype = append(phenotype, factor.Hidden)
		}
		if factor.OnY != [2][2]bool{} {
			sex = sexWith(max(x, y))
		}
		hatches = hatches && (!factor.Lethal || max(x, y) != factor.Letter)
	}
	if !hatches {
		phenotype = []string{Unhatched}
	} else if sex != NoSex {
		phenotype = append(phenotype, string(sex))
	}
	return Cell{spelled(strings.Join(genotype, " ")), strings.Join(phenotype, ", "), a.Chance * b.Chance}
}

// sexWith is the sex of a young whose gene on the X is paired with an allele, or with a Y.
func sexWith(partner string) Sex {
	if partner == yAllele {
		return Male
	}
	return Female
}

func spelled(alleles string) string { return strings.ReplaceAll(alleles, yAllele, "Y") }

func addChance(chances []Chance, label string, chance float64) []Chance {
	for i := range chances {
		if chances[i].Label == label {
			chances[i].Chance += chance
			return chances
		}
	}
	return append(chances, Chance{label, chance})
}
