package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// Study is a lesson or a problem that the player has taken up. Its creatures,
// and all that is bred from them, are sealed until the answer is in.
type Study struct {
	ID      ID       `json:"id"`
	Kind    string   `json:"kind"`
	Seed    uint32   `json:"seed"`
	Pen     ID       `json:"pen"`               // or 0, if it has no creatures
	Subject ID       `json:"subject"`           // the first of its creatures
	Answers []string `json:"answers,omitempty"` // nil until given
	// Truth is what really happened in a lesson. It is noted with the answer, after which the creatures may change.
	Truth problem.Truth `json:"mutation,omitempty"`
	// Doubt is what the litters cited in the answer leave open. It too is noted then, since they may be thrown away.
	Doubt problem.Doubt `json:"doubt,omitempty"`
	// Secret takes the place of Seed in classwork. The class keeps it, and no lab file does.
	Secret *problem.Secret `json:"-"`
}

func (s Study) id() ID { return s.ID }

func (l *Lab) study(id ID) (*Study, error) { return find(l.Studies, id, "lesson or problem") }

// Sealed reports whether a study still waits for its answer.
func (l *Lab) Sealed(study ID) bool {
	return slices.ContainsFunc(l.Studies, func(s Study) bool { return s.ID == study && s.Answers == nil })
}

// Studied lists the traits that a study is about. It lists none for a study that is not there.
func (l *Lab) Studied(study ID) []creature.Trait {
	s, err := l.study(study)
	if err != nil {
		return nil
	}
	traits, _ := ParseTraits(s.problem().Traits) // a test parses every problem's
	return traits
}

func (s Study) kind() problem.Kind {
	kind, _ := problem.Find(s.Kind) // checked when the study was started or read
	return kind
}

func (s Study) problem() problem.Problem {
	if lesson := s.kind().Lesson; lesson != nil {
		return lesson.Problem(s.Truth)
	}
	if s.Secret != nil {
		return s.kind().GenerateSecret(*s.Secret)
	}
	return s.kind().Generate(s.Seed)
}

func (s Study) title() string {
	if s.Secret != nil {
		return s.kind().Title
	}
	return s.kind().PenName(s.Seed)
}

// maxStudies is one of every kind in the menu, so that a whole unit fits.
func maxStudies() int {
	return len(slices.DeleteFunc(problem.Kinds(), func(kind problem.Kind) bool { return kind.Topic == problem.Unlisted }))
}

// StartStudy sets out a lesson's or a problem's creatures in a pen of their own.
// If that very problem is in the lab already, the outcome points to it.
type StartStudy struct {
	Kind string `json:"kind"`
	Seed uint32 `json:"seed"`
}

func (s StartStudy) apply(l *Lab) (Outcome, error) {
	for _, study := range l.Studies {
		if study.Kind == s.Kind && study.Seed == s.Seed {
			return Outcome{Study: study.ID}, nil
		}
	}
	if most := maxStudies(); len(l.Studies) >= most {
		return Outcome{}, refuse("you have %d lessons and problems out; put one away first", most)
	}
	return l.setOut(Study{Kind: s.Kind, Seed: s.Seed})
}

func (l *Lab) setOut(study Study) (Outcome, error) {
	if _, err := problem.Find(study.Kind); err != nil {
		return Outcome{}, err
	}
	study.ID = l.newID()
	stocks := study.problem().Stock
	if len(stocks) > 0 {
		study.Pen = l.penCalled(study.title())
		study.Subject = l.LastID + 1
	}
	for _, stock := range stocks {
		c := Creature{Name: stock.Name, Pen: study.Pen, Genome: stock.Genome, Study: study.ID}
		if _, err := l.admit(c, given); err != nil {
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
	if lesson := study.openLesson(); lesson != nil {
		if study.Truth, err = lesson.Conclude(l.work(*study)); err != nil {
			return Outcome{}, err
		}
	}
	answers := make([]string, len(a.Answers))
	for i, answer := range a.Answers {
		answers[i] = shortened(strings.TrimSpace(answer), problem.MaxAnswer)
	}
	study.Answers = answers
	p := study.problem()
	if err := p.CheckForm(answers); err != nil {
		return Outcome{}, err
	}
	if at := slices.IndexFunc(p.Questions, func(q problem.Question) bool { return q.Evidence }); at >= 0 {
		cited, err := l.cited(study.ID, answers[at])
		if err != nil {
			return Outcome{}, err
		}
		answers[at], study.Doubt = strings.Join(mapped(cited, Litter.citation), "; "), p.Weigh(mapped(cited, Litter.forLesson))
	}
	return Outcome{Study: study.ID}, nil
}

// cited finds the litters whose ids are given as evidence.
func (l *Lab) cited(study ID, answer string) ([]Litter, error) {
	ids := strings.Fields(answer)
	litters := slices.DeleteFunc(slices.Clone(l.Litters), func(litter Litter) bool {
		return litter.Study != study || !slices.Contains(ids, strconv.Itoa(litter.ID))
	})
	if len(litters) != len(ids) || len(ids) < 1 || len(ids) > problem.MaxCited {
		return nil, refuse("cite from 1 to %d different litters that you bred for this problem", problem.MaxCited)
	}
	return litters, nil
}

func (l Litter) citation() string {
	return fmt.Sprintf("%s × %s, %d young", l.Parents[0].Name, l.Parents[1].Name, l.Size)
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
