package wildsapi

import (
	"context"
	"errors"
	"fmt"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/physics"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

const (
	// bookmarkDocument carries trips over a lost connection, a reload, a restart or a spell in another tab.
	bookmarkDocument = "wilds-trip"
	// stepsPerBookmark is the most play that a crash can take back.
	stepsPerBookmark = 3 * physics.StepsPerSecond
)

// tripName tells trips apart. The token is the page's own, and new each time that it sets out.
func tripName(creature lab.ID, place wilds.Place, seed uint64, token string) string {
	return fmt.Sprintf("%d/%s/%d/%.32s", creature, place, seed, token)
}

// resume takes the world to where the trip was left, if it was. While the bookmark is out of
// reach it fails, and the page tries again: starting afresh would look like the trip's loss.
func (t *trip) resume(ctx context.Context) error {
	if t.ranked() {
		return nil
	}
	data, err := t.saver.Open(ctx)
	if err != nil || len(data) == 0 {
		return err
	}
	marks, err := wilds.ReadBookmarks(data)
	switch {
	case errors.Is(err, wilds.ErrNewer):
		return wire.Final(err)
	case err != nil:
		if err := t.saver.SetAside(ctx, data); err != nil {
			return err
		}
		return t.warn(ctx, "You start from the beginning", err)
	}
	mark, others := marks.Take(t.name)
	if t.others = others; mark != nil && (mark.Outcome == nil || !t.reusable) {
		t.world.Resume(*mark)
	}
	return nil
}

// bookmark waits for the lab to take any catch, so that a crash cannot lose the animal from both places.
func (t *trip) bookmark() {
	if t.ranked() || len(t.storeCalls) > 0 {
		return
	}
	marks := t.others.With(t.world.Bookmark(t.name))
	t.saver.Save(func(context.Context) ([]byte, error) { return marks.Encode() })
	t.bookmarked = t.world.Steps
}

func (t *trip) noteStorage() error {
	status := t.saver.Status()
	if status.Replaced {
		return live.ErrMoved
	}
	wasUnsaved := t.unsaved
	if t.unsaved = status.Problem != nil; t.unsaved && !wasUnsaved {
		return t.socket.Send(Update{Warning: "This trip is not being saved: " + status.Reason() + "."})
	}
	return nil
}
