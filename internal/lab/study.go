package lab

import (
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// Study is a lesson or a problem that the player has taken up. Its creatures,
// and all that is bred from them, are sealed until the answer is in.
type Study struct {
	ID      ID       `json:"id"`
	Kind    string   `json:"kind"`
	Seed    uint32   `json:"seed"`
	Pen     ID       `json:"pen"`
	Subject ID       `json:"subject"`           // the first of its creatures
	Answers []string `json:"answers,omitempty"` // nil until given
	// Mutation is what truly happened to the bright leg. It is noted with the answer, after which the bunny may change.
	Mutation problem.Mutation `json:"mutation,omitempty"`
}

func (s Study) id() ID { return s.ID }

func (l *Lab) study(id ID) (*Study, error) { return find(l.Studies, id, "lesson or problem") }

// Sealed reports whether a study still waits for its answer.
func (l *Lab) Sealed(study ID) bool {
	return slices.ContainsFunc(l.Studies, func(s Study) bool { return s.ID == study && s.Answers == nil })
}

func (s Study) problem() problem.Problem {
	if s.Kind == problem.BrightLeg {
		return problem.BrightLegLesson(s.Mutation)
	}
	kind, _ := problem.Find(s.Kind) // checked when the study was started or read
	return kind.Generate(s.Seed)
}

// StartStudy sets out a lesson's or a problem's creatures in a pen of their own.
// If that very problem is in the lab already, the outcome points to it.
type StartStudy struct {
	Kind string `json:"kind"`
	Seed uint32 `json:"seed"`
}

func (s StartStudy) apply(l *Lab) (Outcome, error) {
	kind, err := problem.Find(s.Kind)
	if err != nil {
		return Outcome{}, err
	}
	for _, study := range l.Studies {
		if study.Kind == s.Kind && study.Seed == s.Seed {
			return Outcome{Study: study.ID}, nil
		}
	}
	if len(l.Studies) >= MaxStudies {
		return Outcome{}, refuse("you have %d lessons and problems out; put one away first", MaxStudies)
	}

	study := Study{ID: l.newID(), Kind: s.Kind, Seed: s.Seed, Pen: l.penCalled(kind.PenName(s.Seed))}
	study.Subject = l.LastID + 1
	for _, stock := range study.problem().Stock {
		c := Creature{Name: stock.Name, Pen: study.Pen, Genome: stock.Genome, Study: study.ID}
		if _, err := l.admit(c, "given"); err != nil {
			return Outcome{}, err
		}
	}
	l.Studies = append(l.Studies, study)
	return Outcome{Study: study.ID}, nil
}

// Answer hands in a study's answers, once, and so breaks its seal.
type Answer struct {
	Study   ID       `json:"study"`
	Answers []string `json:"answers"`
}

func (a Answer) apply(l *Lab) (Outcome, error) {
	study, err := l.study(a.Study)
	if err != nil {
		return Outcome{}, err
	}
	if study.Answers != nil {
		return Outcome{}, refuse("your answer is already in")
	}
	if study.Kind == problem.BrightLeg {
		if study.Mutation, err = l.concludeLesson(*study); err != nil {
			return Outcome{}, err
		}
	}
	answers := make([]string, len(a.Answers))
	for i, answer := range a.Answers {
		answers[i] = shortened(strings.TrimSpace(answer), problem.MaxAnswer)
	}
	study.Answers = answers
	return Outcome{Study: study.ID}, study.problem().CheckForm(answers)
}

// CloseStudy puts a study away, with its creatures and litters.
// Once the answer is in, creatures that were moved to another pen stay as the player's own.
type CloseStudy struct {
	Study ID `json:"study"`
}

func (c CloseStudy) apply(l *Lab) (Outcome, error) {
	study, err := l.study(c.Study)
	if err != nil {
		return Outcome{}, err
	}
	sealed, pen := l.Sealed(study.ID), study.Pen
	goes := func(cr Creature) bool { return cr.Study == c.Study && (sealed || cr.Pen == pen) }
	l.Creatures, l.Released = slices.DeleteFunc(l.Creatures, goes), slices.DeleteFunc(l.Released, goes)
	l.Litters = slices.DeleteFunc(l.Litters, func(litter Litter) bool { return litter.Study == c.Study })
	for _, creatures := range [][]Creature{l.Creatures, l.Released} {
		for i := range creatures {
			if creatures[i].Study == c.Study {
				creatures[i].Study = 0
			}
		}
	}
	if len(l.Pens) > 1 && !slices.ContainsFunc(l.Creatures, func(cr Creature) bool { return cr.Pen == pen }) {
		l.Pens = slices.DeleteFunc(l.Pens, func(p Pen) bool { return p.ID == pen })
	}
	l.Studies, err = remove(l.Studies, c.Study, "study")
	return Outcome{}, err
}

// lessonOn returns the unanswered lesson whose bunny c is, or nil.
func (l *Lab) lessonOn(c *Creature) *Study {
	study, err := l.study(c.Study)
	if err != nil || study.Kind != problem.BrightLeg || study.Subject != c.ID || study.Answers != nil {
		return nil
	}
	return study
}

// screenForBrightLeg works as a mutant screen does: each dose is given to a fresh bunny,
// so that unseen damage never piles up to muddle the litter.
func (l *Lab) screenForBrightLeg(c *Creature) (Outcome, error) {
	if problem.LegIsBrighter(c.Body()) {
		return Outcome{}, refuse("the leg is brighter already; now clone %s", c.Name)
	}
	c.Genome = problem.DarkLegBunny()
	return c.alter(problem.IrradiateLeg(c.Genome, genetics.NewRand(l.draw(), 0))), nil
}

// Progress is how far the bright-leg lesson has come.
type Progress struct {
	Brighter bool `json:"brighter"`
	Clone    ID   `json:"clone"` // 0 until there is one
	Litters  []ID `json:"litters"`
	Young    int  `json:"young"`
	Needed   int  `json:"needed"`
}

func (l *Lab) progress(study Study) Progress {
	progress := Progress{Litters: []ID{}, Needed: problem.LeastYoung}
	subject, err := l.creature(study.Subject)
	if err != nil || !problem.LegIsBrighter(subject.Body()) {
		return progress
	}
	progress.Brighter = true
	for _, c := range l.Creatures {
		if c.ID != subject.ID && c.Study == study.ID && c.Genome == subject.Genome {
			progress.Clone = c.ID
		}
	}
	for _, litter := range l.Litters {
		if litter.Study == study.ID && litter.Parents[0].Genome == subject.Genome && litter.Parents[1].Genome == subject.Genome {
			progress.Litters = append(progress.Litters, litter.ID)
			progress.Young += litter.Size
		}
	}
	return progress
}

func (l *Lab) concludeLesson(study Study) (problem.Mutation, error) {
	if progress := l.progress(study); progress.Young < progress.Needed {
		return "", refuse("first cross the bright-legged bunny with its clone, for %d young or more", progress.Needed)
	}
	subject, err := l.creature(study.Subject)
	if err != nil {
		return "", err
	}
	return problem.WhatHappened(subject.Genome), nil
}
