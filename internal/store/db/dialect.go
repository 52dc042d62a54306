package db

import (
	"database/sql"
	"fmt"
	"strings"
)

// dialect is all that differs between the SQL of SQLite and of PostgreSQL.
// Queries are written once, with PostgreSQL's $1 placeholders.
type dialect struct {
	name        string // also the folder of its migrations
	adopts      bool   // the older server may have left its table there
	placeholder string
	maxBlob     int // the size of the largest value

	cachesStatements bool          // the driver prepares statements itself, where that is safe
	limitsParts      bool          // Each part of a union needs its own ORDER BY and LIMIT to use an index
	snapshot         sql.TxOptions // a read-only view of one moment

	hasTable    string // whether table $1 exists
	lockTables  string // keeps other writers out of an import or a restore
	continueIDs string // moves the next score id past those inserted by number
}

func (d *dialect) spell(query string) string {
	return strings.ReplaceAll(query, "$", d.placeholder)
}

// Union returns a query for the first rows of several others, which the database merges instead of sorting them all.
func (d *dialect) Union(parts []string, orderBy string, limit int) string {
	end := fmt.Sprintf(` %s LIMIT %d`, orderBy, limit)
	if !d.limitsParts || len(parts) == 1 {
		return strings.Join(parts, ` UNION ALL `) + end
	}
	return `(` + strings.Join(parts, end+`) UNION ALL (`) + end + `)` + end
}
