package wilds

import (
	"strings"
	"testing"

	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
)

// Neither the thicket nor the cave ever ends a trip, so no card at the end could tell.
func TestAnObstacleSaysWhereItsGeneIsFound(t *testing.T) {
	for place, want := range map[Place]string{Thicket: "Snappers", Cave: "Peepers"} {
		if matter, hint := Try(Auto, place, 1, Measure(c.Bunny().Genome())).Advice(); matter == "" || !strings.Contains(hint, want) {
			t.Errorf("the %s says %q and %q", place, matter, hint)
		}
	}
	if hint := Thorns.Hint(Traits{Teeth: teethForBrambles}) + Drop.Hint(Traits{Lift: mostLift}); hint != "" {
		t.Errorf("a creature that lacks nothing is told %q", hint)
	}
}

func TestAFlierOnTheChasmsFloorGetsAdviceThatWorks(t *testing.T) {
	stout := c.Bird()[c.Torso]
	stout.Size = 13 // its young with a bunny can barely fly
	for _, genome := range []g.Genome{c.Bird().Genome(), c.Pair(c.Bird().With(c.Torso, stout), c.Bunny())} {
		w := start(Chasm, genome)
		w.Player.Body.StandAt(&w.Land.Terrain, challengeLength/2+2) // facing the far cliff
		hold(w, 1)
		advice, _ := w.Advice()
		if hold(w, 12, KeyRight, keyFlap); !strings.Contains(advice, "flap all the way out") || w.Land.overChasm(w.Player.X(), 0) {
			t.Errorf("with a lift of %.2f it was told %q, and reached %v", w.Player.Anatomy.Traits.Lift, advice, w.Player.Body.Position())
		}
	}
}
