package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Member is one creature in a pedigree chart.
type Member struct {
	Name       string       `json:"name"`       // by generation and place: "II-3"
	Generation int          `json:"generation"` // from 0
	Sex        genetics.Sex `json:"sex" ts:"string"`
	Affected   bool         `json:"affected"`
	Parents    []int        `json:"parents,omitempty"` // the mother's and father's places in the family
}

// Describe puts a member into words, for those who cannot see the chart.
func (m Member) Describe(family []Member) string {
	text := fmt.Sprintf("%s: %s, %s", m.Name, m.Sex, map[bool]string{true: "affected", false: "not affected"}[m.Affected])
	if m.Parents != nil {
		text += fmt.Sprintf(", young of %s and %s", family[m.Parents[0]].Name, family[m.Parents[1]].Name)
	}
	return text
}

// mode is how a pedigree's trait is inherited.
type mode struct {
	name      string
	model     model
	recessive bool
	sign      string
}

func modes() []mode {
	return []mode{
		{"autosomal dominant", dominant, false, "Every affected young has an affected parent, and the sexes fare alike."},
		{"autosomal recessive", dominant, true, "The trait can skip a generation, and the sexes fare alike."},
		{"X-linked dominant", xLinked, false, "An affected father passes it to every daughter, and to no son."},
		{"X-linked recessive", xLinked, true, "Sons have it from their mothers, and a daughter shows it only if her father does."},
	}
}

func (m mode) affects(a animal) bool { return a.has("A") != m.recessive }

// family is a pedigree: a couple, their young, the mates of two of those, and their young in turn.
type family struct {
	members []Member
	animals []animal
}

func (m mode) breed(rng *rand.Rand) family {
	var f family
	add := func(a animal, generation int, parents ...int) int {
		f.members = append(f.members, Member{Generation: generation, Sex: a.sex, Affected: m.affects(a), Parents: parents})
		f.animals = append(f.animals, a)
		return len(f.members) - 1
	}
	outsider := func(sex genetics.Sex, generation int) int { return add(pick(rng, m.model.adults(sex)), generation) }
	born := func(mother, father int) int {
		return add(pick(rng, m.model.young(f.animals[mother], f.animals[father])), f.members[mother].Generation+1, mother, father)
	}
	mother, father := outsider(genetics.Female, 0), outsider(genetics.Male, 0)
	// The mates stand at the two ends of their row, so that no lines cross.
	firstSex := pick(rng, []genetics.Sex{genetics.Female, genetics.Male})
	couples := [][2]int{{outsider(firstSex, 1), born(mother, father)}}
	for range 1 + rng.IntN(2) {
		born(mother, father)
	}
	couples = append(couples, [2]int{born(mother, father), outsider(pick(rng, []genetics.Sex{genetics.Female, genetics.Male}), 1)})
	for _, couple := range couples {
		if f.members[couple[0]].Sex == f.members[couple[1]].Sex {
			return m.breed(rng)
		}
		if f.members[couple[0]].Sex == genetics.Male {
			slices.Reverse(couple[:])
		}
		for range 3 + rng.IntN(2) {
			born(couple[0], couple[1])
		}
	}
	return f
}

// chance is how likely a family's looks are under a mode, if its members can be only the animals allowed.
// It is a sum of products of halves, which is exact on every machine.
func (f family) chance(m mode, allowed func(member int, a animal) bool) float64 {
	options := make([][]animal, len(f.members))
	for i, member := range f.members {
		options[i] = slices.DeleteFunc(m.model.adults(member.Sex), func(a animal) bool { return m.affects(a) != member.Affected || !allowed(i, a) })
	}
	// descent is the chance of a member's mate and of all that descend from them, if the member is a.
	var descent func(member int, a animal) float64
	descent = func(member int, a animal) (sum float64) {
		mate, children := f.household(member)
		if children == nil {
			return 1
		}
		for _, other := range options[mate] {
			young, product := m.model.young(byMotherFirst(a, other)), commonness(other)
			for _, child := range children {
				chance := 0.0
				for _, option := range options[child] {
					chance += share(young, func(y animal) bool { return y == option }) * descent(child, option)
				}
				product *= chance
			}
			sum += product
		}
		return sum
	}
	sum := 0.0
	for _, a := range options[0] {
		sum += commonness(a) * descent(0, a)
	}
	return sum
}

// commonness is an outsider's chance of having a genotype, where both alleles are equally common.
func commonness(a animal) float64 {
	if a.genotype[0] == a.genotype[1] {
		return 0.25
	}
	return 0.5
}

func byMotherFirst(a, b animal) (mother, father animal) {
	if a.sex == genetics.Male {
		return b, a
	}
	return a, b
}

func (f family) household(member int) (mate int, children []int) {
	for i, other := range f.members {
		if slices.Contains(other.Parents, member) {
			mate, children = other.Parents[0]+other.Parents[1]-member, append(children, i)
		}
	}
	return mate, children
}

// proves reports whether a family's looks point to one mode.
func (f family) proves(truth mode) bool {
	anyone := func(int, animal) bool { return true }
	chance := f.chance(truth, anyone)
	return !slices.ContainsFunc(modes(), func(rival mode) bool { return rival != truth && convincingOdds*f.chance(rival, anyone) > chance })
}

// certain reports whether a member can have no genotype but its own.
func (f family) certain(truth mode, member int) bool {
	return f.chance(truth, func(i int, a animal) bool { return i != member || a != f.animals[member] }) == 0
}

func (f family) name() {
	numerals, counts := []string{"I", "II", "III"}, map[int]int{}
	for i, member := range f.members {
		counts[member.Generation]++
		f.members[i].Name = fmt.Sprintf("%s-%d", numerals[member.Generation], counts[member.Generation])
	}
}

func pedigree(rng *rand.Rand) Problem {
	truth := pick(rng, modes())
	f := truth.breed(rng)
	for !f.proves(truth) {
		f = truth.breed(rng)
	}
	f.name()
	var names []string
	for _, m := range modes() {
		names = append(names, m.name)
	}
	p := Problem{
		Story: "A breeder charted one trait through three generations. Circles are females, squares are males, and the filled ones are affected. " +
			"Write the dominant allele as A and the recessive as a, and a gene on a male's only X as AY or aY.",
		Hint: "Look for two parents that look alike, with a young that does not: its look is recessive. Then ask whether the X could explain it. " +
			"On the X, a female with the recessive look has a father and sons who all share it.",
		Family:    f.members,
		Questions: []Question{choice("How is the trait most likely inherited?", names, slices.Index(names, truth.name))},
		Working:   fmt.Sprintf("%s This chart is at least %d times as likely if the trait is %s as in any other way.", truth.sign, convincingOdds, truth.name),
	}
	const asked = 3
	for _, member := range rng.Perm(len(f.members)) {
		if len(p.Questions) <= asked && f.certain(truth, member) {
			choices := map[genetics.Sex]string{genetics.Female: "AA Aa aa", genetics.Male: "AA Aa aa AY aY"}[f.members[member].Sex]
			p.Questions = append(p.Questions, genotypeQuestion(f.members[member].Name, strings.Fields(choices), textbook(f.animals[member].genotype)))
		}
	}
	return p
}
