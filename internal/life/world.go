package life

import "math/big"

// World is a pattern at one moment. Under a rule with B0, its cells are those
// that differ from the background.
type World struct {
	Rule       Rule
	Generation *big.Int
	Cells      Cells
}

// NewWorld returns a world at generation 0.
func NewWorld(rule Rule, cells Cells) World {
	return World{Rule: rule, Generation: new(big.Int), Cells: cells}
}

// Confined returns the world without the cells that lie outside its grid, and
// how many those were.
func (w World) Confined() (confined World, dropped *big.Int) {
	area, bounded := w.Rule.Grid().Rect()
	if !bounded {
		return w, new(big.Int)
	}
	before := w.Cells.Population()
	w.Cells = w.Cells.Crop(area)
	return w, sub(before, w.Cells.Population())
}

// Live returns, in state 1, the cells that count in a population: the odd states under
// History and Super, and otherwise all.
func (w World) Live() Cells {
	if w.Rule.HasMarks() {
		planes := w.Cells.StackAt(0)
		return NewCells(withoutPart(planes[0], planes[1], map[[2]*Node]*Node{}))
	}
	return w.Cells.Flat()
}

// withoutPart is [Cells.Minus] for a part of n's own cells. Counts show where that is all of them,
// so a long trail of history costs nothing.
func withoutPart(n, part *Node, seen map[[2]*Node]*Node) *Node {
	switch {
	case part == nil:
		return n
	case part.population == n.population && n.population < exactFloats:
		return nil
	case n.level == LeafLevel:
		return Leaf(n.bits &^ part.bits)
	}
	rest, known := seen[[2]*Node{n, part}]
	if !known {
		var quadrants [4]*Node
		for i := range quadrants {
			quadrants[i] = withoutPart(n.quadrants[i], part.quadrants[i], seen)
		}
		rest = join(quadrants)
		seen[[2]*Node{n, part}] = rest
	}
	return rest
}

// Population counts the cells that are [World.Live], without finding them.
func (w World) Population() *big.Int {
	if w.Rule.HasMarks() {
		return sub(w.Cells.Population(), w.Cells.plane(0).Population())
	}
	return w.Cells.Population()
}

// Under returns the world under another rule, and how many cells lost their state to it.
// Marks mean nothing outside History and Super, so there a live cell goes to state 1 and a
// dead one to 0. Any other cell keeps its state, if the rule has so many.
func (w World) Under(rule Rule) (changed World, lost *big.Int) {
	from := w.Rule
	w.Rule, lost = rule, new(big.Int)
	if w.Cells.IsFlat() || from.WithGrid(Grid{}) == rule.WithGrid(Grid{}) {
		return w, lost
	}
	translate := func(state State) State {
		switch {
		case from.HasMarks() && (!rule.HasMarks() || int(state) >= rule.States()):
			return state & 1
		case rule.HasMarks() && !from.HasMarks() && from.HasLiveState() && state > 1, int(state) >= rule.States():
			return 0
		}
		return state
	}
	for state, count := range w.Cells.CountStates() {
		if translate(state) != state {
			lost.Add(lost, count)
		}
	}
	if lost.Sign() > 0 {
		w.Cells = w.Cells.MapStates(translate)
	}
	return w, lost
}

// Draw fills pixels, row by row. Under two states each is a [Shade]. Under more, it is the state of
// one of the pixel's cells, and of a live one if History or Super has any there.
func (w World) Draw(view View, pixels []byte) {
	if w.Rule.States() == 2 {
		w.Cells.Draw(view, pixels)
	} else {
		w.Cells.drawStates(view, pixels, w.Rule.HasMarks())
	}
}

// WithoutMarks returns the world without the history and marks that make no difference to what lives. Only boundary cells do.
func (w World) WithoutMarks() World {
	if w.Rule.HasMarks() {
		w.Cells = w.Cells.MapStates(func(state State) State {
			if state == Boundary {
				return state
			}
			return state & 1
		})
	}
	return w
}

// Simplified is [World.WithoutMarks], under the two-state rule if no boundary cell is left.
func (w World) Simplified() World {
	if w = w.WithoutMarks(); w.Rule.HasMarks() && w.Cells.IsFlat() {
		w.Rule = w.Rule.Base()
	}
	return w
}
