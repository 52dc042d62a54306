package config

import (
	"cmp"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
)

// What the classic file says, for when only some of its keys are given.
const (
	classicScreenSide = 800
	classicCellSize   = 16
)

// worldKeys choose the rule and the grid. Each can be given in the classic way or
// a newer one, and the newer wins, so that one line added to a classic file works.
type worldKeys struct {
	named    *life.Rule
	namedAt  value
	topology *life.Topology

	columns, rows int

	reproduction, underpopulation, overpopulation int
	countsAt                                      value

	width, height     int // in pixels
	widthAt, heightAt value
	wraps             *bool
}

func newWorldKeys() *worldKeys {
	return &worldKeys{
		reproduction: 3, underpopulation: 2, overpopulation: 3,
		width: classicScreenSide, height: classicScreenSide,
	}
}

func (k *worldKeys) fields() []field {
	const neighbours = 8
	return []field{
		{"rule", remember(&k.namedAt, optional(&k.named, readRule))},
		{"reproduction", remember(&k.countsAt, whole(&k.reproduction, 0, neighbours))},
		{"underpopulation", remember(&k.countsAt, whole(&k.underpopulation, 0, neighbours))},
		{"overpopulation", remember(&k.countsAt, whole(&k.overpopulation, 0, neighbours))},
		{"topology", optional(&k.topology, readTopology)},
		{"grid_is_infinite", optional(&k.wraps, boolean)},
		{"columns", whole(&k.columns, 1, life.MaxGridSide)},
		{"rows", whole(&k.rows, 1, life.MaxGridSide)},
		{"width", remember(&k.widthAt, whole(&k.width, 1, life.MaxGridSide))},
		{"height", remember(&k.heightAt, whole(&k.height, 1, life.MaxGridSide))},
	}
}

func readRule(target *life.Rule) reader {
	return func(v value) (err error) {
		if v.text() == "" {
			return v.mustBe("a rule such as B36/S23, HighLife or WireWorld")
		}
		if *target, err = v.doc.tables.ParseRule(v.text()); err != nil {
			return v.doc.errorf(v.line, "%v", err)
		}
		return nil
	}
}

func readTopology(target *life.Topology) reader {
	return scalar(target, "plane, torus, walled, klein, cross-surface or sphere", func(text string) (life.Topology, bool) {
		topology, ok := map[string]life.Topology{
			"plane": life.Plane, "unbounded": life.Plane,
			"torus": life.Torus, "wrap": life.Torus, "wrapped": life.Torus,
			"walled": life.Walled, "walls": life.Walled, "bounded": life.Walled,
			"klein": life.Klein, "cross-surface": life.CrossSurface, "sphere": life.Sphere,
		}[strings.ToLower(text)]
		return topology, ok
	})
}

func (k *worldKeys) rule() *life.Rule {
	if k.named != nil {
		return new(k.named.WithGrid(life.Grid{}))
	}
	if !k.countsAt.isSet() {
		return nil
	}
	var survival uint16
	for count := k.underpopulation; count <= k.overpopulation; count++ {
		survival |= 1 << count
	}
	return new(life.TotalisticRule(1<<k.reproduction, survival))
}

func (k *worldKeys) grid(cellSize int) (*life.Grid, error) {
	var suffix life.Grid // as in B3/S23:T30,20
	if k.named != nil {
		suffix = k.named.Grid()
	}
	if suffix.Bounded() && k.topology == nil && k.columns == 0 && k.rows == 0 {
		return &suffix, nil
	}
	cellSize = cmp.Or(cellSize, classicCellSize)
	grid := life.Grid{
		Topology: life.Torus,
		Width:    cmp.Or(k.columns, suffix.Width, k.width/cellSize),
		Height:   cmp.Or(k.rows, suffix.Height, k.height/cellSize),
	}
	switch sized := k.columns > 0 || k.rows > 0 || k.widthAt.isSet() || k.heightAt.isSet(); {
	case k.topology != nil:
		grid.Topology = *k.topology
	case suffix.Bounded():
		grid.Topology = suffix.Topology
	case k.wraps != nil && !*k.wraps:
		grid.Topology = life.Walled
	case k.wraps == nil && !sized:
		return nil, nil
	}
	switch {
	case !grid.Bounded():
		return new(life.Grid), nil
	case grid.Width == 0:
		return nil, k.widthAt.mustBe("at least cell_size, which is %d", cellSize)
	case grid.Height == 0:
		return nil, k.heightAt.mustBe("at least cell_size, which is %d", cellSize)
	}
	if grid.Topology == life.Sphere {
		grid.Height = grid.Width
	}
	grid.TwistsSides = grid.Topology == life.Klein && suffix.TwistsSides
	return &grid, nil
}
