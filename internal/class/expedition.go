package class

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/textfile"
)

const campVersion = 1

// Camp is a pupil's bench on an expedition.
type Camp struct {
	Version int                 `json:"version"`
	Journal *expedition.Journal `json:"journal"`
	// Land is kept if it was generated, since that takes too long to do for every move.
	Land *expedition.Expedition `json:"land,omitempty"`

	// Expedition is the one to play, with the task's tries, and with no answer among its hints until that is released.
	Expedition *expedition.Expedition `json:"-"`
}

// Camp opens the pupil's bench.
func (w *Workbook) Camp() (*Camp, error) {
	camp := &Camp{Version: campVersion, Journal: expedition.NewJournal()}
	switch {
	case w.Task.Form != Expedition:
		return nil, refuse("this work is done in the Lab")
	case len(w.Bench) > 0:
		if err := textfile.ReadVersioned(w.Bench, campVersion, camp); err != nil {
			return nil, errUnreadable(err)
		}
	case w.Task.Subject == NewLand:
		camp.Land = w.Task.newLand(w.Pupil.ID)
	}
	original := camp.Land
	if original == nil {
		var err error
		if original, err = expedition.Find(w.Task.Subject); err != nil {
			return nil, err
		}
	}
	e := *original
	if e.Task = w.Task.ID; w.Task.State != Released {
		e.Tries, e.Hints = w.Task.Tries, e.Hints[:len(e.Hints)-1]
	}
	camp.Expedition = &e
	return camp, nil
}

func (t Task) newLand(pupil string) *expedition.Expedition {
	e := expedition.Generate(t.secretFor(pupil).Rand())
	e.Name, e.Title = NewLand, newLandTitle
	e.Story = "Nobody has crossed this land before. Breed a creature that can, in as few moves as you are able."
	pen, _ := e.Replay(e.Solution) // the generator has just taken these steps
	e.Hints = []string{"Cross " + strings.Join(movesOf(pen), ", then ") + ". One of that litter gets through."}
	return e
}

func movesOf(pen *expedition.Pen) []string {
	moves := make([]string, len(pen.Steps))
	for i, step := range pen.Steps {
		moves[i] = pen.Describe(step)
	}
	return moves
}

// PutCamp replaces the bench.
func (w *Workbook) PutCamp(camp *Camp) (err error) {
	attempt := camp.Journal.Attempt(camp.Expedition)
	w.Doing = english.Plural(expedition.CountMoves(attempt.Steps), "move", "")
	if try := attempt.Try(); try > 1 {
		w.Doing += fmt.Sprint(", try ", try)
	}
	w.Bench, err = json.Marshal(camp)
	return err
}

// Finish marks a crossing by its medal. It is nil if the work is closed, or this pen has been handed in already.
func (w *Workbook) Finish(camp *Camp, try, moves int, now time.Time) *HandIn {
	if w.Task.CheckTry(try) != nil || try <= w.last().Try {
		return nil
	}
	points := map[expedition.Medal]int{expedition.Gold: 3, expedition.Silver: 2, expedition.Bronze: 1}
	return &HandIn{Try: try, At: now, Score: Score{points[camp.Expedition.MedalFor(moves)], points[expedition.Gold]}}
}
