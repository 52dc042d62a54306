package population

import (
	"math"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Founders are where a population comes from, and the allele to follow in it.
type Founders struct {
	Followed Allele
	// Genomes are copied in turn until generation 0 is full. A stock has three instead, AA, Aa and aa,
	// which are dealt in the proportions that each island's start asks for.
	Genomes []genetics.Genome
	stock   *Stock
}

// Stock is a ready population, whose creatures differ in one gene alone. Its other allele is the same gene
// made dormant. The two differ in one letter, so no crossover can make a third.
type Stock struct {
	Name     string `json:"name"`
	Dominant string `json:"dominant"`  // what AA and Aa look like
	Hidden   string `json:"recessive"` // and aa

	design creature.Design
	gene   genetics.Gene
}

// Stocks lists the stocks.
func Stocks() []Stock {
	coated := func(design creature.Design, genes creature.Genes) creature.Design {
		torso := design[creature.Torso]
		torso.Genes, torso.Dormant = genes, nil
		return design.With(creature.Torso, torso)
	}
	bunny, bird := creature.Bunny(), creature.Bird()
	return []Stock{
		{"fur", "furry", "bare", bunny, genetics.Furry},
		{"colour", "brown", "green", coated(bunny, creature.Genes{genetics.Furry: 1, genetics.Red: 1, genetics.Green: 3, genetics.Blue: 1}), genetics.Red},
		{"leaves", "leafy", "bare", bird.Add(creature.Torso, genetics.Leaf), genetics.Leaf},
		{"scales", "scaly", "bare", coated(bird, creature.Genes{genetics.Scaled: 1, genetics.Red: 4, genetics.Green: 1}), genetics.Scaled},
	}
}

// FindStock returns the founders of the stock with a name.
func FindStock(name string) (Founders, error) {
	var names []string
	for _, stock := range Stocks() {
		if stock.Name == name {
			working, dormant := stock.design.Chromosome(), stock.design.Break(creature.Torso, stock.gene).Chromosome()
			genomes := []genetics.Genome{genetics.Pure(working), genetics.Pair(working, dormant), genetics.Pure(dormant)}
			return Founders{Allele{creature.Torso.Locus(stock.gene), stock.gene}, genomes, &stock}, nil
		}
		names = append(names, stock.Name)
	}
	return Founders{}, refuse("there is no stock called %q; choose from %s", name, strings.Join(names, ", "))
}

// Check refuses settings that these founders could not follow.
func (f Founders) Check(s Settings) error {
	if s.Selfing > 0 && !slices.ContainsFunc(f.Genomes, func(g genetics.Genome) bool { return g.Sex() == genetics.NoSex }) {
		return refuse("these founders are females and males, and each needs a mate; set selfing to 0")
	}
	return nil
}

// first returns an island's generation 0.
func (f Founders) first(island Island, size int) (genomes []genetics.Genome) {
	if f.stock == nil {
		return slices.Repeat(f.Genomes, size/len(f.Genomes)+1)[:size]
	}
	for genotype, count := range dealt(island.Start, size) {
		genomes = append(genomes, slices.Repeat(f.Genomes[genotype:genotype+1], count)...)
	}
	return genomes
}

// dealt is the population that comes nearest to a frequency, and then to Hardy-Weinberg proportions.
func dealt(frequency float64, size int) Genotypes {
	copies := int(math.Round(frequency * float64(2*size)))
	pure := (copies*copies + 2*size) / (4 * size)
	pure = min(max(pure, copies-size), copies/2)
	return Genotypes{pure, copies - 2*pure, size - copies + pure}
}

// genotypes names those that the founders' young can have.
func (f Founders) genotypes() []string {
	if slices.ContainsFunc(f.Genomes, func(g genetics.Genome) bool { return g.OnY(f.Followed.Position) != [2]bool{} }) {
		return []string{"AA", "Aa", "aa", "AY", "aY"}
	}
	return []string{"AA", "Aa", "aa"}
}

// Describe says what A is.
func (f Founders) Describe() string {
	if f.stock != nil {
		return "the allele that makes a creature " + f.stock.Dominant + " and not " + f.stock.Hidden
	}
	return "the gene " + f.Followed.Describe(creature.Grow(f.Genomes[0]))
}

// mendelian reports whether the founders have no tags, so that the followed gene passes on as theory assumes.
func (f Founders) mendelian() bool {
	return !slices.ContainsFunc(f.Genomes, func(g genetics.Genome) bool { return g.TagSpans() != nil })
}

// wakeable reports whether every a is the followed gene lying dormant, which is all that back mutation can mend.
func (f Founders) wakeable() bool {
	position, gene := f.Followed.Position, f.Followed.Gene
	for _, genome := range f.Genomes {
		for _, chromosome := range genome.Chromosomes {
			if !chromosome.Has(position, gene.Sequence()) && !chromosome.Has(position, gene.Dormant()) {
				return false
			}
		}
	}
	return true
}
