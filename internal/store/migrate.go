package store

import (
	"context"
	"embed"
	"fmt"

	"github.com/vivarium/vivarium/internal/fault"
)

// schemaVersion is the number of the last migration. Each dialect has a file for
// every number up to it, and a file that has been released never changes.
const schemaVersion = 1

//go:embed migrations
var migrations embed.FS

const selectVersion = `SELECT version FROM vivarium_schema`

// migrate brings the schema up to date in one transaction, under a lock, so
// that processes may start together and a failure changes nothing.
func (db *database) migrate(ctx context.Context) error {
	return db.transact(ctx, func(tx *transaction) error {
		if _, err := tx.exec(tx.lockSchema); err != nil {
			return err
		}
		version, err := tx.version()
		if err != nil || version == schemaVersion {
			return err
		}
		if version == 0 {
			if err := tx.startSchema(); err != nil {
				return err
			}
		}
		for next := version + 1; next <= schemaVersion; next++ {
			if err := tx.applyMigration(next); err != nil {
				return fmt.Errorf("migration %d: %w", next, err)
			}
		}
		_, err = tx.exec(tx.continueIDs)
		return err
	})
}

// version is 0 for a database that Vivarium has never used, and an error for a newer one.
func (t *transaction) version() (int, error) {
	var started bool
	if err := t.get(t.hasTable, []any{"vivarium_schema"}, &started); err != nil || !started {
		return 0, err
	}
	var version int
	if err := t.get(selectVersion, nil, &version); err != nil {
		return 0, err
	}
	if version > schemaVersion {
		return 0, fault.New(fault.Invalid,
			"the data is from a newer Vivarium (format %d, and this one reads up to %d); it is untouched, so upgrade to use it",
			version, schemaVersion)
	}
	return version, nil
}

func (t *transaction) startSchema() error {
	_, err := t.exec(`
		CREATE TABLE vivarium_schema (version integer NOT NULL, checked_at timestamptz);
		INSERT INTO vivarium_schema (version) VALUES (0)`)
	return err
}

func (t *transaction) applyMigration(version int) error {
	script, err := migrations.ReadFile(fmt.Sprintf("migrations/%s/%03d.sql", t.name, version))
	if err != nil {
		return err
	}
	if _, err := t.exec(string(script)); err != nil {
		return err
	}
	_, err = t.exec(`UPDATE vivarium_schema SET version = $1`, version)
	return err
}
