package store

import (
	"context"
	"database/sql"
)

// transaction is a [sql.Tx] that knows its dialect and its context.
type transaction struct {
	*dialect
	ctx        context.Context
	tx         *sql.Tx
	statements map[string]*sql.Stmt // closed with tx
}

// exec returns the number of rows changed. An empty query does nothing.
func (t *transaction) exec(query string, args ...any) (int64, error) {
	if query == "" {
		return 0, nil
	}
	result, err := t.tx.ExecContext(t.ctx, t.spell(query), args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// each calls visit for each row that query returns.
func (t *transaction) each(query string, args []any, visit func(*sql.Rows) error) error {
	rows, err := t.query(query, args)
	if err != nil {
		return err
	}
	return visitRows(rows, visit)
}

// get scans the row that query returns into dest, which is left alone if there is none.
func (t *transaction) get(query string, args []any, dest ...any) error {
	return t.each(query, args, func(rows *sql.Rows) error { return rows.Scan(dest...) })
}

// query compiles each statement once, since a batch or an import repeats a few many times.
func (t *transaction) query(query string, args []any) (*sql.Rows, error) {
	if t.cachesStatements {
		return t.tx.QueryContext(t.ctx, t.spell(query), args...)
	}
	if t.statements[query] == nil {
		statement, err := t.tx.PrepareContext(t.ctx, t.spell(query))
		if err != nil {
			return nil, err
		}
		t.statements[query] = statement
	}
	return t.statements[query].QueryContext(t.ctx, args...)
}

func visitRows(rows *sql.Rows, visit func(*sql.Rows) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
