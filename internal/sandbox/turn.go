package sandbox

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/life"
)

// mostTurnedHexagons is a limit since hexagons are turned one by one, and not as a quadtree.
const mostTurnedHexagons = 1_000_000

// A turn is a rotation or a reflection, as it is made on squares and on hexagons.
// On hexagons, each row is drawn half a cell to the left of the one above.
type turn struct {
	onSquares  func(piece) piece
	onHexagons func(x, y int64) (int64, int64)
}

func rotation() turn { return turn{piece.rotated, func(x, y int64) (int64, int64) { return x - y, x }} }

func mirroring() turn {
	return turn{piece.mirrored, func(x, y int64) (int64, int64) { return y - x, y }}
}

func flipping() turn {
	return turn{piece.flipped, func(x, y int64) (int64, int64) { return x - y, -y }}
}

// turn acts on what is held, or else on the selection.
func (s *Sandbox) turn(t turn) error {
	change := t.onSquares
	if s.rule.Hexagonal() {
		if err := s.checkHexagonsTurn(); err != nil {
			return err
		}
		change = t.hexagons
	}
	if s.held == nil {
		return s.rearrange(change)
	}
	s.hold(change(*s.held))
	return nil
}

func (s *Sandbox) checkHexagonsTurn() error {
	var cells life.Cells
	if s.held != nil {
		cells = s.held.cells
	} else if s.selection != nil {
		cells = s.selected(s.universe.Snapshot().Cells)
	}
	const widest = 32 // bits
	bounds, ok := cells.Bounds()
	if ok && (cells.Population().Cmp(big.NewInt(mostTurnedHexagons)) > 0 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > widest) {
		return refuse("on hexagons, at most %d cells can be turned at once, within 2^%d of each other", mostTurnedHexagons, widest)
	}
	return nil
}

// hexagons keeps the cells' centre, so that six turns end where they began. No frame keeps its shape, so it fits a new one.
func (t turn) hexagons(p piece) piece {
	before, ok := p.cells.Bounds()
	if !ok {
		return p
	}
	var turned life.Builder
	for run, state := range p.cells.MoveTo(life.Pt(0, 0)).StateRuns() {
		for i := range run.Length {
			x, y := t.onHexagons(run.X+i, run.Y)
			turned.StateRun(x, y, 1, state)
		}
	}
	p.cells = turned.Cells().CentreOn(before.Centre())
	p.frame, _ = p.cells.Bounds()
	return p
}
