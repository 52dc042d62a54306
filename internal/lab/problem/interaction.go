package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// interplay is one way in which two genes that lie far apart decide a single trait.
type interplay struct {
	ratio, reason string
	trait         string
	classes       string // what becomes of 9:3:3:1
	genes         pair
}

func interplays() []interplay {
	const torso = creature.Torso
	with := func(slot creature.Slot, size int, genes creature.Genes) creature.Design {
		plan := plainBunny()[slot]
		plan.Size, plan.Genes = size, genes
		return plainBunny().With(slot, plan)
	}
	in := func(slot creature.Slot, gene genetics.Gene) marker {
		return marker{gene: gene, position: slot.Position(featureLocus)}
	}
	last := func(gene genetics.Gene) marker { return marker{gene: gene, position: creature.TorsoEnd} }
	bare := with(torso, 8, creature.Genes{genetics.Red: 3, genetics.Green: 2})
	horned := bare.With(creature.Horn, creature.Plan{Stretch: 5})
	return []interplay{
		{
			"12:3:1", "a dominant allele of one gene hides the other gene", "torso colour", "the 9 and one 3 are brown",
			pair{with(torso, 8, creature.Genes{genetics.Furry: 1, genetics.Red: 2}), in(torso, genetics.Green), last(genetics.Blue)},
		},
		{
			"9:3:4", "two recessive alleles of one gene hide the other gene", "horn texture", "one 3 and the 1 have no horn to be furry or bare",
			pair{horned, in(torso, genetics.Furry), in(creature.Horn, genetics.Inflate)},
		},
		{
			"9:7", "both genes are needed", "back ear darkness", "only the 9 have a dark ear",
			pair{with(creature.BackEar, 4, creature.Genes{genetics.Bright: 1}), in(torso, genetics.Dark), in(creature.BackEar, genetics.Dark)},
		},
		{
			"9:6:1", "the two genes add up", "torso size", "the two 3s are both of middle size",
			pair{with(torso, 6, plainBunny()[torso].Genes), in(torso, genetics.Inflate), last(genetics.Inflate)},
		},
		{"15:1", "either gene is enough", "torso texture", "only the 1 is bare", pair{bare, in(torso, genetics.Furry), last(genetics.Furry)}},
	}
}

func interaction(rng *rand.Rand) Problem {
	all := interplays()
	right := rng.IntN(len(all))
	truth, both := all[right], genotype{heterozygous, heterozygous}
	names, genotypes := []string{"Kale", "Leek", "Mint"}, shuffled(rng, both, genotype{heterozygous, recessive}, genotype{recessive, heterozygous})
	double := slices.Index(genotypes, both)
	var ratios, reasons []string
	for _, each := range all {
		ratios, reasons = append(ratios, each.ratio), append(reasons, each.reason)
	}
	slices.Sort(reasons) // or they would line up with the ratios
	p := Problem{
		Story: fmt.Sprintf("Two genes that lie far apart decide one trait, the %s. One of these bunnies is heterozygous for both. "+
			"The others are heterozygous for one, and recessive for the other.", truth.trait),
		Hint: "Cross each with itself, for 480 young, and tally that trait alone. One gene can give only 3:1, or no variety at all. " +
			"Which classes of 9:3:3:1 must look alike to give the other ratio?",
		Crosses: []Cross{{0, 0, 480}, {1, 1, 480}, {2, 2, 480}},
		Traits:  []string{truth.trait},
		Questions: []Question{
			choice("Which is heterozygous for both genes?", names, double),
			choice("What ratio does it give with itself?", ratios, right),
			choice("Why?", reasons, slices.Index(reasons, truth.reason)),
		},
		Working: fmt.Sprintf("%s's young are 9:3:3:1 in their genes, but %s, so %s. That makes %s.", names[double], truth.reason, truth.classes, truth.ratio),
	}
	for i, name := range names {
		p.Stock = append(p.Stock, truth.genes.stock(name, genotypes[i]))
	}
	return p
}
