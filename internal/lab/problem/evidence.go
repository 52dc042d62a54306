package problem

import (
	"math"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// MaxCited is the most litters that an answer may cite, so that the pupil has to choose.
const MaxCited = 3

// Doubt says what some cited litters leave open. It is empty if they settle the matter. Labs store it.
type Doubt string

// Weigh judges the litters cited for a problem that has a question of [Question.Evidence].
func (p Problem) Weigh(cited []Litter) Doubt { return p.weigh(cited) }

const (
	// convincingOdds is how many times likelier the facts must be under the truth than under a rival.
	convincingOdds = 20
	// strayChance is given to what a model forbids. A crossover inside a gene breaks it about this often.
	strayChance = 0.002
)

func (f feature) weigh(truth explanation, cited []Litter) Doubt {
	var records []record
	for _, litter := range cited {
		records = append(records, f.record(litter))
	}
	support := func(m model) (sum float64) {
		for _, r := range records {
			sum += f.support(m, r)
		}
		return sum
	}
	var open []string
	for _, rival := range explanations() {
		// No litter can show that a third allele is nowhere in the cage.
		includesTruth := rival.model == threeAlleles && (truth.model == dominant || truth.model == twoWorking)
		// The two models of two working alleles are told apart by looking.
		wrongLook := rival.model == twoWorking && rival.blends != f.cancels
		if rival.model != truth.model && !includesTruth && !wrongLook && support(truth.model)-support(rival.model) < math.Log(convincingOdds) {
			open = append(open, rival.name)
		}
	}
	if open == nil {
		return ""
	}
	return Doubt("These litters could also come from " + strings.Join(open, ", or from ") + ".")
}

// record is a litter as a pupil sees it.
type record struct {
	mother, father look
	young          map[look]int
}

func (f feature) record(litter Litter) record {
	r := record{f.observed(litter.Parents[0]), f.observed(litter.Parents[1]), map[look]int{}}
	if r.mother.sex == genetics.Male {
		r.mother, r.father = r.father, r.mother
	}
	for number := range litter.Size {
		r.young[f.observed(genetics.Young(litter.Parents[0], litter.Parents[1], litter.Seed, number))]++
	}
	return r
}

// support is the logarithm of a record's chance under a model, with the parents that suit it best.
func (f feature) support(m model, r record) float64 {
	var supports []float64
	for _, mother := range m.adults(genetics.Female) {
		for _, father := range m.adults(genetics.Male) {
			supports = append(supports, f.supportFrom(m, r, mother, father))
		}
	}
	return slices.Max(supports)
}

func (f feature) supportFrom(m model, r record, mother, father animal) float64 {
	logChance := func(seen look, among ...animal) float64 {
		return math.Log(max(share(among, func(a animal) bool { return f.expected(m, a) == seen }), strayChance))
	}
	sum := logChance(r.mother, mother) + logChance(r.father, father)
	for seen, count := range r.young {
		sum += float64(count) * logChance(seen, m.young(mother, father)...)
	}
	return sum
}
