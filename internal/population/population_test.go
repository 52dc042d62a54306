package population

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

func typed(size, generations int, start float64, fitness ...float64) Settings {
	return Settings{Seed: 1, Size: size, Generations: generations, Lines: 1, Islands: []Island{{start, []Era{{Fitness: fitness}}}}}
}

func inHabitat(size, generations int, habitat string) Settings {
	s := typed(size, generations, 0.5)
	s.Islands[0].Eras[0].Habitat = habitat
	return s
}

func stock(t testing.TB, name string) Founders {
	f, err := FindStock(name)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func model(t testing.TB, s Settings) Model {
	m, ok := NewModel(s, stock(t, "fur"))
	if !ok {
		t.Fatal("a stock has no model")
	}
	return m
}

func everyGeneration(int, []Crowd) bool { return true }

// eachEngine holds counted lines and lines of real creatures to the same law.
func eachEngine(t *testing.T, s Settings, check func(t *testing.T, run func(number int) Line)) {
	must := func(line Line, err error) Line {
		if err != nil {
			t.Fatal(err)
		}
		return line
	}
	m, fur := model(t, s), stock(t, "fur")
	t.Run("counted", func(t *testing.T) { check(t, func(n int) Line { return must(m.Line(t.Context(), n)) }) })
	t.Run("bred", func(t *testing.T) {
		check(t, func(n int) Line { return must(Breed(t.Context(), s, fur, n, everyGeneration)) })
	})
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f ± %.4f", what, got, want, tolerance)
	}
}

// wrightFisher is the exact chance of each number of copies after some generations.
func wrightFisher(places, copies, generations int) []float64 {
	chances := make([]float64, places+1)
	chances[copies] = 1
	for range generations {
		next := make([]float64, places+1)
		for from, chance := range chances {
			p := float64(from) / float64(places)
			for to := range next {
				next[to] += chance * float64(combin.Binomial(places, to)) * math.Pow(p, float64(to)) * math.Pow(1-p, float64(places-to))
			}
		}
		chances = next
	}
	return chances
}

func TestDriftFollowsTheWrightFisherChain(t *testing.T) {
	const lines = 600
	exact := wrightFisher(32, 16, 19)
	near(t, "the chain's share fixed or lost", exact[0]+exact[32], 0.234, 0.0005)
	eachEngine(t, typed(16, 19, 0.5, 1, 1, 1), func(t *testing.T, run func(int) Line) {
		counts := make([]int, len(exact))
		for number := range lines {
			counts[int(32*run(number)[0][19])]++
		}
		near(t, "the share fixed or lost", float64(counts[0]+counts[32])/lines, 0.234, 3*math.Sqrt(0.234*0.766/lines))
		if fit, err := genetics.ChiSquare(counts, exact); err != nil || fit.P < 0.01 {
			t.Errorf("the lines end as %v, which fits the chain with p = %v (%v)", counts, fit.P, err)
		}
	})
}

func TestSelectionFollowsItsRecursion(t *testing.T) {
	s := typed(2000, 12, 0.2, 1, 0.9, 0.6)
	want := []float64{0.2}
	for generation := range s.Generations {
		p, q := want[generation], 1-want[generation]
		want = append(want, (p*p+0.9*p*q)/(p*p+0.9*2*p*q+0.6*q*q))
	}
	for generation, got := range model(t, s).Theory()[0] {
		near(t, "theory", got, want[generation], 1e-12)
	}
	eachEngine(t, s, func(t *testing.T, run func(int) Line) {
		for generation, got := range run(0)[0] {
			near(t, "the frequency", got, want[generation], 0.04)
		}
	})
}

func TestFixationFollowsKimura(t *testing.T) {
	const size, advantage, start, lines = 50, 0.02, 0.1, 3000
	m, fixed := model(t, typed(size, 600, start, 1+2*advantage, 1+advantage, 1)), 0.0
	for number := range lines {
		line, _ := m.Line(t.Context(), number)
		fixed += line[0][600] / lines
	}
	near(t, "the share fixed", fixed, (1-math.Exp(-4*size*advantage*start))/(1-math.Exp(-4*size*advantage)), 0.025)
}

func TestEachForceReachesItsEquilibrium(t *testing.T) {
	mutation := typed(500, 80, 1, 1, 1, 1)
	mutation.Mutation, mutation.BackMutation = 0.06, 0.04
	// With full selfing the heterozygote's advantage is lost, unless it is more than double.
	selfing := typed(500, 80, 0.5, 0.9, 1, 0.7)
	selfing.Selfing = 1
	for name, test := range map[string]struct {
		settings Settings
		want     float64
	}{
		"heterozygote advantage": {typed(500, 80, 0.1, 0.8, 1, 0.4), 0.6 / (0.2 + 0.6)},
		"mutation both ways":     {mutation, 0.04 / (0.06 + 0.04)},
		"selfing":                {selfing, 1},
	} {
		t.Run(name, func(t *testing.T) {
			near(t, "theory", model(t, test.settings).Theory()[0][80], test.want, 0.001)
			eachEngine(t, test.settings, func(t *testing.T, run func(int) Line) {
				mean := 0.0
				for _, frequency := range run(0)[0][41:] {
					mean += frequency / 40
				}
				near(t, "the late mean", mean, test.want, 0.05)
			})
		})
	}
}

func TestMigrationClosesTheGapBetweenIslands(t *testing.T) {
	s := typed(1000, 8, 1, 1, 1, 1)
	s.Islands, s.Migration = append(s.Islands, Island{0, s.Islands[0].Eras}), 0.05
	theory, want := model(t, s).Theory(), math.Pow(1-2*s.Migration, 8)
	near(t, "theory's gap", theory[0][8]-theory[1][8], want, 1e-12)
	eachEngine(t, s, func(t *testing.T, run func(int) Line) {
		line := run(0)
		near(t, "the gap", line[0][8]-line[1][8], want, 0.08)
	})
}

func TestSelfingHalvesTheHeterozygotesAndABottleneckShrinksTheCrowd(t *testing.T) {
	s := typed(2000, 5, 0.5, 1, 1, 1)
	s.Selfing, s.Bottleneck = 1, Bottleneck{From: 3, Lasts: 2, Size: 4}
	var sizes []int
	_, err := Breed(t.Context(), s, stock(t, "fur"), 0, func(generation int, crowds []Crowd) bool {
		if sizes = append(sizes, len(crowds[0].Members)); generation < 3 {
			near(t, "the number of heterozygotes", float64(crowds[0].Census().Genotypes[1]), math.Ldexp(1000, -generation), 60)
		}
		return true
	})
	if want := []int{2000, 2000, 2000, 4, 4, 2000}; err != nil || !slices.Equal(sizes, want) {
		t.Errorf("the sizes are %v, want %v (%v)", sizes, want, err)
	}
}

func TestAChangeOfHabitatLeavesThePastAlone(t *testing.T) {
	s := inHabitat(200, 40, "bark")
	changed := inHabitat(200, 40, "bark")
	changed.Islands[0].Eras = append(changed.Islands[0].Eras, Era{From: 5, Habitat: "moss"})
	before, _ := Breed(t.Context(), s, stock(t, "colour"), 0, everyGeneration)
	after, _ := Breed(t.Context(), changed, stock(t, "colour"), 0, everyGeneration)
	if !slices.Equal(before[0][:6], after[0][:6]) || before[0][40] < 0.8 || after[0][40] > 0.05 {
		t.Errorf("on bark it went %v, and moved to moss %v", before[0], after[0])
	}
}

func TestEachStockHasAHabitatThatFavoursItsGene(t *testing.T) {
	for _, test := range []struct {
		stock, habitat string
		dominantWins   bool
	}{{"fur", "tundra", true}, {"fur", "desert", false}, {"colour", "bark", true}, {"colour", "moss", false}, {"leaves", "desert", true}, {"scales", "blight", true}} {
		s := inHabitat(10, 1, test.habitat)
		m, _ := NewModel(s, stock(t, test.stock))
		fitness := m.Fitness(s.Islands[0].Eras[0])
		if fitness[0] != fitness[1] || math.Abs(fitness[0]-fitness[2]) < 0.09 || fitness[0] > fitness[2] != test.dominantWins {
			t.Errorf("%+v: the fitnesses are %v", test, fitness)
		}
	}
}

func TestAStockNeverGainsAThirdAllele(t *testing.T) {
	for _, ready := range Stocks() {
		f, s := stock(t, ready.Name), typed(100, 19, 0.5, 1, 1, 1)
		s.Mutation, s.BackMutation = 0.01, 0.01
		_, _ = Breed(t.Context(), s, f, 0, func(_ int, crowds []Crowd) bool {
			for _, member := range crowds[0].Members {
				for _, chromosome := range member.Genome.Chromosomes {
					if !slices.Contains(f.Genomes[1].Chromosomes[:], chromosome) {
						t.Fatalf("%s has a new chromosome", ready.Name)
					}
				}
			}
			return true
		})
	}
}

func TestGenerationZeroComesAsNearAsItCan(t *testing.T) {
	for size := MinSize; size < 40; size++ {
		for copies := range 2*size + 1 {
			got := dealt(float64(copies)/float64(2*size), size)
			if slices.Min(got[:]) < 0 || 2*got[0]+got[1] != copies || got[0]+got[1]+got[2] != size {
				t.Fatalf("%d copies in %d are dealt as %v", copies, size, got)
			}
		}
	}
	if got := dealt(0.3, 1000); got != (Genotypes{90, 420, 490}) {
		t.Errorf("got %v", got)
	}
}

func TestALineEndsWhenNoneSurvives(t *testing.T) {
	eachEngine(t, typed(10, 5, 0, 1, 1, 0), func(t *testing.T, run func(int) Line) {
		if last := run(0).Last(); last != 0 {
			t.Errorf("it lasts to generation %d", last)
		}
	})
}

func hybrids() Founders {
	genomes := []genetics.Genome{creature.Bunny().Genome(), creature.Bird().Genome(), creature.Tree().Genome()}
	return Founders{Followed: Allele{creature.Torso.Locus(genetics.Furry), genetics.Furry}, Genomes: genomes}
}

func TestHybridsGrowFurInTheTundra(t *testing.T) {
	s := inHabitat(100, 25, "tundra")
	if _, ok := NewModel(s, hybrids()); ok {
		t.Error("one gene is taken for the whole body")
	}
	if line, err := Breed(t.Context(), s, hybrids(), 0, everyGeneration); err != nil || line[0][0] != 0.34 || line[0][25] < 0.65 {
		t.Errorf("fur went %v (%v)", line, err)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Settings){
		"size must be from 2 to 2000": func(s *Settings) { s.Size = 1 },
		"size must be from 2 to 1000": func(s *Settings) { s.Size, s.Islands = 1001, append(s.Islands, s.Islands...) },
		"one island or two":           func(s *Settings) { s.Islands = nil },
		"generations":                 func(s *Settings) { s.Generations = 0 },
		"lines":                       func(s *Settings) { s.Lines = 101 },
		"mutation":                    func(s *Settings) { s.Mutation = math.NaN() },
		"bottleneck's size":           func(s *Settings) { s.Bottleneck = Bottleneck{1, 1, 11} },
		"starting frequency":          func(s *Settings) { s.Islands[0].Start = 1.1 },
		"no habitat called":           func(s *Settings) { s.Islands[0].Eras[0].Habitat = "moon" },
		"three fitnesses":             func(s *Settings) { s.Islands[0].Eras[0].Fitness = []float64{1} },
		"above 0":                     func(s *Settings) { s.Islands[0].Eras[0].Fitness = []float64{0, 0, 0} },
		"later generation":            func(s *Settings) { s.Islands[0].Eras = append(s.Islands[0].Eras, Era{Habitat: "cave"}) },
	} {
		s := typed(10, 10, 0.5, 1, 1, 1)
		spoil(&s)
		if err := s.Check(Limits{2000, 500, 100}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkTundra breeds 1,000 creatures for 100 generations. Hybrids are the worst case, since no two are alike.
func BenchmarkTundra(b *testing.B) {
	for name, founders := range map[string]Founders{"stock": stock(b, "fur"), "hybrids": hybrids()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Breed(b.Context(), inHabitat(1000, 100, "tundra"), founders, 0, everyGeneration); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
