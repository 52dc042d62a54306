package class

import (
	"fmt"
	"time"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/population"
)

const otherSettings = "Other settings"

// Playback is a pupil's run of the experiment as it was set, and the furthest that they have played it.
type Playback struct {
	Line    population.Line `json:"line"`
	Reached int             `json:"reached"`
}

func (p Playback) seen() population.Line {
	var line population.Line
	for _, frequencies := range p.Line {
		line = append(line, frequencies[:p.Reached+1])
	}
	return line
}

// Watch notes how far the pupil has played a population. The first run with the task's settings is
// the one that counts, so that nobody tries seeds until they like the line, and it is bred only once.
// Playing the teacher's own experiment to its end hands it in, and the result is then not nil.
func (w *Workbook) Watch(e lab.Experiment, generation int, now time.Time, breed func(lab.Experiment) (population.Line, error)) (*HandIn, error) {
	set := w.Task.experimentFor(w.Pupil.ID)
	if set == nil || generation < 0 {
		return nil, refuse("this work has no such run")
	}
	// Neither changes what the first line is a sample of.
	set.Settings.Seed, set.Settings.Lines = e.Settings.Seed, e.Settings.Lines
	if set.Code() != e.Code() {
		w.Doing = otherSettings
		return nil, nil
	}
	if len(w.Run.Line) == 0 {
		var err error
		if w.Run.Line, err = breed(e); err != nil {
			return nil, err
		}
	}
	last := w.Run.Line.Last()
	w.Run.Reached = min(max(w.Run.Reached, generation), last)
	w.Doing = fmt.Sprintf("Generation %d", w.Run.Reached)
	if w.Task.Form != Run || w.Run.Reached < last || w.Task.CheckTry(w.last().Try+1) != nil {
		return nil, nil
	}
	return &HandIn{Try: 1, At: now, Score: Score{1, 1}}, nil
}
