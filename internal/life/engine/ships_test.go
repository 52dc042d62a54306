package engine_test

import (
	"bytes"
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

// Tiles lift spaceships off the sheet, which must change no cell. HashLife does no such thing, and is the oracle.

func figureEight() life.World {
	return conway("OO....", "OO.O..", "....O.", ".O....", "..O.OO", "....OO")
}

// traffic scatters spaceships, and things for them to hit.
func traffic(rng *rand.Rand, side int64) life.World {
	lightweight := conway(".O..O", "O....", "O...O", "OOOO.")
	things := []life.World{glider(), glider(), glider(), lightweight, lightweight, figureEight(), conway("OO", "OO"), rPentomino()}
	var cells life.Cells
	for range 30 {
		thing := things[rng.IntN(len(things))].Cells
		for range rng.IntN(4) {
			thing = thing.TurnRight()
		}
		cells = cells.Union(thing.Translate(life.Pt(rng.Int64N(side), rng.Int64N(side))))
	}
	return life.NewWorld(life.Conway(), cells)
}

func TestSpaceshipsMeetWhateverIsInTheirWay(t *testing.T) {
	for seed := range seeds(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			rng := lifetest.Rand(seed)
			world := traffic(rng, []int64{300, 700, 1200}[seed%3])
			e, oracle := start(t, world, engine.Options{Kind: engine.Tiles}), start(t, world, engine.Options{Kind: engine.Hash})
			for range 8 {
				generations := 1 + rng.IntN([]int{9, 900}[rng.IntN(2)])
				advance(t, e, generations)
				advance(t, oracle, generations)
				world = oracle.Snapshot()
				check(t, e, world)

				scale := []int{0, 2, 5}[rng.IntN(3)]
				view := life.View{Origin: life.Pt(-32, 64), Scale: scale, Width: 500 >> scale, Height: 400 >> scale}
				got, want := make([]byte, view.Width*view.Height), make([]byte, view.Width*view.Height)
				e.Draw(view, got)
				if world.Draw(view, want); !bytes.Equal(got, want) {
					t.Fatalf("%+v is drawn wrongly", view)
				}
				if rng.IntN(4) == 0 {
					edit(rng, &world, e, oracle)
				}
			}
		})
	}
}

// A figure eight sleeps, so where only one of its phases reaches into a tile, nothing there ever counts as a change.
func TestASpaceshipMeetsASparkFromTheNextTile(t *testing.T) {
	const tileWidth = 56
	southward := conway(".O..O", "O....", "O...O", "OOOO.").Cells.Turned(life.ThreeQuarterTurn)
	for phase := range 8 {
		for x := range int64(8) {
			for gap := range int64(3) {
				sparker := lifetest.Step(figureEight(), phase).Cells.Translate(life.Pt(tileWidth-x-4, 300))
				world := life.NewWorld(life.Conway(), sparker.Union(southward.MoveTo(life.Pt(tileWidth+10-gap*4, 20))))
				e, oracle := start(t, world, engine.Options{Kind: engine.Tiles}), start(t, world, engine.Options{Kind: engine.Hash})
				advance(t, e, 800)
				advance(t, oracle, 800)
				check(t, e, oracle.Snapshot())
			}
		}
	}
}

func TestSpaceshipsAreBackWhereTheyWereWhenMemoryRunsOut(t *testing.T) {
	world := gosperGun()
	world.Cells = world.Cells.Union(glider().Cells.Translate(life.Pt(1000, 0)))
	e := start(t, world, engine.Options{Kind: engine.Tiles, MaxMemory: 300_000})
	advance(t, e, 600)
	before := e.Snapshot()
	if err := e.Advance(t.Context(), big.NewInt(1e6)); !fault.Is(err, fault.TooLarge) {
		t.Fatalf("got %v, want it too large", err)
	}
	check(t, e, before)
	advance(t, e, 40)
	check(t, e, lifetest.Step(before, 40))
}
