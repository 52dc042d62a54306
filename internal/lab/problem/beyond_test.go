package problem

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

func (p pupil) place(name string) int {
	return slices.IndexFunc(p.Stock, func(s Stock) bool { return s.Name == name })
}

// crossIn makes the cross that a question names.
func (p pupil) crossIn(question, size int) [][]string {
	words := strings.Fields(p.Questions[question].Text)
	at := slices.Index(words, "×")
	return p.cross(p.place(words[at-1]), p.place(words[at+1]), size)
}

func classes(litter [][]string) map[string]int {
	counts := map[string]int{}
	for _, young := range litter {
		counts[strings.Join(young, ", ")]++
	}
	return counts
}

// bestRatio is the one that fits the counts best, whichever class has which term.
func bestRatio(counts []int, among []string) (best string) {
	bestP := -1.0
	for _, text := range among {
		if ratio, err := genetics.ParseRatio(text); err == nil && len(ratio) == len(counts) {
			if fit, _ := genetics.ChiSquare(counts, genetics.MatchTerms(counts, ratio)); fit.P > bestP {
				best, bestP = text, fit.P
			}
		}
	}
	return best
}

func solveNeitherDominant(p pupil) []string {
	heterozygote := slices.IndexFunc([]int{0, 1, 2}, func(i int) bool { return len(classes(p.hinted(i))) == 3 })
	answers := []string{p.Stock[heterozygote].Name}
	// The story says what A does, and so which of the true breeders has it.
	effect, _, _ := strings.Cut(strings.SplitAfter(p.Story, ". A ")[1], ",")
	signs := map[string]string{
		"eye": "1 eye", "fang": "1 tooth", "wing": "1 wing", "larger": "size 4", "smaller": "size 2", "light": "light brown", "dark": "dark brown",
	}
	var columns [3]string
	for i, stock := range p.Stock {
		scores, column := p.score(stock.Genome), 2
		for word, sign := range signs {
			if strings.Contains(effect, word) && slices.Contains(scores, sign) {
				column = 0
			}
		}
		if i == heterozygote {
			column = 1
		}
		columns[column] = strings.Join(scores, ", ")
	}
	for question := 1; question < len(p.Questions); question++ {
		counts := classes(p.crossIn(question, 120))
		a, b := counts[columns[0]] > 10, counts[columns[2]] > 10
		answers = append(answers, fmt.Sprintf("%d:%d:%d", index(a), 1+index(a && b), index(b)))
	}
	return answers
}

func solveThreeAlleles(p pupil) (answers []string) {
	for suspect := range 4 {
		letter := map[bool]string{true: "A", false: "B"}[p.score(p.Stock[suspect].Genome)[0][0] == '1']
		answers = append(answers, letter+map[bool]string{true: "o", false: letter}[len(classes(p.hinted(suspect))) > 1])
	}
	return append(answers, strconv.Itoa(len(classes(p.hinted(4)))))
}

func solveSexLinkage(p pupil) []string {
	answers := []string{p.pickFor(0, index(varies(p.hinted(1), 0)))}
	for question, sex := range []string{"male", "female"} {
		counts := classes(p.crossIn(question+1, 80))
		answers = append(answers, p.pickFor(question+1, index(counts["white-eyed, "+sex] > 0)+index(counts["red-eyed, "+sex] == 0)))
	}
	return answers
}

func solveLethal(p pupil) (answers []string) {
	ratio := ""
	for suspect, stock := range p.Stock {
		litter := p.hinted(suspect)
		found := index(varies(litter, 0)) + index(len(litter) < p.Crosses[suspect].Size)
		answers = append(answers, p.pickFor(suspect, found))
		if strings.Contains(p.Questions[3].Text, stock.Name) {
			ratio = p.pickFor(3, found)
		}
	}
	return append(answers, ratio)
}

func solveInteraction(p pupil) []string {
	reasons := map[string]string{"12:3:1": "a dominant", "9:3:4": "two recessive", "9:7": "both", "9:6:1": "the two", "15:1": "either"}
	for suspect, stock := range p.Stock {
		counts := slices.Collect(maps.Values(classes(p.hinted(suspect))))
		if ratio := bestRatio(counts, append([]string{"3:1"}, p.Questions[1].Choices...)); len(counts) > 1 && ratio != "3:1" {
			reason := slices.IndexFunc(p.Questions[2].Choices, func(c string) bool { return strings.HasPrefix(c, reasons[ratio]) })
			return []string{stock.Name, ratio, p.pickFor(2, reason)}
		}
	}
	return []string{"", "", ""}
}

func TestALethalGivesTwoToOneAndAQuarterUnhatched(t *testing.T) {
	f := organFeature(genetics.NewRand(1, 0))
	p := pupil{Problem{Stock: []Stock{{"", f.genome(lethal, animal{genotype: "Ao"})}}, Traits: f.traits()[:1]}, 1}
	litter := p.cross(0, 0, 2000)
	shown := count(litter, func(young []string) bool { return young[0][0] == '1' })
	if fit, _ := genetics.ChiSquare([]int{2000 - len(litter), shown, len(litter) - shown}, []float64{1, 2, 1}); fit.P < 0.01 {
		t.Errorf("of 2000, %d hatched and %d show the trait", len(litter), shown)
	}
}

func TestMorgansFlies(t *testing.T) {
	f := irisFeature()
	p := pupil{Problem{Traits: []string{"head irises", "body sex"}}, 1}
	breed := func(mother, father genetics.Genome) (kinds []string, bySex map[genetics.Sex]genetics.Genome) {
		p.Stock, bySex = []Stock{{"", mother}, {"", father}}, map[genetics.Sex]genetics.Genome{}
		for number := range 20 {
			young := genetics.Young(mother, father, 2, number)
			bySex[young.Sex()] = young
		}
		return slices.Sorted(maps.Keys(classes(p.cross(0, 1, 1000)))), bySex
	}
	fly := func(genotype string, sex genetics.Sex) genetics.Genome {
		return f.genome(xLinked, animal{genotype, sex})
	}

	first, kept := breed(fly("AA", genetics.Female), fly("oY", genetics.Male))
	second, _ := breed(kept[genetics.Female], kept[genetics.Male])
	reciprocal, _ := breed(fly("oo", genetics.Female), fly("AY", genetics.Male))
	for got, want := range map[string]string{
		strings.Join(first, "; "):      "red-eyed, female; red-eyed, male",
		strings.Join(second, "; "):     "red-eyed, female; red-eyed, male; white-eyed, male",
		strings.Join(reciprocal, "; "): "red-eyed, female; white-eyed, male",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// A mystery is marked by what its model says can be seen, so that must be just what the bodies show.
func TestAModelsLooksAreThoseOfTheBodies(t *testing.T) {
	for seed := range uint64(12) {
		rng := genetics.NewRand(seed, 0)
		for _, f := range []feature{organFeature(rng), blendFeature(rng)} {
			for _, e := range explanations() {
				byBody, byLook := map[string]look{}, map[look]string{}
				for _, a := range slices.Concat(e.model.adults(genetics.Female), e.model.adults(genetics.Male)) {
					genome := f.genome(e.model, a)
					byBody[creature.Grow(genome).Look()], byLook[f.expected(e.model, a)] = f.observed(genome), creature.Grow(genome).Look()
					if !genome.Hatches() || f.observed(genome) != f.expected(e.model, a) {
						t.Errorf("%s: %v is not what it should be", e.name, a)
					}
				}
				if len(byBody) != len(byLook) {
					t.Errorf("%s in the %s: %d bodies for %d looks", e.name, f.slot, len(byBody), len(byLook))
				}
			}
		}
	}
}

func TestAMysteryIsProvenByItsTellingPairAndNotByOneYoung(t *testing.T) {
	models := map[string]bool{}
	for seed := range uint64(60) {
		p := pupil{mystery(genetics.NewRand(seed, 0)), seed}
		models[p.Questions[0].answer] = true
		words := strings.Fields(strings.ReplaceAll(p.Questions[len(p.Questions)-1].answer, ",", ""))
		litter := Litter{Parents: [2]genetics.Genome{p.Stock[p.place(words[2])].Genome, p.Stock[p.place(words[0])].Genome}, Seed: seed, Size: 80}
		if doubt := p.Weigh([]Litter{litter}); doubt != "" {
			t.Errorf("%d: %s %s", seed, p.Working, doubt)
		}
		litter.Size = 1
		if name := p.Questions[0].answer; (name == "simple dominance" || name == "X linkage") && p.Weigh([]Litter{litter}) == "" {
			t.Errorf("%d: one young proves %s", seed, name)
		}
	}
	if len(models) != len(explanations()) {
		t.Errorf("only %v come up", models)
	}
}

func TestALitterThatBreedsTrueLeavesItsRivalsOpen(t *testing.T) {
	f := organFeature(genetics.NewRand(1, 0))
	parents := [2]genetics.Genome{f.genome(dominant, animal{"AA", genetics.Female}), f.genome(dominant, animal{"AA", genetics.Male})}
	want := Doubt("These litters could also come from codominance, or from X linkage.")
	if got := f.weigh(explanations()[0], []Litter{{Parents: parents, Size: 500}}); got != want {
		t.Errorf("got %q", got)
	}
}

// everyWay sums a family's chance by trying every genotype for every member.
func everyWay(f family, m mode, chosen []animal) (sum float64) {
	if len(chosen) == len(f.members) {
		return 1
	}
	member := f.members[len(chosen)]
	for _, a := range m.model.adults(member.Sex) {
		chance := commonness(a)
		if member.Parents != nil {
			chance = share(m.model.young(chosen[member.Parents[0]], chosen[member.Parents[1]]), func(y animal) bool { return y == a })
		}
		if chance > 0 && m.affects(a) == member.Affected {
			sum += chance * everyWay(f, m, append(slices.Clip(chosen), a))
		}
	}
	return sum
}

func TestAPedigreesChanceIsTheSumOverAllGenotypes(t *testing.T) {
	for seed := range uint64(12) {
		f := modes()[seed%4].breed(genetics.NewRand(seed, 0))
		for _, m := range modes() {
			if got, want := f.chance(m, func(int, animal) bool { return true }), everyWay(f, m, nil); got != want {
				t.Errorf("%d, %s: got %g, want %g", seed, m.name, got, want)
			}
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, kind := range Kinds() {
		b.Run(kind.Key, func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				kind.Generate(seed)
			}
		})
	}
}
