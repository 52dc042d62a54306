package lab

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/lab/problem"
)

func (b bench) start(kind string) Study {
	b.t.Helper()
	study, _ := b.study(b.do(StartStudy{kind, 7}).Study)
	return *study
}

func TestNothingRevealsSealedDNAUntilTheAnswerIsIn(t *testing.T) {
	b := freeBench(t)
	study := b.start("test-cross")
	young := b.do(Breed{study.Subject, study.Subject + 1, 1}).Creature
	twin := b.do(Clone{young}).Creature

	for _, id := range []ID{study.Subject, young, twin} {
		for _, command := range []Command{
			Mutate{Creature: id},
			CutOpen{id},
			Graft{Creature: id},
			Infect{id, "eye", ""},
			Rewrite{Creature: id},
			SaveBindings{Creature: id},
			Breed{id, bunny, 1},
			Breed{bunny, id, 9},
		} {
			b.refuses(command, "sealed")
		}
		if _, err := (Graft{Creature: id}).Preview(b.Lab); err == nil || !strings.Contains(err.Error(), "sealed") {
			t.Errorf("a graft's preview on %d gave %v", id, err)
		}
		if opened := b.readings(id); opened != 0 {
			t.Errorf("%d instruments read sealed creature %d", opened, id)
		}
		packed, _ := json.Marshal(b.get(id).Genome)
		if bytes.Contains(b.file(), packed) {
			t.Errorf("the file shows the DNA of %d", id)
		}
	}
	view, _ := json.Marshal(b.View())
	if leak := regexp.MustCompile(`[A-D]{8}|"answer"|"working"|"sealed":true,"fingerprint":"\w`).Find(view); leak != nil {
		t.Errorf("the view holds %s", leak)
	}

	b.refuses(Answer{study.ID, []string{"?", "?", "?"}}, "question 1")
	guess := study.problem().Questions[0].Choices[0]
	b.do(Answer{study.ID, []string{guess, guess, guess}})
	b.refuses(Answer{study.ID, []string{guess, guess, guess}}, "already in")
	if b.readings(twin) != 4 || b.View().Studies[0].Key == nil {
		t.Error("the answer should open every instrument, and show the key")
	}
}

// readings counts the instruments that will read a creature's DNA.
func (b bench) readings(id ID) (opened int) {
	_, sequenced := b.Sequence(id)
	_, digitalized := b.Digitalize(id)
	_, previewed := Infect{id, "eye", ""}.Preview(b.Lab)
	_, split := b.Splits(bunny, id)
	for _, err := range []error{sequenced, digitalized, previewed, split} {
		if err == nil {
			opened++
		}
	}
	return opened
}

func TestTheBrightLegNeedsNoUnlockingAndKeepsItsOrder(t *testing.T) {
	b := newBench(t)
	study := b.start("bright-leg")
	sooty, answer := study.Subject, Answer{study.ID, study.problem().Questions[0].Choices[:1]}
	step := func() problem.Step {
		progress := b.View().Studies[0].Progress
		return progress.Steps[progress.Reached]
	}
	expectStep := func(tool Tool, ids ...ID) {
		t.Helper()
		if got := step(); Tool(got.Tool) != tool || !slices.Equal(slices.Concat(got.Creatures, got.Litters), ids) {
			t.Fatalf("the step is %+v, want the %s with %v", got, tool, ids)
		}
	}

	b.refuses(Release{sooty}, "the lesson needs Sooty")
	b.do(Breed{sooty, sooty, 100})
	b.refuses(answer, "16 young or more")
	expectStep(Mutator, sooty)
	for Tool(step().Tool) == Mutator {
		b.do(Mutate{Creature: sooty})
	}
	b.refuses(Mutate{Creature: sooty}, "brighter already")
	expectStep(Cloner, sooty)
	twin := b.do(Clone{sooty}).Creature
	first := b.do(Breed{sooty, twin, 14}).Litter
	b.refuses(answer, "16 young or more")
	expectStep(Breeder, sooty, twin)
	second := b.do(Breed{twin, sooty, 2}).Litter
	expectStep(Notebook, first, second)
	b.do(answer)
	if card := b.View().Studies[0]; card.Progress != nil || card.Key == nil || len(b.Orders) > 0 {
		t.Errorf("answered, the lesson is %+v; orders %v", card, b.Orders)
	}
}

func TestAProblemOffersTheCrossesThatItsHintNames(t *testing.T) {
	b := newBench(t)
	b.start("epistasis")
	got := mapped(b.View().Studies[0].Crosses, func(c Breed) string { return b.get(c.A).Name + " with " + b.get(c.B).Name })
	if !slices.Equal(got, []string{"Kale with Leek", "Mint with Tester"}) {
		t.Errorf("got %q", got)
	}
}

func TestEveryLessonLeadsToToolsThatExist(t *testing.T) {
	for _, kind := range problem.Kinds() {
		if kind.Lesson == nil {
			continue
		}
		b := newBench(t)
		b.start(kind.Key)
		for _, step := range b.View().Studies[0].Progress.Steps {
			if !slices.Contains(Tools(), Tool(step.Tool)) {
				t.Errorf("%s: there is no tool called %q", kind.Key, step.Tool)
			}
		}
	}
}

// The sum is of what version 1 made of these seeds.
func TestTheBrightLegGivesOldSeedsTheSameMutants(t *testing.T) {
	sum := sha256.New()
	for seed := range uint64(8) {
		b := bench{New(seed), t}
		study := b.start("bright-leg")
		for {
			outcome, refused := b.Apply(Mutate{Creature: study.Subject})
			if refused != nil {
				break
			}
			fmt.Fprint(sum, outcome.Changes)
		}
		b.do(Breed{study.Subject, study.Subject, 16})
		b.do(Answer{study.ID, []string{"dark was lost from both chromosomes"}})
		key := b.View().Studies[0].Key
		mark := key.Marks[0] // spelled as version 1 printed it, before a mark had more fields
		fmt.Fprintf(sum, "&{[{%s %s %s %v}] %s}", mark.Question, mark.Answer, mark.Given, mark.Right, key.Working)
		sum.Write(bytes.Replace(b.file(), fmt.Append(nil, `"version":`, FileVersion), []byte(`"version":1`), 1))
	}
	if got, want := fmt.Sprintf("%.8x", sum.Sum(nil)), "314f19ae24940c12"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPuttingAStudyAwayNeverUnsealsACreature(t *testing.T) {
	for _, answered := range []bool{false, true} {
		b := newBench(t)
		study := b.start("complementation")
		if again := b.start("complementation"); again.ID != study.ID {
			t.Error("the same link started a second copy")
		}
		b.do(Move{study.Subject, homePen})
		b.do(Release{study.Subject + 1})
		b.do(Breed{study.Subject, study.Subject, 5})
		want := 3
		if answered {
			b.do(Answer{study.ID, []string{"another", "another", "another", "another"}})
			want++
		}
		b.do(CloseStudy{study.ID})
		if len(b.Creatures) != want || len(b.Released)+len(b.Litters) > 0 || len(b.Pens) != 2 {
			t.Errorf("answered %v: left %+v", answered, b.View())
		}
	}
}

func TestAWholeUnitFitsInOneLabAndEachCardShowsItsTraits(t *testing.T) {
	b := newBench(t)
	for _, kind := range problem.Kinds() {
		if kind.Topic != problem.Unlisted {
			b.start(kind.Key)
		}
	}
	for _, card := range b.View().Cards {
		if (card.Studied == "") != (card.Study == 0) {
			t.Errorf("%s, of study %d, shows %q", card.Name, card.Study, card.Studied)
		}
	}
}

func TestALessonsLitterIsLabelledByAllItsTraits(t *testing.T) {
	b := newBench(t)
	study := b.start("sex-linkage")
	pearlAndRufus := b.View().Studies[0].Crosses[2]
	groups, _, _ := b.pool(b.do(pearlAndRufus).Litter)[0].Groups(t.Context(), b.Studied(study.ID)...)
	labels := slices.Sorted(slices.Values(mapped(groups, func(g Group) string { return g.Label })))
	if want := []string{"head: red-eyed; body: female", "head: white-eyed; body: male"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
}
