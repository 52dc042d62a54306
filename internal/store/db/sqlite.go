package db

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"time"

	"github.com/ncruces/go-sqlite3"
)

var sqliteDialect = dialect{
	name:        "sqlite",
	placeholder: "?",
	maxBlob:     maxSQLiteBlob,
	snapshot:    sql.TxOptions{ReadOnly: true},
	hasTable:    `SELECT count(*) > 0 FROM sqlite_schema WHERE name = $1`,
}

// OpenSQLite opens a database file. With a write-ahead log, readers and a
// backup work alongside the one writer.
func OpenSQLite(ctx context.Context, path string, access Access) (*DB, error) {
	if err := findFile(ctx, path, access); err != nil {
		return nil, atPlace(path, err)
	}
	db, err := ConnectSQLite(path)
	if err != nil {
		return nil, err
	}
	err = db.checkSchema(ctx, access)
	// Changing the log rewrites the file's header, so it waits until the version is known to be ours.
	if err == nil && access == Create {
		err = useWriteAheadLog(ctx, db.writers)
	}
	if err != nil {
		return nil, errors.Join(atPlace(path, err), db.Close())
	}
	db.group = startCommitter(db.Transact)
	return db, nil
}

// advice explains SQLite's terser reasons for not opening a file.
func advice(err error) string {
	switch {
	case errors.Is(err, sqlite3.NOTADB), errors.Is(err, sqlite3.CORRUPT), errors.Is(err, errCutShort):
		return " is damaged, and was left untouched (move it aside with any -wal file, and restore a backup)"
	case isDiskFull(err), errors.Is(err, sqlite3.IOERR):
		return " is on a disk that is full or failing"
	case errors.Is(err, sqlite3.CANTOPEN), errors.Is(err, sqlite3.READONLY), errors.Is(err, fs.ErrPermission):
		return " cannot be written (check who owns it and its folder)"
	}
	return ""
}

// useWriteAheadLog retries, because SQLite does not wait for the lock that this change needs.
// It then reads, to make the log's files now: a disk that fills before they exist cannot even be read.
func useWriteAheadLog(ctx context.Context, pool *sql.DB) error {
	for deadline := time.Now().Add(dbTimeout); ; time.Sleep(lockRetry) {
		_, err := pool.ExecContext(ctx, `PRAGMA journal_mode = wal; `+selectVersion)
		if !errors.Is(err, sqlite3.BUSY) || time.Now().After(deadline) {
			return err
		}
	}
}
