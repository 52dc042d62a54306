package wilds

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/physics"
)

// CellSize is the side of a cell of vegetation, in metres.
const CellSize = 0.2

const (
	stepsPerGeneration = physics.StepsPerSecond * 2 / 5

	growthHeight = 1.3 // how far from the ground, or from a cliff, cells can live
	rootDepth    = 0.3 // and how far into it

	// Life in so narrow a strip soon dies down, so seeds keep sprouting in it.
	rootsPerSeed = 130 // each generation, where the growth is 1
	seedRadius   = 1   // a seed is a random square of cells
	seedDensity  = 0.6
	headStart    = 24 // generations lived before the player arrives
)

// Vegetation is Life on a grid that lies over the landscape. Row 0 is the lowest.
type Vegetation struct {
	Grid       *colony.Grid
	Bottom     float64 // the height of the lower edge of row 0
	Generation int

	land  *Landscape
	roots []image.Point // the cells just above the surface, where seeds sprout
}

func newVegetation(land *Landscape, rng *rand.Rand) *Vegetation {
	low, high := 0.0, 0.0
	for _, point := range land.Terrain.Ground {
		low, high = min(low, point.Y), max(high, point.Y)
	}
	v := &Vegetation{land: land, Bottom: low - rootDepth}
	size := v.CellAt(physics.Vec{X: land.Terrain.Right, Y: high + growthHeight + CellSize})
	v.Grid = colony.New(size.X, size.Y)
	fertile := colony.NewMask(size.X, size.Y)
	for column := range size.X {
		v.surveyColumn(column, fertile)
	}
	v.Grid.SetFertile(fertile)
	for range headStart {
		v.grow(rng)
	}
	return v
}

// surveyColumn finds the cells of one column that are near enough to the ground to live.
func (v *Vegetation) surveyColumn(column int, fertile *colony.Mask) {
	terrain := &v.land.Terrain
	x := v.centreOf(image.Pt(column, 0)).X
	if v.land.zoneAt(x).barren {
		return
	}
	before, here, after := terrain.Height(x-growthHeight), terrain.Height(x), terrain.Height(x+growthHeight)
	first := v.CellAt(physics.Vec{Y: min(before, here, after) - rootDepth}).Y
	last := v.CellAt(physics.Vec{Y: max(before, here, after) + growthHeight}).Y
	for row := first; row <= last; row++ {
		cell := image.Pt(column, row)
		distance := terrain.Distance(v.centreOf(cell), growthHeight)
		if distance > -rootDepth && distance < growthHeight {
			fertile.Add(cell)
		}
		if distance > CellSize && distance <= 2*CellSize {
			v.roots = append(v.roots, cell)
		}
	}
}

// CellAt returns the cell that covers a point.
func (v *Vegetation) CellAt(point physics.Vec) image.Point {
	return image.Pt(int(math.Floor(point.X/CellSize)), int(math.Floor((point.Y-v.Bottom)/CellSize)))
}

func (v *Vegetation) centreOf(cell image.Point) physics.Vec {
	return physics.Vec{X: (float64(cell.X) + 0.5) * CellSize, Y: v.Bottom + (float64(cell.Y)+0.5)*CellSize}
}

// grow lives one generation.
func (v *Vegetation) grow(rng *rand.Rand) {
	const tries = 2 // so that growth may be as much as this
	for range tries * len(v.roots) / rootsPerSeed {
		root := v.roots[rng.IntN(len(v.roots))]
		here := countryOf(v.land.zoneAt(v.centreOf(root).X).Place)
		if tries*rng.Float64() < here.growth {
			v.sprout(root, here, rng)
		}
	}
	v.Grid.Step()
	v.Generation++
}

func (v *Vegetation) sprout(root image.Point, here country, rng *rand.Rand) {
	colour := colony.Green
	x := v.centreOf(root).X
	if rng.Float64() < here.blightShare*v.land.zoneAt(x).harshness(x) {
		colour = colony.Red
	}
	for dy := -seedRadius; dy <= seedRadius; dy++ {
		for dx := -seedRadius; dx <= seedRadius; dx++ {
			if rng.Float64() < seedDensity {
				v.Grid.Set(root.Add(image.Pt(dx, dy)), colour)
			}
		}
	}
}

// take removes one cell of a colour that a shape touches, and says where it was.
func (v *Vegetation) take(shape physics.Ellipse, colour colony.Colour) (physics.Vec, bool) {
	box := shape.Bounds().Grow(CellSize)
	first, last := v.CellAt(box.Min), v.CellAt(box.Max)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			cell := image.Pt(x, y)
			if v.Grid.At(cell) == colour && shape.Contains(v.centreOf(cell), CellSize/2) {
				v.Grid.Set(cell, colony.Empty)
				return v.centreOf(cell), true
			}
		}
	}
	return physics.Vec{}, false
}
