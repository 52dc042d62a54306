package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/vivarium/vivarium/internal/fault"
)

// Backup is a copy of all that a store held at one moment, in a temporary file.
// Whatever the store, it is an SQLite database with the store's own schema. So it
// restores into any kind of store, and the migrations open an old one.
type Backup struct {
	dir string
	db  *database

	// What it holds.
	Scores, Replays, Documents int
}

func newBackup(fill func(*Backup) error) (*Backup, error) {
	dir, err := os.MkdirTemp("", "vivarium-backup-")
	if err != nil {
		return nil, err
	}
	db, err := connectSQLite(filepath.Join(dir, FileName))
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	b := &Backup{dir: dir, db: db}
	if err := fill(b); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

// Close deletes the temporary file.
func (b *Backup) Close() error {
	return errors.Join(b.db.close(), os.RemoveAll(b.dir))
}

// Backup copies the store, while others go on using it.
func (s *Store) Backup(ctx context.Context) (*Backup, error) {
	return newBackup(func(b *Backup) error {
		if err := b.db.migrate(ctx); err != nil {
			return err
		}
		// Scores are read first and stored last, so each one's replay is there too.
		scores, err := s.AllScores(ctx)
		if err != nil {
			return err
		}
		return b.db.transact(ctx, func(to *transaction) error {
			if err := to.replaceScores(scores); err != nil {
				return err
			}
			if err := s.db.view(ctx, to.replacePlayerData); err != nil {
				return err
			}
			return b.count(to)
		})
	})
}

// Write writes the backup's file.
func (b *Backup) Write(w io.Writer) error {
	file, err := os.Open(b.db.place)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// ReadBackup reads and checks what [Backup.Write] wrote.
func ReadBackup(ctx context.Context, r io.Reader) (*Backup, error) {
	return newBackup(func(b *Backup) error {
		file, err := os.Create(b.db.place)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, r)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		if err := b.db.transact(ctx, checkBackup); err != nil {
			if isRefusal(err) || ctx.Err() != nil {
				return err
			}
			return fault.New(fault.Invalid, "this is not a Vivarium backup, or it is damaged (%w)", err)
		}
		if err := b.db.migrate(ctx); err != nil {
			return err
		}
		return b.db.view(ctx, b.count)
	})
}

func checkBackup(tx *transaction) error {
	version, err := tx.version()
	if err != nil {
		return err
	}
	if version == 0 {
		return errors.New("it has none of our tables")
	}
	var verdict string
	if err := tx.get(`PRAGMA integrity_check(1)`, nil, &verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New(verdict)
}

func (b *Backup) count(tx *transaction) error {
	return tx.get(`SELECT (SELECT count(*) FROM high_scores), (SELECT count(*) FROM replays), (SELECT count(*) FROM documents)`,
		nil, &b.Scores, &b.Replays, &b.Documents)
}

// Restore replaces all that the store holds with what the backup does.
func (s *Store) Restore(ctx context.Context, b *Backup) error {
	defer s.tops.clear()
	return b.db.view(ctx, func(from *transaction) error {
		scores, err := from.allScores()
		if err != nil {
			return err
		}
		return s.db.transact(ctx, func(to *transaction) error {
			if _, err := to.exec(to.lockTables); err != nil {
				return err
			}
			if err := to.replacePlayerData(from); err != nil {
				return err
			}
			if s.scores == s.db {
				return to.replaceScores(scores)
			}
			return s.scores.transact(ctx, func(file *transaction) error { return file.replaceScores(scores) })
		})
	})
}

// replacePlayerData replaces the replays and documents with those of another database.
func (t *transaction) replacePlayerData(from *transaction) error {
	// Revisions are lifted past any that an open tab may hold, so that it cannot save over the new.
	var highest int64
	if err := t.get(`SELECT coalesce(max(revision), 0) FROM documents`, nil, &highest); err != nil {
		return err
	}
	if _, err := t.exec(`DELETE FROM replays; DELETE FROM documents`); err != nil {
		return err
	}
	var (
		key, player string
		number      int64
		savedAt     Time
		data        blob
	)
	err := t.copyRows(from,
		`SELECT run_id, player, score, data FROM replays`,
		`INSERT INTO replays (run_id, player, score, data) VALUES ($1, $2, $3, $4)`,
		&key, &player, &number, &data)
	if err != nil {
		return err
	}
	return t.copyRows(from,
		fmt.Sprintf(`SELECT player, name, revision + %d, saved_at, data FROM documents`, highest),
		`INSERT INTO documents (player, name, revision, saved_at, data) VALUES ($1, $2, $3, $4, $5)`,
		&player, &key, &number, &savedAt, &data)
}

// copyRows passes each row through fields, which point to variables of the columns' types.
func (t *transaction) copyRows(from *transaction, query, insert string, fields ...any) error {
	return from.each(query, nil, func(rows *sql.Rows) error {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		return t.get(insert, fields)
	})
}
