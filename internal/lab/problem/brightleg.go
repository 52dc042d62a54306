package problem

import (
	"fmt"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
)

// brightLeg is the lesson in which two mutants look alike, and their young do not.
type brightLeg struct{}

const (
	leg = creature.HindLeg
	// leastYoung is the smallest litter to judge the lesson by. If a quarter
	// should have a dark leg, the chance that none of this many does is 1%.
	leastYoung = 16

	brightLegHint = "If dark is gone, no young can have a dark leg. If it is only cancelled, about one in four will."
)

// Why the leg became brighter.
const (
	darkLost     Truth = "dark-lost"
	brightGained Truth = "bright-gained"
	bothHappened Truth = "both"
)

func (brightLeg) Problem(truth Truth) Problem {
	right := 0
	working := "The bunny had one working dark in its leg, and the dose broke it. With dark gone from both chromosomes, " +
		"neither parent had one to pass on, so no young has a dark leg."
	if truth == brightGained {
		right = 1
		working = "The dose woke a bright on one chromosome, which cancels the dark on the other. Each parent passes on one or the other, " +
			"so three young in four get a bright, and one in four gets only dark and has a dark leg."
	}
	return Problem{
		Story: "Sooty has a dark hind leg. Radiation can make it brighter in two ways: by breaking the dark gene, or by waking a bright gene " +
			"that cancels it. The two mutants look the same. Their young do not.",
		Hint:   brightLegHint,
		Traits: []string{leg.String() + " darkness"},
		Stock:  []Stock{{"Sooty", darkLegBunny()}},
		Questions: []Question{
			choice("What made the leg brighter?", []string{"dark was lost from both chromosomes", "bright was gained on one chromosome"}, right),
		},
		Working: working,
	}
}

func (brightLeg) Steps(work Work) (steps []Step, reached int) {
	subject := work.Subject
	clone := 0
	for _, c := range work.Others {
		if c.Genome == subject.Genome {
			clone = c.ID
		}
	}
	litters, young := selfed(work)
	switch {
	case !legIsBrighter(subject.Genome):
		reached = 0
	case young >= leastYoung:
		reached = 3
	case clone == 0:
		reached = 1
	default:
		reached = 2
	}
	need := fmt.Sprintf("You need %d young or more, and have %d.", leastYoung, young)
	return []Step{
		{"Mutate until the leg is brighter", "Most doses do nothing that you can see. Keep pressing.", "Mutator", []int{subject.ID}, nil},
		{"Clone the mutant", "It worked. But was dark lost, or bright gained?", "Cloner", []int{subject.ID}, nil},
		{"Cross it with its clone", need, "Breeder", []int{subject.ID, clone}, nil},
		{"Count, and decide", brightLegHint, "Notebook", nil, litters},
	}, reached
}

func (brightLeg) Conclude(work Work) (Truth, error) {
	if _, young := selfed(work); !legIsBrighter(work.Subject.Genome) || young < leastYoung {
		return "", fault.New(fault.Invalid, "first cross the bright-legged bunny with its clone, for %d young or more", leastYoung)
	}
	return whatHappened(work.Subject.Genome), nil
}

// Mutate gives each dose to a fresh bunny, so that unseen damage never piles up to muddle the litter.
func (brightLeg) Mutate(subject Creature, rng *rand.Rand) (before, after genetics.Genome, err error) {
	if legIsBrighter(subject.Genome) {
		return before, after, fault.New(fault.Invalid, "the leg is brighter already; now clone %s", subject.Name)
	}
	before = darkLegBunny()
	return before, irradiateLeg(before, rng), nil
}

func (brightLeg) DescribeDose(subject Creature) string {
	return fmt.Sprintf("The beam is fixed on the %s, and each press starts from a fresh %s.", leg, subject.Name)
}

// selfed finds the litters whose parents both had the genome that the subject has now.
func selfed(work Work) (litters []int, young int) {
	for _, litter := range work.Litters {
		if litter.Parents == [2]genetics.Genome{work.Subject.Genome, work.Subject.Genome} {
			litters, young = append(litters, litter.ID), young+litter.Size
		}
	}
	return litters, young
}

// darkLegBunny has one working dark in its leg. Opposite lie a broken dark and a dormant bright.
// Were that bright beside the working dark, the two would be inherited together,
// almost no young would be dark, and the litter would teach the wrong answer.
func darkLegBunny() genetics.Genome {
	first := plainBunny().Add(leg, genetics.Dark).Chromosome()
	// This dark is broken at both ends, so the dose cannot wake it. Nor can a crossover join its
	// good half to the good half of a newly broken partner, which would give a few dark young after all.
	broken := genetics.Dark.Dormant().Overwrite(0, "B")
	second := first.Overwrite(leg.Locus(genetics.Dark), broken).Overwrite(leg.Locus(genetics.Bright), genetics.Bright.Dormant())
	return genetics.Pair(first, second)
}

// irradiateLeg gives the lesson's dose. One that both breaks dark and wakes bright is given
// again, since the question allows only one answer.
func irradiateLeg(genome genetics.Genome, rng *rand.Rand) genetics.Genome {
	part, _ := creature.Grow(genome).Slot(leg.String())
	for {
		if mutant := genetics.Aimed(part.Own).Mutate(genome, rng); whatHappened(mutant) != bothHappened {
			return mutant
		}
	}
}

// legIsBrighter reports whether the lesson's leg is no longer dark.
func legIsBrighter(genome genetics.Genome) bool {
	part, ok := creature.Grow(genome).Part(leg.String())
	return ok && part.Shade >= 0
}

// whatHappened reads the truth from the DNA of a bunny whose leg is brighter.
func whatHappened(genome genetics.Genome) Truth {
	body := creature.Grow(genome)
	var has [genetics.GeneCount]bool
	for _, locus := range genome.Read() {
		has[locus.Gene] = has[locus.Gene] || body.OwnerOf(locus.Position) == leg.String()
	}
	switch {
	case has[genetics.Dark]:
		return brightGained
	case has[genetics.Bright]:
		return bothHappened
	}
	return darkLost
}
