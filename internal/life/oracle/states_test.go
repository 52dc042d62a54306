package oracle

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/atomicfile"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/ruletable"
	"github.com/vivarium/vivarium/internal/rulefiles"
)

// Golly 5.1 computed these. It has Super, History over any rule and the HROT notation, which Debian's has not.
func TestCasesFromALaterGolly(t *testing.T) {
	table, err := os.ReadFile("testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for i, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		c := strings.Split(row, "\t")
		parse := func(body string) life.World {
			text := fmt.Sprintf("x = %s, y = %s, rule = %s\n%s!", c[1], c[2], c[0], strings.TrimSuffix(body, "!"))
			p, err := pattern.Parse(t.Context(), []byte(text), pattern.Limits{})
			if err != nil || len(p.Warnings) > 0 {
				t.Fatalf("row %d: %v, %q", i+1, err, p.Warnings)
			}
			return p.World
		}
		generations, _ := strconv.ParseInt(c[4], 10, 64)
		start := parse(c[3])
		c[0] = start.Rule.WithGrid(life.Grid{}).String() // a result may be wider than the header says
		want := unplaced(parse(c[5]))
		want.Rule = start.Rule
		for _, kind := range []engine.Kind{engine.Tiles, engine.Hash} {
			if diff := lifetest.Diff(unplaced(run(t, start, generations, kind)), want); diff != "" {
				t.Errorf("row %d, %v on %s: %s", i+1, start.Rule, kind, diff)
			}
		}
	}
}

func TestRandomRulesOfEachFamilyAgree(t *testing.T) {
	needGolly(t)
	grid := func(rng *rand.Rand) string { return lifetest.AnyGrid(rng, 3, 70) }
	for family, spell := range map[string]func(rng *rand.Rand) string{
		"twisted":          func(rng *rand.Rand) string { return lifetest.Spelling(rng, lifetest.Isotropic, false) + grid(rng) },
		"History":          func(rng *rand.Rand) string { return "LifeHistory" + grid(rng) },
		"Generations":      func(rng *rand.Rand) string { return lifetest.GenerationsSpelling(rng) + grid(rng) },
		"Larger than Life": func(rng *rand.Rand) string { return lifetest.LargerSpelling(rng, []int{3, 12, 40}[rng.IntN(3)]) },
		"table":            func(rng *rand.Rand) string { return "Random" + grid(rng) },
	} {
		for seed := range 40 {
			t.Run(fmt.Sprint(family, " ", seed), func(t *testing.T) {
				rng, dir := lifetest.Rand(seed), t.TempDir()
				save(t, filepath.Join(dir, "Random.rule"), lifetest.TableText(rng, "Random"))
				checkStates(t, rng, dir, spell(rng))
			})
		}
	}
}

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := atomicfile.WriteBytes(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// checkStates is checkSoup for any rule whose table, if it has one, is in a folder.
func checkStates(t *testing.T, rng *rand.Rand, dir, spelling string) {
	rule, err := rulefiles.In(dir).ParseRule(spelling)
	if err != nil {
		t.Fatal(err)
	}
	width, height := rule.Grid().Sides()
	width, height = min(width, 50), min(height, 40)
	var text strings.Builder
	fmt.Fprintf(&text, "x = %d, y = %d, rule = %s\n", width, height, spelling)
	for range height {
		for range width {
			switch state := []int{0, 0, 1, rng.IntN(rule.States())}[rng.IntN(4)]; {
			case state == 0:
				text.WriteByte('.')
			case state <= 24:
				text.WriteByte(byte('A' + state - 1))
			default:
				text.Write([]byte{byte('o' + (state-1)/24), byte('A' + (state-1)%24)})
			}
		}
		text.WriteString("$\n")
	}
	path := filepath.Join(dir, "soup.rle")
	save(t, path, text.String()+"!\n")
	start, steps := read(t, path).World, 1+rng.Int64N(12)
	tiles := run(t, start, steps, engine.Tiles)
	agree(t, tiles, path)
	if diff := lifetest.Diff(run(t, start, steps, engine.Hash), tiles); diff != "" {
		t.Errorf("in %s, HashLife differs from tiles: %s", spelling, diff)
	}
}

func TestOurBuiltInTablesAnswerAsGollysDo(t *testing.T) {
	needGolly(t)
	for _, name := range []string{"WireWorld", "Langtons-Ant"} {
		ours, _ := ruletable.BuiltIn(name)
		theirs, err := rulefiles.In(gollyFolder("Rules"))(name)
		if err != nil || theirs == nil || theirs.States != ours.States || theirs.Neighbours != ours.Neighbours {
			t.Fatalf("Golly's %s is %+v, %v", name, theirs, err)
		}
		var around life.Around
		var try func(cell int)
		try = func(cell int) {
			switch {
			case cell == len(around):
				if got, want := ours.Next(&around), theirs.Next(&around); got != want {
					t.Fatalf("%s makes %d of %v, want %d", name, got, around, want)
				}
			case ours.Neighbours>>(len(around)-1-cell)&1 == 0:
				try(cell + 1)
			default:
				for around[cell] = range life.State(ours.States) {
					try(cell + 1)
				}
			}
		}
		try(0)
	}
}

func TestGollyOpensTheStatesThatWeWrite(t *testing.T) {
	needGolly(t)
	for seed := range 20 {
		rng, dir := lifetest.Rand(seed), t.TempDir()
		world := lifetest.StateWorld(rng, []life.Family{life.Generations, life.Tabled}[seed%2], 40)
		world.Rule = world.Rule.WithGrid(life.Grid{})
		world.Generation.Abs(world.Generation)
		if table := world.Rule.Table(); table != nil {
			save(t, filepath.Join(dir, table.Name+".rule"), table.Source)
		}
		for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
			var text strings.Builder
			if err := pattern.Write(t.Context(), &text, pattern.Pattern{World: world}, format, pattern.Limits{}); err != nil {
				t.Fatal(err)
			}
			path := filepath.Join(dir, "ours."+string(format))
			save(t, path, text.String())
			agree(t, world, path)
		}
	}
}
