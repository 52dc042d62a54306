package life_test

import (
	"bytes"
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

// A model is a set of cells as a plain map, to hold the quadtree to.
type model map[[2]int64]bool

func randomModel(rng *rand.Rand) (model, life.Cells) {
	m := model{}
	var b life.Builder
	reach := int64(1) << (1 + rng.IntN(7))
	for range rng.IntN(30) {
		x, y := rng.Int64N(2*reach)-reach, rng.Int64N(2*reach)-reach
		if rng.IntN(2) == 0 {
			length := rng.Int64N(2 * reach)
			if rng.IntN(12) == 0 {
				length += 200
			}
			b.Run(x, y, length)
			for i := range length {
				m[[2]int64{x + i, y}] = true
			}
			continue
		}
		leaf := rng.Uint64() & rng.Uint64()
		b.Block(x, y, leaf)
		for i := range int64(64) {
			if leaf>>i&1 != 0 {
				m[[2]int64{x + i%8, y + i/8}] = true
			}
		}
	}
	return m, b.Cells()
}

func (m model) moved(move func(x, y int64) (int64, int64)) model {
	moved := model{}
	for p := range m {
		x, y := move(p[0], p[1])
		moved[[2]int64{x, y}] = true
	}
	return moved
}

func (m model) where(keep func(p [2]int64) bool) model {
	kept := maps.Clone(m)
	maps.DeleteFunc(kept, func(p [2]int64, _ bool) bool { return !keep(p) })
	return kept
}

func (m model) check(t *testing.T, name string, cells life.Cells) {
	t.Helper()
	listed := model{}
	for x, y := range cells.All() {
		listed[[2]int64{x, y}] = true
	}
	if !maps.Equal(listed, m) || cells.Population().Int64() != int64(len(m)) {
		t.Fatalf("%s: lists %d cells and counts %v, unlike the model's %d", name, len(listed), cells.Population(), len(m))
	}
	var rebuilt life.Builder
	for block := range cells.Blocks() {
		rebuilt.Block(block.X, block.Y, block.Bits)
	}
	if !cells.Equal(rebuilt.Cells()) || cells.Hash() != rebuilt.Cells().Hash() {
		t.Fatalf("%s: differs from its own blocks", name)
	}
}

func TestCellsAgreeWithAMap(t *testing.T) {
	for seed := range 150 {
		rng := lifetest.Rand(seed)
		m, cells := randomModel(rng)
		otherModel, other := randomModel(rng)
		dx, dy := (rng.Int64N(99)-49)<<rng.IntN(5), (rng.Int64N(99)-49)<<rng.IntN(5)
		area := life.NewRect(rng.Int64N(80)-60, rng.Int64N(80)-60, rng.Int64N(100), rng.Int64N(100))
		inside := func(p [2]int64) bool { return area.Contains(life.Pt(p[0], p[1])) }

		m.check(t, "built", cells)
		m.moved(func(x, y int64) (int64, int64) { return x + dx, y + dy }).check(t, "Translate", cells.Translate(life.Pt(dx, dy)))
		m.moved(func(x, y int64) (int64, int64) { return -1 - x, y }).check(t, "FlipX", cells.FlipX())
		m.moved(func(x, y int64) (int64, int64) { return x, -1 - y }).check(t, "FlipY", cells.FlipY())
		m.moved(func(x, y int64) (int64, int64) { return -1 - y, x }).check(t, "TurnRight", cells.TurnRight())
		m.moved(func(x, y int64) (int64, int64) { return y, -1 - x }).check(t, "ThreeQuarterTurn", cells.Turned(life.ThreeQuarterTurn))
		m.where(inside).check(t, "Crop", cells.Crop(area))
		m.where(func(p [2]int64) bool { return !inside(p) }).check(t, "Without", cells.Without(area))
		m.where(func(p [2]int64) bool { return !otherModel[p] }).check(t, "Minus", cells.Minus(other))
		if got, want := cells.Equal(other), maps.Equal(m, otherModel); got != want {
			t.Fatalf("Equal is %v, want %v", got, want)
		}
		maps.Copy(otherModel, m)
		otherModel.check(t, "Union", cells.Union(other))
	}
}

func TestBoundsAliveAndDrawAgreeWithAMap(t *testing.T) {
	for seed := range 200 {
		rng := lifetest.Rand(seed)
		m, cells := randomModel(rng)
		scale := rng.IntN(10)
		left, top := rng.Int64N(12)-10, rng.Int64N(12)-10
		view := life.View{Origin: life.Pt(left<<scale, top<<scale), Scale: scale, Width: 13, Height: 11}

		var want life.Rect
		populations := make([]float64, view.Width*view.Height)
		for p := range m {
			cell := life.NewRect(p[0], p[1], 1, 1)
			if want.X == nil {
				want = cell
			}
			want = want.Union(cell)
			if x, y := int(p[0]>>scale-left), int(p[1]>>scale-top); x >= 0 && x < view.Width && y >= 0 && y < view.Height {
				populations[y*view.Width+x]++
			}
			if next := [2]int64{p[0] + 1, p[1]}; cells.Alive(life.Pt(next[0], next[1])) != m[next] {
				t.Fatalf("seed %d: Alive is wrong at %v", seed, next)
			}
		}
		if got, ok := cells.Bounds(); ok != (len(m) > 0) || ok && !got.Equal(want) {
			t.Fatalf("seed %d: bounds are %v, want %v", seed, got, want)
		}
		shades := bytes.Repeat([]byte{9}, len(populations))
		cells.Draw(view, shades)
		for i, population := range populations {
			if want := life.Shade(population, scale); shades[i] != want {
				t.Fatalf("seed %d: pixel %d is %d, want %d", seed, i, shades[i], want)
			}
		}
	}
}

func TestAstronomicalCellsStayCheapAndExact(t *testing.T) {
	const level = 100
	full := life.Leaf(1<<64 - 1)
	for full.Level() < level {
		full = life.Join(full, full, full, full)
	}
	side := new(big.Int).Lsh(big.NewInt(1), level)
	far := life.Point{X: new(big.Int).Exp(big.NewInt(7), big.NewInt(60), nil), Y: big.NewInt(-3)}
	hole := life.Rect{X: far.X, Y: far.Y, Width: side, Height: big.NewInt(5)}
	cells := life.NewCells(full).Turned(life.ThreeQuarterTurn).MoveTo(far).Without(hole)

	height := new(big.Int).Sub(side, hole.Height)
	want := life.Rect{X: far.X, Y: big.NewInt(2), Width: side, Height: height}
	if got, _ := cells.Bounds(); !got.Equal(want) {
		t.Errorf("bounds are %v, want %v", got, want)
	}
	if got, want := cells.Population(), new(big.Int).Mul(side, height); got.Cmp(want) != 0 {
		t.Errorf("population is %v, want %v", got, want)
	}
	shades := make([]byte, 4)
	cells.Draw(life.View{Origin: want.Min().Add(life.Pt(-1, -1)), Width: 2, Height: 2}, shades)
	if !bytes.Equal(shades, []byte{0, 0, 0, 255}) {
		t.Errorf("the corner is drawn as %v", shades)
	}
	if cells.Listable() || cells.With(want.Min(), 0).Alive(want.Min()) {
		t.Error("far cells are listable, or cannot be changed")
	}
}

func TestBudgetsStopLargeTrees(t *testing.T) {
	var b life.Builder
	for i := range int64(1000) {
		b.Block(8*i, 0, uint64(i+1))
	}
	if _, err := b.CellsWithin(t.Context(), 500); !errors.Is(err, life.ErrTooManyNodes) {
		t.Error("a thousand distinct leaves were built in 500 nodes")
	}
	if _, err := life.PlaceWithin(t.Context(), b.Cells().Root(), life.Pt(1, 1), 500); !errors.Is(err, life.ErrTooManyNodes) {
		t.Error("a thousand distinct leaves were moved in 500 nodes")
	}
}
