// Package puzzle teaches Survival on small fixed boards. The player sets down a
// few given stamps, and wins if a few generations then leave some green and no red.
package puzzle

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/survival"
)

// Puzzle is a board, and the stamps that win it.
type Puzzle struct {
	Name      string // under which progress is kept
	Title     string
	Idea      Idea
	Advice    string
	Foresight bool
	Within    int    // generations, to win in
	Board     string // rows of G, R and dots
	// Answer is one way to win. Its patterns are those that the player is given.
	Answer []survival.Stamp
}

// Find returns a fixed puzzle or a board of the introduction, and the one that follows it, if any does.
func Find(name string) (found, next *Puzzle, err error) {
	for _, series := range [][]*Puzzle{Introduction(), All()} {
		if i := slices.IndexFunc(series, func(p *Puzzle) bool { return p.Name == name }); i >= 0 {
			if i+1 < len(series) {
				next = series[i+1]
			}
			return series[i], next, nil
		}
	}
	return nil, nil, fault.New(fault.NotFound, "there is no puzzle called %.40q", name)
}

// Grid returns the board before any stamp.
func (p *Puzzle) Grid() *colony.Grid {
	rows := strings.Fields(p.Board)
	grid := colony.New(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, mark := range row {
			grid.Set(image.Pt(x, y), colony.Colour(strings.IndexRune(marks, mark)))
		}
	}
	return grid
}

// marks are by [colony.Colour].
const marks = ".GR"

func pictureOf(grid *colony.Grid) string {
	var picture strings.Builder
	for y := range grid.Bounds().Dy() {
		picture.WriteByte('\n')
		for x := range grid.Bounds().Dx() {
			picture.WriteByte(marks[grid.At(image.Pt(x, y))])
		}
	}
	return picture.String()
}

// Verdict is how an attempt has ended. It is empty until then.
type Verdict string

// The verdicts.
const (
	Won     Verdict = "won"
	Wiped   Verdict = "wiped"   // no green is left
	Stalled Verdict = "stalled" // red is left, on a board that has settled or run out of time
)

// Attempt is one try at a puzzle.
type Attempt struct {
	Grid       *colony.Grid
	Hand       []survival.Pattern // yet to be placed
	Generation int
	Verdict    Verdict

	loss   [2]int // the sizes of green and red, in the last fight that green lost
	puzzle *Puzzle
	start  *colony.Grid
	// earlier is the board at the last even generation. Most of what Life leaves repeats by the next.
	earlier *colony.Grid
}

// Begin starts an attempt.
func (p *Puzzle) Begin() *Attempt { return p.beginOn(p.Grid()) }

func (p *Puzzle) beginOn(start *colony.Grid) *Attempt {
	a := &Attempt{Grid: start.Clone(), puzzle: p, start: start, earlier: start.Clone()}
	a.Reset()
	return a
}

// Reset takes back every stamp and generation.
func (a *Attempt) Reset() {
	a.Grid.CopyFrom(a.start)
	a.Hand, a.Generation, a.Verdict, a.loss = a.Hand[:0], 0, "", [2]int{}
	for _, stamp := range a.puzzle.Answer {
		a.Hand = append(a.Hand, stamp.Pattern)
	}
}

// Place sets down one of the stamps in hand.
func (a *Attempt) Place(stamp survival.Stamp) error {
	held := slices.Index(a.Hand, stamp.Pattern)
	switch {
	case a.Generation > 0:
		return fault.New(fault.Invalid, "stamps go down before the board runs")
	case held < 0 || stamp.Replace:
		return fault.New(fault.Invalid, "you have no %s to stamp", stamp.Pattern)
	}
	if _, err := stamp.PlaceOn(a.Grid); err != nil {
		return err
	}
	a.Hand = slices.Delete(a.Hand, held, held+1)
	return nil
}

// Step plays one generation. The conversions are valid until the next.
func (a *Attempt) Step() []colony.Conversion {
	if a.Verdict != "" {
		return nil
	}
	if a.Generation%2 == 0 {
		a.earlier.CopyFrom(a.Grid)
	}
	conversions := a.Grid.Step()
	for _, conversion := range conversions {
		if conversion.To == colony.Red {
			a.loss = [2]int{len(conversion.Cells), conversion.Force}
		}
	}
	a.Generation++
	green, red := a.Grid.Cells(colony.Green), a.Grid.Cells(colony.Red)
	switch {
	case green.Count() == 0:
		a.Verdict = Wiped
	case red.Count() == 0:
		a.Verdict = Won
	case a.Generation == a.puzzle.Within, green.Equal(a.earlier.Cells(colony.Green)) && red.Equal(a.earlier.Cells(colony.Red)):
		a.Verdict = Stalled
	}
	return conversions
}

// Outlook looks as far as the puzzle runs.
func (a *Attempt) Outlook() survival.Outlook {
	return survival.Outlook{Grid: a.Grid, Horizon: a.puzzle.Within - a.Generation}
}

// Explain puts the verdict in words.
func (a *Attempt) Explain() string {
	lost := ""
	if a.loss[0] > 0 {
		lost = fmt.Sprintf("You lost %d v %d. ", a.loss[0], a.loss[1])
	}
	switch a.Verdict {
	case Won:
		return fmt.Sprintf("The last red went in generation %d.", a.Generation)
	case Wiped:
		return lost + "No green is left."
	case Stalled:
		return fmt.Sprintf("%sRed still has %d.", lost, a.Grid.Cells(colony.Red).Count())
	}
	return ""
}
