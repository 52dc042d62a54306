package problem

import (
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Lesson is a guided exercise, whose answer depends on what the pupil makes and not on a seed.
// To add one, implement this and list it in [Kinds]. The Lab and its page need nothing more.
type Lesson interface {
	// Problem returns the stock and the questions, and a key that holds if the truth is known.
	Problem(Truth) Problem
	// Steps returns every step, and the index of the one reached. The questions open at the last.
	Steps(Work) (steps []Step, reached int)
	// Conclude finds the truth when the answer is handed in, or refuses if that is too early.
	Conclude(Work) (Truth, error)
}

// MutantScreen is a [Lesson] that lets its subject into the Mutator, sealed as it is.
type MutantScreen interface {
	// Mutate gives one dose. It returns the genome that the dose fell on, and what became of it.
	Mutate(subject Creature, rng *rand.Rand) (before, after genetics.Genome, err error)
	// DescribeDose is shown in place of the Mutator's settings.
	DescribeDose(subject Creature) string
}

// Truth is what really happened in a lesson, in that lesson's own terms. Labs store it.
type Truth string

// Work is what a pupil has made in a lesson so far.
type Work struct {
	Subject Creature   // the first of the stock, which cannot be released
	Others  []Creature // the rest of the stock, and all that came from it
	Litters []Litter
}

// Creature is a creature in a lab.
type Creature struct {
	ID     int
	Name   string
	Genome genetics.Genome
}

// Litter is a cross in a lab's notebook.
type Litter struct {
	ID      int
	Parents [2]genetics.Genome
	Seed    uint64
	Size    int
}

// Step is one thing for the pupil to do, with a tool and what to put in it.
type Step struct {
	Title     string `json:"title"`
	Text      string `json:"text"`
	Tool      string `json:"tool" ts:"Tool"`
	Creatures []int  `json:"creatures,omitempty"` // two for the Breeder, and otherwise one
	Litters   []int  `json:"litters,omitempty"`   // for the Notebook
}
