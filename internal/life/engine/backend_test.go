package engine

import (
	"context"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/pattern/library"
)

// handicapped is a real engine that is made some times slower, or has memory for only so many generations.
type handicapped struct {
	life.Algorithm
	slowness time.Duration
	fullAt   int64
}

func (h handicapped) Stats() life.Stats {
	stats := h.Algorithm.Stats()
	stats.Effort *= h.slowness
	stats.Speed /= float64(h.slowness)
	return stats
}

func (h handicapped) Run(ctx context.Context, target *big.Int, budget life.Budget) error {
	if target.Int64() > h.fullAt {
		return life.ErrFull
	}
	budget.Effort /= h.slowness
	return h.Algorithm.Run(ctx, target, budget)
}

// tilesAs is the tiles engine under another name, with a handicap.
func tilesAs(kind Kind, slowness time.Duration, fullAt int64) backend {
	b := backends()[indexOf(Tiles, backends())]
	load := b.load
	b.kind = kind
	b.load = func(world life.World, threads int, maxMemory int64) (life.Algorithm, error) {
		algorithm, err := load(world, threads, maxMemory)
		return handicapped{algorithm, slowness, fullAt}, err
	}
	return b
}

const never = 1 << 62

func smallSoup(rule string) life.World {
	return life.NewWorld(lifetest.MustRule(rule), lifetest.Soup(lifetest.Rand(1), life.NewRect(-100, -100, 200, 200), 0.375))
}

func TestTheLastOfThreeEnginesIsReached(t *testing.T) {
	const generations = 3000
	world := smallSoup("B3678/S134678:T300,300") // never settles
	for why, all := range map[string][]backend{
		"it is the fastest": {tilesAs("a", 10, never), tilesAs("b", 20, never), tilesAs("c", 1, never)},
		"it alone has room": {tilesAs("a", 1, 10), tilesAs("b", 1, 10), tilesAs("c", 10, never)},
	} {
		e, err := newAmong(all, world, Options{Threads: 1})
		for calls := 0; err == nil && e.Kind() != "c" && calls < 100; calls++ {
			err = e.Advance(t.Context(), big.NewInt(generations))
		}
		if err != nil || e.Kind() != "c" {
			t.Fatalf("though %s, the world is on %s: %v", why, e.Kind(), err)
		}
		oracle, _ := New(world, Options{})
		if err := oracle.Advance(t.Context(), e.Generation()); err != nil {
			t.Fatal(err)
		}
		if diff := lifetest.Diff(e.Snapshot(), oracle.Snapshot()); diff != "" {
			t.Errorf("where %s: %s", why, diff)
		}
	}
}

func TestWhenEveryEngineIsFullTheWorldIsAsItWas(t *testing.T) {
	world := smallSoup("B3/S23")
	e, err := newAmong([]backend{tilesAs("a", 1, 10), tilesAs("b", 1, 10), tilesAs("c", 1, 10)}, world, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := e.Advance(t.Context(), big.NewInt(11)); !fault.Is(err, fault.TooLarge) {
		t.Errorf("got %v, want it too large", err)
	}
	if diff := lifetest.Diff(e.Snapshot(), world); diff != "" {
		t.Error(diff)
	}
}

func TestARuleThatNoEngineKnowsIsRefused(t *testing.T) {
	onlyHash := []backend{backends()[indexOf(Hash, backends())]}
	_, err := newAmong(onlyHash, smallSoup("B3/S23:T300,300"), Options{})
	if !fault.Is(err, fault.Invalid) || !strings.Contains(err.Error(), "B3/S23:T300,300") {
		t.Errorf("got %v", err)
	}
}

// metered adds all the effort of an engine to a total.
type metered struct {
	life.Algorithm
	total *time.Duration
}

func (m metered) Run(ctx context.Context, target *big.Int, budget life.Budget) error {
	before := m.Stats().Effort
	defer func() { *m.total += m.Stats().Effort - before }()
	return m.Algorithm.Run(ctx, target, budget)
}

// effortOf runs a world in calls that are each cancelled after so many checkpoints, as the page's are after so long.
func effortOf(t *testing.T, world life.World, options Options, generations int64, checkpoints int) (total time.Duration) {
	all := backends()
	for i, b := range all {
		all[i].load = func(world life.World, threads int, maxMemory int64) (life.Algorithm, error) {
			algorithm, err := b.load(world, threads, maxMemory)
			return metered{algorithm, &total}, err
		}
	}
	e, err := newAmong(all, world, options)
	for target := big.NewInt(generations); err == nil && e.Generation().Cmp(target) < 0; {
		ctx, cancel := context.WithCancel(t.Context())
		left := checkpoints
		ctx = checkpoint.With(ctx, func() {
			if left--; left == 0 {
				cancel()
			}
		})
		if err = e.Advance(ctx, new(big.Int).Sub(target, e.Generation())); ctx.Err() != nil {
			err = nil
		}
		cancel()
	}
	if err != nil {
		t.Fatal(err)
	}
	return total
}

// manyGuns take HashLife a while to learn, and cost it little after that.
func manyGuns() life.World {
	gun, _ := library.Find("gosper-glider-gun")
	guns := gun.Pattern().World
	for i := range int64(7) {
		guns.Cells = guns.Cells.Union(guns.Cells.Translate(life.Pt(61<<i, -3<<i)))
	}
	return guns
}

func TestARunCostsNoMoreForBeingSliced(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds, on one thread")
	}
	train, _ := library.Find("puffer-train")
	for name, world := range map[string]life.World{"guns": manyGuns(), "a puffer": train.Pattern().World, "a soup": smallSoup("B3/S23")} {
		const generations, whole, sliced = 1e9, never, 2
		options := Options{Threads: 1}
		if once, inSlices := effortOf(t, world, options, generations, whole), effortOf(t, world, options, generations, sliced); inSlices > once*12/10 {
			t.Errorf("%s takes an effort of %v in one call, and %v in many", name, once, inSlices)
		}
	}
}

func TestAutoCostsLittleMoreThanTheBetterEngine(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds, on one thread")
	}
	soup := func(seed int, side int64) life.World {
		return life.NewWorld(life.Conway(), lifetest.Soup(lifetest.Rand(seed), life.NewRect(0, 0, side, side), 0.375))
	}
	for i, run := range []struct {
		world       life.World
		generations int64
		better      Kind
		percent     time.Duration
	}{
		{soup(1, 512), 1 << 13, Tiles, 115},
		// Tiles for the chaos and HashLife for the ash beat either alone. The size at which
		// a first trial of HashLife is left behind in the chaos depends on the kernel.
		{soup(1, 512), 1e9, Hash, 100},
		{soup(4, 768), 1e9, Hash, 100},
		{manyGuns(), 1e9, Hash, 115},
	} {
		effort := func(kind Kind) time.Duration {
			return effortOf(t, run.world, Options{Kind: kind, Threads: 1}, run.generations, never)
		}
		if auto, better := effort(Auto), effort(run.better); auto > better*run.percent/100 {
			t.Errorf("in run %d auto takes %v, and %s %v", i, auto, run.better, better)
		}
	}
}
