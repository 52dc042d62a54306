package sandbox_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/sandbox"
)

const (
	glider     = "bo$2bo$3o!"
	rPentomino = "b2o$2o$bo!"
)

func parse(t testing.TB, rle string) pattern.Pattern {
	t.Helper()
	p, err := pattern.Parse(t.Context(), []byte(rle), pattern.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func usualOptions() sandbox.Options {
	return sandbox.Options{
		Preferences:  sandbox.Preferences{Rule: "B3/S23", Speed: sandbox.DefaultSpeed},
		HistoryBytes: 1 << 30, RandomSeed: 1, LeastDensity: 0.3, MostDensity: 0.4,
	}
}

// room drives a sandbox as the server would, finishing each job before the next command.
type room struct {
	*sandbox.Sandbox
	t *testing.T
}

func open(t *testing.T, rle string, adjust ...func(*sandbox.Options)) room {
	t.Helper()
	options := usualOptions()
	for _, change := range adjust {
		change(&options)
	}
	s, err := sandbox.New(parse(t, rle), options)
	if err != nil {
		t.Fatal(err)
	}
	return room{s, t}
}

func (r room) do(commands ...sandbox.Command) {
	r.t.Helper()
	for _, command := range commands {
		if err := r.Apply(command); err != nil {
			r.t.Fatalf("%s: %v", command.Op, err)
		}
		if err := r.Advance(r.t.Context()); err != nil {
			r.t.Fatalf("after %s: %v", command.Op, err)
		}
	}
}

func (r room) press(ops ...sandbox.Op) {
	r.t.Helper()
	for _, op := range ops {
		r.do(sandbox.Command{Op: op})
	}
}

func (r room) tick(steps int64) {
	r.t.Helper()
	r.Schedule(steps)
	r.press(sandbox.Nothing)
}

func (r room) world() life.World {
	r.t.Helper()
	p, err := r.Export(sandbox.World)
	if err != nil {
		r.t.Fatal(err)
	}
	return p.World
}

func (r room) expect(want life.World) {
	r.t.Helper()
	if diff := lifetest.Diff(r.world(), want); diff != "" {
		r.t.Fatal(diff)
	}
}

func (r room) expectCells(rle string, x, y int64) {
	r.t.Helper()
	want := r.world()
	want.Cells = parse(r.t, rle).Cells.MoveTo(life.Pt(x, y))
	r.expect(want)
}

func (r room) expectRefusal(command sandbox.Command, words string) {
	r.t.Helper()
	before := r.world()
	if err := r.Apply(command); err == nil || !strings.Contains(err.Error(), words) {
		r.t.Errorf("%s gives %v, want a refusal with %q", command.Op, err, words)
	}
	r.expect(before)
}

// expectNotice returns the command that the notice offers.
func (r room) expectNotice(words string) sandbox.Command {
	r.t.Helper()
	notices := r.Notices()
	if len(notices) != 1 || !strings.Contains(notices[0].Text, words) {
		r.t.Fatalf("the notices are %+v, want one with %q", notices, words)
	}
	return sandbox.Command{Op: sandbox.Undo, Number: float64(notices[0].Undo)}
}

func (r room) expectNoNotice() {
	r.t.Helper()
	if notices := r.Notices(); notices != nil {
		r.t.Fatalf("the notices are %+v, want none", notices)
	}
}

func rule(text string) sandbox.Command {
	return sandbox.Command{Op: sandbox.Rule, Text: text}
}

func at(x, y int) *sandbox.Point {
	return &sandbox.Point{X: strconv.Itoa(x), Y: strconv.Itoa(y)}
}

func area(x, y, width, height int64) *sandbox.Area {
	return sandbox.AreaOf(life.NewRect(x, y, width, height))
}

func jump(text string) sandbox.Command {
	return sandbox.Command{Op: sandbox.Jump, Text: text}
}

func paint(x, y int, offsets ...[2]int) sandbox.Command {
	return sandbox.Command{Op: sandbox.Paint, At: at(x, y), Offsets: append(offsets, [2]int{}), State: 1}
}

var lift = sandbox.Command{Op: sandbox.Lift}

func selecting(x, y, width, height int64) sandbox.Command {
	return sandbox.Command{Op: sandbox.Select, Area: area(x, y, width, height)}
}
