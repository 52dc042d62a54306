package lab

import (
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// openLesson returns the study's lesson while it is unanswered, and otherwise nil.
func (s Study) openLesson() problem.Lesson {
	if s.Answers != nil {
		return nil
	}
	return s.kind().Lesson
}

// lessonOn returns the unanswered lesson whose subject c is, or nil.
func (l *Lab) lessonOn(c *Creature) problem.Lesson {
	study, err := l.study(c.Study)
	if err != nil || study.Subject != c.ID {
		return nil
	}
	return study.openLesson()
}

func (c Creature) forLesson() problem.Creature {
	return problem.Creature{ID: c.ID, Name: c.Name, Genome: c.Genome}
}

func (l Litter) forLesson() problem.Litter {
	return problem.Litter{ID: l.ID, Parents: [2]genetics.Genome{l.Parents[0].Genome, l.Parents[1].Genome}, Seed: l.Seed, Size: l.Size}
}

// work gathers what belongs to a study, which is all that its lesson may see of the lab.
func (l *Lab) work(study Study) problem.Work {
	var work problem.Work
	for _, c := range l.Creatures {
		if c.ID == study.Subject {
			work.Subject = c.forLesson()
		} else if c.Study == study.ID {
			work.Others = append(work.Others, c.forLesson())
		}
	}
	for _, litter := range l.Litters {
		if litter.Study == study.ID {
			work.Litters = append(work.Litters, litter.forLesson())
		}
	}
	return work
}

// Progress is how far a lesson has come.
type Progress struct {
	Steps   []problem.Step `json:"steps"`
	Reached int            `json:"reached"`        // an index of Steps; the questions open at the last
	Dose    string         `json:"dose,omitempty"` // what the Mutator does to the subject, if it takes it
}

func progress(lesson problem.Lesson, work problem.Work) *Progress {
	var p Progress
	p.Steps, p.Reached = lesson.Steps(work)
	if screen, ok := lesson.(problem.MutantScreen); ok {
		p.Dose = screen.DescribeDose(work.Subject)
	}
	return &p
}

// screen gives a lesson's subject the lesson's own dose.
func (l *Lab) screen(screen problem.MutantScreen, c *Creature) (Outcome, error) {
	before, after, err := screen.Mutate(c.forLesson(), genetics.NewRand(l.draw(), 0))
	if err != nil {
		return Outcome{}, err
	}
	c.Genome = before // so that the changes reported are this dose's alone
	return c.alter(after), nil
}
