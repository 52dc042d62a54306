package pattern_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

func glider() life.Cells { return lifetest.Picture(".O.", "..O", "OOO") }

func parse(text string) (pattern.Pattern, error) {
	return pattern.Parse(context.Background(), []byte(text), pattern.Limits{})
}

func mustParse(t *testing.T, text string) pattern.Pattern {
	t.Helper()
	p, err := parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func TestForms(t *testing.T)    { checkFolder(t, "testdata/forms") }
func TestReported(t *testing.T) { checkFolder(t, "testdata/reported") }

func checkFolder(t *testing.T, folder string) {
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		want := strings.Split(row, "\t")
		t.Run(want[0], func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(folder, want[0]))
			if err != nil {
				t.Fatal(err)
			}
			got, message := outcome(data)
			for i, value := range got {
				if want[i+1] != "-" && want[i+1] != value {
					t.Fatalf("got %v (%s), want %v", got, message, want[1:])
				}
			}
			if words := want[7]; words != "-" && !strings.Contains(strings.ToLower(message), strings.ToLower(words)) {
				t.Errorf("the message is %q, want %q in it", message, words)
			}
		})
	}
}

// outcome gives the columns of expected.tsv for one file.
func outcome(data []byte) (columns []string, message string) {
	p, err := parse(string(data))
	if err != nil {
		return []string{"error"}, err.Error()
	}
	kind := "ok"
	if len(p.Warnings) > 0 {
		kind = "warning"
	}
	bounds, _ := p.Live().Bounds()
	later := lifetest.Step(p.World, 21)
	return strings.Fields(fmt.Sprintln(kind, p.Generation, bounds.X, bounds.Y, p.Population(), later.Population())),
		strings.Join(p.Warnings, "; ")
}

func gliderFiles() map[string]string {
	return map[string]string{
		"RLE":                 "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
		"RLE without header":  "bo$2bo$\n3o!\n",
		"header on two lines": "x = 3, y = 3,\nrule = B3/S23\nbo$2bo$3o!\n",
		"LifeViewer's keys":   "x = 3, y = 3, rule = B3/S23, h = 0\nbo$2bo$3o!\n",
		"one line, no rule":   "x = 3, y = 3 bo$2bo$3o!\n",
		"comment among runs":  "x = 3, y = 3\n#C one\nbo$2bo$\n#C two!\n3o!\n",
		"plaintext":           "!Name: Glider\n.O\n..O\nOOO\n",
		"spaces for dead":     " O\n  O\nOOO\n",
		"hashes":              ".#.\n..#\n###\n",
		"zeros for O":         ".0.\n..0\n000\n",
		"spreadsheet":         "0,1,0\n0,0,1\n1,1,1\n",
		"Life 1.05":           "#Life 1.05\n#N\n#P 0 0\n.*\n..*\n***\n",
		"Xlife":               "#P 0 0\n.*\n..*\n#P 0 2\n***\n",
		"Life 1.06":           "#Life 1.06\n1 0\n2\t1\n0, 2\n1  2\n2 2\n",
		"MCell":               "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$3\n#L A\n",
		"macrocell":           "[M2]\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
		"history macrocell":   "[M2]\n#R LifeHistory\n1 0 0 2 1\n2 0 0 1 0\n1 0 4 3 1\n1 5 0 1 0\n2 3 4 0 0\n3 0 2 0 5\n",
		"apgcode":             "xq4_456\n",
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

func TestEveryFormatSurvivesEveryWayOfSavingIt(t *testing.T) {
	eachLine := func(prefix, suffix string) func(string) string {
		return func(text string) string {
			return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", suffix+prefix) + suffix
		}
	}
	for format, text := range gliderFiles() {
		for way, save := range map[string]func(string) string{
			"clean":           eachLine("", "\n"),
			"CRLF":            eachLine("", "\r\n"),
			"CR":              eachLine("", "\r"),
			"indented":        eachLine("\u00a0  ", "  \n"),
			"byte order mark": func(s string) string { return "\ufeff\n" + s },
			"UTF-16":          func(s string) string { return "\xff\xfe" + strings.Join(strings.Split(s, ""), "\x00") + "\x00" },
			"gzipped":         gzipped,
			"gzipped twice":   func(s string) string { return gzipped(gzipped(s)) },
			"forum":           func(s string) string { return "Look, 2 of them!\n[CODE]" + s + "[/CODE]\nboom\n" },
			"Markdown":        func(s string) string { return "# Title\nRun `it`:\n```life\n" + s + "```\n* * *\n" },
		} {
			p, err := parse(save(text))
			if err != nil || !p.Live().Equal(glider()) || p.Rule.Base() != life.Conway() || len(p.Warnings) > 0 {
				t.Errorf("%s, %s: %v cells in %v, warnings %q, error %v", format, way, p.Cells.Population(), p.Rule, p.Warnings, err)
			}
		}
	}
}

func TestPatternsAmongProse(t *testing.T) {
	for _, text := range []string{
		"Code: Select all x = 3, y = 3, rule = B3/S23 bo$2bo$3o! Nice, no?",
		"x = 1, y = 2 is where it starts.\nx = 3, y = 3\nbo$2bo$3o!",
		"Ann wrote:\n> x = 3, y = 3\n> bo$2bo$\n> 3o!\nThanks",
		"Try this one\nbo$2bo$3o!",
		"Try `bo$2bo$3o!` next",
		"The glider:\n.O.\n..O\nOOO\nIt moves.",
	} {
		if p := mustParse(t, text); !p.Cells.Equal(glider()) {
			t.Errorf("%q gives %v cells, not the glider", text, p.Cells.Population())
		}
	}
}

func TestAWrappedCommentLosesNothingAboveIt(t *testing.T) {
	p := mustParse(t, "Hello\n#CXRLE Gen=7\n#r 23/36\n#C found in a\nsoup, n = 3 or so\nx = 3, y = 3\nbo$2bo$3o!")
	if p.Generation.Int64() != 7 || p.Rule.String() != "B36/S23" || len(p.Comments) != 2 || !p.Cells.Equal(glider()) {
		t.Errorf("got generation %v in %v, with comments %q", p.Generation, p.Rule, p.Comments)
	}
}

func TestASingleRowNeedsNoHeader(t *testing.T) {
	for text, want := range map[string]int64{"o!": 1, "obo!": 2, "10o!": 10, "11O": 3} {
		if got := mustParse(t, text).Cells.Population().Int64(); got != want {
			t.Errorf("%q gives %d cells, want %d", text, got, want)
		}
	}
}

func TestBadTextIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n\n":                                "empty",
		"Dear Bob,\nno more to do.\n***\nBoo!": "no pattern",
		"#C only a comment\n":                  "no pattern",
		"1,10\n2,20\n3,30\n":                   "no pattern",
		"{\"a\": [0, 1]}":                      "no pattern",
		"local g = golly()\ng.putcells(g.parse(\n\"bo$2bo$3o!\"))": "script",
		"PK\x03\x04":                            "zip",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":   "binary",
		"x = 3, y = 3\n":                        "cut short",
		"x = 3, y = 3\nbo$\n2bC!":               "line 3: a cell is in state 3",
		"hello\n```\nx = 3, y = 3\no?!\n```":    "line 4: '?'",
		"bo$2b?o$\n3o!":                         "line 1: '?'",
		"#CXRLE Pos=1\nx = 1, y = 1\no!":        "line 1: Pos=1",
		"#r JvN29\nx = 1, y = 1\no!":            "von Neumann",
		"rule = /2/3\nAC!":                      "line 2: a cell is in state 3",
		"A$.M!":                                 "names no rule",
		"#MCell 4\n#GAME Cyclic CA\n#L A":       "Cyclic CA",
		"!a\n.O.\n.?O\nOOO":                     "line 3: '?'",
		".O.\nand then\nOOO":                    "line 2",
		"!Rule: Codd\nO":                        "Codd.rule",
		"#Life 1.06\n1 2\n3\n":                  "line 3",
		"#Life 1.06\n1 99999999999999999999\n":  "limit",
		"#Life 1.05\n#P 0 0\n*?*\n":             "line 3",
		"#MCell 4\n#GAME Generations\n#L AB":    "Generations",
		"#MCell 4\n#GAME Life\n#L AB":           "state 2",
		"[M2]\n*$\n5 1 0 0 0":                   "line 3: node 1 is of level 3",
		"[M2]\n*$\n4 1 0 0 0\n**$":              "cut short",
		"[M2]\n*********$":                      "8 by 8",
		"[M2]\n9999 0 0 0 0":                    "limit",
		"[M2]\n#R WireWorld\n1 0 1 2 4":         "state 4",
		"xq4_15y":                               "cut short",
		"yl144_1_16_afb5f3db909e60548f086e22ee": "growing",
	} {
		_, err := parse(text)
		if err == nil || !strings.Contains(err.Error(), want) || fault.CodeOf(err) == fault.Internal {
			t.Errorf("%q gives %v, want a fault that says %q", text, err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"x = 1, y = 1\no!\nx = 1, y = 1\no!":    "second pattern starts on line 3",
		"x = 3, y = 1, rule = B3/S23:P2,2\n3o!": "1 cell was dropped",
		"xs4_3":                                 "promises 4 cells but holds 2",
		"[M2]\n*$\n**$\n4 0 0 0 2":              "cut short",
	} {
		if got := mustParse(t, text).Warnings; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%q warns %q, want %q", text, got, want)
		}
	}
}

func TestPatternsWithoutAPositionAreCentredOnAGrid(t *testing.T) {
	torus := lifetest.MustRule("B36/S23:T3,3")
	for _, format := range []string{"RLE", "RLE without header", "plaintext", "MCell", "apgcode"} {
		p, err := pattern.Reader{Rule: &torus}.Parse(t.Context(), []byte(gliderFiles()[format]))
		if err != nil || p.Rule != torus || !p.Cells.Equal(glider().Translate(life.Pt(-1, -1))) {
			t.Errorf("%s: %v cells in %v, error %v", format, p.Cells.Population(), p.Rule, err)
		}
	}
	if got := mustParse(t, "#MCell 4\n#BOARD 20x10\n#WRAP 1\n#L A").Rule.String(); got != "B3/S23:T20,10" {
		t.Errorf("MCell's board gives %s", got)
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		text   string
		limits pattern.Limits
		want   string
	}{
		{"bo$2bo$3o!", pattern.Limits{FileBytes: 9}, "9 bytes"},
		{gzipped(strings.Repeat(" ", 2048) + "o!"), pattern.Limits{UnpackedBytes: 2048}, "2 kB"},
		{"bo$2bo$3o!", pattern.Limits{Cells: 4}, "4 live cells"},
		{".O\n..O\nOOO", pattern.Limits{Cells: 4}, "4 live cells"},
		{"o99b2o99b3o!", pattern.Limits{Nodes: 4}, "4 quadtree nodes"},
		{gliderFiles()["macrocell"], pattern.Limits{Nodes: 2}, "2 quadtree nodes"},
		{"500000000000000000b500000000000000000bo!", pattern.Limits{}, "across"},
	} {
		_, err := pattern.Reader{Limits: c.limits}.Read(t.Context(), strings.NewReader(c.text))
		if !fault.Is(err, fault.TooLarge) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q gives %v, want a limit of %s", c.text, err, c.want)
		}
	}
}

func TestMemoryFollowsTheFile(t *testing.T) {
	const most = 24 << 20
	for name, c := range map[string]struct{ text, population string }{
		"far apart":  {"o1000000000000$1000000000000bo!", "2"},
		"long runs":  {"x = 0, y = 0\n49999999o$b49999999o!", "99999998"},
		"many cells": {"x = 0, y = 0\n9999999999o!", "0"},
		"gzip bomb":  {strings.Repeat(gzipped(strings.Repeat("b", 1<<20)), 65), "0"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		p, err := pattern.Parse(t.Context(), []byte(c.text), pattern.Limits{UnpackedBytes: 64 << 20})
		runtime.ReadMemStats(&after)
		if got := p.Cells.Population().String(); got != c.population || got == "0" && !fault.Is(err, fault.TooLarge) {
			t.Errorf("%s: %s cells, error %v", name, got, err)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > most {
			t.Errorf("%s took %d MB", name, used>>20)
		}
	}
}

func TestLargeGzipIsReadWhole(t *testing.T) {
	if p := mustParse(t, gzipped("x = 3, y = 3\nbo$2bo$"+strings.Repeat("\n", 5<<20)+"3o!")); !p.Cells.Equal(glider()) {
		t.Errorf("got %v cells, not the glider", p.Cells.Population())
	}
}
