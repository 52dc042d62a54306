package class

import (
	"time"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// Sheet is a problem with its answers, for the teacher.
type Sheet struct {
	Story  string           `json:"story"`
	Family []problem.Member `json:"family,omitempty"`
	Key    *problem.Key     `json:"key,omitempty"` // a lesson has none until the pupil has made something to ask about
}

func (t Task) sheetOf(p problem.Problem) Sheet {
	sheet := Sheet{Story: p.Story, Family: p.Family}
	if t.Form == Problem {
		sheet.Key = new(p.Key())
	}
	return sheet
}

// Report is one pupil's work on one task, for the teacher.
type Report struct {
	Sheet   Sheet             `json:"sheet"`
	Traits  []string          `json:"traits"`
	Crosses []lab.CrossRecord `json:"crosses,omitempty"`
	Moves   []string          `json:"moves,omitempty"` // in an expedition's present pen
	Graph   *Graph            `json:"graph,omitempty"`
	Tries   []MarkedTry       `json:"tries,omitempty"`
}

// MarkedTry is a hand-in with its marks.
type MarkedTry struct {
	Try   int            `json:"try"`
	At    time.Time      `json:"at"`
	Score Score          `json:"score"`
	Marks []problem.Mark `json:"marks,omitempty"`
}

// Report describes the workbook.
func (w *Workbook) Report() (Report, error) {
	p := w.Task.problemFor(w.Pupil.ID)
	report := Report{
		Sheet: w.Task.sheetOf(p), Traits: append([]string{}, p.Traits...),
		Crosses: w.Crosses, Graph: graphOf(w.Task.experimentFor(w.Pupil.ID), []Workbook{*w}),
	}
	for _, h := range w.HandIns {
		try := MarkedTry{Try: h.Try, At: h.At, Score: h.Score}
		if w.Task.hasQuestions() {
			try.Marks = w.mark(h).Marks
		}
		report.Tries = append(report.Tries, try)
	}
	if w.Task.Form != Expedition || len(w.Bench) == 0 {
		return report, nil
	}
	camp, err := w.Camp()
	if err != nil {
		return Report{}, err
	}
	pen, err := camp.Journal.Pen(camp.Expedition)
	if err != nil {
		return Report{}, err
	}
	report.Sheet.Story, report.Moves = camp.Expedition.Story, movesOf(pen)
	return report, nil
}
