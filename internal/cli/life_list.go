package cli

import "github.com/vivarium/vivarium/internal/life/pattern/library"

type lifeListCmd struct {
	JSON bool `name:"json" help:"Print an array of patterns as JSON."`
}

func (lifeListCmd) Help() string {
	return "Any of these names can be given to run, identify and render.\n\nExample:\n\n\tvivarium life list"
}

type listedPattern struct {
	ID          string        `json:"id"`
	Name        string        `json:"name"`
	Class       library.Class `json:"class"`
	Description string        `json:"description"`
}

func (c lifeListCmd) Run(con *console) error {
	var all []listedPattern
	width := 0
	for _, entry := range library.All() {
		all = append(all, listedPattern{entry.ID, entry.Name, entry.Class, entry.Description})
		width = max(width, len(entry.ID))
	}
	if c.JSON {
		return con.printJSON(all)
	}
	for i, p := range all {
		if i == 0 || p.Class != all[i-1].Class {
			con.printf("%s\n", p.Class)
		}
		con.printf("  %-*s  %s\n", width, p.ID, p.Description)
	}
	return nil
}
