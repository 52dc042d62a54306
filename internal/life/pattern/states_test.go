package pattern_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

const (
	sparks = "@RULE Sparks\nTry\nx = 1, y = 1, rule = Sparks\nA!\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n" +
		"# a comment\n0,1,0,0,0,1\n1,0,0,0,0,2\n"
	twoSparks = "#N Two\nx = 3, y = 1, rule = Sparks\nA.B!\n"
)

// body is the rule and the runs of a pattern's RLE.
func body(t *testing.T, p pattern.Pattern) string {
	_, after, _ := strings.Cut(written(t, p, pattern.RLE), "rule = ")
	runs, _, _ := strings.Cut(after, "!")
	return strings.ReplaceAll(runs, "\n", " ")
}

func TestEveryFamilySurvivesRLEAndMacrocell(t *testing.T) {
	for _, family := range lifetest.AllFamilies() {
		for seed := range 12 {
			p := pattern.Pattern{World: lifetest.StateWorld(lifetest.Rand(seed), family, 40), Name: "Soup"}
			for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell.Gzipped()} {
				again := mustParse(t, written(t, p, format))
				if diff := lifetest.Diff(again.World, p.World); diff != "" || len(again.Warnings)+len(again.Comments) > 0 || format.Warning(p) != "" {
					t.Fatalf("%v as %s: %s %q %q", p.Rule, format, diff, again.Warnings, again.Comments)
				}
			}
		}
	}
}

func TestAFormatWithoutStatesWarnsAndKeepsWhatLives(t *testing.T) {
	for text, want := range map[string]string{
		"rule = LifeHistory\nABCDEF!": "LifeHistory A.A.A",
		"rule = 345/2/4\nABAC!":       "345/2/4 A.A",
	} {
		for _, format := range []pattern.Format{pattern.Plaintext, pattern.Life106} {
			p := mustParse(t, text)
			if got := body(t, mustParse(t, written(t, p, format))); got != want || !strings.Contains(format.Warning(p), "two states") {
				t.Errorf("%q as %s is %q, with the warning %q", text, format, got, format.Warning(p))
			}
		}
	}
}

func TestAnotherRuleAddsOrStripsStates(t *testing.T) {
	for _, c := range []struct{ text, rule, want, warning string }{
		{"rule = LifeHistory\nABCDEF!", "HighLife", "B36/S23 obobo", ""},
		{"rule = LifeHistory\nABCDEF!", "LifeSuper", "LifeSuper ABCDEF", ""},
		{"x = 3, y = 1, rule = Life\nobo!", "LifeHistory", "LifeHistory A.A", ""},
		{"x = 3, y = 1, rule = Life\nABC!", "LifeHistory", "LifeHistory ABC", ""},
		{"ABC$DEF!", "LifeHistory", "LifeHistory ABC$DEF", ""},
		{"ABC$DEF!", "Life", "B3/S23 obo$bo", ""},
		{"ABM$pAXO!", "Life", "B3/S23 obo$obo", ""},
		{"2B$2C!", "WireWorld", "WireWorld 2B$2C", ""},
		{"ABC$DEF!", "", "LifeHistory ABC$DEF", "read as LifeHistory"},
		{"rule = 345/2/4\nABCA!", "/2/3", "/2/3 AB.A", "1 cell was dropped"},
		{"rule = Unknown\nABC!", "WireWorld", "WireWorld ABC", ""},
	} {
		var reader pattern.Reader
		if c.rule != "" {
			reader.Rule = new(lifetest.MustRule(c.rule))
		}
		p, err := reader.Parse(t.Context(), []byte(c.text))
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		if warnings := strings.Join(p.Warnings, ""); body(t, p) != c.want || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%+v gives %q, %q", c, body(t, p), p.Warnings)
		}
	}
}

func TestOtherWaysToWriteStates(t *testing.T) {
	for text, want := range map[string]string{
		"rule = /2/256\n2p\nAyO!":                                                       "/2/256 2pAyO",
		"#MCell 4.20\n#GAME Generations\n#RULE /2/99\n#L 2aAb\n#L BO":                   "/2/99 2pAqBO",
		"#MCell 4.20\n#GAME Vote for Life\n#RULE 46789\n#L A":                           "B4678/S35678 o",
		"#MCell 4.20\n#GAME Special rules\n#GOLLY WireWorld\n#BOARD 9x9\n#WRAP 1\n#L C": "WireWorld:T9,9 C",
		"[M2]\n#R WireWorld\n1 0 1 2 3":                                                 "WireWorld .A$BC",
		"\\#N Glider\nx = 3, y = 3\nbo\\$2bo\\$3o\\!":                                   "B3/S23 bo$2bo$3o",
		"\\.\\*\n\\.\\.\\*\n\\*\\*\\*":                                                  "B3/S23 bo$2bo$3o",
		"! a glider\n2k3h@!\n.O\n..O\nOOO":                                              "B3/S23 bo$2bo$3o",
		"#MCell 4.20\n#GAME Life\n#RULE 23/3\n#CCOLORS 9\n#L .A$..B$ACA":                "B3/S23 bo$2bo$3o",
		".O\n2.O\n3O": "B3/S23 bo$2bo$3o",
	} {
		if p := mustParse(t, text); body(t, p) != want || len(p.Warnings) > 0 {
			t.Errorf("%q gives %q, %q; want %q", text, body(t, p), p.Warnings, want)
		}
	}
}

func TestMCellsRulesTableRunsAsItsNumbersSay(t *testing.T) {
	const brain = "1,0,0,0,0,1,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2" // the rest, for state 2, are zeros
	p := mustParse(t, "#MCell 4.20\n#GAME Rules table\n#RULE "+brain+"\n#L BA$..B$.ABA$AA")
	want := lifetest.Step(life.NewWorld(lifetest.MustRule("/2/3"), p.Cells), 9).Cells
	if got := lifetest.Step(mustParse(t, written(t, p, pattern.RLE)).World, 9).Cells; got.Empty() || !got.Equal(want) {
		t.Errorf("%v is not Brian's Brain", p.Rule)
	}
}

func TestAGenerationMayBeNegative(t *testing.T) {
	for _, text := range []string{"#CXRLE Gen=-20\nx = 1, y = 1\no!", "[M2]\n#G -20\n*$"} {
		if got := mustParse(t, text).Generation.Int64(); got != -20 {
			t.Errorf("%q is at generation %d", text, got)
		}
	}
}

func TestOnlyAScriptThatAddsCellsEarnsAWarning(t *testing.T) {
	for comments, warns := range map[string]bool{
		"#C [[ ZOOM 4\n#C paste 3o! 4 4 ]]":    true,
		"[[PASTE 3o!]]":                        true,
		"#C [[ ZOOM 4 ]] PASTE it into Golly":  false,
		`#C [[ LABEL 0 0 4 "PASTE me here" ]]`: false,
	} {
		if got := mustParse(t, "x = 1, y = 1\no!\n"+comments).Warnings; len(got) > 0 != warns {
			t.Errorf("%q warns %q", comments, got)
		}
	}
}

func zipped(files ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.Create(file[0])
		_, _ = w.Write([]byte(file[1]))
	}
	_ = archive.Close()
	return data.String()
}

func filesWithTables() map[string]string {
	return map[string]string{
		"after":               twoSparks + sparks,
		"before":              sparks + "\n" + twoSparks,
		"in a post":           "My rule:\n[code]" + sparks + "[/code]\nand\n[code]" + twoSparks + "[/code]",
		"copied from a forum": "My rule:\nCode: Select all\n" + sparks + "And now, a ship\n\nCode: Select all\n" + twoSparks,
		"signed":              sparks + "\nEnjoy!\n" + twoSparks,
		"in Markdown":         "```\n" + twoSparks + "```\n```\n" + sparks + "```\nEnjoy!",
		"quoted":              "> " + strings.ReplaceAll(twoSparks+sparks, "\n", "\r\n> "),
		"zipped":              zipped("README", "Have fun.", "__MACOSX/._two.rle", "\x00", "a/two", twoSparks, "../../sparks.rule", sparks),
		"old table":           zipped("two.rle.gz", gzipped(twoSparks), "Sparks.table", strings.SplitAfter(sparks, "@TABLE\n")[1]),
	}
}

func TestATableIsFoundWithItsPattern(t *testing.T) {
	for way, text := range filesWithTables() {
		p := mustParse(t, text)
		if source := p.Rule.Table().Source; way != "old table" && source != sparks {
			t.Errorf("%s gives the table %q", way, source)
		}
		if got := body(t, pattern.Pattern{World: lifetest.Step(p.World, 1)}); got != "Sparks .A$AB.B$.A" || p.Name != "Two" || len(p.Warnings)+len(p.Comments) > 0 {
			t.Errorf("%s gives %q, named %q, with %q %q", way, got, p.Name, p.Warnings, p.Comments)
		}
	}
}

func TestALastTransitionOfVariablesIsNoSentence(t *testing.T) {
	const shift = "@RULE Shift\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\nvar a={0,1}\nvar b=a\nvar c=a\na b c b\n"
	if p := mustParse(t, "rule = Shift\no!\n"+shift+"Have fun"); p.Rule.Table().Source != shift {
		t.Errorf("the table is %q", p.Rule.Table().Source)
	}
}

func TestATableOfItsOwnComesBeforeAnyName(t *testing.T) {
	if p := mustParse(t, strings.ReplaceAll(twoSparks+sparks, "Sparks", "Maze")); p.Rule.States() != 3 {
		t.Errorf("the rule is %v", p.Rule)
	}
}

func TestATableIsNeverPassedOverInSilence(t *testing.T) {
	for text, want := range map[string]string{
		sparks + "x = 2, y = 1\nAB!": "Sparks AB",
		strings.ReplaceAll(sparks+"rule = Sparks\nAB!", "Sparks", "LifeHistory"): "LifeHistory AB",
	} {
		if p := mustParse(t, text); body(t, p) != want || len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0], "table") {
			t.Errorf("got %q with %q, want %q with a warning", body(t, p), p.Warnings, want)
		}
	}
}

func TestTablesThatAreAloneMissingOrWrong(t *testing.T) {
	for _, text := range []string{sparks, zipped("Sparks.rule", sparks)} {
		if _, err := parse(text); !fault.Is(err, fault.Invalid) || !errors.As(err, new(pattern.OnlyTable)) {
			t.Errorf("a table alone gives %v", err)
		}
	}
	if _, err := parse(twoSparks); !errors.Is(err, life.MissingTable("Sparks")) {
		t.Errorf("a missing table gives %v", err)
	}
	if _, err := parse(twoSparks + sparks + "0,9,0,0,0,1"); err == nil || !strings.HasPrefix(err.Error(), `the table Sparks: line 15: "9"`) {
		t.Errorf("a wrong table gives %v", err)
	}
}

func TestAZipOfSeveralPatternsOffersAChoice(t *testing.T) {
	data := []byte(zipped("one.rle", "o!", "more/two.rle", "2o!", "run.lua", "local g = golly()"))
	if members, err := pattern.Members(t.Context(), data, pattern.Limits{}); err != nil || fmt.Sprint(members) != "[one.rle more/two.rle]" {
		t.Errorf("the members are %q, %v", members, err)
	}
	for member, want := range map[string]string{
		"":        `1 [the zip archive holds 2 patterns, and the first was read; --member chooses among "one.rle", "more/two.rle"] <nil>`,
		"two.rle": "2 [] <nil>", "more/two.rle": "2 [] <nil>",
		"three.rle": `0 [] the zip archive has no pattern "three.rle"; it has "one.rle", "more/two.rle"`,
	} {
		p, err := pattern.Reader{Member: member}.Parse(t.Context(), data)
		if got := fmt.Sprint(p.Cells.Population(), p.Warnings, err); got != want {
			t.Errorf("%q gives %s", member, got)
		}
	}
}

func TestAZipIsHeldToTheLimits(t *testing.T) {
	data := zipped("big.rle", strings.Repeat(" ", 1<<20)+"o!")
	if _, err := pattern.Parse(t.Context(), []byte(data), pattern.Limits{UnpackedBytes: 1 << 20}); !fault.Is(err, fault.TooLarge) {
		t.Errorf("a large member gives %v", err)
	}
	if _, err := parse(data[:len(data)-30]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a zip gives %v", err)
	}
}
