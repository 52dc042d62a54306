package cli

import "github.com/vivarium/vivarium/internal/expedition"

type wildsListCmd struct {
	JSON bool `name:"json" help:"Print the list as JSON."`
}

func (wildsListCmd) Help() string { return "Example:\n\n\tvivarium wilds list --json" }

type listedExpedition struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Chapter  int    `json:"chapter"`
	Par      int    `json:"par"`
	Bindings int    `json:"bindings"`
}

func (c wildsListCmd) Run(con *console) error {
	var list []listedExpedition
	for _, e := range expedition.All() {
		list = append(list, listedExpedition{e.Name, e.Title, e.Chapter, e.Par(), e.Course.Bindings})
	}
	if c.JSON {
		return con.printJSON(list)
	}
	con.printf("%-18s  chapter  par  bindings\n", "name")
	for _, e := range list {
		con.printf("%-18s  %7d  %3d  %8d\n", e.Name, e.Chapter, e.Par, e.Bindings)
	}
	return nil
}
