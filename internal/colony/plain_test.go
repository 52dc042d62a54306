package colony_test

import (
	"image"
	"maps"

	"github.com/vivarium/vivarium/internal/colony"
)

// plain is the rules written cell by cell, as an oracle for the fast ones.
type plain map[image.Point]colony.Colour

func (cells plain) at(p image.Point) colony.Colour { return cells[p] }

func within(reach int, p image.Point) []image.Point {
	var near []image.Point
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if x != 0 || y != 0 {
				near = append(near, p.Add(image.Pt(x, y)))
			}
		}
	}
	return near
}

func plainStep(grid *colony.Grid) plain {
	bred := plainBreed(grid)
	fought, groups := maps.Clone(bred), bred.groups()
	for p, colour := range bred {
		for _, q := range within(1, p) {
			if bred[q] != colour && len(groups[q]) > len(groups[p]) {
				for _, member := range groups[p] {
					fought[member] = bred[q]
				}
			}
		}
	}
	return fought
}

func plainBreed(grid *colony.Grid) plain {
	next := plain{}
	for y := range grid.Bounds().Dy() {
		for x := range grid.Bounds().Dx() {
			p := image.Pt(x, y)
			var count [3]int
			for _, q := range within(1, p) {
				count[grid.At(q)]++
			}
			neighbours := count[colony.Green] + count[colony.Red]
			switch {
			case grid.At(p) != colony.Empty && (neighbours == 2 || neighbours == 3):
				next[p] = grid.At(p)
			case neighbours == 3 && count[colony.Green] >= 2:
				next[p] = colony.Green
			case neighbours == 3:
				next[p] = colony.Red
			}
		}
	}
	return next
}

// groups maps each living cell to all the cells of its group.
func (cells plain) groups() map[image.Point][]image.Point {
	groups := map[image.Point][]image.Point{}
	seen := map[image.Point]bool{}
	for start, colour := range cells {
		if seen[start] {
			continue
		}
		seen[start] = true
		members := []image.Point{start}
		for i := 0; i < len(members); i++ {
			for _, q := range within(2, members[i]) {
				if cells[q] == colour && !seen[q] {
					seen[q] = true
					members = append(members, q)
				}
			}
		}
		for _, member := range members {
			groups[member] = members
		}
	}
	return groups
}
