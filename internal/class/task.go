package class

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// Form is a sort of work.
type Form string

// The forms, and what a task's subject is in each.
const (
	Lesson     Form = "lesson"     // the key of a guided lesson
	Problem    Form = "problem"    // the key of a kind of problem
	Run        Form = "run"        // the code of the teacher's own population experiment
	Expedition Form = "expedition" // an expedition's name, or [NewLand]
)

// Forms lists the forms.
func Forms() []Form { return []Form{Lesson, Problem, Run, Expedition} }

// NewLand is the subject of an expedition that is generated for the class, and so has no published answer.
const NewLand = "new-land"

const (
	newLandTitle = "A new land"
	maxRunCode   = 64 << 10
)

// State is how far a task has come.
type State string

// The states. Releasing cannot be undone.
const (
	Open     State = "open"
	Closed   State = "closed"   // takes no hand-in
	Released State = "released" // and pupils see its key
)

// States lists the states.
func States() []State { return []State{Open, Closed, Released} }

// Terms are what a teacher chooses in setting work.
type Terms struct {
	Form    Form   `json:"form"`
	Subject string `json:"subject"`
	Shared  bool   `json:"shared"` // all have one problem, and not one each
	Tries   int    `json:"tries"`
	Title   string `json:"title"` // chosen only for the teacher's own experiment
}

// Task is a piece of work that has been set.
type Task struct {
	Terms
	ID    string         `json:"id"`
	State State          `json:"state"`
	Seed  problem.Secret `json:"-"`
}

// NewTask checks some terms. The seed must be random, since all that is hidden follows from it.
func NewTask(id string, terms Terms, seed problem.Secret) (Task, error) {
	t := Task{Terms: terms, ID: id, State: Open, Seed: seed}
	switch t.Form {
	case Lesson, Problem:
		kind, err := problem.Find(t.Subject)
		if err != nil {
			return Task{}, err
		}
		if t.Title, t.Form = kind.Title, Problem; kind.Lesson != nil {
			t.Form, t.Shared = Lesson, false // each pupil makes their own mutant
		}
	case Run:
		if len(t.Subject) > maxRunCode {
			return Task{}, refuse("this run has too many founders to be set for a class")
		}
		if _, err := lab.OpenExperiment(t.Subject); err != nil {
			return Task{}, err
		}
		title, err := tidy(cmp.Or(t.Title, "Population experiment"), "a title", MaxName)
		if err != nil {
			return Task{}, err
		}
		t.Title, t.Shared, t.Tries = title, true, 1
	case Expedition:
		if t.Title = newLandTitle; t.Subject != NewLand {
			e, err := expedition.Find(t.Subject)
			if err != nil {
				return Task{}, err
			}
			t.Title, t.Shared = e.Title, true
		}
	default:
		return Task{}, refuse("there is no form of work called %q", t.Form)
	}
	return t, checkTries(t.Tries)
}

func checkTries(tries int) error {
	if tries < 1 || tries > MaxTries {
		return refuse("work can have from 1 to %d tries", MaxTries)
	}
	return nil
}

// Amendment changes a task. What it leaves at zero stays as it is.
type Amendment struct {
	State State `json:"state,omitempty"`
	Tries int   `json:"tries,omitempty"`
}

// Amend changes the task, or says why not.
func (t *Task) Amend(a Amendment) error {
	state, tries := cmp.Or(a.State, t.State), cmp.Or(a.Tries, t.Tries)
	switch {
	case !slices.Contains(States(), state):
		return refuse("work cannot be %q", state)
	case t.State == Released && (state != Released || tries != t.Tries):
		return refuse("the key has been released, so this work cannot be changed; set it again for new problems")
	}
	t.State, t.Tries = state, tries
	return checkTries(tries)
}

// CheckTry refuses a hand-in that comes too late, or is one too many. Tries count from 1.
func (t Task) CheckTry(try int) error {
	switch {
	case t.State != Open:
		return refuse("your teacher has closed this work")
	case try > t.Tries:
		return refuse("you have no tries left")
	}
	return nil
}

// secretFor gives the problem that a pupil gets.
func (t Task) secretFor(pupil string) problem.Secret {
	if t.Shared {
		pupil = ""
	}
	return t.derive("problem", pupil)
}

// pupilSeed decides a pupil's litters and runs, which are their own even when the problem is shared.
func (t Task) pupilSeed(pupil string) uint64 {
	luck := t.derive("luck", pupil)
	return binary.BigEndian.Uint64(luck[:])
}

func (t Task) derive(purpose, pupil string) problem.Secret {
	return sha256.Sum256(fmt.Appendf(nil, "%x/%s/%s", t.Seed[:], purpose, pupil))
}

func (t Task) hasQuestions() bool { return t.Form == Lesson || t.Form == Problem }

// problemFor is the zero Problem for work that has no questions.
func (t Task) problemFor(pupil string) problem.Problem {
	kind, err := problem.Find(t.Subject)
	if err != nil || !t.hasQuestions() {
		return problem.Problem{}
	}
	return kind.GenerateSecret(t.secretFor(pupil))
}

// experimentFor is the population that a pupil is to run, or nil.
func (t Task) experimentFor(pupil string) *lab.Experiment {
	if t.Form == Run {
		e, _ := lab.OpenExperiment(t.Subject) // checked when the task was set
		return new(e.Reseeded(t.pupilSeed(pupil)))
	}
	if e := t.problemFor(pupil).Experiment; e != nil {
		return new(lab.Experiment{Settings: e.Settings, Stock: e.Stock}.Reseeded(t.pupilSeed(pupil)))
	}
	return nil
}
