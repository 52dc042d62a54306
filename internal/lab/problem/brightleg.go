package problem

import (
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

const (
	// BrightLeg is the key of the guided lesson.
	BrightLeg = "bright-leg"
	// LeastYoung is the smallest litter to judge the lesson by. If a quarter
	// should have a dark leg, the chance that none of this many does is 1%.
	LeastYoung = 16

	leg = creature.HindLeg
)

// Mutation is why the lesson's leg became brighter.
type Mutation string

// The ways it can happen.
const (
	DarkLost     Mutation = "dark-lost"
	BrightGained Mutation = "bright-gained"
	BothHappened Mutation = "both"
)

// DarkLegBunny has one working dark in its leg. Opposite lie a broken dark and a dormant bright.
// Were that bright beside the working dark, the two would be inherited together,
// almost no young would be dark, and the litter would teach the wrong answer.
func DarkLegBunny() genetics.Genome {
	first := plainBunny().Add(leg, genetics.Dark).Chromosome()
	// This dark is broken at both ends, so the dose cannot wake it. Nor can a crossover join its
	// good half to the good half of a newly broken partner, which would give a few dark young after all.
	broken := genetics.Dark.Dormant().Overwrite(0, "B")
	second := first.Overwrite(leg.Locus(genetics.Dark), broken).Overwrite(leg.Locus(genetics.Bright), genetics.Bright.Dormant())
	return genetics.Genome{first, second}
}

// IrradiateLeg gives the lesson's dose. One that both breaks dark and wakes bright is given
// again, since the question allows only one answer.
func IrradiateLeg(genome genetics.Genome, rng *rand.Rand) genetics.Genome {
	part, _ := creature.Grow(genome).Slot(leg.String())
	for {
		if mutant := genetics.Aimed(part.Own).Mutate(genome, rng); WhatHappened(mutant) != BothHappened {
			return mutant
		}
	}
}

// LegIsBrighter reports whether the lesson's leg is no longer dark.
func LegIsBrighter(body creature.Body) bool {
	part, ok := body.Part(leg.String())
	return ok && part.Shade >= 0
}

// WhatHappened reads the truth from the DNA of a bunny whose leg is brighter.
func WhatHappened(genome genetics.Genome) Mutation {
	body := creature.Grow(genome)
	var has [genetics.GeneCount]bool
	for _, locus := range genome.Read() {
		has[locus.Gene] = has[locus.Gene] || body.OwnerOf(locus.Position) == leg.String()
	}
	switch {
	case has[genetics.Dark]:
		return BrightGained
	case has[genetics.Bright]:
		return BothHappened
	}
	return DarkLost
}

// BrightLegLesson is the lesson, with the key for what truly happened.
func BrightLegLesson(truth Mutation) Problem {
	right := 0
	working := "The bunny had one working dark in its leg, and the dose broke it. With dark gone from both chromosomes, " +
		"neither parent had one to pass on, so no young has a dark leg."
	if truth == BrightGained {
		right = 1
		working = "The dose woke a bright on one chromosome, which cancels the dark on the other. Each parent passes on one or the other, " +
			"so three young in four get a bright, and one in four gets only dark and has a dark leg."
	}
	return Problem{
		Story: "Sooty has a dark hind leg. Radiation can make it brighter in two ways: by breaking the dark gene, or by waking a bright gene " +
			"that cancels it. The two mutants look the same. Their young do not.",
		Hint:   "If dark is gone, no young can have a dark leg. If it is only cancelled, about one in four will.",
		Traits: []string{leg.String() + " darkness"},
		Stock:  []Stock{{"Sooty", DarkLegBunny()}},
		Questions: []Question{
			choice("What made the leg brighter?", []string{"dark was lost from both chromosomes", "bright was gained on one chromosome"}, right),
		},
		Working: working,
	}
}
