package wildsapi

import (
	"context"
	"sync"

	"github.com/vivarium/vivarium/internal/fault"
)

// seats gives each player one trip at a time. The newest wins, because
// the one before may be a dead connection that has not yet been noticed.
type seats struct {
	byPlayer sync.Map // of *seat
}

type seat struct {
	evict context.CancelCauseFunc
	left  chan struct{}
}

// take ends the player's last trip and waits until it has left its bookmark.
func (s *seats) take(ctx context.Context, player string) (_ context.Context, leave func()) {
	ctx, evict := context.WithCancelCause(ctx)
	mine := &seat{evict, make(chan struct{})}
	if previous, taken := s.byPlayer.Swap(player, mine); taken {
		previous.(*seat).evict(fault.New(fault.Conflict, "you are out in the Wilds in another tab or window"))
		<-previous.(*seat).left
	}
	return ctx, func() {
		s.byPlayer.CompareAndDelete(player, mine)
		evict(nil)
		close(mine.left)
	}
}
