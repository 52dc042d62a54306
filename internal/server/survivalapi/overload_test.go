package survivalapi

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/vivarium/vivarium/internal/survival"
)

func TestOneRunsLateTicksThinOutEveryonesForecasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const interval = 100 * time.Millisecond
		var room Room
		aimer, neighbour := room.newGameLoop(t.Context(), nil), room.newGameLoop(t.Context(), nil)
		game, _ := survival.New(survival.NewSetup(survival.DefaultTuning(), survival.Normal, survival.StandardScreen(), 1))
		aimer.foresight.aimAt("stamp block 1 1 0")
		for _, test := range []struct {
			lateness time.Duration
			pages    int64
			want     int
		}{{time.Millisecond, 1000, 20}, {15 * time.Millisecond, 1000, 4}, {15 * time.Millisecond, 35, 20}, {0, 1000, 20}} {
			time.Sleep(overloadLasts)
			room.overload.pages.Store(test.pages)
			forecasts := 0
			for range 20 {
				time.Sleep(interval)
				neighbour.due = time.Now().Add(-test.lateness)
				if neighbour.tick(interval); aimer.foresight.look(game.Outlook, true, true) != nil {
					forecasts++
				}
			}
			if forecasts != test.want {
				t.Errorf("with ticks %v late among %d pages, %d of 20 frames have a forecast, want %d", test.lateness, test.pages, forecasts, test.want)
			}
		}

		// A paused page has no frame to wait for, so what was put off must wake its loop.
		aimer.foresight.aimAt("stamp block 2 2 0")
		if aimer.foresight.look(game.Outlook, false, false) != nil {
			t.Error("two forecasts were made at once")
		}
		<-aimer.foresight.retry.C
		if sight := aimer.foresight.look(game.Outlook, false, false); sight == nil || sight.Aim != "stamp block 2 2 0" {
			t.Errorf("what was put off comes as %+v", sight)
		}
	})
}
