package genetics

import (
	"regexp"
	"strings"
	"sync"
)

// severalAlleles is a cross of one gene whose alleles are written as for blood groups. At most one parent has a Y.
var severalAlleles = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([ABo]{2}×[ABo][ABoY]|[ABo]Y×[ABo]{2})$`) })

// TextbookSquare draws the square for two genotypes that [ParseCross] reads, or for one gene
// with the codominant alleles A and B and the recessive o.
func TextbookSquare(first, second string) (Square, error) {
	factors, err := ParseCross(first, second)
	if err == nil {
		return Punnett(factors, Unlinked), nil
	}
	cross := strings.NewReplacer(" ", "", "O", "o").Replace(first + "×" + second)
	if !severalAlleles().MatchString(cross) {
		return Square{}, err
	}
	first, second, _ = strings.Cut(strings.ReplaceAll(cross, "Y", yAllele), "×")
	sexed := strings.Contains(cross, "Y")
	return squareOf(halves(first), halves(second), func(a, b Chance) Cell {
		genotype := min(a.Label, b.Label) + max(a.Label, b.Label)
		phenotype := map[[2]bool]string{
			{true, true}: "shows A and B", {true, false}: "shows A", {false, true}: "shows B", {}: "shows neither",
		}[[2]bool{strings.Contains(genotype, "A"), strings.Contains(genotype, "B")}]
		if sexed {
			phenotype += ", " + string(sexWith(genotype[1:]))
		}
		return Cell{spelled(genotype), phenotype, a.Chance * b.Chance}
	}), nil
}

// halves are the gametes of a parent with two alleles.
func halves(genotype string) []Chance {
	return addChance([]Chance{{genotype[:1], 0.5}}, genotype[1:], 0.5)
}
