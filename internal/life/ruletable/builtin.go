package ruletable

import (
	"embed"
	"path"
	"sync"

	"github.com/vivarium/vivarium/internal/life"
)

//go:embed builtin/*.rule
var builtInFiles embed.FS

var builtInTables = sync.OnceValue(func() map[string]*life.Table {
	tables := map[string]*life.Table{}
	entries, _ := builtInFiles.ReadDir("builtin") // they are embedded
	for _, entry := range entries {
		text, _ := builtInFiles.ReadFile(path.Join("builtin", entry.Name()))
		table, err := parse(string(text))
		if err != nil {
			panic("ruletable: " + entry.Name() + ": " + err.Error())
		}
		table.Brief = ""
		tables[life.FoldName(table.Name)] = table
	}
	return tables
})

// BuiltIn is the [life.Tables] that need no file: WireWorld and Langton's ant.
func BuiltIn(name string) (*life.Table, error) { return builtInTables()[life.FoldName(name)], nil }
