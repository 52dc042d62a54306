package oracle

import (
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/atomicfile"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

func TestRandomRulesAgreeOnSoups(t *testing.T) {
	needGolly(t)
	const rulesPerFamily = 40
	for _, family := range lifetest.Families() {
		for seed := range rulesPerFamily {
			t.Run(fmt.Sprint(family, " ", seed), func(t *testing.T) {
				rng, b0 := lifetest.Rand(seed), seed%3 == 0
				spelling := lifetest.Spelling(rng, family, b0)
				if family == lifetest.Map {
					spelling = lifetest.Rule(rng, family, b0).String()
				}
				checkSoup(t, rng, spelling+lifetest.Grid(rng, 70).String())
			})
		}
	}
}

func TestRulesWithTheirOwnSpellingsAgree(t *testing.T) {
	needGolly(t)
	for seed, spelling := range []string{"W30", "W110", "MAPFgFoF2gXgH5oF4B+gH4A6A", "MAPPIPDfA", "23/3", "B3_S23-a4ei6"} {
		checkSoup(t, lifetest.Rand(seed), spelling)
	}
}

// checkSoup writes the file without our own writer, and gives no position, so
// that Golly reads the rule as it was spelt and places the cells itself.
func checkSoup(t *testing.T, rng *rand.Rand, spelling string) {
	width, height := 32, 24
	if grid := lifetest.MustRule(spelling).Grid(); grid.Bounded() {
		width, height = 1+rng.IntN(grid.Width), 1+rng.IntN(grid.Height)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "#CXRLE Gen=%d\nx = %d, y = %d, rule = %s\n", rng.IntN(2), width, height, spelling)
	for range height {
		for range width {
			text.WriteByte("bo"[rng.IntN(2)])
		}
		text.WriteString("$\n")
	}
	path := filepath.Join(t.TempDir(), "soup.rle")
	if err := atomicfile.WriteBytes(path, []byte(text.String()+"!\n")); err != nil {
		t.Fatal(err)
	}
	start, steps := read(t, path).World, 20+rng.Int64N(20)
	tiles := run(t, start, steps, engine.Tiles)
	agree(t, tiles, path)
	if diff := lifetest.Diff(run(t, start, steps, engine.Hash), tiles); diff != "" {
		t.Errorf("in %s, HashLife differs from tiles: %s", spelling, diff)
	}
}

func TestGollyOpensWhatWeWrite(t *testing.T) {
	needGolly(t)
	for seed := range 40 {
		p := pattern.Pattern{
			World:    lifetest.World(lifetest.Rand(seed), 90),
			Name:     "Zoë's soup",
			Comments: []string{"3o$!", "", strings.Repeat("ob", 30_000)},
		}
		for _, format := range []pattern.Format{pattern.RLE, pattern.Plaintext, pattern.Life106, pattern.Macrocell, pattern.RLE.Gzipped()} {
			t.Run(fmt.Sprint(seed, " ", format), func(t *testing.T) { checkGollyOpens(t, p, format) })
		}
	}
}

func checkGollyOpens(t *testing.T, p pattern.Pattern, format pattern.Format) {
	if format == pattern.Macrocell && p.Rule.Next(0) {
		p.Rule = life.Conway().WithGrid(p.Rule.Grid()) // Golly has no algorithm that takes both
	}
	path := filepath.Join(t.TempDir(), "ours."+string(format))
	err := atomicfile.Write(path, func(w io.Writer) error { return pattern.Write(t.Context(), w, p, format, pattern.Limits{}) })
	if err != nil {
		t.Fatal(err)
	}
	switch format {
	case pattern.Plaintext:
		p.Rule = life.Conway() // to Golly, our line for the rule is a comment
		p.World = unplaced(p.World)
	case pattern.Life106:
		p.Generation = new(big.Int)
	}
	agree(t, p.World, path)
}
