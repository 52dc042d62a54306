package live

import (
	"context"
	"errors"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store/documents"
)

// Repository reads and changes one kind of document that is saved after every action, and so needs
// no [Saver]. It keeps nothing in memory, so any number of them may share a store.
type Repository[T interface{ Encode() ([]byte, error) }] struct {
	Documents Documents
	Name      string // of the document
	Noun      string // what its owner calls it
	New       func() T
	Decode    func([]byte) (T, error)
}

var errUnchanged = errors.New("nothing changed")

// SaveIf is the result of an edit that may have changed nothing, which [Repository.Change] then does not save.
func SaveIf(changed bool) error {
	if changed {
		return nil
	}
	return errUnchanged
}

// Load returns a copy of a player's document, and its revision. A player who has none yet gets a new one.
func (r *Repository[T]) Load(ctx context.Context, player string) (value T, revision int64, err error) {
	var document documents.Document
	err = Wait(ctx, func() (err error) {
		document, err = r.Documents.Load(ctx, player, r.Name)
		return err
	})
	if err != nil {
		return value, 0, err
	}
	if len(document.Data) == 0 {
		return r.New(), document.Revision, nil
	}
	if value, err = r.Decode(document.Data); err != nil {
		return value, 0, fault.New(fault.Unavailable, "%s cannot be opened, and has been left as it is: %w", r.Noun, err)
	}
	return value, document.Revision, nil
}

// Read is [Repository.Load] for a caller that will save nothing.
func (r *Repository[T]) Read(ctx context.Context, player string) (T, error) {
	value, _, err := r.Load(ctx, player)
	return value, err
}

// Save replaces a revision of a player's document, and returns the next. It fails
// with [fault.Conflict] if that revision is no longer the latest.
func (r *Repository[T]) Save(ctx context.Context, player string, value T, revision int64) (int64, error) {
	data, err := value.Encode()
	if err != nil {
		return 0, err
	}
	err = Wait(ctx, func() (err error) {
		revision, err = r.Documents.Save(ctx, player, r.Name, data, revision)
		return err
	})
	return revision, err
}

// Change edits the latest state of a player's document, and returns it once it is saved. The edit may be run again.
func (r *Repository[T]) Change(ctx context.Context, player string, edit func(T) error) (T, error) {
	// Each conflict means that another writer got through, so only a flood of them could use these up.
	const attempts = 50
	for attempt := 1; ; attempt++ {
		value, revision, err := r.Load(ctx, player)
		if err == nil {
			err = edit(value)
		}
		if errors.Is(err, errUnchanged) {
			return value, nil
		} else if err != nil {
			return value, err
		}
		if _, err = r.Save(ctx, player, value, revision); !fault.Is(err, fault.Conflict) || attempt == attempts {
			return value, err
		}
	}
}
