package library

import (
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// Exhibit is a rule in the gallery, with a way to show it at its best.
type Exhibit struct {
	Name, Group, Spelling, Description string

	// Its example is an entry of the library, or else a soup.
	entry   string
	density float64
	patch   int64 // the side of the soup, if it is not to fill the grid
	zoom    int   // how many times more cells it needs each way than Life does to be seen

	// Its preview starts at generation Lead, and moves by Pace generations a frame.
	Lead, Pace int64
}

// Gallery lists rules that are worth a look, group by group.
func Gallery() []Exhibit {
	const two, fading, far, tables = "Life and its like", "Cells that fade", "Neighbours further off", "Rule tables"
	return []Exhibit{
		{Name: "Conway's Life", Group: two, Spelling: "B3/S23", Description: "The original: gliders, guns and ash.", density: 0.35},
		{Name: "HighLife", Group: two, Spelling: "B36/S23", Description: "Like Life, with a pattern that copies itself.", entry: "replicator"},
		{Name: "Day & Night", Group: two, Spelling: "B3678/S34678", Description: "Light and dark follow the same law.", density: 0.5, Lead: 20},
		{Name: "Seeds", Group: two, Spelling: "B2/S", Description: "Every cell dies at once, and yet it spreads.", density: 0.3, patch: 5},
		{Name: "Maze", Group: two, Spelling: "B3/S12345", Description: "Corridors grow from a speck.", density: 0.4, patch: 8},
		{Name: "Diamoeba", Group: two, Spelling: "B35678/S5678", Description: "Great blots with trembling edges.", density: 0.49},
		{Name: "Hexagons", Group: two, Spelling: "B2/S34H", Description: "Life with six neighbours, rich in spinners.", density: 0.4},
		{Name: "Life with history", Group: two, Spelling: "LifeHistory", Description: "Life that shows where it has been.", entry: "r-pentomino", Pace: 2},

		{Name: "Brian's Brain", Group: fading, Spelling: "/2/3", Description: "Cells fire and rest, and nearly everything flies.", density: 0.2, Lead: 20},
		{Name: "Star Wars", Group: fading, Spelling: "345/2/4", Description: "Fortresses that trade fire.", density: 0.35, Lead: 30},
		{Name: "Spirals", Group: fading, Spelling: "2/234/5", Description: "Waves that wind around still centres.", density: 0.3, Lead: 200, zoom: 2},
		{Name: "Bloomerang", Group: fading, Spelling: "234/34678/24", Description: "Blooms with long, slow embers.", density: 0.4, Lead: 120, zoom: 2},

		{Name: "Bosco's bugs", Group: far, Spelling: "R5,C0,M1,S34..58,B34..45,NM", Description: "Soft bodies that wobble and crawl.", density: 0.5, Lead: 15, zoom: 3},
		{Name: "Majority", Group: far, Spelling: "R4,C0,M1,S41..81,B41..81,NM", Description: "Each cell joins the crowd around it.", density: 0.5, zoom: 3},

		{Name: "WireWorld", Group: tables, Spelling: "WireWorld", Description: "Draw wires, and send electrons along them.", entry: "wireworld-clocks"},
		{Name: "Langton's ant", Group: tables, Spelling: "Langtons-Ant", Description: "An ant wanders, and at last builds a road.", entry: "langtons-ant", Pace: 240, zoom: 2},
	}
}

// FindExhibit looks a rule of the gallery up by its name.
func FindExhibit(name string) (Exhibit, bool) {
	for _, exhibit := range Gallery() {
		if exhibit.Name == name {
			return exhibit, true
		}
	}
	return Exhibit{}, false
}

// Rule returns the exhibit's rule on the plane.
func (e Exhibit) Rule() life.Rule {
	rule, err := life.Tables(ruletable.BuiltIn).ParseRule(e.Spelling)
	if err != nil {
		panic("library: " + e.Name + ": " + err.Error())
	}
	return rule
}

// Example returns something to watch: a library pattern on the plane, or a soup on a torus.
func (e Exhibit) Example(random *rand.Rand) pattern.Pattern {
	const width, height = 90, 60
	if entry, ok := Find(e.entry); ok {
		p := entry.Pattern()
		p.Rule = e.Rule()
		return p
	}
	return pattern.Pattern{World: e.soup(random, width, height), Name: e.Name, Comments: []string{e.Description}}
}

// Preview returns a small world that is the same every time, and fills its grid.
func (e Exhibit) Preview() life.World {
	width, height := 48, 30
	if e.Rule().Hexagonal() { // few enough that they can be seen to be hexagons
		width, height = 16, 14
	}
	world := e.soup(rand.New(rand.NewPCG(1, 0)), width, height)
	if entry, ok := Find(e.entry); ok {
		world.Cells = entry.Pattern().Cells.CentreOn(life.Pt(0, 0))
	}
	return world
}

func (e Exhibit) soup(random *rand.Rand, width, height int) life.World {
	grid := life.Grid{Topology: life.Torus, Width: width * max(e.zoom, 1), Height: height * max(e.zoom, 1)}
	area, _ := grid.Rect()
	if e.patch > 0 {
		area = life.NewRect(-e.patch/2, -e.patch/2, e.patch, e.patch)
	}
	return life.NewWorld(e.Rule().WithGrid(grid), life.Soup(random, area, e.density, 2))
}
