// Package classwork opens and saves the asking player's work for their classes, for the Lab and the Wilds alike.
// Its methods may be called within a job, which has no core while they wait for the store.
package classwork

import (
	"context"
	"time"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/classes"
)

// Workbooks reads and changes pupils' workbooks.
type Workbooks struct{ Store *classes.Store }

// Open returns the player's workbook for a task, which from then on counts as begun.
func (b Workbooks) Open(ctx context.Context, task string) (*class.Workbook, error) {
	return b.open(ctx, task, b.Store.OwnWorkbook)
}

// OpenWithoutBench is [Workbooks.Open] for a caller that only asks how the work stands.
func (b Workbooks) OpenWithoutBench(ctx context.Context, task string) (*class.Workbook, error) {
	return b.open(ctx, task, b.Store.OwnWorkbookWithoutBench)
}

type reader func(ctx context.Context, player, task string) (*class.Workbook, error)

func (b Workbooks) open(ctx context.Context, task string, read reader) (w *class.Workbook, err error) {
	err = live.Wait(ctx, func() error {
		if w, err = read(ctx, wire.Player(ctx), task); err != nil || w.Revision > 0 {
			return err
		}
		return b.Store.Begin(ctx, w)
	})
	return w, err
}

// SaveLab replaces a workbook's bench. It fails with a Conflict if that has changed since it was opened.
func (b Workbooks) SaveLab(ctx context.Context, w *class.Workbook, l *lab.Lab) error {
	if err := w.PutLab(ctx, l); err != nil {
		return err
	}
	return b.saveBench(ctx, w)
}

// OpenCamp returns the player's workbook for an expedition, and its bench.
func (b Workbooks) OpenCamp(ctx context.Context, task string) (*class.Workbook, *class.Camp, error) {
	w, err := b.Open(ctx, task)
	if err != nil {
		return nil, nil, err
	}
	camp, err := w.Camp()
	if err == nil && len(w.Bench) == 0 {
		err = b.SaveCamp(ctx, w, camp) // so that a new land is generated only once
	}
	if fault.Is(err, fault.Conflict) {
		return b.OpenCamp(ctx, task) // another tab has just done the same
	}
	return w, camp, err
}

// SaveCamp is [Workbooks.SaveLab] for an expedition.
func (b Workbooks) SaveCamp(ctx context.Context, w *class.Workbook, camp *class.Camp) error {
	if err := w.PutCamp(camp); err != nil {
		return err
	}
	return b.saveBench(ctx, w)
}

func (b Workbooks) saveBench(ctx context.Context, w *class.Workbook) error {
	return live.Wait(ctx, func() error { return b.Store.SaveBench(ctx, w) })
}

// Finish hands in a crossing that was made with a pen of the player's, if it counts.
func (b Workbooks) Finish(ctx context.Context, task string, try, moves int) error {
	w, camp, err := b.OpenCamp(ctx, task)
	if err != nil {
		return err
	}
	return b.HandIn(ctx, w, w.Finish(camp, try, moves, time.Now()))
}

// HandIn adds a try to a workbook, unless it is nil.
func (b Workbooks) HandIn(ctx context.Context, w *class.Workbook, h *class.HandIn) error {
	if h == nil {
		return nil
	}
	return live.Wait(ctx, func() error { return b.Store.HandIn(ctx, w, *h) })
}
