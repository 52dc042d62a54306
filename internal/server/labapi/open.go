package labapi

import (
	"context"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// workKey holds the task that a request names with ?work=. With one, it is about that work and not the player's own lab.
type workKey struct{}

func workOf(ctx context.Context) string {
	task, _ := ctx.Value(workKey{}).(string)
	return task
}

// openLab is the lab that a request is about.
type openLab struct {
	*lab.Lab
	revision int64
	save     func() (revision int64, err error)
}

func (a *API) open(ctx context.Context) (openLab, error) {
	if task := workOf(ctx); task != "" {
		return a.openWork(ctx, task)
	}
	l, revision, err := a.labs.Load(ctx, wire.Player(ctx))
	return a.ownLab(ctx, l, revision), err
}

func (a *API) ownLab(ctx context.Context, l *lab.Lab, revision int64) openLab {
	return openLab{l, revision, func() (int64, error) { return a.labs.Save(ctx, wire.Player(ctx), l, revision) }}
}

func (a *API) openWork(ctx context.Context, task string) (openLab, error) {
	workbook, err := a.workbooks.Open(ctx, task)
	if err != nil {
		return openLab{}, err
	}
	l, err := workbook.Lab()
	return openLab{l, workbook.Revision, func() (int64, error) {
		err := a.workbooks.SaveLab(ctx, workbook, l)
		return workbook.Revision, err
	}}, err
}

func (a *API) read(ctx context.Context) (*lab.Lab, error) {
	opened, err := a.open(ctx)
	return opened.Lab, err
}

// checkOwnLab guards the lab file, which holds even sealed DNA.
func checkOwnLab(ctx context.Context) error {
	if workOf(ctx) != "" {
		return fault.New(fault.Forbidden, "work for a class stays on the server, and cannot be exported or imported")
	}
	return nil
}
