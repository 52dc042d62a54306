package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	impurePackage = regexp.MustCompile(`^(os|net|database|log|syscall|io/ioutil|crypto/rand|hash/maphash)(/|$)`)
	// impureName matches what is barred from packages that are otherwise of use, such as time for its Duration.
	impureName = regexp.MustCompile(`^(` + strings.Join([]string{
		`time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer|Local|LoadLocation)`,
		`context\.With(Timeout|Deadline)(Cause)?`,
		`math/rand\.(N|Int\w*|Uint\w*|\w*Float\d+|Perm|Shuffle|Read|Seed)`,
		`path/filepath\.(Abs|Glob|Walk|WalkDir|EvalSymlinks)`,
		`fmt\.(Print|Scan)\w*`,
	}, "|") + `)$`)
)

// impurities lists a file's uses of a clock, a file, a socket or unseeded randomness.
func impurities(file *ast.File) (found []string) {
	imports := map[string]string{} // by the name that the file uses
	for _, spec := range file.Imports {
		imported := strings.TrimSuffix(importPath(spec), "/v2")
		if impurePackage.MatchString(imported) {
			found = append(found, imported)
		}
		if spec.Name != nil {
			imports[spec.Name.Name] = imported
		} else {
			imports[path.Base(imported)] = imported
		}
	}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if pkg, ok := selector.X.(*ast.Ident); ok {
				if name := imports[pkg.Name] + "." + selector.Sel.Name; impureName.MatchString(name) {
					found = append(found, name)
				}
			}
		}
	}
	return found
}

func TestRoomsKnowNoClockFileSocketOrChance(t *testing.T) {
	_, rooms := placeOf("class")
	for pkg, files := range packages(t) {
		if _, layer := placeOf(pkg); layer < rooms {
			continue
		}
		for _, file := range files {
			for _, name := range impurities(file) {
				t.Errorf("%s uses %s", pkg, name)
			}
		}
	}
}

func TestImpuritiesAreToldFromTheirHarmlessNeighbours(t *testing.T) {
	const source = `package room
		import ("context"; "math/rand/v2"; "net/http"; "os"; clock "time")
		var _ = []any{clock.Now, clock.Second, clock.Duration(1), rand.IntN, rand.New(rand.NewPCG(1, 2)).IntN, context.WithTimeout}`
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"net/http", "os", "time.Now", "math/rand.IntN", "context.WithTimeout"}
	if got := impurities(file); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
