package wilds

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	// BudSize is the side of a cell of a trellis, in metres.
	BudSize = 0.3

	trellisSteps       = physics.StepsPerSecond / 8 // for each generation
	trellisGenerations = 48                         // after which the blight has outlasted the garden
)

// Trellis is a board of two-colour Life that sleeps until one of its buds is eaten. Row 0 is the lowest.
type Trellis struct {
	Grid  *colony.Grid
	Awake bool

	generation int
}

func newTrellis(picture string) *Trellis {
	rows := strings.Fields(picture)
	grid := colony.New(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, mark := range row {
			grid.Set(image.Pt(x, len(rows)-1-y), map[rune]colony.Colour{'o': colony.Green, 'x': colony.Red}[mark])
		}
	}
	return &Trellis{Grid: grid}
}

// BudKey is the key that eats one bud.
func BudKey(bud image.Point) string { return fmt.Sprintf("bud %d,%d", bud.X, bud.Y) }

// RowsInReach is how many rows of a trellis a body can eat from.
func (t Traits) RowsInReach() int { return int(t.Height/BudSize + 0.5) }

// buds lists those that a body can eat.
func (t *Trellis) buds(eater Traits) []image.Point {
	buds := slices.Collect(t.Grid.Cells(colony.Green).All())
	return slices.DeleteFunc(buds, func(bud image.Point) bool { return bud.Y >= eater.RowsInReach() })
}

func (t *Trellis) eat(bud image.Point) {
	t.Grid.Set(bud, colony.Empty)
	t.Awake = true
}

func (t *Trellis) step() {
	t.Grid.Step()
	t.generation++
}

func (t *Trellis) cleared() bool { return t.Grid.Cells(colony.Red).Count() == 0 }
func (t *Trellis) spent() bool   { return t.generation >= trellisGenerations }

// ClearedBy reports whether eating a bud would clear the blight. It plays that out on a copy.
func (t *Trellis) ClearedBy(bud image.Point) bool {
	size := t.Grid.Bounds().Size()
	trial := Trellis{Grid: colony.New(size.X, size.Y)}
	trial.Grid.CopyFrom(t.Grid)
	for trial.eat(bud); !trial.cleared() && !trial.spent(); {
		trial.step()
	}
	return trial.cleared()
}

// CanEat reports whether the player stands at a trellis that still sleeps.
func (w *World) CanEat() bool {
	o := w.Obstacle()
	return o != nil && o.Kind == Garden && !o.Life.Awake && o.holds(w.Player.X())
}

func (w *World) tend(o *Obstacle, keys Keys) {
	if !w.CanEat() {
		return
	}
	w.notice(Blighted)
	for _, bud := range o.Life.buds(w.Player.Anatomy.Traits) {
		if slices.Contains(keys, BudKey(bud)) {
			o.Life.eat(bud)
			w.obstacle = sighting{}
			w.report(Event{Kind: Ate}, physics.Vec{X: o.From + (float64(bud.X)+0.5)*BudSize, Y: (float64(bud.Y) + 0.5) * BudSize})
			return
		}
	}
}

// growTrellises goes on wherever the player is, so that walking away changes nothing.
func (w *World) growTrellises() {
	for _, o := range w.Obstacles {
		if o.Life == nil || !o.Life.Awake || o.Life.spent() || w.Steps%trellisSteps != 0 {
			continue
		}
		switch o.Life.step(); {
		case o.Open:
		case o.Life.cleared():
			w.open(o)
		case o.Life.spent():
			w.end(Beaten, Withered)
		}
	}
}
