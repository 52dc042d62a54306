package puzzle

import (
	"image"
	"slices"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/survival"
)

// Idea is what a puzzle is about.
type Idea string

// The ideas.
const (
	Outweigh  Idea = "outweigh"
	Join      Idea = "join"
	Block     Idea = "block"
	Sacrifice Idea = "sacrifice"
	Wall      Idea = "wall"
)

// Ideas lists them all.
func Ideas() []Idea { return []Idea{Outweigh, Block, Join, Wall, Sacrifice} }

func (i Idea) advice() string {
	return map[Idea]string{
		Outweigh:  "The larger group takes the smaller. Cells are born and die before they fight, so touch red lightly: a crowded stamp shrinks.",
		Join:      "Cells up to two steps apart are one group. Link yours, so that they fight as one.",
		Block:     "That ship is coming for you. Press Play to see where it strikes, and meet it on the way or be larger when it comes.",
		Sacrifice: "You cannot outweigh this. A cell with four neighbours dies, so crowd it, even from inside, and give up your stamp.",
		Wall:      "Nothing is born beyond a wall, so red cannot regrow there. Stamp into it or against it, and let it starve at the edge.",
	}[i]
}

// within keeps a puzzle short enough to think through. Given longer, almost any stamp beside red would stir it to death.
func (i Idea) within() int {
	return map[Idea]int{Outweigh: 2, Join: 2, Block: 8, Sacrifice: 8, Wall: 12}[i]
}

// shows reports whether a way of winning turns on the puzzle's idea. Most tests take the idea away, and look for a loss.
func (p *Puzzle) shows(stamps []survival.Stamp) bool {
	attempt := p.Begin()
	converted := attempt.playOut(stamps)
	if attempt.Verdict != Won {
		return false
	}
	needed := 0
	groups := groupsOf(attempt.start.Cells(colony.Green))
	for _, group := range groups {
		if !p.beginOn(without(attempt.start, group)).wins(stamps) {
			needed++
		}
	}
	switch p.Idea {
	case Outweigh:
		return converted > 0
	case Join:
		return converted > 0 && needed >= 2
	case Block:
		attempt.playOut(nil)
		return attempt.Verdict == Wiped
	case Sacrifice:
		return converted == 0 && len(groups) == 1 && needed == 1
	}
	return !p.winsInTheOpen(stamps)
}

func without(grid *colony.Grid, cells []image.Point) *colony.Grid {
	grid = grid.Clone()
	for _, p := range cells {
		grid.Set(p, colony.Empty)
	}
	return grid
}

func groupsOf(cells *colony.Mask) (groups [][]image.Point) {
	for p := range cells.All() {
		joined := []image.Point{p}
		groups = slices.DeleteFunc(groups, func(group []image.Point) bool {
			linked := slices.ContainsFunc(group, func(q image.Point) bool { return colony.Linked(p, q) })
			if linked {
				joined = append(joined, group...)
			}
			return linked
		})
		groups = append(groups, joined)
	}
	return groups
}

func (p *Puzzle) winsInTheOpen(stamps []survival.Stamp) bool {
	walled, margin := p.Grid(), image.Pt(p.Within, p.Within)
	size := walled.Bounds().Size().Add(margin.Mul(2))
	open := colony.New(size.X, size.Y)
	for _, colour := range []colony.Colour{colony.Green, colony.Red} {
		for cell := range walled.Cells(colour).All() {
			open.Set(cell.Add(margin), colour)
		}
	}
	stamps = slices.Clone(stamps)
	for i := range stamps {
		stamps[i].Corner = stamps[i].Corner.Add(margin)
	}
	return p.beginOn(open).wins(stamps)
}
