package problem

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// pupil works a problem by breeding and looking, never by reading DNA.
type pupil struct {
	Problem
	seed uint64
}

// cross returns each hatched young's scores for the problem's traits.
func (p pupil) cross(a, b, size int) [][]string {
	var litter [][]string
	for number := range size {
		if young := genetics.Young(p.Stock[a].Genome, p.Stock[b].Genome, p.seed, number); young.Hatches() {
			litter = append(litter, p.score(young))
		}
	}
	return litter
}

// hinted makes one of the crosses that the hint asks for.
func (p pupil) hinted(number int) [][]string {
	c := p.Crosses[number]
	return pupil{p.Problem, p.seed<<8 + uint64(number)}.cross(c.A, c.B, c.Size)
}

func (p pupil) score(genome genetics.Genome) []string {
	body := creature.Grow(genome)
	var scores []string
	for _, name := range p.Traits {
		trait, _ := creature.ParseTrait(name)
		scores = append(scores, body.Score(trait))
	}
	return scores
}

func count(litter [][]string, is func([]string) bool) int {
	return len(slices.DeleteFunc(slices.Clone(litter), func(young []string) bool { return !is(young) }))
}

func varies(litter [][]string, trait int) bool {
	return count(litter, func(young []string) bool { return young[trait] != litter[0][trait] }) > 0
}

// pickFor answers a question with the choice at an index.
func (p Problem) pickFor(question, index int) string { return p.Questions[question].Choices[index] }

func index(yes bool) int { return map[bool]int{true: 1}[yes] }

func solveTestCross(p pupil) (answers []string) {
	for suspect := range 3 {
		answers = append(answers, p.pickFor(suspect, index(varies(p.hinted(suspect), 0))))
	}
	return answers
}

func solveDihybrid(p pupil) (answers []string) {
	for suspect := range 2 {
		litter := p.hinted(suspect)
		answers = append(answers, p.pickFor(suspect, index(!varies(litter, 0))+2*index(!varies(litter, 1))))
	}
	selfed := p.hinted(2)
	ratios := []string{"all alike", "3:1", "9:3:3:1"}
	return append(answers, ratios[index(varies(selfed, 0))+index(varies(selfed, 1))])
}

func solveComplementation(p pupil) (answers []string) {
	for strain := range 4 {
		answers = append(answers, p.pickFor(strain, index(strings.HasPrefix(p.hinted(strain)[0][0], "2"))))
	}
	return answers
}

func solveEpistasis(p pupil) []string {
	colours := func(litter [][]string) (counts []int) {
		for _, colour := range []string{"brown", "purple", "red"} {
			counts = append(counts, count(litter, func(young []string) bool { return strings.Contains(young[0], colour) }))
		}
		return counts
	}
	counts, best, bestP := colours(p.hinted(0)), "", 0.0
	for _, text := range p.Questions[0].Choices {
		ratio, _ := genetics.ParseRatio(text)
		if fit, _ := genetics.ChiSquare(counts, genetics.MatchTerms(counts, ratio)); fit.P > bestP {
			best, bestP = text, fit.P
		}
	}
	tested := colours(p.hinted(1))
	return []string{best, "G hides B", p.pickFor(2, index(tested[2] == 0)+2*index(tested[1] == 0))}
}

func solveThreePoint(p pupil) []string {
	litter := append(p.hinted(0), pupil{p.Problem, ^p.seed}.hinted(0)...)
	size := len(litter)
	apart := func(a, b int) float64 {
		together := count(litter, func(young []string) bool { return (young[a][0] == '1') == (young[b][0] == '1') })
		return 100 * float64(min(together, size-together)) / float64(size)
	}
	// The rarest pair of classes is the commonest with the middle gene swapped.
	class := func(young []string, swapped int) (key [2]bool) {
		has := func(gene int) bool { return (young[gene][0] == '1') != (gene == swapped) }
		return [2]bool{has(0) == has(1), has(0) == has(2)}
	}
	counts, commonest := map[[2]bool]int{}, litter[0]
	for _, young := range litter {
		if counts[class(young, -1)]++; counts[class(young, -1)] > counts[class(commonest, -1)] {
			commonest = young
		}
	}
	swaps := []int{counts[class(commonest, 0)], counts[class(commonest, 1)], counts[class(commonest, 2)]}
	return []string{p.pickFor(0, slices.Index(swaps, slices.Min(swaps))), fmt.Sprint(apart(0, 1), " cM"), fmt.Sprint(apart(1, 2))}
}

func TestEveryProblemYieldsToItsHint(t *testing.T) {
	seeds := uint32(20)
	if testing.Short() {
		seeds = 3
	}
	solvers := map[string]func(pupil) []string{
		"test-cross": solveTestCross, "dihybrid": solveDihybrid, "complementation": solveComplementation,
		"epistasis": solveEpistasis, "three-point": solveThreePoint, "interaction": solveInteraction, "lethal": solveLethal,
		"incomplete-dominance": solveNeitherDominant, "codominance": solveNeitherDominant,
		"three-alleles": solveThreeAlleles, "sex-linkage": solveSexLinkage,
	}
	for _, kind := range Kinds() {
		if kind.Lesson != nil || kind.Generate(0).Crosses == nil || kind.Key == "mystery" { // these have tests of their own
			continue
		}
		if solvers[kind.Key] == nil {
			t.Fatalf("%s needs a solver here, which follows its hint", kind.Key)
		}
		for seed := range seeds {
			p := kind.Generate(seed)
			if size := fmt.Sprint(p.Crosses[0].Size, " young"); !strings.Contains(p.Hint, size) {
				t.Fatalf("%s: the hint does not ask for %s", kind.Key, size)
			}
			answers := solvers[kind.Key](pupil{p, uint64(seed)})
			for _, mark := range p.Mark(answers, "").Marks {
				if !mark.Right {
					t.Errorf("%s %d: %+v", kind.Key, seed, mark)
				}
			}
		}
	}
}

func TestNoAnswerIsTheSameForEverySeed(t *testing.T) {
	for _, kind := range Kinds() {
		if kind.Lesson != nil || kind.Topic == Unlisted {
			continue
		}
		answers := map[int]map[string]bool{}
		for seed := range uint32(20) {
			for number, q := range kind.Generate(seed).Questions {
				if answers[number] == nil {
					answers[number] = map[string]bool{}
				}
				answers[number][q.answer] = true
			}
		}
		for number, seen := range answers {
			if len(seen) < 2 {
				t.Errorf("%s: question %d always has the answer %v", kind.Key, number+1, seen)
			}
		}
	}
}

func TestTheDihybridsHintAlwaysMeetsFourClassesInASelfing(t *testing.T) {
	for seed := range uint32(30) {
		p := pupil{dihybrid(genetics.NewRand(uint64(seed), 0)), uint64(seed)}
		met := false
		for number, c := range p.Crosses {
			if c.A == c.B {
				litter := p.hinted(number)
				met = met || varies(litter, 0) && varies(litter, 1)
			}
		}
		if !met {
			t.Errorf("seed %d never meets 9:3:3:1", seed)
		}
	}
}

// A link ends in the problem's key, so that one which is cut short names no problem.
func TestNoKeyIsTheStartOfAnother(t *testing.T) {
	for _, kind := range Kinds() {
		for length := range len(kind.Key) {
			if _, err := Find(kind.Key[:length]); err == nil {
				t.Errorf("%q, cut short, is %q", kind.Key, kind.Key[:length])
			}
		}
	}
}

func TestWrongAndMalformedAnswers(t *testing.T) {
	p := threePoint(genetics.NewRand(1, 0))
	wrong := []string{"eye", "40", "0,5 %"}
	if p.Questions[0].answer == "eye" {
		wrong[0] = "wing"
	}
	if err := p.CheckForm(wrong); err != nil || slices.ContainsFunc(p.Mark(wrong, "").Marks, func(m Mark) bool { return m.Right }) {
		t.Errorf("got %+v, %v", p.Mark(wrong, ""), err)
	}
	for _, malformed := range [][]string{nil, {"ear", "1", "1"}, {"eye", "far", "1"}} {
		if p.CheckForm(malformed) == nil {
			t.Errorf("%q was accepted", malformed)
		}
	}
}

func TestBrightLegLitterPointsToWhatHappened(t *testing.T) {
	trials := 400
	if testing.Short() {
		trials = 150
	}
	start := darkLegBunny()
	var presses []int
	gained, misled := 0, 0
	for seed := range uint64(trials) {
		rng, mutant, pressed := genetics.NewRand(seed, 0), start, 0
		for ; !legIsBrighter(mutant); pressed++ {
			mutant = irradiateLeg(start, rng)
		}
		presses = append(presses, pressed)
		if whatHappened(mutant) == bothHappened {
			t.Errorf("seed %d: both answers are true", seed)
		}

		lesson := brightLeg{}.Problem(whatHappened(mutant))
		lesson.Stock[0].Genome = mutant
		p := pupil{lesson, seed}
		someDark := count(p.cross(0, 0, leastYoung), func(young []string) bool { return young[0] == "dark" }) > 0
		if someDark && whatHappened(mutant) != brightGained {
			t.Errorf("seed %d: dark was lost, yet a young has a dark leg", seed)
		}
		gained += index(whatHappened(mutant) == brightGained)
		misled += index(!lesson.Mark([]string{p.pickFor(0, index(someDark))}, "").Marks[0].Right)
	}
	slices.Sort(presses)
	median := presses[trials/2]
	t.Logf("of %d: bright gained in %d, the litter misled in %d, median %d presses", trials, gained, misled, median)
	if gained < trials*4/10 || gained > trials*6/10 || misled > trials/50 || median > 5 {
		t.Error("want an even split, at most 2% misled, and about four presses")
	}
}
