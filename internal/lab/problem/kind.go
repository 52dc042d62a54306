package problem

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Kind is a guided lesson, or a family of problems that a seed chooses from.
type Kind struct {
	Key     string
	Title   string
	Summary string
	Topic   Topic
	Lesson  Lesson // nil for a family of problems

	generate func(*rand.Rand) Problem
}

// Topic is a heading in the menu of lessons.
type Topic string

// The topics.
const (
	Mendel       Topic = "Mendel"
	BeyondMendel Topic = "Beyond Mendel"
	Populations  Topic = "Populations"
	// Unlisted kinds have a better successor, and stay for the links and labs that name them.
	Unlisted Topic = ""
)

// Kinds lists the lessons and the problems, in the order to teach them.
func Kinds() []Kind {
	return []Kind{
		Mendel.lesson("bright-leg", "The bright leg", "A guided lesson: make a mutant, then let its young tell you what happened.", brightLeg{}),
		Mendel.seeded("test-cross", "Test cross", "Three bunnies look alike. Which of them carry the recessive?", testCross),
		Mendel.seeded("dihybrid", "Dihybrid", "Two genes at once, and where 9:3:3:1 comes from.", dihybrid),
		Mendel.seeded("complementation", "Complementation", "Five mutants with one defect. Is the same gene broken in all?", complementation),
		Mendel.seeded("pedigree", "Reading a pedigree", "Three generations on a chart. Dominant or recessive, and on the X or not?", pedigree),

		BeyondMendel.seeded("incomplete-dominance", "Incomplete dominance", "The heterozygote is in between, yet nothing blends.", incompleteDominance),
		BeyondMendel.seeded("codominance", "Codominance", "The heterozygote shows both of its alleles.", codominance),
		BeyondMendel.seeded("three-alleles", "Three alleles", "Four kinds of tail from one gene, as with blood groups.", bloodGroups),
		BeyondMendel.seeded("sex-linkage", "Sex linkage", "Morgan's white-eyed flies, and why sons take after their mothers.", sexLinkage),
		BeyondMendel.seeded("lethal", "Lethal alleles", "A strain that never breeds true, and a ratio of 2:1.", lethalAllele),
		BeyondMendel.seeded("interaction", "Gene interaction", "Two genes decide one trait, and the ratio tells how.", interaction),
		BeyondMendel.seeded("three-point", "Three-point map", "Put three linked genes in order, and measure the gaps.", threePoint),
		BeyondMendel.seeded("mystery", "Mystery", "Six bunnies and a hidden model. Name it, and cite your evidence.", mystery),
		Unlisted.seeded("epistasis", "Epistasis", "One gene hides another, and the ratio gives it away.", epistasis),

		Populations.seeded("hardy-weinberg", "Hardy-Weinberg", "What a population does when nothing happens to it.", hardyWeinberg),
		Populations.seeded("drift", "Genetic drift", "A hundred tiny islands, and nothing but chance.", drift),
		Populations.seeded("natural-selection", "Natural selection", "A habitat judges bodies, and the genes follow.", naturalSelection),
		Populations.seeded("heterozygote-advantage", "Heterozygote advantage", "Why a harmful allele can stay common.", heterozygoteAdvantage),
		Populations.seeded("islands", "Two islands", "Selection pulls them apart, and migration mixes them.", twoIslands),
	}
}

func (t Topic) lesson(key, title, summary string, l Lesson) Kind {
	return Kind{key, title, summary, t, l, func(*rand.Rand) Problem { return l.Problem("") }}
}

func (t Topic) seeded(key, title, summary string, generate func(*rand.Rand) Problem) Kind {
	return Kind{key, title, summary, t, nil, generate}
}

// Find returns the kind with a key.
func Find(key string) (Kind, error) {
	var keys []string
	for _, kind := range Kinds() {
		if kind.Key == key {
			return kind, nil
		}
		keys = append(keys, kind.Key)
	}
	return Kind{}, fault.New(fault.Invalid, "there is no problem called %q; choose from %s", key, strings.Join(keys, ", "))
}

// FindKeyed is [Find] for a teacher's key, which every kind has but a lesson.
func FindKeyed(key string) (Kind, error) {
	kind, err := Find(key)
	if kind.Lesson != nil {
		return Kind{}, fault.New(fault.Invalid, "the lesson has no key, because each pupil makes a different mutant")
	}
	return kind, err
}

// Generate makes the problem with a seed.
func (k Kind) Generate(seed uint32) Problem { return k.generate(genetics.NewRand(uint64(seed), 0)) }

// Secret stands in for a seed in work that is set for a class. It is too long to be searched for,
// and no command takes one. Work is stored as its secret, so what a secret gives never changes.
type Secret [32]byte

// Rand returns the random numbers that follow from the secret. Those that are seen say nothing of the others.
func (s Secret) Rand() *rand.Rand { return rand.New(rand.NewChaCha8(s)) }

// GenerateSecret makes the problem with a secret.
func (k Kind) GenerateSecret(secret Secret) Problem { return k.generate(secret.Rand()) }

// PenName tells a problem's pen from that of another of its kind.
func (k Kind) PenName(seed uint32) string {
	if k.Lesson != nil {
		return k.Title
	}
	return fmt.Sprintf("%s no. %d", k.Title, seed)
}

// SeedFor derives a class's seed from its teacher's secret. The seed does not lead back to
// the secret, so the page can show the key to whoever has that, and not to the class.
func SeedFor(secret string) uint32 {
	const sixDigits = 1_000_000
	sum := sha256.Sum256([]byte(secret))
	return binary.BigEndian.Uint32(sum[:]) % sixDigits
}
