package config

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/analyze"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

func mustParseConfig(t *testing.T, text string) Settings {
	t.Helper()
	s, err := parseConfig(newDocument(ConfigFile, []byte(text)))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

const classicStyle = `- config:
    random_seed: 0  # not None
    width: 810
    height: 400
    cell_size: 20
    grid_is_infinite: False
    screen_caption: "Zoë's [{pat}]  ({paused})"
    living_cell_color: [255, 255, 0]
    gen_min_pct_living_cells: 0
    gen_max_pct_living_cells: 12.5
    reproduction: 2
    underpopulation: 1
    overpopulation: 4
    sleep: 0.15
    fps: 30
`

func TestClassicKeysHoweverTheFileIsSaved(t *testing.T) {
	want := mustParseConfig(t, "")
	want.Rule, want.Grid = new(lifetest.MustRule("B2/S1234")), &life.Grid{Topology: life.Walled, Width: 40, Height: 20}
	want.CellSize, want.Colours.Living, want.Caption = 20, "#ffff00", "Zoë's [{pat}]  ({paused})"
	want.SoupDensity, want.RandomSeed = &Range{0, 0.125}, new(int64(0))
	want.Sleep, want.FPS = new(150*time.Millisecond), 30
	for way, text := range map[string]string{
		"clean":         classicStyle,
		"Windows":       "\ufeff" + strings.ReplaceAll(classicStyle, "\n", "\r\n"),
		"tabs":          strings.ReplaceAll(classicStyle, "    ", "\t"),
		"odd spaces":    strings.ReplaceAll(classicStyle, " ", "\u00a0"),
		"from a chat":   "```yaml\n" + classicStyle + "```\n",
		"no list":       strings.TrimPrefix(classicStyle, "- "),
		"plain mapping": "---\n" + strings.TrimPrefix(classicStyle, "- config:\n") + "...\n",
	} {
		if got := mustParseConfig(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", way, got, want)
		}
	}
}

func TestTheBuiltInSeedsDoWhatTheyAreKnownFor(t *testing.T) {
	for key, want := range [...]string{
		0: "36 cells, unsettled, period 0 from 1000",
		1: "5 cells, spaceship, period 4 from 0",
		2: "22 cells, oscillator, period 15 from 0",
		3: "7 cells, dies, period 0 from 130",
		4: "18 cells, spaceship, period 4 from 0",
		5: "10 cells, unsettled, period 0 from 1000",
		6: "16 cells, oscillator, period 2 from 352",
		7: "18 cells, oscillator, period 8 from 0",
		8: "26 cells, oscillator, period 2 from 475",
		9: "25 cells, oscillator, period 2 from 0",
	} {
		cells := builtInSeeds()[key].Cells
		found, err := analyze.Identify(t.Context(), life.NewWorld(life.Conway(), cells), analyze.Options{MaxGenerations: 1000})
		if got := fmt.Sprintf("%v cells, %s, period %d from %v", cells.Population(), found.Kind, found.Period, found.Generation); err != nil || got != want {
			t.Errorf("seed %d: %q (%v), want %q", key, got, err, want)
		}
	}
}

func TestRuleAndGrid(t *testing.T) {
	for text, want := range map[string]string{
		"cell_size: 4":                                 "unset unset",
		"rule: B36/S23":                                "B36/S23 unset",
		"rule: 23/36\nreproduction: 2":                 "B36/S23 unset",
		"rule: Day & Night:P9,7\nwidth: 160":           "B3678/S34678 :P9,7",
		"underpopulation: 4":                           "B3/S unset",
		"topology: plane\ngrid_is_infinite: True":      "unset ",
		"topology: Walled\ncolumns: 7\nrows: 9":        "unset :P7,9",
		"grid_is_infinite: yes":                        "unset :T50,50",
		"width: &w 100\nheight: *w\nCell-Size: \"10\"": "unset :T10,10",
	} {
		s, rule, grid := mustParseConfig(t, text), "unset", "unset"
		if s.Rule != nil {
			rule = s.Rule.String()
		}
		if s.Grid != nil {
			grid = s.Grid.String()
		}
		if got := rule + " " + grid; got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestColours(t *testing.T) {
	for _, text := range []string{`"#FFAA00"`, "#ffaa00", "#fa0  # amber", "[255, 170, 0]", "(255, 170, 0)", "“#ffaa00”"} {
		if got := mustParseConfig(t, "dead_cell_colour: "+text+"\nfps: 1").Colours.Dead; got != "#ffaa00" {
			t.Errorf("%s gives %q", text, got)
		}
	}
}

func TestNullSleepIsFullSpeed(t *testing.T) {
	if s := mustParseConfig(t, "sleep: null\nrandom_seed: None"); s.Sleep == nil || *s.Sleep != 0 || s.RandomSeed != nil {
		t.Errorf("got %+v", s)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"fps: 1\ncell_sise: 3":          `line 2: unknown key "cell_sise"; did you mean "cell_size"?`,
		"caption: hi":                   `did you mean "screen_caption"?`,
		"banana: 1":                     "the keys are rule, ",
		"- config:\n\n    cell_size: 0": `line 3: cell_size: must be a whole number from 1 to 512, not "0"`,
		"sleep: 0,15":                   "line 1: sleep: must be seconds",
		"sleep: .nan":                   "sleep: must be seconds",
		"topology: ring":                "topology: must be plane, torus, walled",
		"state_colors: {0: \"#fff\"}":   "not a state from 1 to 255",
		"state_colors: {2: blue}":       "the colour of state 2: must be a colour",
		"rule: Bosco\ntopology: sphere": "does not suit the grid",
		"rule: Codd":                    "Codd.rule",
		"\nrule: B39/S23":               `line 2: rule "B39/S23"`,
		"dead_cell_color: [1, 2, 300]":  "dead_cell_color: must be a colour",
		"dead_cell_color: #ggg":         `not "#ggg"`,
		"screen_caption: [a]":           "must be text in quotes",
		"width: 8":                      "width: must be at least cell_size, which is 16",
		"fps: 1\nFPS: 2":                "line 2: FPS: is already set on line 1",
		"fps: 1\nfps: 2":                "line 2",
		"fps:30":                        `line 1: must be lines of the form`,
		"fps: 1\nwidth: [1":             "line 2",
		"fps: 1\n---\nfps: 2":           "line 3: a second document",
		"gen_min_pct_living_cells: 9\ngen_max_pct_living_cells: 8": "line 1: gen_min_pct_living_cells: must be at most",
	} {
		_, err := parseConfig(newDocument(ConfigFile, []byte(text)))
		if !fault.Is(err, fault.Invalid) || !strings.HasPrefix(err.Error(), "config.yml, line") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestSeeds(t *testing.T) {
	for text, name := range map[string]string{
		"- patterns:\n    7: [\n      [0, 1, 1],\n      [1, 1, 0],\n      [0, 1],\n    ]": "Pattern 7",
		"7:\n- 011\n- 110\n- 010":                       "Pattern 7",
		"'7': b2o$2o$bo!":                               "Pattern 7",
		"7: |\n  #N Mine\n  x = 3, y = 3\n  b2o$2o$bo!": "Mine",
		"7: R-pentomino":                                "R-pentomino",
		"7: {name: Ours, cells: ['.OO', 'OO', '.O']}":   "Ours",
	} {
		seeds, err := parseSeeds(newDocument(PatternsFile, []byte(text)))
		if err != nil || seeds[7].Name != name || !seeds[7].Cells.Equal(lifetest.Picture(".OO", "OO.", ".O.")) || seeds[1].Name != "Glider" {
			t.Errorf("%q gives %q with %v cells, error %v", text, seeds[7].Name, seeds[7].Cells.Population(), err)
		}
	}
}

func TestMistakesInSeedsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"1:\n- [0, 1]\n- [2, 1]": "line 3: pattern 1: a cell must be 0 or 1, not '2'",
		"1: [[0 1]]":             "with commas between",
		"10: glider":             "the keys are 0, 1, 2",
		"1: gilder":              `did you mean "glider"?`,
		"1: [[0]]":               "no live cells",
		"1: []":                  "must be rows of 0 and 1",
		"1: 3o$2b?2o$3o!":        "'?' has no meaning in RLE",
	} {
		if _, err := parseSeeds(newDocument(PatternsFile, []byte(text))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestWarningsLastWhileTheirCauseDoes(t *testing.T) {
	paths := PathsIn(t.TempDir())
	save(t, paths.Config, "fps: 30\nscreen_caption: Zo\xeb")
	save(t, paths.Patterns, "# \xcf\xf3\xeb\n1: bo$2bo$3o")
	w := NewWatcher(paths)
	got := fmt.Sprint(w.Problem())
	for _, want := range []string{`config.yml: .* line 2: save the file as UTF-8`, `patterns.yml: .* line 1: save`, `line 2: pattern 1: .* cut short`} {
		if !regexp.MustCompile(want).MatchString(got) || w.Err() != nil || w.Current().FPS != 30 {
			t.Errorf("the warnings are %q and the problem %v, want %q", got, w.Err(), want)
		}
	}
	save(t, paths.Config, "fps: 30")
	save(t, paths.Patterns, "")
	w.poll()
	w.poll()
	if got := w.Problem(); got != nil {
		t.Errorf("sound files warn %v", got)
	}
}

func TestAByteThatIsNotUTF8AmongNumbersOrCellsIsAMistake(t *testing.T) {
	for text, apply := range map[string]func(*Settings, *document) error{
		"\nwidth: 1\xa0000":                            applyConfig,
		"\n\xa0\xa0fps: 3":                             applyConfig,
		"\ndead_cell_color: #fa0\xff":                  applyConfig,
		"\n1: [[0, 1,\xa01]]":                          applySeeds,
		"\n1: \"x = 1\xff, y = 1, rule = B2/S\\n3o!\"": applySeeds,
	} {
		err := apply(new(Settings), newDocument("a.yml", []byte(text)))
		if err == nil || !strings.HasPrefix(err.Error(), "a.yml, line 2") || !strings.Contains(err.Error(), "save the file as UTF-8") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func loadTemplates(t *testing.T, edit func(string) string) Settings {
	t.Helper()
	dir := t.TempDir()
	for _, template := range Templates() {
		save(t, filepath.Join(dir, template.Name), edit(template.Content))
	}
	s, _, err := Load(PathsIn(dir))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTemplatesChangeNothingUntilEdited(t *testing.T) {
	defaults, _, _ := Load(Paths{})
	if got := loadTemplates(t, func(text string) string { return text }); !reflect.DeepEqual(got, defaults) {
		t.Errorf("the templates give %+v", got)
	}
	setting := regexp.MustCompile(`(?m)^#(\w|  )`)
	edited := loadTemplates(t, func(text string) string { return setting.ReplaceAllString(text, "$1") })
	if edited.Rule.WithGrid(*edited.Grid).String() != "B36/S23:T120,80" || edited.Seeds[5].Name != "Toad" {
		t.Errorf("with every line in use, the templates give %+v", edited)
	}
}

func TestFilesOfTheFirstVersionStillOpen(t *testing.T) {
	s, _, err := Load(PathsIn("testdata/v1"))
	if err != nil || s.Rule.WithGrid(*s.Grid).String() != "B36/S23:T120,80" || s.Seeds[4].Name != "Pulsar" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestTemplateShowsEveryKey(t *testing.T) {
	for _, f := range slices.Concat(newWorldKeys().fields(), new(soupKeys).fields(), new(Settings).fields()) {
		if !strings.Contains(Templates()[0].Content, "\n#"+f.key+":") {
			t.Errorf("%s is missing", f.key)
		}
	}
}

func FuzzFiles(f *testing.F) {
	for _, seed := range []string{classicStyle, "1: {name: a, cells: [[1, 0], '01']}", "a: &a [*a]\nb: !!str |\n x", "rule: Life\ndead_cell_color: #fff"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		_, configErr := parseConfig(newDocument(ConfigFile, content))
		_, seedsErr := parseSeeds(newDocument(PatternsFile, content))
		for _, err := range []error{configErr, seedsErr} {
			if err != nil && (fault.CodeOf(err) == fault.Internal || !strings.Contains(err.Error(), ".yml")) {
				t.Errorf("%v is not a fault that names the file", err)
			}
		}
	})
}

func TestAnyRuleAndGridAndItsColours(t *testing.T) {
	for text, want := range map[string]string{
		"rule: WireWorld": "WireWorld",
		"rule: Brian's Brain\ntopology: sphere\ncolumns: 30": "/2/3:S30",
		"rule: LifeHistory:T0,16":                            "LifeHistory:T0,16",
		"rule: 345/2/4:K20,16*+1":                            "345/2/4:K20,16*+1",
	} {
		path := filepath.Join(t.TempDir(), ConfigFile)
		if err := os.WriteFile(path, []byte(text+"\nstate_colors:\n  1: [255, 0, 0]\n  2: #00f\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		s, _, err := Load(Paths{Config: path})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Rule.WithGrid(*cmp.Or(s.Grid, new(life.Grid))).String(); got != want || fmt.Sprint(s.StateColours) != "map[1:#ff0000 2:#0000ff]" {
			t.Errorf("%q gives %s and %v", text, got, s.StateColours)
		}
	}
}
