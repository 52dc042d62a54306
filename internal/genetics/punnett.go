package genetics

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/vivarium/vivarium/internal/fault"
)

// Unlinked is the share of gametes that recombine two genes that assort independently.
const Unlinked = 0.5

// Factor is one gene in a Punnett square.
type Factor struct {
	Letter        string     // of the working allele, in upper case
	Shown, Hidden string     // the phenotypes with and without it
	Working       [2][2]bool // for each parent and chromosome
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
	square := Square{
		Recombination: recombination,
		Rows:          gametes(factors, 0, recombination),
		Columns:       gametes(factors, 1, recombination),
	}
	for _, factor := range factors {
		square.Legend = append(square.Legend, factor.Letter+" is "+factor.Shown)
	}
	for _, row := range square.Rows {
		var cells []Cell
		for _, column := range square.Columns {
			cell := meet(factors, row, column)
			cells = append(cells, cell)
			square.Phenotypes = addChance(square.Phenotypes, cell.Phenotype, cell.Chance)
		}
		square.Cells = append(square.Cells, cells)
	}
	slices.SortStableFunc(square.Phenotypes, func(a, b Chance) int { return cmp.Compare(b.Chance, a.Chance) })
	return square
}

// gametes tries every way to pick a chromosome for each gene.
func gametes(factors []Factor, parent int, recombination float64) []Chance {
	var found []Chance
	for picks := range 1 << len(factors) {
		label, chance := "", 0.5
		for i, factor := range factors {
			strand := picks >> i & 1
			switch {
			case i > 0 && strand != picks>>(i-1)&1:
				chance *= recombination
			case i > 0:
				chance *= 1 - recombination
			}
			label += factor.allele(factor.Working[parent][strand])
		}
		found = addChance(found, label, chance)
	}
	slices.SortFunc(found, func(a, b Chance) int { return cmp.Compare(a.Label, b.Label) })
	return found
}

func (f Factor) allele(working bool) string {
	if working {
		return f.Letter
	}
	return strings.ToLower(f.Letter)
}

func meet(factors []Factor, a, b Chance) Cell {
	var genotype, phenotype []string
	for i, factor := range factors {
		x, y := a.Label[i:i+1], b.Label[i:i+1]
		genotype = append(genotype, min(x, y)+max(x, y))
		if min(x, y) == factor.Letter {
			phenotype = append(phenotype, factor.Shown)
		} else {
			phenotype = append(phenotype, factor.Hidden)
		}
	}
	return Cell{strings.Join(genotype, " "), strings.Join(phenotype, ", "), a.Chance * b.Chance}
}

func addChance(chances []Chance, label string, chance float64) []Chance {
	for i := range chances {
		if chances[i].Label == label {
			chances[i].Chance += chance
			return chances
		}
	}
	return append(chances, Chance{label, chance})
}

// ParseCross reads two genotypes as a textbook writes them, such as "Aa Bb" and "aabb".
func ParseCross(first, second string) ([]Factor, error) {
	const mostGenes = 3
	var factors []Factor
	for parent, genotype := range []string{first, second} {
		letters := strings.Join(strings.Fields(genotype), "")
		notLetter := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }
		if letters == "" || len(letters)%2 != 0 || len(letters) > 2*mostGenes || strings.ContainsFunc(letters, notLetter) {
			return nil, fault.New(fault.Invalid, "%q is not a genotype; give one to three pairs of letters, such as Aa Bb", genotype)
		}
		if parent == 1 && len(letters) != 2*len(factors) {
			return nil, fault.New(fault.Invalid, "both genotypes need the same genes, in the same order")
		}
		for i := range len(letters) / 2 {
			x, y := letters[2*i:2*i+1], letters[2*i+1:2*i+2]
			letter := strings.ToUpper(x)
			if strings.Contains(strings.ToUpper(letters[:2*i]), letter) {
				return nil, fault.New(fault.Invalid, "each gene needs a letter of its own, but %s is used twice", letter)
			}
			if parent == 0 {
				factors = append(factors, Factor{Letter: letter, Shown: "dominant " + letter, Hidden: "recessive " + strings.ToLower(x)})
			}
			if !strings.EqualFold(x, y) || factors[i].Letter != letter {
				return nil, fault.New(fault.Invalid, "%s%s does not fit: gene %d is written with %s or %s in both genotypes",
					x, y, i+1, factors[i].allele(true), factors[i].allele(false))
			}
			factors[i].Working[parent] = [2]bool{x == letter, y == letter}
		}
	}
	return factors, nil
}
