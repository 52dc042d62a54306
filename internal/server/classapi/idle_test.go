package classapi

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func TestAClassIsDeletedOnlyAfterLyingIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		api := API{Store: storetest.New(t).Classes, IdleDays: 2}
		go api.Run(ctx)
		idle, _ := api.makeClass(ctx, "Idle", nil)
		watched, _ := api.makeClass(ctx, "Watched", nil)
		exists := func(made Made) bool {
			c, err := api.Store.OfTeacher(ctx, codes.Hash(made.Secret))
			return err == nil && c.Name == made.Class.Name
		}
		time.Sleep(2*day - time.Minute)
		if !exists(idle) {
			t.Error("a class went early")
		}
		api.keepAlive(ctx, watched.Class)
		time.Sleep(2 * sweepInterval)
		if exists(idle) || !exists(watched) {
			t.Errorf("the idle class exists: %v; the watched one: %v", exists(idle), exists(watched))
		}
	})
}
