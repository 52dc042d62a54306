package class

import (
	"context"
	"fmt"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// maxCrosses is how many of a pupil's latest crosses are kept for the teacher.
const maxCrosses = 200

// Workbook is all that one pupil has done on one task.
type Workbook struct {
	Class Class
	Pupil Pupil
	Task  Task
	Progress

	Bench    []byte // a lab file, or an expedition's journal; empty until it is first changed
	Revision int64  // of the bench, or 0 if the work has not been begun
	// Crosses outlast their litters, so that throwing an awkward one away does not take it out of the class's count.
	Crosses []lab.CrossRecord
	Run     Playback
}

// Lab opens the pupil's bench. It is unsealed once the key has been released.
func (w *Workbook) Lab() (l *lab.Lab, err error) {
	secret := w.Task.secretFor(w.Pupil.ID)
	switch {
	case w.Task.Form == Expedition:
		return nil, refuse("this work is done in the Wilds")
	case len(w.Bench) > 0:
		l, err = lab.DecodeClasswork(w.Bench, secret)
	case w.Task.Form == Run:
		l, err = lab.NewClasswork(w.Task.pupilSeed(w.Pupil.ID), "", secret)
	default:
		l, err = lab.NewClasswork(w.Task.pupilSeed(w.Pupil.ID), w.Task.Subject, secret)
	}
	if err != nil {
		return nil, errUnreadable(err)
	}
	if w.Task.State == Released {
		l.Unseal(w.best().Paper)
	}
	return l, nil
}

func errUnreadable(reason error) error {
	return fault.New(fault.Unavailable, "your saved work cannot be opened, and has been left as it is: %w", reason)
}

// PutLab replaces the bench, and notes what is new on it.
func (w *Workbook) PutLab(ctx context.Context, l *lab.Lab) error {
	var newest lab.ID
	if len(w.Crosses) > 0 {
		newest = w.Crosses[len(w.Crosses)-1].Litter
	}
	records, err := l.Records(ctx, newest)
	if err != nil {
		return err
	}
	w.Crosses = append(w.Crosses, records...)
	w.Crosses = w.Crosses[max(len(w.Crosses)-maxCrosses, 0):]
	if step := l.Step(); step != nil {
		w.Doing = fmt.Sprintf("Step %d of %d", step.Reached+1, len(step.Steps))
	} else if len(w.Crosses) > 0 {
		w.Doing = english.Plural(len(w.Crosses), "cross", "crosses")
	}
	w.Bench, err = l.Encode()
	return err
}

// Answer marks a try. The page names the try that it means, so that one sent twice is not counted twice.
func (w *Workbook) Answer(try int, answers []string, now time.Time) (HandIn, error) {
	if try != w.last().Try+1 {
		return HandIn{}, ErrTryUsed()
	}
	if err := w.Task.CheckTry(try); err != nil {
		return HandIn{}, err
	}
	l, err := w.Lab()
	if err != nil {
		return HandIn{}, err
	}
	h := HandIn{Try: try, At: now}
	if h.Paper, err = l.Sit(answers); err != nil {
		return HandIn{}, err
	}
	for _, mark := range w.mark(h).Marks {
		if h.Score.OutOf++; mark.Right {
			h.Score.Points++
		}
	}
	return h, nil
}

// ErrTryUsed refuses a second hand-in for one try.
func ErrTryUsed() error {
	return fault.New(fault.Conflict, "that try was already handed in, perhaps from another tab, and its first answers stand")
}

func (w *Workbook) mark(h HandIn) problem.Key {
	return h.Paper.Mark(w.Task.Subject, w.Task.secretFor(w.Pupil.ID))
}

// Desk is a task as its pupil's Lab or Wilds shows it.
type Desk struct {
	Standing
	Class      string          `json:"class"`
	Pupil      string          `json:"pupil"`
	Answers    []string        `json:"answers,omitempty"`    // those last handed in
	Experiment *lab.Experiment `json:"experiment,omitempty"` // the teacher's own
	Changed    bool            `json:"changed,omitempty"`    // the run that they played last is not that one, and did not count
}

// Desk says what the pupil may know.
func (w *Workbook) Desk() Desk {
	desk := Desk{Standing: w.Standing(w.Task), Class: w.Class.Name, Pupil: w.Pupil.Name, Answers: w.last().Paper.Answers}
	if w.Task.Form == Run {
		desk.Experiment, desk.Changed = w.Task.experimentFor(w.Pupil.ID), w.Doing == otherSettings
	}
	return desk
}
