package cli

import (
	"path/filepath"
	"slices"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/rulefiles"
)

// ruleFlag is a rule that may be left out. It is read late, since other flags say where its table is.
type ruleFlag struct{ text *string }

func (r *ruleFlag) UnmarshalText(text []byte) error {
	r.text = new(string(text))
	return nil
}

func (r ruleFlag) parse(tables life.Tables) (*life.Rule, error) {
	if r.text == nil {
		return nil, nil
	}
	rule, err := tables.ParseRule(*r.text)
	if err != nil {
		return nil, usagef("--rule: %w", err)
	}
	return &rule, nil
}

// rulesFlag is for every command that may need a rule table.
type rulesFlag struct {
	Rules []string `env:"VIVARIUM_RULES" type:"existingdir" sep:"none" placeholder:"DIR" help:"Look for rule tables in this folder too. It may be repeated."`
}

// tables looks in the folders that were named, and then in the data directory's.
func (f rulesFlag) tables(data dataFlag) life.Tables {
	folders := slices.Clone(f.Rules)
	if dir, err := data.dir(); err == nil {
		folders = append(folders, filepath.Join(dir, rulefiles.DataFolder))
	}
	return rulefiles.Search(folders...)
}

// tablesFor looks beside a pattern first. For one that is no file, that is the working directory.
func (f rulesFlag) tablesFor(source string, data dataFlag) life.Tables {
	return rulefiles.In(filepath.Dir(source)).Then(f.tables(data))
}
