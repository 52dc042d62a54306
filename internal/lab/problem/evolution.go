package problem

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/population"
)

// Experiment is a run of the Population tool that a problem is about.
type Experiment struct {
	Stock    string
	Settings population.Settings
}

func experiment(rng *rand.Rand, stock string, size, generations, lines int, islands ...population.Island) *Experiment {
	const seeds = 1_000_000
	return &Experiment{stock, population.Settings{Seed: rng.Uint64N(seeds), Size: size, Generations: generations, Lines: lines, Islands: islands}}
}

func island(percent int, habitat string, fitness ...float64) population.Island {
	return population.Island{Start: float64(percent) / 100, Eras: []population.Era{{Habitat: habitat, Fitness: fitness}}}
}

// theory is the frequency of A that is expected on each island in each generation.
func (e Experiment) theory() population.Line {
	founders, _ := population.FindStock(e.Stock) // the stocks here all exist, and a stock always has a model
	model, _ := population.NewModel(e.Settings, founders)
	return model.Theory()
}

// percentage asks for a share, which may be off by some percentage points.
func percentage(text string, share, tolerance float64) Question {
	right := 100 * share
	return Question{Text: text, Unit: "%", answer: fmt.Sprintf("%.1f%%, give or take %g", right, tolerance), low: right - tolerance, high: right + tolerance}
}

// readingTolerance lets a pupil read a frequency from any one line, in place of theory's.
const readingTolerance = 8

// unguessable lists the generations in which a frequency is too far from its start, from a half and from either end to be guessed.
func unguessable(frequencies []float64) (generations []int) {
	for generation, frequency := range frequencies {
		near := func(guess float64) bool { return 100*math.Abs(frequency-guess) <= readingTolerance+1 }
		if !slices.ContainsFunc([]float64{frequencies[0], 0, 0.5, 1}, near) {
			generations = append(generations, generation)
		}
	}
	return generations
}

func either(text, no, yes string, isYes bool) Question {
	return choice(text, []string{no, yes}, map[bool]int{true: 1}[isYes])
}

func hardyWeinberg(rng *rand.Rand) Problem {
	percent := pick(rng, []int{10, 20, 30, 40, 60, 70, 80})
	p, q := float64(percent)/100, float64(100-percent)/100
	// In a sample of 200 with both alleles at a half, 100 should be heterozygous.
	missing := pick(rng, []int{rng.IntN(5), 10 + rng.IntN(10)})
	tilt := rng.IntN(21) - 10
	sample := []int{50 + missing + tilt, 100 - 2*missing, 50 + missing - tilt}
	test, _ := genetics.HardyWeinberg(sample) // it has three counts, all above 0
	return Problem{
		Story: fmt.Sprintf("In a meadow where all survive alike, 2,000 bunnies mate at random. The dominant allele for fur, A, has a frequency of %g. "+
			"In the next valley, a sample had %d AA, %d Aa and %d aa.", p, sample[0], sample[1], sample[2]),
		Hint: "Predict first, from p², 2pq and q². Then run the population: does the dominant allele spread? " +
			"Type the valley's counts into the Hardy-Weinberg test, under the graphs.",
		Experiment: experiment(rng, "fur", 2000, 20, 10, island(percent, "meadow")),
		Questions: []Question{
			percentage("What percentage of the meadow's bunnies should be Aa?", 2*p*q, 3),
			percentage("What percentage should be furry?", 1-q*q, 3),
			{Text: "What is chi-square for the valley's sample?", answer: fmt.Sprintf("%.2f", test.Chi2), low: test.Chi2 - 0.1, high: test.Chi2 + 0.1},
			either("Is the valley's sample consistent with random mating?", "no", "yes", test.P >= genetics.Significance),
		},
		Working: fmt.Sprintf("With p = %g and q = %g, Aa is 2pq and the furry are all but q². Being dominant does not make an allele spread. "+
			"The valley's test has one degree of freedom, so a chi-square over 3.84 rejects random mating. "+
			"Too few heterozygotes point to inbreeding, or to two populations taken for one.", p, q),
	}
}

func drift(rng *rand.Rand) Problem {
	size, percent := pick(rng, []int{10, 20}), pick(rng, []int{20, 25, 30, 70, 75, 80})
	other, newcomers := pick(rng, []int{4, 100, 200}), pick(rng, []int{5, 10, 25, 50})
	return Problem{
		Story: fmt.Sprintf("On each of 100 tiny islands live %d bunnies. The allele for a brown coat, A, starts at %d%% on all of them, "+
			"and colour makes no difference to survival.", size, percent),
		Hint: "Run it to the end. Each thin line is one island, and the counts of lines fixed and lost are under the graph. " +
			"Then change the size and the starting frequency, and run it again.",
		Experiment: experiment(rng, "colour", size, 250, 100, island(percent, "meadow")),
		Questions: []Question{
			percentage("On what percentage of the islands does A take over?", float64(percent)/100, 15),
			either(fmt.Sprintf("With %d bunnies on each, is an allele lost sooner or later?", other), "sooner", "later", other > size),
			percentage(fmt.Sprintf("One new allele appears among %d bunnies. What is its chance of taking over?", newcomers), 1/float64(2*newcomers), 0.4),
		},
		Working: "Each generation is a sample of the last, and the smaller the sample, the faster chance moves it. In the end every copy " +
			"descends from one of the first, and each is as likely as any other. So an allele's chance of taking over is its frequency, " +
			"which for one copy among N creatures is 1 in 2N. A hundred lines nearly always land within 15 points of that.",
	}
}

func naturalSelection(rng *rand.Rand) Problem {
	type setting struct {
		stock, habitat string
		looks          [2]string // without A, and with it
		favoursA       bool
	}
	s := pick(rng, []setting{
		{"fur", "tundra", [2]string{"bare", "furry"}, true},
		{"colour", "bark", [2]string{"green", "brown"}, true},
		{"fur", "desert", [2]string{"bare", "furry"}, false},
		{"colour", "moss", [2]string{"green", "brown"}, false},
	})
	percent := 10 + 5*rng.IntN(3)
	if !s.favoursA {
		percent = 90 - percent
	}
	e := experiment(rng, s.stock, 1000, 80, 20, island(percent, s.habitat))
	theory := e.theory()[0]
	generation := pick(rng, unguessable(theory))
	return Problem{
		Story: fmt.Sprintf("A thousand bunnies settle in a new habitat, the %s. The dominant allele, A, makes a bunny %s and not %s. "+
			"Nobody picks a winner: each survives by how well its body suits the place.", s.habitat, s.looks[1], s.looks[0]),
		Hint: "Run it, and watch the crowd as well as the graph. Go back to the generation in the question. At the end, which genotypes " +
			"still hold the losing allele? Then change the habitat in mid-run, early and late: when can the population still turn back?",
		Experiment: e,
		Questions: []Question{
			either("Which survive better here?", "the "+s.looks[0], "the "+s.looks[1], s.favoursA),
			percentage(fmt.Sprintf("What is the frequency of A in generation %d?", generation), theory[generation], readingTolerance),
			either("What becomes of the losing allele?", "it is all but wiped out", "it lingers, hidden in heterozygotes", s.favoursA),
		},
		Working: "Selection sees bodies, not genes. Every copy of a losing dominant allele shows, so it is soon gone. A losing recessive " +
			"shows only in aa, and the rarer it is, the more of its copies are safe in Aa. That hidden variety lets a population turn back.",
	}
}

func heterozygoteAdvantage(rng *rand.Rand) Problem {
	s, t, percent := 1+rng.IntN(3), 4+rng.IntN(5), pick(rng, []int{10, 20, 98})
	balance := float64(t) / float64(s+t)
	fitness := []float64{float64(10-s) / 10, 1, float64(10-t) / 10}
	return Problem{
		Story: fmt.Sprintf("Where there is malaria, people with one sickle-cell allele survive best. These birds are in the same case: "+
			"AA has a fitness of %g, Aa of 1, and aa of %g. A starts at %d%%.", fitness[0], fitness[2], percent),
		Hint:       "Run it, and see where the lines settle. Try another starting frequency. Then give AA a fitness of 1, as if the disease were gone.",
		Experiment: experiment(rng, "scales", 1000, 80, 20, island(percent, "", fitness...)),
		Questions: []Question{
			either("What does A do at first?", "it falls", "it rises", float64(percent)/100 < balance),
			percentage("At what frequency does A settle?", balance, 5),
			percentage("What percentage of each generation is then born Aa?", 2*balance*(1-balance), 6),
		},
		Working: fmt.Sprintf("A rare allele is nearly always in heterozygotes, which do best, so neither can be lost. If AA loses s = %g and aa loses "+
			"t = %g, A settles at t / (s + t) from any start. The young are born as p², 2pq and q², so the harmful aa never goes away.",
			float64(s)/10, float64(t)/10),
	}
}

func twoIslands(rng *rand.Rand) Problem {
	habitats, rates := shuffled(rng, "moss", "bark"), shuffled(rng, 2, 3, 5)
	e := experiment(rng, "colour", 500, 80, 10, island(50, habitats[0]), island(50, habitats[1]))
	e.Settings.Migration = float64(rates[0]) / 100
	bark := slices.Index(habitats, "bark") // on the moss, A is too near 0 to be worth asking
	return Problem{
		Story: fmt.Sprintf("Two islands lie side by side, the first covered in %s and the second in %s. A makes a coat brown and not green. "+
			"In each generation, %d%% of an island's young come from the other.", habitats[0], habitats[1], rates[0]),
		Hint:       "Run it, and see where each island's lines settle. Then set the migration to 0, and to the rate in the last question.",
		Experiment: e,
		Questions: []Question{
			either("On which island does A become commoner?", "the first", "the second", bark == 1),
			percentage("At what frequency does A settle on the bark island?", e.theory()[bark][e.Settings.Generations], readingTolerance),
			either(fmt.Sprintf("With a migration of %d%%, do the islands differ less or more than with %d%%?", rates[1], rates[0]), "less", "more", rates[1] < rates[0]),
		},
		Working: "Selection pulls the islands apart, and migration mixes them again, so each settles short of the coat that suits it. " +
			"With no migration they go their own ways, which is how one species can begin to be two.",
	}
}
