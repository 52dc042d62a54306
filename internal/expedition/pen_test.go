package expedition

import (
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// lastLitter replays some steps, and returns the genomes that the last one made.
func lastLitter(t *testing.T, e *Expedition, steps ...Step) (genomes []genetics.Genome) {
	t.Helper()
	pen, err := e.Replay(steps)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range pen.Creatures {
		if c.Step == len(steps) {
			genomes = append(genomes, slices.Repeat([]genetics.Genome{c.Genome}, c.Alike)...)
		}
	}
	return genomes
}

func TestOnlyAnotherMoveGivesAnotherLitter(t *testing.T) {
	e := named(t, "mind-your-ears")
	first := lastLitter(t, e, crossing(1, 3))
	if len(first) != LitterSize {
		t.Fatalf("a litter has %d young", len(first))
	}
	for way, steps := range map[string][]Step{
		"choosing the parents the other way round": {crossing(3, 1)},
		"making another cross first":               {crossing(0, 2), crossing(1, 3)},
	} {
		if !slices.Equal(lastLitter(t, e, steps...), first) {
			t.Errorf("%s rerolls the litter", way)
		}
	}
	if slices.Equal(lastLitter(t, e, crossing(1, 3), crossing(1, 3)), first) {
		t.Error("paying for a second litter gives the first again")
	}
}

func TestAPreviewIsFreeAndTrue(t *testing.T) {
	e := named(t, "long-way-home")
	pen := e.NewPen()
	for _, step := range []Step{grafting(0, creature.Snout, 1, creature.Snout), infecting(1, "leaf", "wing")} {
		preview, err := pen.Preview(step)
		if err != nil || pen.Moves() != 0 || preview != lastLitter(t, e, step)[0] {
			t.Errorf("the preview of %+v is not what it makes: %v", step, err)
		}
	}
	for _, step := range []Step{crossing(0, 1), dosing(0, creature.Snout), catching(0)} {
		if _, err := pen.Preview(step); err == nil {
			t.Errorf("%+v can be seen without paying", step)
		}
	}
}

func TestARefusedStepCostsNothing(t *testing.T) {
	for _, test := range []struct {
		expedition string
		step       Step
		reason     string
	}{
		{"snow-and-sky", crossing(0, 9), "not in this expedition's pen"},
		{"snow-and-sky", crossing(-1, 0), "not in this expedition's pen"},
		{"snow-and-sky", infecting(0, "furry", "wing"), "does not allow"},
		{"snow-and-sky", Step{Tool: "digitalize"}, "does not allow"},
		{"snow-and-sky", catching(0), "no animal"},
		{"long-way-home", catching(99), "no animal"},
		{"long-way-home", Step{Tool: Dose, Slot: "fin"}, "fin"},
		{"long-way-home", Step{Tool: Graft, Slot: "tail", Part: "fin"}, "fin"},
		{"long-way-home", infecting(0, "wing", "eye"), "does not have that sequence"},
		{"long-way-home", infecting(0, "B", "ABCDABCDA"), "writes at most 8"},
		{"long-way-home", infecting(0, "BX", "B"), "X"},
	} {
		pen := named(t, test.expedition).NewPen()
		_, err := pen.Apply(test.step)
		if err == nil || !strings.Contains(err.Error(), test.reason) || len(pen.Steps) > 0 || len(pen.Creatures) != len(pen.Stock) {
			t.Errorf("%+v gives %v, want a refusal that says %q", test.step, err, test.reason)
		}
	}
}

func TestAFullAttemptHasDistinctNamesAndTakesOnlyACatch(t *testing.T) {
	pen := named(t, "night-eyes").NewPen()
	for range MaxMoves {
		if _, err := pen.Apply(crossing(len(pen.Creatures)-1, 0)); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := pen.Apply(crossing(0, 1)); err == nil || !strings.Contains(err.Error(), "at most 30 moves") {
		t.Errorf("one move too many gives %v", err)
	}
	if _, err := pen.Apply(catching(0)); err != nil || pen.Moves() != MaxMoves {
		t.Errorf("a catch gives %v, and %d moves", err, pen.Moves())
	}
	if _, err := pen.Apply(catching(0)); err == nil {
		t.Error("one animal was caught twice")
	}
	names := map[string]bool{}
	for _, c := range pen.Creatures {
		names[c.Name] = true
	}
	if len(names) != len(pen.Creatures) {
		t.Errorf("%d creatures have %d names", len(pen.Creatures), len(names))
	}
}

func TestTheGenesOfACarrierShowOnOneChromosome(t *testing.T) {
	e := named(t, "skip-a-generation")
	table := e.Genes(creature.Grow(lastLitter(t, e, crossing(0, 1))[0]))
	torso := table[slices.IndexFunc(table, func(p PartGenes) bool { return p.Part == "torso" })]
	i := slices.IndexFunc(torso.Genes, func(g GeneCount) bool { return g.Gene == "furry" })
	if i < 0 || torso.Genes[i].Copies[0]+torso.Genes[i].Copies[1] != 1 {
		t.Errorf("the young of a furry line and a bald one has %+v", torso)
	}
}
