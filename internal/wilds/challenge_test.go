package wilds

import (
	"reflect"
	"strings"
	"testing"

	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/physics"
)

func seeds() uint64 {
	if testing.Short() {
		return 1
	}
	return 4
}

func knockOut(genome g.Genome, gene g.Gene) g.Genome {
	return g.Virus{Find: gene.Sequence(), Replace: gene.Dormant()}.Infect(genome).Genome
}

func leglessBunny() g.Genome {
	design := c.Bunny()
	for _, slot := range []c.Slot{c.HindLeg, c.HindFoot, c.FrontLeg, c.FrontFoot} {
		plan := design[slot]
		plan.Size = 0
		design = design.With(slot, plan)
	}
	return design.Genome()
}

func start(place Place, genome g.Genome) *World {
	anatomy := Measure(genome)
	return New(place, 1, anatomy, anatomy.DefaultBindings())
}

// hold steps a world with the same keys for some seconds, and counts the events.
func hold(w *World, seconds float64, keys ...string) map[EventKind]int {
	counts := map[EventKind]int{}
	for range int(seconds * physics.StepsPerSecond) {
		for _, event := range w.Step(keys) {
			counts[event.Kind]++
		}
	}
	return counts
}

func TestEachChallengeAsksForItsGene(t *testing.T) {
	bunny, bird, tree := c.Bunny().Genome(), c.Bird().Genome(), c.Tree().Genome()
	fanged := c.Bunny().Add(c.Snout, g.Tooth, g.Tooth).Genome()
	threeEyed := c.Bunny().Add(c.Head, g.Eye).Genome()
	armoured := c.Bunny().Add(c.Torso, g.Scaled, g.Scaled).Genome()
	cases := []struct {
		place        Place
		solver, twin g.Genome
		trouble      Trouble
		names        string
	}{
		{Meadow, bunny, leglessBunny(), Steep, "legs"},
		{Chasm, bird, knockOut(bird, g.Wing), Drop, "wings"},
		{Chasm, c.Pair(c.Bunny(), c.Bird()), bunny, Drop, "wings"},
		{Tundra, bunny, knockOut(bunny, g.Furry), Cold, "fur"},
		{Thicket, fanged, c.Bunny().Add(c.Snout, g.Tooth).Genome(), Thorns, "4 teeth"},
		{Cave, threeEyed, bunny, Dark, "3 eyes"},
		{Desert, tree, knockOut(tree, g.Leaf), Heat, "leaves"},
		{Blight, armoured, knockOut(armoured, g.Scaled), Spores, "scales"},
	}
	for _, test := range cases {
		t.Run(string(test.place), func(t *testing.T) {
			for seed := range seeds() {
				if got := Try(Auto, test.place, seed, Measure(test.solver)).Outcome; got.Ending != Solved {
					t.Errorf("seed %d: the solver ended %+v", seed, got)
				}
				got := Try(Auto, test.place, seed, Measure(test.twin)).Outcome
				if got.Ending == Solved || got.Trouble != test.trouble || !strings.Contains(got.Reason, test.names) {
					t.Errorf("seed %d: the twin ended %+v, want %s and a word of %s", seed, got, test.trouble, test.names)
				}
			}
		})
	}
}

// Whatever the starting stock cannot do, the young of a bunny and one catch can.
func TestCatchesBreedIntoSolvers(t *testing.T) {
	for place, species := range map[Place]Species{Thicket: Snapper, Cave: Moth, Blight: Tortoise, Desert: Cactus} {
		for seed := range seeds() {
			rng := g.NewRand(seed, 0)
			young := g.Cross(species.Individual(rng), c.Bunny().Genome(), rng)
			if got := Try(Auto, place, seed, Measure(young)).Outcome; got.Ending != Solved {
				t.Errorf("seed %d: a bunny crossed with a %s ended the %s %+v", seed, species, place, got)
			}
		}
	}
}

func TestFingerSkillIsNoWayRoundAGene(t *testing.T) {
	speedy := Measure(knockOut(c.Pair(c.Bird(), mammoth().design), g.Furry))
	for _, place := range []Place{Tundra, Thicket, Cave, Desert, Blight} {
		for name, anatomy := range map[string]*Anatomy{"bird": Measure(c.Bird().Genome()), "runner": speedy} {
			w := New(place, 1, anatomy, anatomy.DefaultBindings())
			for range 8 {
				hold(w, 5, KeyRight, keyFlap, keyBite)
				hold(w, 1, KeyRight)
			}
			if w.Outcome != nil && w.Outcome.Ending == Solved {
				t.Errorf("the %s rushed the %s", name, place)
			}
		}
	}
}

func TestASeedAlwaysGivesTheSameTrip(t *testing.T) {
	bunny := Measure(c.Bunny().Genome())
	first, again, other := Try(Auto, Meadow, 7, bunny), Try(Auto, Meadow, 7, bunny), Try(Auto, Meadow, 8, bunny)
	if !reflect.DeepEqual(first.Bookmark(""), again.Bookmark("")) {
		t.Errorf("one seed gave %+v and %+v", first.Bookmark(""), again.Bookmark(""))
	}
	if reflect.DeepEqual(first.Bookmark(""), other.Bookmark("")) {
		t.Error("two seeds gave the same trip")
	}
}

func TestTheRangeHasEveryCountryAndSpecies(t *testing.T) {
	w := start(Range, c.Bunny().Genome())
	places, species := map[Place]bool{}, map[Species]bool{}
	for _, zone := range w.Land.Zones {
		places[zone.Place] = true
	}
	for _, wild := range w.Animals[1:] {
		species[wild.Species] = true
	}
	if len(places) != len(Challenges()) || len(species) != len(AllSpecies()) {
		t.Errorf("the range has %v and %v", places, species)
	}
	if home := w.Land.zoneAt(w.Player.X()).Place; home != Meadow {
		t.Errorf("it starts in the %s", home)
	}
}

func TestParseChallenge(t *testing.T) {
	if place, err := ParseChallenge(" Cave"); place != Cave || err != nil {
		t.Errorf("got %q, %v", place, err)
	}
	if _, err := ParseChallenge("swamp"); err == nil || !strings.Contains(err.Error(), "meadow, chasm") {
		t.Errorf("got %v, want a list of the challenges", err)
	}
}
