package pattern

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/life"
)

// A draft is a pattern that is being read.
type draft struct {
	Pattern
	ctx       context.Context
	work      *checkpoint.Counter // of bytes
	limits    Limits
	ruleFixed bool       // by the caller, over the file
	written   *life.Rule // the rule that the file's states belong to, if it says
	highest   int        // state in the file

	tables, ownTables life.Tables     // the caller's, and those that came with the pattern
	enclosed          []enclosedTable // in its very file

	builder life.Builder
	drawn   int64 // cells given to the builder
}

func newDraft(ctx context.Context, r Reader) *draft {
	d := &draft{ctx: ctx, work: checkpoint.Every(ctx, bytesPerCheckpoint), limits: r.Limits, tables: r.Tables}
	d.World = life.NewWorld(life.Conway(), life.Cells{})
	if r.Rule != nil {
		d.Rule, d.ruleFixed = *r.Rule, true
	}
	return d
}

func (d *draft) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}

func (d *draft) setGeneration(text string) (err error) {
	d.Generation, err = life.ParseGeneration(text)
	return err
}

func (d *draft) addComment(text string) {
	const most = 100_000
	if len(d.Comments) < most {
		d.Comments = append(d.Comments, strings.TrimPrefix(text, " "))
	}
}

// addDescription takes a comment in a format that has no other place for a name or an author.
func (d *draft) addDescription(text string) {
	if name, ok := cutLabel(text, "Name"); ok && d.Name == "" {
		d.Name = name
	} else if author, ok := cutLabel(text, "Author"); ok && d.Author == "" {
		d.Author = author
	} else {
		d.addComment(text)
	}
}

// addTagged takes a line such as "#N Glider" that means nothing special to its format.
func (d *draft) addTagged(line []byte) {
	switch tag, text := cutTag(line); {
	case tag == 'N' && d.Name == "":
		d.Name = strings.TrimSpace(text)
	case tag == 'O' && d.Author == "":
		d.Author = strings.TrimSpace(text)
	default:
		d.addComment(text)
	}
}

// cutTag splits "#C text" into 'C' and " text". The tag of a free comment is 0.
func cutTag(line []byte) (tag byte, text string) {
	text = string(line[1:])
	if text == "" || text[0] == ' ' || len(text) > 1 && text[0] >= 'a' && text[1] != ' ' {
		return 0, text
	}
	if upper := text[0] &^ ('a' - 'A'); upper >= 'A' && upper <= 'Z' {
		return upper, text[1:]
	}
	return 0, text
}

func cutLabel(text, label string) (value string, ok bool) {
	key, value, found := strings.Cut(text, ":")
	return strings.TrimSpace(value), found && strings.EqualFold(strings.TrimSpace(key), label)
}

// drawRow adds the cell at (x+i, y) for each bit i of cells.
func (d *draft) drawRow(x, y int64, cells uint64) error {
	d.builder.Row(x, y, cells)
	return d.countCells(int64(bits.OnesCount64(cells)))
}

func (d *draft) drawRun(x, y, length int64, state int) error {
	if err := d.checkState(state); err != nil {
		return err
	}
	d.builder.StateRun(x, y, length, life.State(state))
	return d.countCells(length)
}

func (d *draft) countCells(cells int64) error {
	d.drawn += cells
	switch {
	case d.drawn > d.limits.Cells:
		return d.limits.tooManyCells()
	case d.builder.Len() > d.limits.Nodes:
		return d.limits.tooManyNodes()
	}
	return d.work.Add(1)
}

// build turns what has been drawn into the pattern's cells.
func (d *draft) build() error { return d.setCells(d.builder.CellsWithin(d.ctx, d.limits.Nodes)) }

func (d *draft) translate(by life.Point) error {
	return d.setCells(d.Cells.TranslateWithin(d.ctx, by, d.limits.Nodes))
}

// setCells takes the outcome of making a quadtree.
func (d *draft) setCells(cells life.Cells, err error) error {
	if errors.Is(err, life.ErrTooManyNodes) {
		return d.limits.tooManyNodes()
	}
	d.Cells = cells
	return err
}

// buildUnplaced is build for a format that has neither a position nor a size.
func (d *draft) buildUnplaced() error {
	if err := d.build(); err != nil {
		return err
	}
	if bounds, ok := d.Cells.Bounds(); ok {
		end := bounds.End()
		return d.translate(d.defaultCorner(end.X.Int64(), end.Y.Int64()))
	}
	return nil
}

// defaultCorner is where a pattern of some size goes when its file does not say.
func (d *draft) defaultCorner(width, height int64) life.Point {
	grid := d.Rule.Grid()
	// As in Golly, a tube's endless side has the pattern's middle at 0, or its start if the pattern is too large.
	fits := func(size int64, side int) bool { return size > 0 && (side == 0 || size <= int64(side)) }
	if grid.Bounded() && fits(width, grid.Width) && fits(height, grid.Height) {
		return life.Pt(-(width / 2), -(height / 2))
	}
	return life.Pt(-int64(grid.Width/2), -int64(grid.Height/2))
}

func (d *draft) finish() (Pattern, error) {
	if err := d.settleStates(); err != nil {
		return Pattern{}, err
	}
	d.warnOfScript()
	var dropped *big.Int
	if d.World, dropped = d.Confined(); dropped.Sign() > 0 {
		size := fmt.Sprintf("%d by %d ", d.Rule.Grid().Width, d.Rule.Grid().Height)
		if d.Rule.Grid().Endless() {
			size = ""
		}
		d.warn("%s dropped for lying outside the %sgrid", cellsWere(dropped), size)
	}
	return d.Pattern, nil
}
