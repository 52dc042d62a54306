package census

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/tiles"
)

// A run is the census of one pattern, which also says when and where its objects came to be.
// Its own coordinates and generations start from the pattern's centre and its present.
type run struct {
	*Counter
	ending
	world   life.World
	centre  life.Point
	start   shape
	counted int // the generation of the ending
}

func newRun(world life.World, budget Budget) (*run, error) {
	if world = world.Simplified(); world.Rule.HasMarks() {
		return nil, fault.New(fault.Invalid, "a census cannot allow for boundary cells, which this pattern has")
	}
	if err := Check(world.Rule); err != nil {
		return nil, err
	}
	r := &run{Counter: NewCounter(world.Rule, budget), world: world}
	bounds, alive := world.Cells.Bounds()
	switch population := world.Cells.Population(); {
	case !alive:
		return r, nil
	case population.Cmp(big.NewInt(int64(budget.Cells))) > 0:
		return nil, fault.New(fault.TooLarge, "a census takes up to %d cells, and this pattern has %v", budget.Cells, population)
	case bounds.Width.Cmp(big.NewInt(widest)) > 0 || bounds.Height.Cmp(big.NewInt(widest)) > 0:
		return nil, fault.New(fault.TooLarge, "a census takes a pattern up to %d cells wide and high, and this one is %v by %v", widest, bounds.Width, bounds.Height)
	case tiles.EstimateSize(world.Cells).Tiles > float64(budget.tiles()):
		return nil, fault.New(fault.TooLarge, "this pattern is spread too widely for the memory of a census")
	}
	r.centre = bounds.Centre()
	r.start = shapeOf(world.Cells.Translate(r.centre.Neg()).Spots())
	return r, nil
}

func (r *run) finish(ctx context.Context) (err error) {
	if r.ending, err = r.settle(ctx, r.start, 0); err != nil {
		return err
	}
	if !r.settled && r.growth == nil && r.generation >= r.budget.Generations {
		limit := cmp.Or(r.limit, GenerationLimit)
		// A long period may not have shown in the population.
		if r.ending = r.tryGrowth(); r.growth == nil {
			r.limit = limit
		}
	}
	if exploded := r.population() > r.budget.Cells/4; !r.settled && r.growth == nil && !exploded {
		r.rowsLeft = r.budget.Rows / 4 // enough to count what is there
		r.clusters = r.separateLoosely(r.cells())
	}
	r.counted = r.generation
	r.objects = append(slices.Collect(r.objectsIn(r.clusters)), r.engines...)
	return r.work.Add(0)
}

// cellsAt returns an object's cells at another generation, as if it had always been there.
func (r *run) cellsAt(object part, generation int) (cells shape, moved cell) {
	cells, moved = r.after(object.cycle, generation-r.counted)
	return cells, moved + object.offset
}

// holdsOnlyObjects reports whether the world at some generation is the objects and nothing else.
func (r *run) holdsOnlyObjects(world shape, generation int) bool {
	population := 0
	for _, object := range r.objects {
		cells, moved := r.cellsAt(object, generation)
		if population += len(cells); !world.contains(cells, moved) {
			return false
		}
	}
	return population == len(world)
}

// stands reports whether an object is in the world, and goes through a period there undisturbed.
func (r *run) stands(object part, world shape, generation int) bool {
	cells, moved := r.cellsAt(object, generation)
	// Nothing further away can reach it in the time.
	const settling = 2
	near := cells.box().moved(moved)
	world = slices.DeleteFunc(slices.Clone(world), func(c cell) bool {
		return near.distance(shape{c}.box()) > 2*(object.period+settling)
	})
	for range object.period + settling {
		if !world.contains(cells, moved) {
			return false
		}
		cells, world = r.next(cells), r.next(world)
	}
	return true
}

// firstWhen bisects for the generation at which something becomes true that is so at the ending.
func (r *run) firstWhen(holds func(world shape, generation int) bool) (int, error) {
	low, lowWorld, high := 0, r.start, r.counted
	if holds(lowWorld, low) {
		return low, nil
	}
	for high-low > tiles.Stride {
		middle := (low + high) / 2 / tiles.Stride * tiles.Stride
		r.load(lowWorld, low)
		if err := r.runTo(middle); err != nil {
			return 0, err
		}
		if world := r.cells(); holds(world, middle) {
			high = middle
		} else {
			low, lowWorld = middle, world
		}
	}
	for low++; low < high; low++ {
		if lowWorld = r.next(lowWorld); holds(lowWorld, low) {
			break
		}
	}
	return low, nil
}

func (r *run) generationOf(generation int) *big.Int {
	return new(big.Int).Add(r.world.Generation, big.NewInt(int64(generation)))
}

func (r *run) describe(object part, generation int) Object {
	b := object.box.moved(object.offset + object.drift(generation-r.counted))
	bounds := life.NewRect(0, 0, int64(b.right-b.left+1), int64(b.bottom-b.top+1))
	corner := r.centre.Add(life.Pt(int64(b.left), int64(b.top)))
	bounds.X, bounds.Y = corner.X, corner.Y
	return Object{object.apgcode, bounds, life.Spot{X: int64(object.move.x()), Y: int64(object.move.y())}, object.period}
}
