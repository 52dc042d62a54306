package db

import (
	"context"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3/database"
)

// versionStore has goose keep its version in the one row of vivarium_schema, and not in a table of its own.
// That is where the first release looks, to refuse data that is too new for it.
type versionStore struct{ *dialect }

func (versionStore) Tablename() string { return "vivarium_schema" }

// TableExists is always true, because the first migration makes the table. If that fails, nothing is left behind.
func (versionStore) TableExists(context.Context, database.DBTxConn) (bool, error) { return true, nil }

func (s versionStore) GetLatestVersion(ctx context.Context, db database.DBTxConn) (version int64, err error) {
	var started bool
	if err := db.QueryRowContext(ctx, s.spell(s.hasTable), s.Tablename()).Scan(&started); err != nil || !started {
		return 0, err
	}
	if err := db.QueryRowContext(ctx, selectVersion).Scan(&version); err != nil {
		return 0, err
	}
	if version > schemaVersion {
		return 0, errNewer(version)
	}
	return version, nil
}

func (s versionStore) ListMigrations(ctx context.Context, db database.DBTxConn) ([]*database.ListMigrationsResult, error) {
	var applied []*database.ListMigrationsResult
	latest, err := s.GetLatestVersion(ctx, db)
	for version := latest; version >= 0; version-- {
		applied = append(applied, &database.ListMigrationsResult{Version: version, IsApplied: true})
	}
	return applied, err
}

// Insert fails unless the schema is one step behind, so that no migration is committed twice.
func (s versionStore) Insert(ctx context.Context, db database.DBTxConn, next database.InsertRequest) error {
	const step = `UPDATE vivarium_schema SET version = version + 1 WHERE version = $1 RETURNING version`
	if err := db.QueryRowContext(ctx, s.spell(step), next.Version-1).Scan(new(int64)); err != nil {
		return fmt.Errorf("moving on from version %d: %w", next.Version-1, err)
	}
	return nil
}

// The rest is for what we never ask of goose, such as migrating down.

func (versionStore) CreateVersionTable(context.Context, database.DBTxConn) error {
	return errors.ErrUnsupported
}

func (versionStore) Delete(context.Context, database.DBTxConn, int64) error {
	return errors.ErrUnsupported
}

func (versionStore) GetMigration(context.Context, database.DBTxConn, int64) (*database.GetMigrationResult, error) {
	return nil, errors.ErrUnsupported
}
