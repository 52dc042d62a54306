package lab

import (
	"bytes"
	"encoding/json"
	"regexp"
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

func TestTheLessonNeedsNoUnlockingAndKeepsItsOrder(t *testing.T) {
	b := newBench(t)
	study := b.start(problem.BrightLeg)
	sooty, answer := study.Subject, Answer{study.ID, study.problem().Questions[0].Choices[:1]}
	b.refuses(Release{sooty}, "the lesson needs Sooty")
	b.do(Breed{sooty, sooty, 100})
	for !b.progress(study).Brighter {
		b.do(Mutate{Creature: sooty})
	}
	b.refuses(Mutate{Creature: sooty}, "brighter already")
	twin := b.do(Clone{sooty}).Creature
	b.do(Breed{sooty, twin, problem.LeastYoung - 1})
	b.refuses(answer, "16 young or more")
	b.do(Breed{twin, sooty, 1})
	b.do(answer)
	if got, want := b.Studies[0].Mutation, problem.WhatHappened(b.get(twin).Genome); got != want || len(b.Orders) > 0 {
		t.Errorf("noted %q, want %q; orders %v", got, want, b.Orders)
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
