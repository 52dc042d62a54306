package sandbox_test

import (
	"fmt"
	"testing"

	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/sandbox"
)

const sparks = "x = 3, y = 1, rule = Sparks:K12*,9\nA.B!\n" +
	"@RULE Sparks\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n1,0,0,0,0,2\n"

func inState(state int, command sandbox.Command) sandbox.Command {
	command.State = state
	return command
}

func TestStatesAreDrawnMovedTurnedAndUndone(t *testing.T) {
	const wire = "rule = WireWorld\n"
	r := open(t, wire+"BAC!")
	r.do(inState(3, paint(3, 0)), lift)
	r.expectRefusal(inState(4, paint(0, 0)), "no state 4")
	r.press(sandbox.SelectAll, sandbox.Mirror, sandbox.Copy, sandbox.Paste, sandbox.Rotate)
	r.do(sandbox.Command{Op: sandbox.Place, At: at(3, 0)})
	r.expectCells(wire+"2CAC$3.C$3.A$3.B!", 0, 0)
	placed := r.world()
	r.do(jump("5"))
	r.press(sandbox.Back)
	r.expect(lifetest.Step(placed, 4))
	r.press(sandbox.Undo, sandbox.Undo, sandbox.Undo, sandbox.Undo)
	r.expectCells(wire+"BA2C!", 0, 0)
}

func TestOneSwitchShowsHistory(t *testing.T) {
	r := open(t, glider)
	r.press(sandbox.History)
	r.do(jump("8"))
	if s := r.Status(); s.Rule != "LifeHistory" || !*s.History || s.Population != "5" || s.Bounds.Width != "3" || s.Extent.Width != "5" {
		t.Errorf("the status is %+v, with %+v within %+v", s, s.Bounds, s.Extent)
	}
	withHistory := r.world()
	r.press(sandbox.History)
	r.expectCells(glider, 2, 2)
	r.do(r.expectNotice("History and marks"))
	r.expect(withHistory)

	r.do(sandbox.Command{Op: sandbox.Library, Text: "acorn"})
	if got := r.Status().Rule; got != "LifeHistory" {
		t.Errorf("the library's pattern is in %s", got)
	}
	r.do(rule("Brian's Brain"))
	r.expectRefusal(sandbox.Command{Op: sandbox.History}, "two-state")
}

func TestNoCellIsLeftInAStateThatTheRuleLacks(t *testing.T) {
	r := open(t, "rule = 345/2/9\nABH!")
	r.press(sandbox.Copy, sandbox.Step, sandbox.Paste)
	r.do(rule("/2/3"), sandbox.Command{Op: sandbox.Place, At: at(0, 5)})
	r.expectCells("rule = /2/3\nB5$AB!", 0, 0)
	r.press(sandbox.Rewind)
	r.expectCells("rule = /2/3\nAB!", 0, 0)
	r.do(rule("Life"))
	r.Notices()
	r.press(sandbox.Paste)
	if r.expectNotice("dropped (2)"); !r.Held().IsFlat() {
		t.Error("the held cells have states")
	}
}

func TestATableStaysWithItsWorld(t *testing.T) {
	r := open(t, sparks)
	start := r.world()
	r.do(jump("3"))
	for _, data := range [][]byte{r.stored(), fixture(t, "v3")} {
		again := reopen(t, data)
		again.expect(lifetest.Step(start, 3))
		again.press(sandbox.Back)
		again.expect(lifetest.Step(start, 2))
		again.expectNoNotice()
		if again.do(rule("Sparks")); again.Rule() != start.Rule.Table().Rule() {
			t.Errorf("on the plane, the rule is %v", again.Rule())
		}
	}
}

func TestATableThatWasBroughtIsFoundByName(t *testing.T) {
	r := open(t, glider)
	r.expectRefusal(rule("Sparks"), "Sparks.rule")
	if err := r.Learn(parse(t, sparks).Rule.Table()); err != nil {
		t.Fatal(err)
	}
	if r.do(rule("Sparks")); r.Rule().States() != 3 {
		t.Errorf("the rule is %v", r.Rule())
	}
}

func TestHexagonsTurnBySixthsAndKeepTheirBehaviour(t *testing.T) {
	const start = "rule = 34/2/4H\n2AB$A.C$.2A$3.A!"
	for op, times := range map[sandbox.Op]int{sandbox.Rotate: 6, sandbox.Mirror: 2, sandbox.Flip: 2} {
		r := open(t, start)
		before := r.world()
		r.press(sandbox.SelectAll)
		for turns := 1; turns <= times; turns++ {
			r.press(op)
			if back := r.world().Cells.Equal(before.Cells); back != (turns == times) {
				t.Errorf("%s, %d times: back at the start is %v", op, turns, back)
			}
			if got, want := lifetest.Step(r.world(), 5).Cells.CountStates(), lifetest.Step(before, 5).Cells.CountStates(); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s, %d times, leads to %v, not %v", op, turns, got, want)
			}
		}
	}
	r := open(t, "rule = 34/2/4H\nAB!")
	r.press(sandbox.SelectAll, sandbox.Rotate)
	r.expectCells("rule = 34/2/4H\nA$.B!", 0, -1)
}

func TestAJumpReachesANegativeGeneration(t *testing.T) {
	r := open(t, "#CXRLE Gen=-20\nx = 3, y = 1\n3o!")
	start := r.world()
	r.do(jump("-5"))
	r.expect(lifetest.Step(start, 15))
}

func TestASoupOfMajorityLasts(t *testing.T) {
	r := open(t, "rule = R4,C0,M1,S41..81,B41..81,NM:T100,100\no!")
	r.press(sandbox.Soup)
	r.do(jump("50"))
	if population := r.world().Population().Int64(); population < 2000 || population > 8000 {
		t.Errorf("%d cells of 10,000 are left", population)
	}
}
