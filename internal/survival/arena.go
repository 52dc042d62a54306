package survival

import (
	"image"

	"github.com/vivarium/vivarium/internal/colony"
)

// Arena is the part of the board inside the walls.
func (g *Game) Arena() image.Rectangle { return g.arena }

// NextArena is where the walls will stand at the next level.
func (g *Game) NextArena() image.Rectangle { return g.arenaAt(g.Level() + 1) }

// arenaAt closes both directions in proportion, so that no shape of board lasts longer.
func (g *Game) arenaAt(level int) image.Rectangle {
	steps := max(0, level-g.preset.WallsCloseAt+1)
	if steps >= g.rules.closingLevels {
		return image.Rectangle{}
	}
	size := g.grid.Bounds().Size()
	inset := size.Mul(steps).Div(2 * g.rules.closingLevels)
	return image.Rectangle{Min: inset, Max: size.Sub(inset)}
}

func (g *Game) beginLevel() {
	g.emit(Event{Kind: LevelReached, Value: g.Level()})
	if g.Level()+1 == g.preset.WallsCloseAt {
		g.emit(Event{Kind: WallsClosing})
	}
	if arena := g.arenaAt(g.Level()); arena != g.arena {
		g.arena = arena
		g.suffer(blow{kind: walled}, func() { confine(g.grid, arena) })
	}
}

func confine(grid *colony.Grid, arena image.Rectangle) {
	fertile := colony.NewMask(grid.Bounds().Dx(), grid.Bounds().Dy())
	fertile.Fill(arena)
	grid.SetFertile(fertile)
}
