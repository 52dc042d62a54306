package ruletable_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

const (
	head = "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
	// Each cell takes the state of the one to its west.
	drift = "@RULE Drift\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n"
)

func mustParse(t *testing.T, text string) *life.Table {
	t.Helper()
	table, err := ruletable.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheFirstMatchWinsAndAVariableKeepsItsState(t *testing.T) {
	table := mustParse(t, head+"var a={1,2}\n0,2,2,2,2,0 # an exception\n0,a,a,a,a,a\n120002\n")
	for around, want := range map[life.Around]life.State{
		{0, 1, 0, 1, 0, 1, 0, 1, 0}: 1,
		{0, 2, 0, 2, 0, 2, 0, 2, 0}: 0,
		{0, 1, 0, 2, 0, 1, 0, 1, 0}: 0,
		{1, 0, 1, 2, 1, 0, 1, 0, 1}: 2,
		{0, 1, 0, 0, 2, 0, 0, 0, 0}: 2,
	} {
		if got := table.Next(&around); got != want {
			t.Errorf("%v becomes %d, want %d", around, got, want)
		}
	}
}

func TestATreeAndItsColoursAndNames(t *testing.T) {
	table := mustParse(t, drift+"@COLORS\n0 0 0 9 9 9\n1 10 200 30 green\n7 1 1 1\n@NAMES\n1 Drifting cell\n@ICONS\nXPM\n")
	if table.Next(&life.Around{3: 1}) != 1 || table.Next(&life.Around{4: 1}) != 0 {
		t.Error("cells do not drift east")
	}
	if got, want := table.Rule().Palette()[1], (life.Style{Name: "Drifting cell", Colour: color.RGBA{10, 200, 30, 255}}); got != want {
		t.Errorf("state 1 is %v, want %v", got, want)
	}
	if brief := mustParse(t, table.Brief); strings.Contains(table.Brief, "XPM") || brief.Rule().Palette()[1] != table.Rule().Palette()[1] {
		t.Errorf("in brief it is %q", table.Brief)
	}
	if mustParse(t, "\n "+table.Source) != table {
		t.Error("the same text gives another table")
	}
}

func TestPermuteIsNotWrittenOut(t *testing.T) {
	var text strings.Builder
	text.WriteString("@RULE Many\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n")
	for first := 1; first < 240; first++ {
		fmt.Fprintf(&text, "0,{%d,%d},%[1]d,%[3]d,%d,%d,%d,%d,%d,%[1]d\n", first, first+1, first+2, first+3, first+4, first+5, first+6, first+7)
	}
	table := mustParse(t, text.String())
	if got := table.Next(&life.Around{57, 50, 55, 52, 0, 53, 56, 51, 54}); got != 50 || table.Bytes > 1<<20 {
		t.Errorf("it gives %d, and takes %d bytes", got, table.Bytes)
	}
	if got := table.Next(&life.Around{57, 51, 55, 52, 0, 53, 56, 51, 54}); got != 0 {
		t.Errorf("with nothing for its second place, it gives %d", got)
	}
}

func TestASmallTableCannotExpandWithoutBound(t *testing.T) {
	all := strings.Trim(strings.ReplaceAll(fmt.Sprint(lifetest.Rand(1).Perm(256)), " ", ","), "[]")
	for _, symmetry := range []string{"rotate8reflect", "permute"} {
		text := "@RULE Bomb\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:" + symmetry +
			"\nvar a={" + all + "}\nvar b=a\nvar c=a\nvar d=a\n1,a,a,b,b,c,c,d,d,1\n"
		if _, err := ruletable.Parse(text); !fault.Is(err, fault.TooLarge) || !strings.Contains(err.Error(), "line 10") {
			t.Errorf("under %s it gives %v", symmetry, err)
		}
	}
}

func TestMistakesAreNamedWithTheirLines(t *testing.T) {
	for text, words := range map[string]string{
		"@TABLE":                          "begins with @RULE",
		"@RULE ../up\n@TABLE":             "begins with @RULE",
		"@RULE Bare\n@COLORS":             "no @TABLE or @TREE",
		"@RULE T\n@TABLE\n0,0,0,0":        "needs n_states",
		head + "0,1,0,0,3,1":              `line 6: "3" is not a variable, or a state from 0 to 2`,
		head + "0,1,0,1":                  "line 6: a transition here has 6 states",
		head + "var a={1,2}\n0,1,0,0,0,a": "line 7: the result",
		head + "0,0,0,0,0,1":              "empty space",
		strings.Replace(head, "vonNeumann", "Margolus", 1): "line 4: the Margolus neighbourhood",
		strings.Replace(head, "rotate4", "rotate8", 1):     "line 5: this neighbourhood's symmetries",
		strings.Replace(head, ":3", ":257", 1):             "line 3: a rule has from 2 to 256 states",
		strings.TrimSuffix(drift, "5 6 6\n"):               "cut short",
		strings.Replace(drift, "4 4 5", "4 4 2", 1):        `line 12: "2" is not an earlier node of depth 3`,
	} {
		if _, err := ruletable.Parse(text); !fault.Is(err, fault.Invalid) || !strings.Contains(err.Error(), words) {
			t.Errorf("%q gives %v, want %q", text, err, words)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(drift + "@COLORS\n1 2 3 4 5 6\n@NAMES\n1 One")
	for seed := range 8 {
		f.Add(lifetest.TableText(lifetest.Rand(seed), "Random"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		table, err := ruletable.Parse(text)
		if err != nil {
			if fault.CodeOf(err) == fault.Internal {
				t.Errorf("%q is not for a person", err)
			}
			return
		}
		brief, rng := mustParse(t, table.Brief), lifetest.Rand(1)
		for range 100 {
			var around life.Around
			for i := range around {
				around[i] = life.State(rng.IntN(table.States))
			}
			if next := table.Next(&around); int(next) >= len(table.Rule().Palette()) || next != brief.Next(&around) {
				t.Fatalf("%v becomes %d, and in brief %d", around, next, brief.Next(&around))
			}
		}
	})
}
