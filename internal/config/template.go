package config

import _ "embed" // for the templates

// The templates are all comments, so that they change nothing until edited. A
// setting's line has no space after its #, and works as soon as that # is removed.
var (
	//go:embed templates/config.yml
	configTemplate string
	//go:embed templates/seed_patterns.yml
	patternsTemplate string
)

// Template is a commented file for a user to start from.
type Template struct{ Name, Content string }

// Templates returns one for each of the two files.
func Templates() []Template {
	return []Template{{ConfigFile, configTemplate}, {PatternsFile, patternsTemplate}}
}
