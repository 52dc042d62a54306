package tiles

import (
	"math/bits"
	"sync"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/kernel"
)

// batchRows keeps a batch, and the tiles that it came from, in the first-level cache.
const batchRows = 384

// A batch is one thread's workbench. The due rows of many tiles are laid end to end,
// each span between its own margins, and stepped together as if they were one tall tile.
// That keeps the kernel in one long loop however small and scattered the activity is.
type batch struct {
	rows  [2][batchRows + 2*kernel.Group]uint64 // generations take turns in the two
	used  int
	spans []span
	visit
}

// A visit is what a thread needs to know to do jobs.
type visit struct {
	sheet  *Sheet
	face   int
	stride int
	margin int // in rows
	parity kernel.Parity
}

// A span is a tile's rows from top up to bottom, both multiples of a group.
type span struct {
	job         *job
	top, bottom int
	at          int // where in the batch its top row was put
}

var batches = sync.Pool{New: func() any { return new(batch) }}

// add takes on a job. It is not done until the batch is flushed.
func (b *batch) add(j *job) {
	// It costs no more to step a gap of two groups than the margins on each side of it.
	due := uint64(j.due)
	due |= due<<1&(due>>1|due>>2) | due<<2&(due>>1)
	j.due = 0
	for due != 0 {
		first := bits.TrailingZeros64(due)
		due += due & -due // carries through the lowest run of ones
		end := bits.TrailingZeros64(due)
		due &= due - 1
		b.gather(j, first*kernel.Group, end*kernel.Group)
	}
}

// gather copies a span into the batch, with the cells around it.
func (b *batch) gather(j *job, top, bottom int) {
	size := bottom - top + 2*kernel.Margin
	if b.used+size > batchRows {
		b.flush()
	}
	t, at := j.tile, b.used+kernel.Margin
	b.spans = append(b.spans, span{j, top, bottom, at})
	b.used += size

	rows, shift := b.rows[0][:], at-top
	from, to := top-b.margin, min(bottom, t.height)+b.margin
	if from < 0 {
		b.gatherFrom(t, before, rows[from+shift:shift], t.northHeight+from)
		from = 0
	}
	if to > t.height {
		b.gatherFrom(t, after, rows[t.height+shift:to+shift], 0)
		to = t.height
	}
	b.gatherFrom(t, level, rows[from+shift:to+shift], from)
}

func (b *batch) gatherFrom(t *tile, down int, dst []uint64, from int) {
	three := &t.around[down]
	strip := kernel.Strip{
		West: three[before].face(b.face)[:], WestWidth: uint(t.westWidth),
		Own: three[level].face(b.face)[:], OwnWidth: uint(t.width),
		East: three[after].face(b.face)[:],
	}
	strip.Gather(dst, from)
}

// flush steps the batch and writes each span to its tile's other face.
// Every generation leaves the rows one place nearer the start of the batch.
func (b *batch) flush() {
	if b.used == 0 {
		return
	}
	src, dst := b.rows[0][:], b.rows[1][:]
	for done := range b.stride {
		if done > 0 && b.sheet.xs.topology == life.Walled {
			b.clearBeyondWalls(src, done)
		}
		b.sheet.kernel.Step(dst[:b.used], src, b.parity.After(done))
		src, dst = dst, src
	}
	for _, s := range b.spans {
		b.commit(s, src[s.at-b.stride:][:s.bottom-s.top])
	}
	clear(b.spans)
	b.used, b.spans = 0, b.spans[:0]
}

func (b *batch) commit(s span, rows []uint64) {
	t := s.job.tile
	if s.bottom > t.height {
		clear(rows[t.height-s.top:])
	}
	found := kernel.Commit(t.face(b.face ^ 1)[s.top:s.bottom], rows, t.columns())
	changes, first := &s.job.changes, uint(s.top)/kernel.Group%tileGroups
	changes.Anywhere |= found.Anywhere << first
	changes.West |= found.West << first
	changes.East |= found.East << first
}

// clearBeyondWalls kills whatever the last generation bore outside the grid.
func (b *batch) clearBeyondWalls(rows []uint64, done int) {
	for _, s := range b.spans {
		t := s.job.tile
		if !t.walled {
			continue
		}
		shift := s.at - done - s.top
		from, to := s.top-kernel.Margin+done, s.bottom+kernel.Margin-done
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
