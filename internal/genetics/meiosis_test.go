package genetics

import (
	"math"
	"slices"
	"strings"
	"testing"
)

const testLength = 6000

func blank() DNA { return Filler(Span{End: testLength}) }

func TestCrossesGiveMendelsRatios(t *testing.T) {
	const near, far = 100, 5900
	both := blank().Overwrite(near, Eye.Sequence()).Overwrite(far, Wing.Sequence())
	neither := blank().Overwrite(near, Eye.Dormant()).Overwrite(far, Wing.Dormant())
	monohybrid, dihybrid := Pair(both, both.Overwrite(near, Eye.Dormant())), Pair(both, neither)

	for name, test := range map[string]struct {
		a, b         Genome
		right, wrong []float64 // for eye and wing, wing alone, eye alone, neither
	}{
		"3:1":     {monohybrid, monohybrid, []float64{3, 1}, []float64{2, 1}},
		"1:1":     {monohybrid, Pure(neither), []float64{1, 1}, []float64{4, 3}},
		"9:3:3:1": {dihybrid, dihybrid, []float64{9, 3, 3, 1}, []float64{8, 3, 3, 2}},
	} {
		counts := make([]int, len(test.right))
		for number := range 4000 {
			class := 3
			for _, locus := range Young(test.a, test.b, 1, number).Read() {
				class -= map[Gene]int{Eye: 1, Wing: 2}[locus.Gene]
			}
			counts[class]++
		}
		right, _ := ChiSquare(counts, test.right)
		wrong, _ := ChiSquare(counts, test.wrong)
		if right.P < 0.01 || wrong.P > 0.001 {
			t.Errorf("%s: counts %v have p %v, and %v against %v", name, counts, right.P, wrong.P, test.wrong)
		}
	}
}

func TestRecombinationFollowsHaldane(t *testing.T) {
	const gametes, from, basesPerCentimorgan = 40_000, 1000, 15
	want := map[int]float64{10: 0.0906, 20: 0.1648, 50: 0.3161, 100: 0.4323, 200: 0.4908}
	parent := Pair(DNA(strings.Repeat("B", testLength)), DNA(strings.Repeat("C", testLength)))
	rng := NewRand(1, 0)
	recombinants := map[int]float64{}
	for range gametes {
		gamete := parent.Gamete(rng)
		for distance := range want {
			if gamete[from] != gamete[from+distance*basesPerCentimorgan] {
				recombinants[distance]++
			}
		}
	}
	for distance, r := range want {
		if got := recombinants[distance] / gametes; math.Abs(got-r) > 3*math.Sqrt(r*(1-r)/gametes) {
			t.Errorf("at %d cM, %.4f recombine; want %.4f", distance, got, r)
		}
		if got := Haldane(Centimorgans(0, distance*basesPerCentimorgan, testLength)); math.Abs(got-r) > 0.00005 {
			t.Errorf("Haldane(%d) = %.4f, want %.4f", distance, got, r)
		}
	}
}

func TestGameteOfUnequalChromosomesIsAsLongAsOneOfThem(t *testing.T) {
	rng := NewRand(1, 0)
	for _, parent := range []Genome{Pair("BBBBBBBBBB", "CCC"), Pair("", "CCC"), {}} {
		for range 100 {
			if gamete := parent.Gamete(rng); !slices.Contains([]int{len(parent.Chromosomes[0]), len(parent.Chromosomes[1])}, len(gamete)) {
				t.Fatalf("%v gave %s", parent, gamete)
			}
		}
	}
}
