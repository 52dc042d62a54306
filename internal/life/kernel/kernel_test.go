package kernel

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

// TestName lets CI insist on a kernel, so that a run cannot test the same one twice unawares.
func TestName(t *testing.T) {
	t.Logf("the %s kernel runs", Name())
	want := os.Getenv("VIVARIUM_TEST_KERNEL")
	if want == "" {
		t.Skip("set VIVARIUM_TEST_KERNEL to avx2 or purego to insist on one")
	}
	if Name() != want {
		t.Errorf("the %s kernel runs, want %s", Name(), want)
	}
}

// eachRule tries Conway's rule and many of each family, with and without B0.
func eachRule(try func(rng *rand.Rand, rule life.Rule)) {
	for seed := range 12 {
		rng := lifetest.Rand(seed)
		try(rng, life.Conway())
		for _, family := range lifetest.Families() {
			try(rng, lifetest.Rule(rng, family, seed%3 == 0))
		}
	}
}

// randomRows returns rows that are sparse, even and crowded by turns.
func randomRows(rng *rand.Rand, n int) []uint64 {
	rows := make([]uint64, n)
	for y := range rows {
		a, b, c := rng.Uint64(), rng.Uint64(), rng.Uint64()
		rows[y] = [...]uint64{a, a | b | c, a & b & c}[y/8%3]
	}
	return rows
}

// naiveStep is Kernel.Step, a cell at a time.
func naiveStep(rule life.Rule, src []uint64, now Parity) []uint64 {
	even, odd := rule.Phases()
	phase := [2]life.Rule{even, odd}[now]
	dst := make([]uint64, len(src)-2)
	for y := range dst {
		for x := range 64 {
			var around uint16
			for i := range 9 {
				around = around<<1 | uint16(src[y+i/3]>>uint(x+i%3-1)&1)
			}
			if phase.Next(around) {
				dst[y] |= 1 << x
			}
		}
	}
	return dst
}

func TestBothKernelsStepAsTheRuleSays(t *testing.T) {
	eachRule(func(rng *rand.Rand, rule life.Rule) {
		k, now := New(rule), Parity(rng.IntN(2))
		src := randomRows(rng, Group*(8+rng.IntN(16))+2)
		want := naiveStep(rule, src, now)
		chosen, twin := make([]uint64, len(want)), make([]uint64, len(want))
		k.Step(chosen, src, now)
		sweepGo(k.phases[now], twin, src)
		if !slices.Equal(chosen, want) || !slices.Equal(twin, want) {
			t.Fatalf("%v:\n%s %x\ntwin %x\nwant %x", rule, Name(), chosen, twin, want)
		}
	})
}

func TestLeapsAgreeWithSteps(t *testing.T) {
	eachRule(func(rng *rand.Rand, rule life.Rule) {
		k, start := New(rule), Parity(rng.IntN(2))
		rows := randomRows(rng, 2*LeafSide)
		var nw, ne, sw, se Leaf
		for y := range LeafSide {
			nw.AddRow(y, uint16(rows[y]))
			ne.AddRow(y, uint16(rows[y]>>LeafSide))
			sw.AddRow(y, uint16(rows[LeafSide+y]))
			se.AddRow(y, uint16(rows[LeafSide+y]>>LeafSide))
		}
		for generations := range MaxLeap + 1 {
			var want Leaf
			got := Centre(&nw, &ne, &sw, &se)
			if generations > 0 {
				rows = naiveStep(rule, rows, start.After(generations-1))
				k.Leap(&got, &nw, &ne, &sw, &se, generations, start)
			}
			for y := range LeafSide {
				want.AddRow(y, uint16(rows[MaxLeap-generations+y]>>MaxLeap))
			}
			if got != want {
				t.Fatalf("%v after %d generations: got %x, want %x", rule, generations, got, want)
			}
		}
	})
}

func TestGatherFillsTheMargins(t *testing.T) {
	const rows = 2 * Group
	strip := Strip{
		West: slices.Repeat([]uint64{0b1010_11 << Margin}, rows), WestWidth: 6,
		Own: slices.Repeat([]uint64{0b10001 << Margin}, rows), OwnWidth: 5,
		East: slices.Repeat([]uint64{0b0110 << Margin}, rows),
	}
	for n := 1; n < rows; n++ {
		got := make([]uint64, n)
		strip.Gather(got, 1)
		if want := slices.Repeat([]uint64{0b0110_10001_1010}, n); !slices.Equal(got, want) {
			t.Errorf("got %b, want %b", got, want)
		}
	}
}

func TestBothKernelsCommitAndReportChanges(t *testing.T) {
	const keep = ^uint64(1 << 20)
	for name, commit := range map[string]func(dst, src []uint64, keep uint64) Changes{Name(): Commit, "twin": commitGo} {
		dst, src := make([]uint64, 32*Group), make([]uint64, 32*Group)
		src[0], src[7], src[9], src[14], src[127] = 1<<7, 1<<8, 1<<20, 1<<55, 1<<56
		got := commit(dst, src, keep)
		if want := (Changes{Anywhere: 1<<31 | 0b1011, West: 1, East: 1 << 31}); got != want {
			t.Errorf("%s: changes are %b, want %b", name, got, want)
		}
		if src[9] = 0; !slices.Equal(dst, src) {
			t.Errorf("%s: wrote %x, want %x", name, dst, src)
		}
	}
}

var benchmarkRules = map[string]string{"conway": "B3/S23", "totalistic": "B36/S23", "tabled": "B3/S2-i34q"}

func BenchmarkStep(b *testing.B) {
	const rows = 256
	for name, rule := range benchmarkRules {
		b.Run(name, func(b *testing.B) {
			k, src, dst := New(lifetest.MustRule(rule)), randomRows(lifetest.Rand(1), 2*rows), make([]uint64, rows)
			for b.Loop() {
				k.Step(dst, src, 0)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rows), "ns/row")
		})
	}
}

func BenchmarkLeap(b *testing.B) {
	for name, rule := range benchmarkRules {
		b.Run(name, func(b *testing.B) {
			k, leaf := New(lifetest.MustRule(rule)), Leaf(randomRows(lifetest.Rand(1), len(Leaf{})))
			var out Leaf
			for b.Loop() {
				k.Leap(&out, &leaf, &leaf, &leaf, &leaf, MaxLeap, 0)
			}
		})
	}
}
