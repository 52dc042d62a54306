package genetics

import (
	"strings"
	"unicode"

	"github.com/vivarium/vivarium/internal/fault"
)

// ParseCross reads two genotypes as a textbook writes them, such as "Aa Bb" and "aabb". A male's gene on the X is "AY".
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
			factors[i].OnY[parent][1] = y == "Y" && letter != "Y"
			if !strings.EqualFold(x, y) && !factors[i].OnY[parent][1] || factors[i].Letter != letter {
				return nil, fault.New(fault.Invalid, "%s%s does not fit: gene %d is written with %s or %s in both genotypes",
					x, y, i+1, factors[i].allele(true), factors[i].allele(false))
			}
			factors[i].Working[parent] = [2]bool{x == letter, y == letter}
		}
	}
	return factors, checkSexLinkage(factors)
}

func checkSexLinkage(factors []Factor) error {
	males := 0
	for _, factor := range factors {
		for _, onY := range factor.OnY {
			if onY[1] {
				males++
			}
		}
	}
	if males > 1 {
		return fault.New(fault.Invalid, "only one Y can be written: for one gene, in the father's genotype")
	}
	return nil
}
