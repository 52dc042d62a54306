package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

func shuffled[T any](rng *rand.Rand, items ...T) []T {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func genotypeQuestion(name string, choices []string, right string) Question {
	return choice("What is the genotype of "+name+"?", choices, slices.Index(choices, right))
}

func incompleteDominance(rng *rand.Rand) Problem {
	p := neitherDominant(rng, blendFeature(rng), []string{"Alder", "Bramble", "Clover"})
	p.Working += " The heterozygote looks like a blend, but the alleles have not blended: both come out again unchanged in its young."
	return p
}

func codominance(rng *rand.Rand) Problem {
	p := neitherDominant(rng, organFeature(rng), shuffled(rng, "Kale", "Larch", "Myrtle"))
	p.Working += " The heterozygote is no blend: it shows the whole of each allele's effect, as blood group AB does."
	return p
}

func neitherDominant(rng *rand.Rand, f feature, names []string) Problem {
	genotypes := shuffled(rng, "AA", "AB", "BB")
	p := Problem{
		Story: fmt.Sprintf("One gene has two alleles. A %s, and B %s. Neither hides the other. These three bunnies have three genotypes.",
			f.alleles[0].does, f.alleles[1].does),
		Hint:    "Cross each with itself, for 120 young. Which do not breed true? Then predict the crosses in the questions, and try them.",
		Crosses: []Cross{{0, 0, 120}, {1, 1, 120}, {2, 2, 120}},
		Traits:  f.traits(),
		Working: "AA and BB breed true, and crossed together give only AB. AB gives each allele to half its young: " +
			"1:1 with a homozygote, and 1:2:1 with itself.",
		Questions: []Question{choice("Which is the heterozygote?", names, slices.Index(genotypes, "AB"))},
	}
	for i, name := range names {
		p.Stock = append(p.Stock, Stock{name, f.genome(twoWorking, animal{genotype: genotypes[i]})})
	}
	heterozygote := slices.Index(genotypes, "AB")
	others := shuffled(rng, (heterozygote+1)%len(names), (heterozygote+2)%len(names))
	ratios := map[string]string{"AA AB": "1:1:0", "AB AB": "1:2:1", "AB BB": "0:1:1", "AA BB": "0:1:0"}
	choices := []string{"1:1:0", "1:2:1", "0:1:1", "0:1:0", "3:0:1"}
	for _, parents := range shuffled(rng, [2]int{heterozygote, heterozygote}, [2]int{heterozygote, others[0]}, [2]int(others))[:2] {
		a, b := genotypes[parents[0]], genotypes[parents[1]]
		text := fmt.Sprintf("What ratio of %s to %s to %s does %s × %s give?",
			f.alleles[0].look, f.both, f.alleles[1].look, names[parents[0]], names[parents[1]])
		p.Questions = append(p.Questions, choice(text, choices, slices.Index(choices, ratios[min(a, b)+" "+max(a, b)])))
		if a != b {
			p.Crosses = append(p.Crosses, Cross{parents[0], parents[1], 120})
		}
	}
	return p
}

func bloodGroups(rng *rand.Rand) Problem {
	f := organFeature(rng)
	names := []string{"Dill", "Ember", "Flax", "Gale", "Tester"}
	genotypes := append(shuffled(rng, pick(rng, []string{"AA", "Ao"}), pick(rng, []string{"BB", "Bo"}), "Ao", "Bo"), "oo")
	p := Problem{
		Story: fmt.Sprintf("One gene has three alleles, like the gene for the ABO blood groups. A %s, B %s, and o does nothing. "+
			"Each bunny has two of the three. Tester is oo.", f.alleles[0].does, f.alleles[1].does),
		Hint:    "Cross each with Tester, for 40 young. Then cross Dill with Ember, and count the kinds of tail.",
		Crosses: []Cross{{0, 4, 40}, {1, 4, 40}, {2, 4, 40}, {3, 4, 40}, {0, 1, 40}},
		Traits:  f.traits(),
		Working: "A and B are codominant, and each is dominant to o. Tester gives only o, so a bunny that hides an o has young with a plain tail. " +
			"Ao × Bo is the one cross that gives all four kinds.",
	}
	for i, name := range names {
		p.Stock = append(p.Stock, Stock{name, f.genome(threeAlleles, animal{genotype: genotypes[i]})})
		if genotypes[i] != "oo" {
			p.Questions = append(p.Questions, genotypeQuestion(name, strings.Fields("AA Ao BB Bo AB"), genotypes[i]))
		}
	}
	kinds := map[[2]bool]bool{}
	for _, young := range threeAlleles.young(animal{genotype: genotypes[0]}, animal{genotype: genotypes[1]}) {
		kinds[f.expected(threeAlleles, young).shows] = true
	}
	counts := strings.Fields("1 2 3 4")
	p.Questions = append(p.Questions, choice("How many kinds of tail does Dill × Ember give?", counts, slices.Index(counts, strconv.Itoa(len(kinds)))))
	return p
}

func lethalAllele(rng *rand.Rand) Problem {
	type strain struct {
		model    model
		genotype string
	}
	strains := []strain{{dominant, "AA"}, {dominant, "Ao"}, {lethal, "Ao"}}
	choices := []string{"AA", "Aa, and its A is harmless", "Aa, and its A is lethal when doubled"}
	f, names := organFeature(rng), []string{"Hazel", "Indigo", "Jasper"}
	rights := shuffled(rng, 2, rng.IntN(2), rng.IntN(len(strains)))
	p := Problem{
		Story: fmt.Sprintf("A dominant allele, A, %s. These three come from different strains, and in some an egg with two copies of A "+
			"never hatches. Cuénot met the same puzzle in yellow mice in 1905.", f.alleles[0].does),
		Hint:    "Cross each with itself, for 300 young. Count those that hatch with and without the trait, and those that do not hatch.",
		Crosses: []Cross{{0, 0, 300}, {1, 1, 300}, {2, 2, 300}},
		Traits:  f.traits()[:1],
		Working: "Aa × Aa always makes 1 AA to 2 Aa to 1 aa. If A is harmless, that looks like 3:1. If AA dies, a quarter do not hatch " +
			"and the rest are 2:1, so the strain can never breed true. Such an allele is dominant in its looks and recessive as a lethal.",
	}
	for i, name := range names {
		s := strains[rights[i]]
		p.Stock = append(p.Stock, Stock{name, f.genome(s.model, animal{genotype: s.genotype})})
		p.Questions = append(p.Questions, choice("What is "+name+"?", choices, rights[i]))
	}
	asked := rng.IntN(len(names))
	p.Questions = append(p.Questions, choice("When "+names[asked]+" is crossed with itself, what ratio is there among those that hatch?",
		[]string{"all alike", "3:1", "2:1", "1:1"}, rights[asked]))
	return p
}
