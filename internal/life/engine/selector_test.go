package engine_test

import (
	"context"
	"errors"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
)

func wantKind(t *testing.T, e *engine.Engine, kind engine.Kind, why string) {
	t.Helper()
	if e.Kind() != kind {
		t.Fatalf("%s is on %s at generation %v, want %s", why, e.Kind(), e.Generation(), kind)
	}
}

func TestAutoFollowsThePattern(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds, on one thread")
	}
	chaos := soup("B3/S23", 400)
	e := start(t, chaos, engine.Options{Threads: 1})
	advance(t, e, 500)
	wantKind(t, e, engine.Tiles, "a young soup")
	advanceFar(t, e, "1e12")
	wantKind(t, e, engine.Hash, "its ash and gliders")

	for x, y := range chaos.Cells.All() {
		if (x+y)%8 != 0 {
			e.Set(life.Pt(x, y), 1)
		}
	}
	for range 500 {
		advance(t, e, 4)
	}
	wantKind(t, e, engine.Tiles, "a second soup, in short steps")
}

func TestAutoChoosesAcrossShortCalls(t *testing.T) {
	e := start(t, gosperGun(), engine.Options{})
	for range 500 {
		advance(t, e, 256)
	}
	wantKind(t, e, engine.Hash, "a gun in steps of 256")

	e = start(t, gosperGun(), engine.Options{})
	for calls := 0; e.Generation().BitLen() < 60; calls++ {
		if err := e.Advance(cancelAfter(t.Context(), 200), number(t, "1e30")); err != nil && !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		if calls > 100_000 {
			t.Fatalf("a gun in cancelled calls has reached only generation %v, on %s", e.Generation(), e.Kind())
		}
	}
}

func TestAutoTurnsToTheEngineThatFits(t *testing.T) {
	e := start(t, gosperGun(), engine.Options{MaxMemory: 2 * tightBudget})
	advance(t, e, 1_000_000)
	if got := e.Population().Int64(); got != 166_713 {
		t.Errorf("population is %d, want 166713", got)
	}
}
