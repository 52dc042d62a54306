package genetics

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// MeanCrossovers is the mean of the Poisson number of crossovers in a gamete.
// A chromosome of any length is therefore 400 centimorgans long.
const MeanCrossovers = 4

// noCrossoverChance is e^-MeanCrossovers, written out because math.Exp may differ between machines.
const noCrossoverChance = 0.01831563888873418

// Cross returns one young, with a chromosome from each parent.
func Cross(a, b Genome, rng *rand.Rand) Genome {
	return Genome{a.Gamete(rng), b.Gamete(rng)}
}

// Young returns the young with the given number in the litter that a seed gives two parents.
// Each has its own stream, so a litter can be kept as its parents and seed, and any one recalled at once.
func Young(a, b Genome, seed uint64, number int) Genome {
	return Cross(a, b, NewRand(seed, uint64(number)))
}

// Gamete mixes g's two chromosomes into one by crossing over at random points.
// If one is longer, they cross only where both reach, and its tail follows the last crossover.
func (g Genome) Gamete(rng *rand.Rand) DNA {
	strand := rng.IntN(len(g))
	var gamete strings.Builder
	gamete.Grow(g.Len())
	for _, point := range crossovers(min(len(g[0]), len(g[1])), rng) {
		gamete.WriteString(string(g[strand][gamete.Len():point]))
		strand = 1 - strand
	}
	gamete.WriteString(string(g[strand][gamete.Len():]))
	return DNA(gamete.String())
}

// crossovers counts by Knuth's method: uniform numbers are multiplied until the product passes e^-mean.
func crossovers(length int, rng *rand.Rand) []int {
	var points []int
	for product := rng.Float64(); length > 0 && product > noCrossoverChance; product *= rng.Float64() {
		points = append(points, rng.IntN(length))
	}
	slices.Sort(points)
	return points
}

// Centimorgans is the map distance between two positions on a chromosome of the given length.
func Centimorgans(from, to, length int) float64 {
	return 100 * MeanCrossovers * math.Abs(float64(to-from)) / float64(length)
}

// Haldane is the share of gametes that recombine two loci a map distance apart.
func Haldane(centimorgans float64) float64 {
	return (1 - math.Exp(-2*centimorgans/100)) / 2
}
