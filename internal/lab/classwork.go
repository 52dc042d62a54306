package lab

import (
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// NewClasswork returns a lab with nothing in it but one lesson or problem. With no kind, it is empty.
// Its study stays sealed until [Lab.Unseal], however often it is answered.
func NewClasswork(seed uint64, kind string, secret problem.Secret) (*Lab, error) {
	l := &Lab{Seed: seed, Orders: map[string]string{}, Wilds: map[string]Best{}, FreePlay: true, Classwork: true}
	if kind != "" {
		if _, err := l.setOut(Study{Kind: kind, Secret: &secret}); err != nil {
			return nil, err
		}
	}
	if len(l.Pens) == 0 {
		l.Pens = []Pen{{l.newID(), "Pen"}}
	}
	return l, nil
}

// DecodeClasswork reads a lab that [NewClasswork] began.
func DecodeClasswork(data []byte, secret problem.Secret) (*Lab, error) {
	l, err := Decode(data)
	if err != nil {
		return nil, err
	}
	l.Classwork = true
	for i := range l.Studies {
		l.Studies[i].Secret = &secret
	}
	return l, nil
}

func (l *Lab) allowInClass(command Command) error {
	if !l.Classwork {
		return nil
	}
	switch command := command.(type) {
	case StartStudy, CloseStudy, Answer, SetFreePlay:
		return refuse("that can be done in your own lab, but not in work for a class")
	case Release:
		if ancestry, err := l.ancestry(command.Creature); err == nil && ancestry.Origin == given {
			return refuse("%s came with the work, and must stay", ancestry.Name)
		}
	}
	return nil
}

func (l *Lab) sealEnds() string {
	if l.Classwork {
		return "your teacher releases the key"
	}
	return "you give your answer"
}

// ownRun gives an experiment in classwork a seed of the pupil's own, so that the class's lines differ.
func (l *Lab) ownRun(e Experiment) Experiment {
	if l.Classwork {
		return e.Reseeded(l.Seed)
	}
	return e
}

// Reseeded returns the experiment with a seed that follows from another, and is short enough to type.
func (e Experiment) Reseeded(seed uint64) Experiment {
	const sixDigits = 1_000_000
	e.Settings.Seed = genetics.NewRand(seed, ^uint64(0)).Uint64N(sixDigits)
	return e
}

// Paper is one set of answers to classwork, with all that is needed to mark them again.
type Paper struct {
	Answers []string      `json:"answers"`
	Truth   problem.Truth `json:"truth,omitempty"`
	Doubt   problem.Doubt `json:"doubt,omitempty"`
}

// Sit checks some answers to the classwork, and leaves the lab as it is.
func (l *Lab) Sit(answers []string) (Paper, error) {
	if len(l.Studies) == 0 {
		return Paper{}, refuse("this work has no questions")
	}
	trial := l.clone()
	study := &trial.Studies[0]
	_, err := Answer{study.ID, answers}.apply(trial)
	return Paper{study.Answers, study.Truth, study.Doubt}, err
}

// Mark marks a paper for a kind of problem.
func (p Paper) Mark(kind string, secret problem.Secret) problem.Key {
	return Study{Kind: kind, Secret: &secret, Truth: p.Truth}.problem().Mark(p.Answers, p.Doubt)
}

// Unseal shows the classwork's key and its DNA, beside the pupil's paper. That is the zero Paper if they
// handed none in. A lesson then stays sealed until they have done enough of it for there to be an answer.
func (l *Lab) Unseal(paper Paper) {
	for i := range l.Studies {
		study := &l.Studies[i]
		if study.Answers != nil {
			continue
		}
		if lesson := study.openLesson(); lesson != nil && paper.Answers == nil {
			var err error
			if paper.Truth, err = lesson.Conclude(l.work(*study)); err != nil {
				continue
			}
		}
		study.Truth, study.Doubt = paper.Truth, paper.Doubt
		study.Answers = make([]string, len(study.problem().Questions))
		copy(study.Answers, paper.Answers)
	}
}

// Step is how far the classwork's lesson has come, or nil if it is no unfinished lesson.
func (l *Lab) Step() *Progress {
	if len(l.Studies) == 0 || l.Studies[0].openLesson() == nil {
		return nil
	}
	return progress(l.Studies[0].openLesson(), l.work(l.Studies[0]))
}
