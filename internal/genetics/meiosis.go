package genetics

import (
	"io"
	"iter"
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

// Cross returns one young, with a chromosome from each parent. It has the later of their versions.
func Cross(a, b Genome, rng *rand.Rand) Genome {
	return Genome{[2]DNA{a.Gamete(rng), b.Gamete(rng)}, max(a.Version, b.Version)}
}

// Young returns the young with the given number in the litter that a seed gives two parents.
// Each has its own stream, so a litter can be kept as its parents and seed, and any one recalled at once.
func Young(a, b Genome, seed uint64, number int) Genome {
	return Cross(a, b, NewRand(seed, uint64(number)))
}

// Meioses returns how each parent made its gamete for that same young.
func Meioses(a, b Genome, seed uint64, number int) [2]Meiosis {
	rng := NewRand(seed, uint64(number))
	return [2]Meiosis{a.Meiosis(rng), b.Meiosis(rng)}
}

// Meiosis is how one gamete is made from a parent's two chromosomes.
type Meiosis struct {
	Parent     Genome
	First      int   // the chromosome that the gamete begins with
	Crossovers []int // in order
}

// Meiosis chooses where g's chromosomes cross over: at random, where both reach, and never in a [Genome.YRegion].
func (g Genome) Meiosis(rng *rand.Rand) Meiosis {
	m := Meiosis{Parent: g, First: rng.IntN(len(g.Chromosomes))}
	m.Crossovers = crossovers(min(len(g.Chromosomes[0]), len(g.Chromosomes[1])), rng)
	for chromosome := range g.Chromosomes {
		m.Crossovers = slices.DeleteFunc(m.Crossovers, g.YRegion(chromosome).Contains)
	}
	return m
}

// Stretches yields the gamete's stretches in order, each with the chromosome that it is copied from.
// If one chromosome is longer, its tail follows the last crossover.
func (m Meiosis) Stretches() iter.Seq2[int, Span] {
	return func(yield func(int, Span) bool) {
		chromosome, from := m.First, 0
		for _, point := range m.Crossovers {
			if !yield(chromosome, Span{from, point}) {
				return
			}
			chromosome, from = 1-chromosome, point
		}
		yield(chromosome, Span{from, len(m.Parent.Chromosomes[chromosome])})
	}
}

// Gamete mixes g's two chromosomes into one.
func (g Genome) Gamete(rng *rand.Rand) DNA {
	var gamete strings.Builder
	gamete.Grow(g.Len())
	g.Meiosis(rng).Spell(&gamete)
	return DNA(gamete.String())
}

// Spell writes the gamete into a buffer.
func (m Meiosis) Spell(buffer io.StringWriter) {
	for chromosome, span := range m.Stretches() {
		_, _ = buffer.WriteString(string(m.Parent.Chromosomes[chromosome].Slice(span))) // a buffer takes every write
	}
}

// crossovers counts by Knuth's method: uniform numbers are multiplied until the product passes e^-mean.
func crossovers(length int, rng *rand.Rand) []int {
	points := make([]int, 0, 2*MeanCrossovers)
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
