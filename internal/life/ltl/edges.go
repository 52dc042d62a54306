package ltl

import (
	"cmp"
	"slices"

	"github.com/vivarium/vivarium/internal/life"
)

func inReadingOrder(a, b run) int {
	if a.y != b.y {
		return cmp.Compare(a.y, b.y)
	}
	return cmp.Compare(a.x, b.x)
}

// withSurroundings returns the runs in order of row, with all else that a sweep must see: on a torus, copies
// of those near each edge beyond the opposite one, and under B0 a run of empty cells along every row.
func (f *Field) withSurroundings() []run {
	runs := f.runs
	if f.border.Topology == life.Torus {
		f.spare[0] = f.wrapRows(f.spare[0][:0], runs)
		f.spare[1] = f.wrapColumns(f.spare[1][:0], f.spare[0])
		runs = f.spare[1]
	}
	if !f.fillsSpace {
		return runs
	}
	filled := f.spare[0][:0]
	for y := f.border.Top; y <= f.border.Bottom; y++ {
		filled = append(filled, run{y: y, x: f.border.Left, end: f.border.Right + 1})
	}
	f.spare[0] = append(filled, runs...)
	slices.SortStableFunc(f.spare[0], func(a, b run) int { return cmp.Compare(a.y, b.y) })
	return f.spare[0]
}

func (f *Field) wrapRows(wrapped, runs []run) []run {
	b := &f.border
	height := b.Bottom - b.Top + 1
	for _, shift := range [...]int64{-height, 0, height} {
		for _, r := range runs {
			if r.y += shift; b.Top-f.reach <= r.y && r.y <= b.Bottom+f.reach {
				wrapped = append(wrapped, r)
			}
		}
	}
	return wrapped
}

func (f *Field) wrapColumns(wrapped, runs []run) []run {
	b := &f.border
	width := b.Right - b.Left + 1
	for _, r := range runs {
		wrapped = append(wrapped, r)
		if r.x < b.Left+f.reach {
			wrapped = append(wrapped, run{r.y, r.x + width, min(r.end, b.Left+f.reach) + width, r.state})
		}
		if first := b.Right + 1 - f.reach; r.end > first {
			wrapped = append(wrapped, run{r.y, max(r.x, first) - width, r.end - width, r.state})
		}
	}
	return wrapped
}
