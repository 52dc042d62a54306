package problem

import (
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// model is how one gene is inherited. Its genotypes are two letters: A and B are working alleles,
// o is one that does nothing, and Y stands for the copy that a male lacks of a gene on the X.
type model struct {
	alleles string
	xLinked bool
	lethal  bool // AA does not hatch
}

var (
	dominant     = model{alleles: "Ao"}
	twoWorking   = model{alleles: "AB"}
	threeAlleles = model{alleles: "ABo"}
	xLinked      = model{alleles: "Ao", xLinked: true}
	lethal       = model{alleles: "Ao", lethal: true}
)

// animal is a creature as a model sees it.
type animal struct {
	genotype string
	sex      genetics.Sex
}

func (a animal) has(allele string) bool { return strings.Contains(a.genotype, allele) }

// joined spells the genotype of two alleles.
func joined(x, y rune) string {
	const order = "ABoY"
	if strings.IndexRune(order, x) > strings.IndexRune(order, y) {
		x, y = y, x
	}
	return string([]rune{x, y})
}

func (m model) hatches(a animal) bool { return !m.lethal || a.genotype != "AA" }

// adults lists the animals of one sex that can be found alive.
func (m model) adults(sex genetics.Sex) (adults []animal) {
	others := m.alleles
	if m.xLinked && sex == genetics.Male {
		others = "Y"
	}
	for _, x := range m.alleles {
		for _, y := range others {
			if a := (animal{joined(x, y), sex}); m.hatches(a) && !slices.Contains(adults, a) {
				adults = append(adults, a)
			}
		}
	}
	return adults
}

// young lists the equally likely young of a cross, hatched or not.
func (m model) young(mother, father animal) (young []animal) {
	for _, egg := range mother.genotype {
		for _, sperm := range father.genotype {
			for _, sex := range []genetics.Sex{genetics.Female, genetics.Male} {
				if !m.xLinked || (sperm == 'Y') == (sex == genetics.Male) {
					young = append(young, animal{joined(egg, sperm), sex})
				}
			}
		}
	}
	return young
}

// share is how many of the animals pass a test, out of 1.
func share(animals []animal, passes func(animal) bool) float64 {
	passing := 0
	for _, a := range animals {
		if passes(a) {
			passing++
		}
	}
	return float64(passing) / float64(len(animals))
}

// textbook writes a genotype of A and o as a textbook would, with a small letter for the recessive.
func textbook(genotype string) string { return strings.ReplaceAll(genotype, "o", "a") }
