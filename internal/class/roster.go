package class

import (
	"slices"
	"strings"
	"time"
)

// Roster is a class as it stands at one moment, without what is in its workbooks.
type Roster struct {
	Class    Class
	Tasks    []Task
	Pupils   []Pupil
	Progress map[Slot]Progress
}

// Slot names a workbook by the ids of its pupil and its task.
type Slot struct{ Pupil, Task string }

// Row is a pupil, and a cell for each task.
type Row struct {
	Pupil
	Cells []Cell `json:"cells"`
}

// Rows lists the pupils by name.
func (r Roster) Rows(now time.Time) []Row {
	rows := make([]Row, len(r.Pupils))
	for i, pupil := range r.Pupils {
		rows[i] = Row{pupil, make([]Cell, len(r.Tasks))}
		for j, task := range r.Tasks {
			rows[i].Cells[j] = r.Progress[Slot{pupil.ID, task.ID}].cell(task, now)
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return rows
}

// Standings lists what one pupil may know of each task.
func (r Roster) Standings(pupil string) []Standing {
	standings := make([]Standing, len(r.Tasks))
	for i, task := range r.Tasks {
		standings[i] = r.Progress[Slot{pupil, task.ID}].Standing(task)
	}
	return standings
}
