package store

import (
	"context"
	"database/sql/driver"

	"github.com/dustin/go-humanize"

	"github.com/vivarium/vivarium/internal/fault"
)

// AnyRevision makes a save overwrite whatever is there.
const AnyRevision = -1

// runDocument is the name of the document that holds a player's Survival run.
const runDocument = "survival-run"

// Document is something that a player has saved, such as a lab. Its revision rises
// with every save and never falls. One that was never saved is the zero Document.
type Document struct {
	Data     []byte
	Revision int64
}

// Load returns a player's document.
func (s *Store) Load(ctx context.Context, player, name string) (Document, error) {
	var document Document
	err := s.db.get(ctx, `SELECT data, revision FROM documents WHERE player = $1 AND name = $2`,
		[]any{player, name}, &document.Data, &document.Revision)
	return document, s.explain(err)
}

// Save replaces a player's document and returns its new revision. It is a Conflict
// if the document is no longer at the revision given, and TooLarge past the player's limit.
func (s *Store) Save(ctx context.Context, player, name string, data []byte, revision int64) (int64, error) {
	var saved int64
	err := s.write(ctx, s.db, func(tx *transaction) (err error) {
		if err := s.checkRoom(tx, player, name, len(data)); err != nil {
			return err
		}
		saved, err = tx.putDocument(player, name, data, revision)
		return err
	})
	if err != nil {
		return 0, err
	}
	return saved, nil
}

// ClaimRun returns a player's Survival run under a new revision, so that the tab or
// process that held it until now can no longer save over it. No run has no Data.
//
// If the claim cannot be written but the run can be read, as on a full disk,
// it returns the run together with the Unavailable fault, so that play goes on.
func (s *Store) ClaimRun(ctx context.Context, player string) (Document, error) {
	var run Document
	err := s.write(ctx, s.db, func(tx *transaction) error {
		return tx.get(`UPDATE documents SET revision = revision + 1 WHERE player = $1 AND name = $2 RETURNING data, revision`,
			[]any{player, runDocument}, &run.Data, &run.Revision)
	})
	if err != nil {
		run, _ = s.Load(ctx, player, runDocument)
	}
	return run, err
}

// SaveRun is [Store.Save] for a player's Survival run. Saving no data clears it.
func (s *Store) SaveRun(ctx context.Context, player string, data []byte, revision int64) (int64, error) {
	return s.Save(ctx, player, runDocument, data, revision)
}

// checkRoom refuses a document that would take its player past the limit. A run is
// measured alone, so that a full lab never stops a game, and shrinking is always allowed.
func (s *Store) checkRoom(tx *transaction, player, name string, size int) error {
	if s.maxPlayerBytes == 0 {
		return nil
	}
	var before, others int64
	if name != runDocument {
		err := tx.get(`
			SELECT coalesce(sum(length(data)) FILTER (WHERE name = $2), 0), coalesce(sum(length(data)) FILTER (WHERE name <> $2), 0)
			FROM documents WHERE player = $1 AND name <> $3`,
			[]any{player, name, runDocument}, &before, &others)
		if err != nil {
			return err
		}
	}
	if total := others + int64(size); total > s.maxPlayerBytes && int64(size) > before {
		return fault.New(fault.TooLarge, "that would need %s, and this server keeps at most %s for each player",
			humanize.IBytes(uint64(total)), humanize.IBytes(uint64(s.maxPlayerBytes)))
	}
	return nil
}

func (t *transaction) putDocument(player, name string, data []byte, revision int64) (int64, error) {
	const (
		create    = `INSERT INTO documents (player, name, saved_at, data, revision) VALUES ($1, $2, $3, $4, 1) ON CONFLICT (player, name) `
		overwrite = `DO UPDATE SET saved_at = excluded.saved_at, data = excluded.data, revision = documents.revision + 1`
		swap      = `UPDATE documents SET saved_at = $3, data = $4, revision = revision + 1 WHERE player = $1 AND name = $2 AND revision = $5`
	)
	query, args := swap, []any{player, name, now(), blob(data)}
	switch revision {
	case AnyRevision:
		query = create + overwrite
	case 0:
		query = create + `DO NOTHING`
	default:
		args = append(args, revision)
	}
	var saved int64
	if err := t.get(query+` RETURNING revision`, args, &saved); err != nil {
		return 0, err
	}
	if saved == 0 {
		return 0, fault.New(fault.Conflict, "this was changed in another tab or window")
	}
	return saved, nil
}

// blob is bytes that are never NULL, which is what drivers make of a nil slice.
type blob []byte

func (b blob) Value() (driver.Value, error) {
	if b == nil {
		return []byte{}, nil
	}
	return []byte(b), nil
}
