package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// sexLinkage is Morgan's experiment of 1910.
func sexLinkage(rng *rand.Rand) Problem {
	f, reds := irisFeature(), shuffled(rng, "AA", "Ao")
	names := []string{"Ruby", "Rose", "Pearl", "Rufus", "Frost"}
	flies := []animal{
		{reds[0], genetics.Female}, {reds[1], genetics.Female}, {"oo", genetics.Female}, {"AY", genetics.Male}, {"oY", genetics.Male},
	}
	p := Problem{
		Story: "In 1910 Morgan found a male fly with white eyes. The allele for red eyes, A, is dominant, and lies on the X chromosome. " +
			"A female has two Xs. A male has one, and a Y that lacks the gene. Of Ruby and Rose, one breeds true and one is a carrier.",
		Hint: "Cross Ruby and Rose each with Frost, for 80 young, and tally eyes and sex together. Then swap the colours, with Pearl and Rufus. " +
			"To repeat Morgan's work, keep a daughter and a son of Frost and the true-breeding female, and cross those.",
		Crosses:   []Cross{{0, 4, 80}, {1, 4, 80}, {2, 3, 80}},
		Traits:    append(f.traits(), creature.SexTrait().String()),
		Questions: []Question{choice("Which is the carrier?", names[:2], slices.Index(reds, "Ao"))},
		Working: "A son has his only X from his mother, so he shows whichever allele she gave him. A daughter also has her father's X, " +
			"so she is white-eyed only if he is. That is why the two ways of crossing red with white differ, " +
			"and why Morgan's second generation had no white-eyed female.",
	}
	for i, name := range names {
		p.Stock = append(p.Stock, Stock{name, f.genome(xLinked, flies[i])})
	}
	for _, asked := range []struct {
		sex  genetics.Sex
		noun string
	}{{genetics.Male, "sons"}, {genetics.Female, "daughters"}} {
		mother, father := rng.IntN(3), 3+rng.IntN(2)
		young := slices.DeleteFunc(xLinked.young(flies[mother], flies[father]), func(a animal) bool { return a.sex != asked.sex })
		white := share(young, func(a animal) bool { return !a.has("A") })
		text := fmt.Sprintf("How many of the %s of %s × %s have white eyes?", asked.noun, names[mother], names[father])
		p.Questions = append(p.Questions, choice(text, []string{"none", "half", "all"}, int(2*white)))
	}
	return p
}
