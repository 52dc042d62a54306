package rulefiles_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/rulefiles"
)

// put saves a table that can be told by its number of states.
func put(t *testing.T, folder, name string, states int) {
	t.Helper()
	text := fmt.Sprintf("@RULE %s\n@TABLE\nn_states:%d\nneighborhood:Moore\nsymmetries:none\n", name, states)
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, name+".rule"), []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestTheUsersTablesComeFirstAndGollysLast(t *testing.T) {
	first, second, golly := t.TempDir(), t.TempDir(), t.TempDir()
	t.Setenv("GOLLY_DIR", golly)
	put(t, first, "Both", 11)
	put(t, second, "Both", 12)
	put(t, second, "WireWorld", 13)
	put(t, filepath.Join(golly, "Rules"), "Langtons-Ant", 14)
	put(t, filepath.Join(golly, "Rules"), "Codd", 15)
	tables := rulefiles.Search(first, filepath.Join(first, "absent"), second)
	for name, states := range map[string]int{"Both": 11, "BOTH": 11, "WireWorld": 13, "Langtons-Ant": 10, "Codd:T9,9": 15} {
		if rule, err := tables.ParseRule(name); err != nil || rule.States() != states {
			t.Errorf("%s has %d states, %v; want %d", name, rule.States(), err, states)
		}
	}
}

func TestNoNameReachesOutsideTheFolders(t *testing.T) {
	outside := t.TempDir()
	inside := filepath.Join(outside, "rules")
	put(t, outside, "Secret", 5)
	put(t, filepath.Join(inside, "deeper"), "Secret", 5)
	for _, name := range []string{"../Secret", `..\Secret`, "deeper/Secret", filepath.Join(outside, "Secret")} {
		table, _ := rulefiles.In(inside)(name)
		if _, err := rulefiles.In(inside).ParseRule(name); table != nil || err == nil || errors.As(err, new(life.MissingTable)) {
			t.Errorf("%q gives %v, %v", name, table, err)
		}
	}
}

func TestAMistakeNamesTheFileAndNotItsFolder(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "Wrong", 300)
	if _, err := rulefiles.In(folder)("Wrong"); err == nil || !strings.HasPrefix(err.Error(), "Wrong.rule: line 3") {
		t.Errorf("the error is %v", err)
	}
}
