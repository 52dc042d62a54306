package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

func TestEveryFamilyAgreesWithTheNaiveStepperOnEveryGrid(t *testing.T) {
	for _, family := range lifetest.AllFamilies() {
		t.Run(fmt.Sprint(family), func(t *testing.T) {
			t.Parallel()
			for seed := range seeds(48) {
				rng := lifetest.Rand(seed)
				world := lifetest.StateWorld(rng, family, []int{4, 12, 20}[seed%3])
				engines := []*engine.Engine{start(t, world, engine.Options{Kind: engine.Tiles}), start(t, world, engine.Options{Kind: engine.Hash})}
				for range 3 {
					generations := rng.IntN(6)
					world = lifetest.Step(world, generations)
					for _, e := range engines {
						advance(t, e, generations)
						check(t, e, world)
					}
					for range rng.IntN(2) * 5 {
						edit(rng, &world, engines...)
					}
				}
			}
		})
	}
}

// Tiles of many states are 64 cells a side, so these grids end on a seam, or a cell from one.
func TestCopiesAtTheSeamsOfTwistedGrids(t *testing.T) {
	for seed := range seeds(80) {
		rng := lifetest.Rand(seed)
		rule := lifetest.MustRule([]string{"LifeHistory", "LifeSuper", "345/2/4", "B36/S23"}[seed%4] + lifetest.AnyGrid(rng, 126, 131))
		var cells life.Cells
		for range 4 {
			corner := func() int64 { return []int64{-66, -4, 58}[rng.IntN(3)] }
			cells = cells.Union(lifetest.StateSoup(rng, rule, life.NewRect(corner(), corner(), 8, 8)))
		}
		world, _ := life.NewWorld(rule, cells).Confined()
		e := start(t, world, engine.Options{Kind: engine.Tiles})
		advance(t, e, 12)
		check(t, e, lifetest.Step(world, 12))
	}
}

func TestInterruptedRunsOfManyStatesAgreeWithWholeOnes(t *testing.T) {
	for seed, spelling := range []string{"LifeHistory", "LifeSuper", "3458/37/4", "R2,C3,S6-9,B7-8,NC"} {
		for _, kind := range kinds[:seeds(len(kinds))] {
			rng, rule := lifetest.Rand(seed), lifetest.MustRule(spelling)
			world := life.NewWorld(rule, lifetest.StateSoup(rng, rule, life.NewRect(-150, -70, 300, 140)))
			e := start(t, world, engine.Options{Kind: kind, Threads: 3})
			oracle := start(t, world, engine.Options{Kind: engine.Tiles, Threads: 1})
			for range 5 {
				err := e.Advance(cancelAfter(t.Context(), 1+rng.IntN(30)), big.NewInt(1+rng.Int64N(30)))
				if err != nil && !errors.Is(err, context.Canceled) {
					t.Fatal(err)
				}
				advance(t, oracle, int(new(big.Int).Sub(e.Generation(), oracle.Generation()).Int64()))
				world = oracle.Snapshot()
				check(t, e, world)
				edit(rng, &world, e, oracle)
			}
		}
	}
}

func TestBugsFarApartCostNoMoreThanBugsTogether(t *testing.T) {
	rule := lifetest.MustRule("Bosco")
	bug := lifetest.Soup(lifetest.Rand(1), life.NewRect(0, 0, 14, 14), 0.55)
	world := life.NewWorld(rule, bug)
	for _, by := range []life.Point{life.Pt(1e15, 3), life.Pt(5, -1e15), life.Pt(-9000, 0)} {
		world.Cells = world.Cells.Union(bug.Translate(by))
	}
	e := start(t, world, engine.Options{MaxMemory: 1 << 20})
	advance(t, e, 6)
	if check(t, e, lifetest.Step(world, 6)); e.Population().Sign() == 0 {
		t.Error("nothing is left to compare")
	}
}

func TestARepeatingGridReachesAnyGeneration(t *testing.T) {
	glider := lifetest.Picture(".O.", "..O", "OOO")
	for _, spelling := range []string{"LifeHistory:T10,10", "LifeSuper:K10*,10"} {
		world := life.NewWorld(lifetest.MustRule(spelling), glider)
		e := start(t, world, engine.Options{})
		far, _ := life.ParseGenerations("8e30")
		if err := e.Advance(t.Context(), far.Add(far, big.NewInt(3))); err != nil {
			t.Fatal(err)
		}
		want := lifetest.Step(world, 163) // either grid's period divides 80
		want.Generation = far
		check(t, e, want)
	}
}

func TestRunningOutOfMemoryLeavesManyStatesAsTheyWere(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	for _, spelling := range []string{"/2/3", "B2/SSuper", "R2,C3,S1,B1-2"} {
		rule := lifetest.MustRule(spelling)
		world := life.NewWorld(rule, lifetest.Soup(lifetest.Rand(1), life.NewRect(0, 0, 30, 30), 0.3))
		e := start(t, world, engine.Options{MaxMemory: 1 << 20})
		if err := e.Advance(t.Context(), big.NewInt(1e6)); !fault.Is(err, fault.TooLarge) {
			t.Fatalf("%s gives %v", spelling, err)
		}
		check(t, e, world)
		advance(t, e, 2)
		check(t, e, lifetest.Step(world, 2))
	}
}
