package survivalapi

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store"
)

var errMoved = errors.New("this run is open in another tab or window")

// seats lets each player have one session at a time in this process. The newest wins.
type seats struct {
	store *store.Store

	mu       sync.Mutex
	byPlayer map[string]*seat
	closed   bool
}

// seat lasts while a session wants it, or its keeper holds something unsaved.
type seat struct {
	keeper
	occupied sync.Mutex

	// These are guarded by seats.mu.
	sessions int
	evict    context.CancelCauseFunc // ends the latest session
	retry    *time.Timer
}

// take ends the player's earlier session, and waits for it to hand over its run.
// The context ends with errMoved when a later session does the same.
func (s *seats) take(ctx context.Context, player string) (_ context.Context, _ *keeper, leave func()) {
	ctx, evict := context.WithCancelCause(ctx)
	s.mu.Lock()
	place := s.byPlayer[player]
	if place == nil {
		place = &seat{keeper: keeper{store: s.store, player: player}}
		s.byPlayer[player] = place
	} else {
		place.evict(errMoved)
	}
	place.evict = evict
	place.sessions++
	s.mu.Unlock()

	place.occupied.Lock()
	return ctx, &place.keeper, func() {
		evict(nil)
		place.occupied.Unlock()
		s.mu.Lock()
		place.sessions--
		s.mu.Unlock()
		s.tidy(place)
	}
}

// tidy forgets an empty seat, or tries later to save what it still holds.
func (s *seats) tidy(place *seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if place.retry != nil {
		place.retry.Stop()
	}
	switch {
	case place.sessions > 0 || s.closed || s.byPlayer[place.player] != place:
	case place.held.Load() == nil:
		delete(s.byPlayer, place.player)
	default:
		place.retry = time.AfterFunc(retryInterval, func() {
			if place.occupied.TryLock() { // otherwise its new session does the saving
				_ = place.flush(context.Background(), false) // what fails is still held
				place.occupied.Unlock()
			}
			s.tidy(place)
		})
	}
}

func (s *seats) close(ctx context.Context) error {
	s.mu.Lock()
	s.closed = true
	places := slices.Collect(maps.Values(s.byPlayer))
	s.mu.Unlock()
	for i, place := range places {
		if err := place.flush(ctx, false); fault.Is(err, fault.Unavailable) {
			return fmt.Errorf("%d Survival runs will resume from an earlier save: %w", len(places)-i, err)
		}
	}
	return nil
}
