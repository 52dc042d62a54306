package wilds

import (
	"strings"
	"testing"

	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
)

func courseOf(stretches ...Stretch) Course { return Course{Seed: 1, Bindings: 3, Stretches: stretches} }

func TestAFailedTrySaysWhatHappenedToWhichPart(t *testing.T) {
	bunny, bird, mammoth := c.Bunny().Genome(), c.Bird().Genome(), Mammoth.Design().Genome()
	for _, test := range []struct {
		stretch Stretch
		pilot   Pilot
		genome  g.Genome
		trouble Trouble
		says    string
	}{
		{Stretch{Kind: Tunnel, Limit: 1.3}, Auto, bunny, Stuck, "catches its front ear and back ear"},
		{Stretch{Kind: Latch, Limit: 3}, Auto, bunny, Short, "ear can reach"},
		{Stretch{Kind: Ice, Limit: 20}, Auto, mammoth, Cracked, "Most of that is its torso"},
		{Stretch{Kind: Vents}, Auto, bunny, Overheated, "fur on its torso"},
		{Stretch{Kind: Snow}, Auto, bird, Cold, "bites its torso"},
		{Stretch{Kind: Sand}, Auto, bird, Heat, "parches its torso"},
		{Stretch{Kind: Sporefield}, Auto, bunny, Spores, "burn its torso"},
		{Stretch{Kind: Brambles}, Auto, bunny, Thorns, "Its snout cannot cut"},
		{Stretch{Kind: Gorge}, Auto, bunny, Drop, "no wings"},
		{Stretch{Kind: Gorge}, Auto, c.Pair(c.Bird(), Mammoth.Design()), Drop, "wing cannot carry"},
		{Stretch{Kind: Gorge}, Mash, bird, Drop, "energy ran out in the air"},
		{Stretch{Kind: Mire}, Mash, bunny, Sank, "moving its torso"},
		{Stretch{Kind: Canopy}, Mash, bird, Torn, "tear its front wing and back wing"},
		{Stretch{Kind: Sleeper}, Mash, bunny, Woke, "hears its torso"},
		{Stretch{Kind: Levers, Levers: []Lever{{"tail"}}}, Mash, bunny, Locked, "Moving its torso"},
		{Stretch{Kind: Levers, Levers: []Lever{{"tail"}, {"horn"}}}, Auto, bunny, Locked, "it has no horn"},
	} {
		got := courseOf(test.stretch).Try(test.pilot, Measure(test.genome)).Outcome
		if got.Trouble != test.trouble || !strings.Contains(got.Reason, test.says) {
			t.Errorf("the %s ended %+v, want %s and %q", test.stretch.Kind, got, test.trouble, test.says)
		}
	}
}

// The daily generator, and the proof that no hybrid passes, play only the bodies that a course suits.
func TestNoDashCrossesAStretchThatDoesNotSuit(t *testing.T) {
	designs := []c.Design{c.Bunny(), c.Bird(), c.Tree(), Moth.Design(), Peeper.Design(), Snapper.Design(), Tortoise.Design()}
	if testing.Short() {
		designs = designs[:2]
	}
	stretches := []Stretch{
		{Kind: Gorge},
		{Kind: Snow},
		{Kind: Sand},
		{Kind: Vents},
		{Kind: Darkness},
		{Kind: Sporefield},
		{Kind: Brambles},
		{Kind: Tunnel, Limit: 1.2},
		{Kind: Latch, Limit: 2},
		{Kind: Ice, Limit: 15},
	}
	for _, stretch := range stretches {
		course := courseOf(stretch)
		for i, design := range designs {
			for _, genome := range []g.Genome{design.Genome(), c.Pair(design, Moth.Design())} {
				body := Measure(genome).Laden()
				if course.Suits(body.Traits) {
					continue
				}
				dash := course.Start(body, body.DefaultBindings()).drive(func(*World) Keys { return Keys{KeyRight, keyFlap} })
				if dash.Outcome.Ending == Solved || course.Try(Auto, body).Outcome.Ending == Solved {
					t.Errorf("design %d crossed the %s with %+v", i, stretch.Kind, body.Traits)
				}
			}
		}
	}
}

func TestABodyPaysForAllThatItHas(t *testing.T) {
	walk := func(design c.Design, sequence g.DNA) *Animal {
		w := courseOf(Stretch{Kind: Latch}).Start(Measure(design.Genome()), []c.Binding{{Key: keyWalk, Sequence: sequence}})
		hold(w, 2, keyWalk)
		return w.Player
	}
	legs := courseOf().DefaultBindings(Measure(c.Bunny().Genome()))[0].Sequence
	if frugal, lavish := walk(c.Bunny(), legs), walk(c.Bunny(), "B"); Full-lavish.Energy < 2*(Full-frugal.Energy) {
		t.Errorf("the legs leave %.0f energy, and every part %.0f", frugal.Energy, lavish.Energy)
	}
	bare, armoured := walk(c.Bird(), "B").Anatomy, walk(c.Bird().Add(c.Torso, g.Scaled), "B").Anatomy
	if armoured.Traits.Weight <= bare.Traits.Weight || armoured.Traits.Lift >= bare.Traits.Lift || armoured.pace >= bare.pace {
		t.Errorf("scales turn %+v at pace %v into %+v at %v", bare.Traits, bare.pace, armoured.Traits, armoured.pace)
	}
}

func TestEatingTheWrongBudEndsTheTry(t *testing.T) {
	course := courseOf(Stretch{Kind: Garden, Trellis: "......xx ......xx ........ ........ oo...... oo......"})
	body := Measure(c.Bunny().Genome())
	got := course.Start(body, course.DefaultBindings(body)).drive(func(*World) Keys { return Keys{KeyRight, "bud 0,0"} }).Outcome
	if got.Ending != Beaten || got.Trouble != Withered {
		t.Errorf("it ended %+v", got)
	}
}

func TestThePlannerSharesAKeyOnlyWhenItMust(t *testing.T) {
	body := Measure(c.Bird().With(c.Snout, Snapper.Design()[c.Snout]).Genome())
	course := courseOf(Stretch{Kind: Canopy}, Stretch{Kind: Brambles}, Stretch{Kind: Gorge})
	for keys, crosses := range map[int]bool{1: false, 2: true, 3: true} {
		course.Bindings = keys
		if plan, got := course.Plan(body), course.Try(Auto, body).Outcome; len(plan) != keys || (got.Ending == Solved) != crosses {
			t.Errorf("with %d keys it binds %v, and ends %+v", keys, plan, got)
		}
	}
}

func TestAKeyThatHasTurnedOneLeverIsNotBlamedAtTheNext(t *testing.T) {
	body := Measure(c.Bunny().Genome())
	course := courseOf(Stretch{Kind: Levers, Levers: []Lever{{"tail"}, {"snout"}}})
	w := course.Start(body, course.Plan(body))
	for w.Obstacles[0].Progress < 1 {
		w.Step(CoursePilot(w))
	}
	if got := w.explain(Locked); !strings.HasPrefix(got, "That one has turned") || strings.Contains(got, "jams") {
		t.Errorf("it says %q", got)
	}
}
