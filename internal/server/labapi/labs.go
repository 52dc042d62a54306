// Package labapi serves the Lab over plain HTTP, and keeps each player's lab in the store.
//
// A command names the revision of the lab that the page was showing, and is refused if
// that is no longer the latest. So two tabs, or two servers, never overwrite each other.
package labapi

import (
	"context"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/store"
)

const documentName = "lab"

// Labs reads and changes players' labs. It keeps nothing in memory, so any number may share a store.
type Labs struct {
	store *store.Store
}

// New returns the labs in a store.
func New(st *store.Store) *Labs { return &Labs{st} }

// Read returns a player's lab: a new one, if they have none yet. It is a copy; change it with [Labs.Apply].
func (s *Labs) Read(ctx context.Context, player string) (*lab.Lab, error) {
	l, _, err := s.load(ctx, player)
	return l, err
}

// Apply carries out a command on the latest state of a player's lab, and returns the lab once it is saved.
func (s *Labs) Apply(ctx context.Context, player string, command lab.Command) (*lab.Lab, lab.Outcome, error) {
	// Each conflict means that another writer got through, so only a flood of them could use these up.
	const attempts = 20
	for attempt := 1; ; attempt++ {
		l, revision, err := s.load(ctx, player)
		if err != nil {
			return nil, lab.Outcome{}, err
		}
		outcome, err := l.Apply(command)
		if err != nil {
			return nil, lab.Outcome{}, err
		}
		if _, err = s.save(ctx, player, l, revision); err == nil {
			return l, outcome, nil
		}
		if !fault.Is(err, fault.Conflict) || attempt == attempts {
			return nil, lab.Outcome{}, err
		}
	}
}

func (s *Labs) load(ctx context.Context, player string) (*lab.Lab, int64, error) {
	document, err := s.store.Load(ctx, player, documentName)
	if err != nil {
		return nil, 0, err
	}
	if len(document.Data) == 0 {
		return lab.New(rand.Uint64()), document.Revision, nil
	}
	l, err := lab.Decode(document.Data)
	if err != nil {
		return nil, 0, fault.New(fault.Unavailable, "your saved lab cannot be opened, and has been left as it is: %w", err)
	}
	return l, document.Revision, nil
}

func (s *Labs) save(ctx context.Context, player string, l *lab.Lab, revision int64) (int64, error) {
	data, err := l.Encode()
	if err != nil {
		return 0, err
	}
	return s.store.Save(ctx, player, documentName, data, revision)
}
