package expedition

import (
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/wilds"
)

func solve(t *testing.T, e *Expedition) *wilds.Anatomy {
	t.Helper()
	_, finisher, err := e.Solve()
	if err != nil || finisher == nil {
		t.Fatalf("the solution of %s does not get through: %v", e.Name, err)
	}
	return wilds.Measure(finisher.Genome)
}

func crosses(e *Expedition, pilot wilds.Pilot, body *wilds.Anatomy) bool {
	return e.Course.Try(pilot, body).Outcome.Ending == wilds.Solved
}

func TestEverySolutionGetsThroughAndMashingSeldomDoes(t *testing.T) {
	mashFails := 0
	for _, e := range All() {
		if !crosses(e, wilds.Mash, solve(t, e)) {
			mashFails++
		}
		if e.Par() < 1 || len(e.Hints) < 3 {
			t.Errorf("%s has par %d and %d hints", e.Name, e.Par(), len(e.Hints))
		}
	}
	if len(All()) < 20 || len(Chapters()) != 4 || mashFails < 8 {
		t.Errorf("%d expeditions in %d chapters, of which mashing fails %d", len(All()), len(Chapters()), mashFails)
	}
}

func TestNoStockGetsThroughAsItIs(t *testing.T) {
	for _, e := range All() {
		for i, a := range e.Stock {
			if e.isCrossedBy(a.Genome) {
				t.Errorf("%s falls to its %s", e.Name, a.Name)
			}
			for _, b := range e.Stock[:i] {
				if e.Chapter > 1 && e.isCrossedBy(genetics.Young(a.Genome, b.Genome, 1, 0)) {
					t.Errorf("%s falls to %s crossed with %s", e.Name, a.Name, b.Name)
				}
			}
		}
	}
}

// Wild individuals differ, so each species and pair is sampled several times.
func TestNoSpeciesOrFirstHybridGetsPastTheFirstChapter(t *testing.T) {
	if testing.Short() {
		t.Skip("some thousands of tries")
	}
	for seed := range uint64(4) {
		rng := genetics.NewRand(seed, 0)
		founders := speciesSample(rng)
		for i, a := range founders {
			for _, b := range founders[:i+1] {
				genome := a.Genome
				if a.Name != b.Name {
					genome = genetics.Cross(a.Genome, b.Genome, rng)
				}
				body := wilds.Measure(genome).Laden()
				for _, e := range All() {
					// The first sample is played whether it suits or not, which also holds Suits to its word.
					if e.Chapter > 1 && (seed == 0 || e.Course.Suits(body.Traits)) && crosses(e, wilds.Auto, body) {
						t.Errorf("%s falls to %s × %s of seed %d", e.Name, a.Name, b.Name, seed)
					}
				}
			}
		}
	}
}
