package oracle

import (
	"bytes"
	"cmp"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/ruletable"
	"github.com/vivarium/vivarium/internal/rulefiles"
)

func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing: install Debian's golly package", what)
	}
	t.Skipf("%s is not installed", what)
}

func gollyFolder(name string) string {
	return filepath.Join(cmp.Or(os.Getenv("GOLLY_DIR"), "/usr/share/golly"), name)
}

func needGolly(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("comparing with Golly is slow")
	}
	if _, err := exec.LookPath("bgolly"); err != nil {
		missing(t, "bgolly")
	}
	t.Parallel()
}

// bgolly runs a file up to a generation and returns the file that Golly saves. Its macrocell
// keeps positions, but the algorithms for B0 and Larger than Life save only RLE.
func bgolly(t *testing.T, path string, rule life.Rule, generation *big.Int, format pattern.Format) pattern.Pattern {
	t.Helper()
	saved := filepath.Join(t.TempDir(), "golly."+string(format))
	args := []string{"-q", "-q", "-m", generation.String(), "-o", saved}
	rules := filepath.Dir(path)
	if _, err := os.Stat(filepath.Join(rules, rule.WithGrid(life.Grid{}).String()+".rule")); err != nil {
		rules = gollyFolder("Rules")
	}
	switch {
	case isLarger(rule, path):
		args = append(args, "-a", "Larger than Life")
	case rule.Family() == life.Generations:
		args = append(args, "-a", "Generations")
	case rule.Family() != life.TwoState:
		args = append(args, "-a", "RuleLoader", "-s", rules+string(filepath.Separator))
	case format == pattern.Macrocell:
		args = append(args, "-h")
	}
	output, err := exec.CommandContext(t.Context(), "bgolly", append(args, path)...).CombinedOutput()
	if err != nil {
		t.Fatalf("bgolly: %v\n%s", err, output)
	}
	p, err := pattern.Reader{Tables: rulefiles.In(rules)}.ReadFile(t.Context(), open(t, saved))
	if err != nil {
		t.Fatalf("what Golly saved: %v", err)
	}
	if theirs := p.Rule.Table(); theirs != nil && rule.Table() != nil && theirs.Name == rule.Table().Name {
		p.Rule = rule.WithGrid(p.Rule.Grid()) // ours may be the built-in one
	}
	return p
}

// isLarger is also true of a file that writes a rule of range one in that notation.
func isLarger(rule life.Rule, path string) bool {
	text, _ := os.ReadFile(path)
	return rule.Family() == life.LargerThanLife || bytes.Contains(text, []byte("#GAME Larger than Life"))
}

func reader(path string) pattern.Reader {
	return pattern.Reader{Tables: rulefiles.In(filepath.Dir(path)).Then(ruletable.BuiltIn).Then(rulefiles.In(gollyFolder("Rules")))}
}

func open(t *testing.T, path string) *os.File {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func read(t *testing.T, path string) pattern.Pattern {
	t.Helper()
	p, err := reader(path).ReadFile(t.Context(), open(t, path))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return p
}

func run(t *testing.T, world life.World, generations int64, kind engine.Kind) life.World {
	t.Helper()
	universe, err := engine.New(world, engine.Options{Kind: kind})
	if err != nil {
		t.Fatal(err)
	}
	if err := universe.Advance(t.Context(), big.NewInt(generations)); err != nil {
		t.Fatal(err)
	}
	return universe.Snapshot()
}

// unplaced is a world as Golly's RLE keeps it: without its position or generation.
func unplaced(world life.World) life.World {
	return life.NewWorld(world.Rule, world.Cells.MoveTo(life.Pt(0, 0)))
}

// agree checks a world against what Golly makes of a file at the same generation.
func agree(t *testing.T, ours life.World, path string) {
	t.Helper()
	var theirs life.World
	if ours.Rule.Next(0) || isLarger(ours.Rule, path) {
		ours, theirs = unplaced(ours), unplaced(bgolly(t, path, ours.Rule, ours.Generation, pattern.RLE).World)
	} else {
		theirs = bgolly(t, path, ours.Rule, ours.Generation, pattern.Macrocell).World
	}
	if diff := lifetest.Diff(ours, theirs); diff != "" {
		t.Errorf("in %v, we differ from Golly: %s", ours.Rule, diff)
	}
}
