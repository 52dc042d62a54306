package creature

import (
	"slices"
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
)

func stock() map[string]Design {
	return map[string]Design{"bunny": Bunny(), "bird": Bird(), "tree": Tree()}
}

func TestSpeciesHaveTheirPartsAndNoAccidentalGenes(t *testing.T) {
	want := map[string]string{
		"bunny": "brown, furry, 2 eyes, 2 teeth",
		"bird":  "blue, bare, 2 eyes, 2 wings",
		"tree":  "bark brown, bare, partly leafy",
	}
	for name, design := range stock() {
		body := Grow(design.Genome())
		checkBody(t, body)
		if body.Describe() != want[name] {
			t.Errorf("the %s is %s", name, body.Describe())
		}
		planned := 2 * int(slotCount-1)
		for slot := range slotCount {
			planned += abs(skeleton[slot].hour + design[slot].Slide)
			for _, count := range design[slot].working() {
				planned += count
			}
		}
		if got := len(body.Genome.Read()); got != planned {
			t.Errorf("the %s has %d genes, and its design %d", name, got, planned)
		}
	}
}

func TestHybridHasOneOfEachPart(t *testing.T) {
	body := Grow(Pair(Bunny(), Bird()))
	if len(body.Parts)+len(body.Buds) != int(slotCount) || body.Describe() != "brown, furry, 2 eyes, 2 wings, 2 teeth" {
		t.Errorf("%d parts and %d buds: %s", len(body.Parts), len(body.Buds), body.Describe())
	}
}

func TestBrokenGeneIsRecessive(t *testing.T) {
	bald := Bunny().Break(Torso, genetics.Furry)
	if Grow(Pair(Bunny(), bald)).Look() != Grow(Bunny().Genome()).Look() || Grow(bald.Genome()).Has(Furry) {
		t.Error("a carrier should look like any bunny, and two broken copies should have no fur")
	}
}

func TestGentleDoseShowsInAboutFourPresses(t *testing.T) {
	const trials = 60
	for name, design := range stock() {
		start, rng, presses := design.Genome(), genetics.NewRand(1, 0), 0
		look := Grow(start).Look()
		for range trials {
			for genome := start; Grow(genome).Look() == look; presses++ {
				genome = genetics.Gentle().Mutate(genome, rng)
			}
		}
		mean := float64(presses) / trials
		t.Logf("%s: %.1f presses", name, mean)
		if mean < 3 || mean > 6.5 {
			t.Errorf("the %s takes %.1f presses", name, mean)
		}
	}
}

func TestChangesTellAnInheritedChangeOnce(t *testing.T) {
	mutant := Bunny().Add(HindLeg, genetics.Bright).Add(Head, genetics.Eye).Add(Horn, genetics.Inflate).With(Tail, Plan{})
	want := []string{"The hind leg is brighter.", "The head now has 3 eyes.", "A new part sprouted: the horn.", "The tail is gone."}
	if got := Changes(Grow(Bunny().Genome()), Grow(mutant.Genome())); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryPartHasASignature(t *testing.T) {
	for name, design := range stock() {
		body := Grow(design.Genome())
		for i, part := range body.Parts {
			if signature, _ := body.Signature(i); !slices.Equal(body.Matching(signature), []int{i}) {
				t.Errorf("%q, for the %s's %s, matches %v", signature, name, part.Name, body.Matching(signature))
			}
		}
	}
}

func TestAnyPartGraftsOntoAnySlot(t *testing.T) {
	donor, host := Grow(Bird().Genome()), Grow(Tree().Genome())
	for _, part := range donor.Parts {
		for _, slot := range slices.Concat(host.Parts, host.Buds) {
			body := Grow(host.Graft(slot, donor.Fragment(part)))
			got, _ := body.Part(slot.Name)
			if got.Size != part.Size || got.Stretch != part.Stretch || got.Organs != part.Organs || len(body.Parts)+len(body.Buds) != int(slotCount) {
				t.Errorf("the %s on the %s grew as %+v", part.Name, slot.Name, got)
			}
		}
	}
}
