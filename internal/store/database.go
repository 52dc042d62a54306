package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
	"time"
)

const (
	patience  = 5 * time.Second      // how long a player's read or write may wait for the database
	lockRetry = 5 * time.Millisecond // between tries at a lock that another process holds
)

// dialect is all that differs between the SQL of SQLite and of PostgreSQL.
// Queries are written once, with PostgreSQL's $1 placeholders.
type dialect struct {
	name        string // also the folder of its migrations
	placeholder string

	cachesStatements bool          // the driver remembers what it has compiled
	limitsParts      bool          // each part of a union needs its own ORDER BY and LIMIT to use an index
	snapshot         sql.TxOptions // a read-only view of one moment

	hasTable    string // whether table $1 exists
	lockSchema  string // keeps other processes out of a migration
	lockTables  string // keeps other writers out of an import or a restore
	continueIDs string // moves the next score id past those inserted by number
}

func (d *dialect) spell(query string) string {
	return strings.ReplaceAll(query, "$", d.placeholder)
}

// database is a connection to one database that has the current schema.
type database struct {
	*dialect
	place      string // where it is, for a person, with no password
	readers    *sql.DB
	writers    *sql.DB
	inMemory   bool
	statements sync.Map   // prepared on readers, by query
	group      *committer // nil where the database groups its own commits
	file       *scoreFile // nil unless the database is a score file's copy in memory
}

func (db *database) close() error {
	if db.group != nil {
		db.group.close()
	}
	return errors.Join(db.readers.Close(), db.writers.Close())
}

// each calls visit for each row that query returns.
func (db *database) each(ctx context.Context, query string, args []any, visit func(*sql.Rows) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if db.file != nil {
		if err := db.file.refresh(ctx); err != nil {
			return orContextError(ctx, err)
		}
	}
	statement, err := db.prepare(ctx, query)
	if err != nil {
		return orContextError(ctx, err)
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return orContextError(ctx, err)
	}
	return orContextError(ctx, visitRows(rows, visit))
}

// orContextError prefers the context's error, since SQLite reports it as an interruption.
func orContextError(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// get scans the row that query returns into dest, which is left alone if there is none.
func (db *database) get(ctx context.Context, query string, args []any, dest ...any) error {
	return db.each(ctx, query, args, func(rows *sql.Rows) error { return rows.Scan(dest...) })
}

func (db *database) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := db.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := db.readers.PrepareContext(ctx, db.spell(query))
	if err != nil {
		return nil, err
	}
	known, lostRace := db.statements.LoadOrStore(query, statement)
	if lostRace {
		statement.Close()
	}
	return known.(*sql.Stmt), nil
}

// write commits a small change. A change that refuses, by returning a fault,
// must do so before it alters anything, for it may share its transaction with others.
//
// Cancelling ctx does not stop it: a player who closes the tab still wants the save.
func (db *database) write(ctx context.Context, change func(*transaction) error) error {
	if db.group != nil {
		return db.group.submit(change)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	return db.transact(ctx, change)
}

// transact commits a change of any size in a transaction of its own.
func (db *database) transact(ctx context.Context, change func(*transaction) error) error {
	if db.file != nil {
		return db.file.transact(ctx, change)
	}
	return db.inTransaction(ctx, db.writers, nil, change)
}

// view shows read the database as it stands at one moment, while others go on writing.
func (db *database) view(ctx context.Context, read func(*transaction) error) error {
	return db.inTransaction(ctx, db.readers, &db.snapshot, read)
}

func (db *database) inTransaction(ctx context.Context, pool *sql.DB, options *sql.TxOptions, work func(*transaction) error) error {
	if db.inMemory {
		ctx = context.WithoutCancel(ctx) // cancelling discards the connection, and all the data with it
	}
	tx, err := pool.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to undo
	if err := work(&transaction{dialect: db.dialect, ctx: ctx, tx: tx, statements: map[string]*sql.Stmt{}}); err != nil {
		return err
	}
	return tx.Commit()
}
