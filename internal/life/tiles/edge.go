package tiles

import "github.com/vivarium/vivarium/internal/life/kernel"

// An edge is a span of a batch that reaches outside a bounded grid.
type edge struct {
	tile        *tile
	top, bottom int // its rows in the tile
	shift       int // from there to where they were put in the batch
}

// clearBeyond follows each generation of a visit. It kills what was born beyond a wall,
// and at the end whatever is below the tile's last row.
func (b *batch) clearBeyond(e edge, rows []uint64, done int) {
	t, shift := e.tile, e.shift-done
	if done == b.stride {
		clear(rows[min(t.height, e.bottom)+shift : e.bottom+shift])
		return
	}
	from, to := e.top-kernel.Margin+done, e.bottom+kernel.Margin-done
	north, south := b.sheet.ys.walls(t.place.row)
	if north && from < 0 {
		rows[shift-1] = 0
	}
	if south && to > t.height {
		rows[shift+t.height] = 0
	}
	if outside := b.sheet.wallColumns(t); outside != 0 {
		for y := from + shift; y < to+shift; y++ {
			rows[y] &^= outside
		}
	}
}

// wallColumns has a bit for each column next to a tile that is beyond a wall.
func (s *Sheet) wallColumns(t *tile) (columns uint64) {
	west, east := s.xs.walls(t.place.column)
	if west {
		columns |= 1 << (kernel.Margin - 1)
	}
	if east {
		columns |= 1 << (kernel.Margin + t.width)
	}
	return columns
}
