package problem

import (
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// feature is a place in the DNA that can hold either of two genes, and so carries a [model] into real creatures.
type feature struct {
	design  creature.Design
	slot    creature.Slot
	alleles [2]effect // A and B
	both    string    // what AB looks like
	cancels bool      // and whether that is as if it had neither
	tag     genetics.Tag
}

// effect is a working allele, and what it does.
type effect struct {
	gene   genetics.Gene
	does   string // "gives an eye on the tail"
	look   string // of a creature that has no other: "eye only"
	aspect string
}

// These loci of a slot are free in every feature's design. A tag fills two.
const (
	tagLocus     = 35
	featureLocus = 37
	sexLocus     = 44
	lastLocus    = 45
)

// organFeature has two alleles that each add an organ, so that both show at once.
func organFeature(rng *rand.Rand) feature {
	organs := []effect{
		{genetics.Eye, "gives an eye on the tail", "eye only", "eyes"},
		{genetics.Tooth, "gives a fang on the tail", "fang only", "teeth"},
		{genetics.Wing, "gives a wing on the tail", "wing only", "wings"},
	}
	order := rng.Perm(len(organs))
	return feature{design: plainBunny(), slot: creature.Tail, alleles: [2]effect{organs[order[0]], organs[order[1]]}, both: "both"}
}

// blendFeature has two alleles that pull opposite ways, so that a creature with both is in between.
func blendFeature(rng *rand.Rand) feature {
	f := feature{design: plainBunny(), both: "in between", cancels: true}
	f.slot = pick(rng, []creature.Slot{creature.Torso, creature.Torso, creature.Tail, creature.HindLeg})
	f.alleles = [2]effect{
		{genetics.Inflate, "makes the " + f.slot.String() + " larger than size 3", "large", "size"},
		{genetics.Shrink, "makes the " + f.slot.String() + " smaller than size 3", "small", "size"},
	}
	if f.slot == creature.Torso {
		f.alleles = [2]effect{
			{genetics.Bright, "makes a brown coat light", "light", "colour"},
			{genetics.Dark, "makes a brown coat dark", "dark", "colour"},
		}
	}
	if rng.IntN(2) == 0 {
		slices.Reverse(f.alleles[:])
	}
	return f
}

// irisFeature is the eye colour of Morgan's flies. It has no B.
func irisFeature() feature {
	fly := withoutDormant(creature.Bird())
	torso := fly[creature.Torso]
	torso.Genes = creature.Genes{genetics.Red: 3, genetics.Green: 2, genetics.Blue: 1}
	red := effect{genetics.Red, "makes the eyes red", "red-eyed", "irises"}
	return feature{design: fly.With(creature.Torso, torso), slot: creature.Head, alleles: [2]effect{red, red}, tag: genetics.Iris}
}

func (f feature) position() int { return f.slot.Position(featureLocus) }

// traits lists what to tally.
func (f feature) traits() []string {
	var traits []string
	for _, allele := range f.alleles {
		traits = append(traits, creature.Trait{Part: f.slot.String(), Aspect: allele.aspect}.String())
	}
	return slices.Compact(traits)
}

// genome spells out an animal.
func (f feature) genome(m model, a animal) genetics.Genome {
	tag, sexSlot := f.tag, creature.Horn // far from every slot that has a feature
	if m.lethal {
		tag = genetics.Lethal
	}
	if m.xLinked {
		sexSlot = f.slot
	}
	sequences := map[byte]genetics.DNA{'A': f.alleles[0].gene.Sequence(), 'B': f.alleles[1].gene.Sequence(), 'o': f.alleles[0].gene.Dormant()}
	genome := genetics.Pure(f.design.Chromosome().Overwrite(f.slot.Position(tagLocus), genetics.DNA(tag)))
	for i, chromosome := range genome.Chromosomes {
		genome.Chromosomes[i] = chromosome.Overwrite(f.position(), sequences[a.genotype[i]])
		if a.sex != genetics.NoSex {
			genome.Chromosomes[i] = genome.Chromosomes[i].Overwrite(sexSlot.Position(sexLocus), genetics.DNA(genetics.X))
		}
	}
	if a.sex == genetics.Male {
		genome.Chromosomes[1] = blankedForY(genome.Chromosomes[1], sexSlot)
	}
	if tag != "" || a.sex != genetics.NoSex {
		genome.Version = genetics.Version2
	}
	return genome
}

func blankedForY(chromosome genetics.DNA, slot creature.Slot) genetics.DNA {
	region := genetics.Span{Start: slot.Position(0), End: slot.Position(lastLocus) + genetics.GeneLength}
	return chromosome.Overwrite(region.Start, genetics.Filler(region)).
		Overwrite(region.Start, genetics.DNA(genetics.Y)).Overwrite(slot.Position(sexLocus), genetics.DNA(genetics.Y))
}

// look is all that a pupil can see of a feature in one creature.
type look struct {
	shows     [2]bool // A and B
	sex       genetics.Sex
	unhatched bool
}

func (f feature) look(has [2]bool, sex genetics.Sex, hatches bool) look {
	switch {
	case !hatches:
		return look{unhatched: true}
	case f.cancels && has[0] && has[1]:
		return look{sex: sex}
	}
	return look{shows: has, sex: sex}
}

func (f feature) expected(m model, a animal) look {
	return f.look([2]bool{a.has("A"), a.has("B")}, a.sex, m.hatches(a))
}

func (f feature) observed(genome genetics.Genome) look {
	var has [2]bool
	for i, allele := range f.alleles {
		has[i] = genome.Has(f.position(), allele.gene.Sequence()) != [2]bool{}
	}
	return f.look(has, genome.Sex(), genome.Hatches())
}
