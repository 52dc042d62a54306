package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// explanation is one of the answers to a mystery.
type explanation struct {
	name         string
	model        model
	blends, adds bool // whether it can be shown by a [blendFeature], and by an [organFeature]
	// Each sex has one plain creature, and one of a pair whose litter settles the matter. The female's genotype is first.
	plain, telling [2]string
	sign           string // what that litter shows
}

func explanations() []explanation {
	return []explanation{
		{"simple dominance", dominant, true, true, [2]string{"oo", "oo"}, [2]string{"Ao", "Ao"}, "3:1 in both sexes, and every egg hatches"},
		{"incomplete dominance", twoWorking, true, false, [2]string{"AA", "BB"}, [2]string{"AB", "AB"}, "1:2:1, with the commonest in between the others"},
		{"codominance", twoWorking, false, true, [2]string{"BB", "AA"}, [2]string{"AB", "AB"}, "1:2:1, and the commonest show both organs"},
		{"three alleles", threeAlleles, true, true, [2]string{"oo", "oo"}, [2]string{"Ao", "Bo"}, "AB, Ao, Bo and oo in equal numbers"},
		{"X linkage", xLinked, true, true, [2]string{"oo", "oY"}, [2]string{"Ao", "AY"}, "the trait in every daughter, but in only half the sons"},
		{"a lethal allele", lethal, true, true, [2]string{"oo", "oo"}, [2]string{"Ao", "Ao"}, "2:1, and a quarter do not hatch"},
	}
}

// cage lists three females and then three males, and says which two are the telling pair.
func (e explanation) cage(rng *rand.Rand) (animals []animal, pair [2]int) {
	for i, sex := range []genetics.Sex{genetics.Female, genetics.Male} {
		telling := animal{e.telling[i], sex}
		three := shuffled(rng, animal{e.plain[i], sex}, telling, pick(rng, e.model.adults(sex)))
		pair[i], animals = len(animals)+slices.Index(three, telling), append(animals, three...)
	}
	return animals, pair
}

func mystery(rng *rand.Rand) Problem {
	truth := pick(rng, explanations())
	f := organFeature(rng)
	if truth.blends && (!truth.adds || rng.IntN(2) == 0) {
		f = blendFeature(rng)
	}
	animals, pair := truth.cage(rng)
	names := []string{"Ada", "Bea", "Cleo", "Dov", "Eli", "Finn"}
	var choices []string
	for _, e := range explanations() {
		choices = append(choices, e.name)
	}
	p := Problem{
		Story: fmt.Sprintf("These six differ in one gene, and nobody knows how it is inherited. It may have up to three alleles: "+
			"A %s, B %s, and o does nothing. Write a gene on a male's only X as AY, BY or oY.", f.alleles[0].does, f.alleles[1].does),
		Hint: "Cross females with males, for 80 young, and tally the trait together with sex. Do sons and daughters differ? " +
			"Does every egg hatch? Does a look turn up that neither parent has? Cite the litters that no other model could have given.",
		Crosses:   []Cross{{0, 3, 80}, {1, 4, 80}, {2, 5, 80}},
		Traits:    append(f.traits(), creature.SexTrait().String()),
		Questions: []Question{choice("How is the trait inherited?", choices, slices.Index(choices, truth.name))},
		weigh:     func(cited []Litter) Doubt { return f.weigh(truth, cited) },
	}
	var spelled []string
	for i, a := range animals {
		p.Stock, spelled = append(p.Stock, Stock{names[i], f.genome(truth.model, a)}), append(spelled, names[i]+" "+a.genotype)
	}
	for _, asked := range slices.Sorted(slices.Values(rng.Perm(len(animals))[:4])) {
		genotypes := "AA AB Ao BB Bo oo"
		if animals[asked].sex == genetics.Male {
			genotypes += " AY BY oY"
		}
		p.Questions = append(p.Questions, genotypeQuestion(names[asked], strings.Fields(genotypes), animals[asked].genotype))
	}
	proof := names[pair[0]] + " × " + names[pair[1]]
	p.Questions = append(p.Questions, Question{Text: "Which litters rule out the other models?", Evidence: true, answer: proof + ", for one"})
	p.Working = fmt.Sprintf("It is %s. The genotypes are %s. %s gives %s.", truth.name, strings.Join(spelled, ", "), proof, truth.sign)
	return p
}
