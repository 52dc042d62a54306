package engine_test

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

const tightBudget = 512 << 10

// squeezed runs a world on HashLife in half the memory that it would take if it could.
func squeezed(t *testing.T, world life.World, generations int, unbounded int64) *engine.Engine {
	t.Helper()
	e := start(t, world, engine.Options{Kind: engine.Hash, MaxMemory: unbounded / 2})
	if advance(t, e, generations); e.Memory() > unbounded/2 {
		t.Errorf("%v holds %d bytes, over its budget of %d", world.Rule, e.Memory(), unbounded/2)
	}
	return e
}

func TestCollectionAgreesWithTheNaiveStepper(t *testing.T) {
	const generations = 1500
	acorn := conway(".O.....", "...O...", "OO..OOO")
	roomy := start(t, acorn, engine.Options{Kind: engine.Hash})
	advance(t, roomy, generations)
	check(t, squeezed(t, acorn, generations, roomy.Memory()), lifetest.Step(acorn, generations))
}

// Random rules spread too fast for the naive stepper, to which other tests hold tiles.
func TestCollectionChangesNothingInAnyRule(t *testing.T) {
	const enough, longest = 3 << 20, 1024
	for i, family := range lifetest.Families()[:seeds(len(lifetest.Families()))] {
		for seed, tried := 100*i, 0; tried < 2; seed++ {
			world := soup(lifetest.Rule(lifetest.Rand(seed), family, tried == 1).String(), 200)
			roomy, generations := start(t, world, engine.Options{Kind: engine.Hash}), 0
			for ; roomy.Memory() < enough && generations < longest; generations += 64 {
				advance(t, roomy, 64)
			}
			if generations == longest {
				continue // it settled
			}
			oracle := start(t, world, engine.Options{Kind: engine.Tiles})
			advance(t, oracle, generations+1)
			check(t, squeezed(t, world, generations+1, roomy.Memory()), oracle.Snapshot())
			tried++
		}
	}
}

// A cancelled call leaves its collection running, beside whatever the caller does next.
func TestTheWorldCanBeReadDuringACollection(t *testing.T) {
	world := soup("B3/S23", 300)
	e := start(t, world, engine.Options{Kind: engine.Hash, MaxMemory: tightBudget})
	oracle := start(t, world, engine.Options{Kind: engine.Tiles})
	for looks := 0; e.Generation().Int64() < 200; looks++ {
		if err := e.Advance(cancelAfter(t.Context(), 1+looks%7), big.NewInt(64)); err != nil && !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		advance(t, oracle, int(e.Generation().Int64()-oracle.Generation().Int64()))
		if e.Population().Cmp(oracle.Population()) != 0 || e.Memory() > tightBudget {
			t.Fatalf("%v cells in %d bytes, want %v", e.Population(), e.Memory(), oracle.Population())
		}
	}
	check(t, e, oracle.Snapshot())
}

func TestRunningOutOfMemoryLeavesTheWorldAsItWas(t *testing.T) {
	for _, rule := range []string{"B2/S0", "B2/S0:T100000,100000", "B01345678/S0123457"} {
		for _, kind := range kinds {
			world := soup(rule, 30)
			e := start(t, world, engine.Options{Kind: kind, MaxMemory: tightBudget})
			advance(t, e, 7)
			world = lifetest.Step(world, 7)

			err := e.Advance(t.Context(), number(t, "1e30"))
			if !fault.Is(err, fault.TooLarge) || !strings.Contains(err.Error(), "512 KiB of memory") {
				t.Fatalf("%s on %s: got %v, want it too large", rule, kind, err)
			}
			check(t, e, world)
			advance(t, e, 9)
			check(t, e, lifetest.Step(world, 9))
		}
	}
}

func TestATrillionCellsAreNeverListed(t *testing.T) {
	blocks := life.Leaf(0b11<<8 | 0b11)
	for range 19 {
		blocks = life.Join(blocks, blocks, blocks, blocks)
	}
	world := life.NewWorld(life.Conway(), life.NewCells(blocks))
	if _, err := engine.New(world, engine.Options{Kind: engine.Tiles}); !fault.Is(err, fault.TooLarge) {
		t.Errorf("tiles gives %v, want it too large", err)
	}
	e := start(t, world, engine.Options{MaxMemory: tightBudget})
	advance(t, e, 1000)
	if got := e.Population().Int64(); got != 1<<40 {
		t.Errorf("population is %d, want 2^40", got)
	}
}

func TestSpaceshipsLeaveNoTilesBehind(t *testing.T) {
	e := start(t, glider(), engine.Options{Kind: engine.Tiles, MaxMemory: 128 << 10})
	advance(t, e, 100_000)
	check(t, e, life.World{Rule: life.Conway(), Generation: big.NewInt(100_000), Cells: glider().Cells.Translate(life.Pt(25_000, 25_000))})
}
