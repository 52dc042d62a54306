package sandbox_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/sandbox"
)

const wanderer = "#N Wanderer\nx = 3, y = 3, rule = B36/S23\n" + glider

func saved(t *testing.T) (room, []byte) {
	r := open(t, wanderer)
	r.do(jump("4e20"), sandbox.Command{Op: sandbox.Speed, Number: 60}, sandbox.Command{Op: sandbox.Stride, Number: 3})
	r.press(sandbox.Play)
	return r, r.stored()
}

func restore(t *testing.T, data []byte, options sandbox.Options) (*sandbox.Sandbox, error) {
	saved, err := sandbox.Decode(t.Context(), data)
	if err != nil {
		return nil, err
	}
	return sandbox.Restore(saved, options)
}

func fixture(t *testing.T, version string) []byte {
	data, err := os.ReadFile("testdata/" + version + "/world")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func reopen(t *testing.T, data []byte) room {
	t.Helper()
	restored, err := restore(t, data, usualOptions())
	if err != nil {
		t.Fatal(err)
	}
	return room{restored, t}
}

func (r room) stored() []byte {
	r.t.Helper()
	data, err := r.Save().Encode(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return data
}

func TestASavedWorldOpensAsItWas(t *testing.T) {
	r, fresh := saved(t)
	want := r.Status()
	want.Undo = 0
	for _, data := range [][]byte{fresh, fixture(t, "v1"), fixture(t, "v2")} {
		restored := reopen(t, data)
		restored.expect(r.world())
		if diff := cmp.Diff(want, restored.Status()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTheStartOutlastsARestart(t *testing.T) {
	r := reopen(t, fixture(t, "v2"))
	r.press(sandbox.Back)
	if got := r.Status().Generation; got != "399999999999999999992" {
		t.Errorf("a step back is to generation %s", got)
	}
	r.press(sandbox.Rewind)
	r.expect(parse(t, wanderer).World)
}

func TestAfterARestartGoingBackMakesNothingUp(t *testing.T) {
	r := open(t, "x = 3, y = 3, rule = B3/S23:T16,12\n"+rPentomino)
	start := r.world()
	r.do(jump("20"), paint(1, 1, [2]int{1, 0}), lift, jump("50"))
	stored := reopen(t, r.stored()).stored()

	// Another process takes it up over a history of its own.
	elsewhere := open(t, glider)
	elsewhere.do(jump("60"))
	saved, err := sandbox.Decode(t.Context(), stored)
	if err := errors.Join(err, elsewhere.Replace(saved)); err != nil {
		t.Fatal(err)
	}
	for _, r := range []room{reopen(t, stored), elsewhere} {
		r.expectRefusal(sandbox.Command{Op: sandbox.Back}, "49 is no longer kept")
		r.do(jump("19"))
		r.expect(lifetest.Step(start, 19))
		r.expectNotice("dropped your later edits")
		r.press(sandbox.Rewind)
		r.expect(start)
	}
}

func TestAStartThatWasNotKeptIsNotClaimed(t *testing.T) {
	_, whole := saved(t)
	for _, data := range [][]byte{fixture(t, "v1"), bytes.Replace(whole, []byte(`"start":"H4sI`), []byte(`"start":"H4sA`), 1)} {
		r := reopen(t, data)
		for _, op := range []sandbox.Op{sandbox.Back, sandbox.Rewind} {
			r.expectRefusal(sandbox.Command{Op: op}, "before 400000000000000000000 were not kept")
		}
	}
}

func TestTheLargestSoupKeepsItsStartAndALargerFillDoesNot(t *testing.T) {
	if testing.Short() {
		t.Skip("fills millions of cells")
	}
	for want, commands := range map[bool][]sandbox.Command{
		true:  {{Op: sandbox.Soup, Area: area(0, 0, 1e6, 1e6)}},
		false: {selecting(0, 0, 3000, 3000), {Op: sandbox.Fill}},
	} {
		r := open(t, glider)
		r.do(commands...)
		r.press(sandbox.Step)
		if err := reopen(t, r.stored()).Apply(sandbox.Command{Op: sandbox.Rewind}); (err == nil) != want {
			t.Errorf("after %s, Home gives %v", commands[0].Op, err)
		}
	}
}

func TestPreferencesChangedSinceTheSaveApply(t *testing.T) {
	_, data := saved(t)
	options := usualOptions()
	options.Rule = "B3/S23:T20,20"
	restored, err := restore(t, data, options)
	if err != nil {
		t.Fatal(err)
	}
	if s := restored.Status(); s.Rule != options.Rule || s.Population != "5" || s.Speed != 60 {
		t.Errorf("the status is %+v, want the new grid, with the glider and the saved speed", s)
	}
}

func TestNewerAndDamagedSavesAreRefused(t *testing.T) {
	_, data := saved(t)
	for words, bad := range map[string][]byte{
		"newer":   bytes.Replace(data, []byte(`"version":3`), []byte(`"version":4`), 1),
		"damaged": data[:len(data)-9],
	} {
		if _, err := restore(t, bad, usualOptions()); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("the error is %v, want one with %q", err, words)
		}
	}
}
