package classes

import (
	"fmt"
	"strings"

	"github.com/vivarium/vivarium/internal/store/db"
)

// firstVersion is the schema that brought classes. A backup may be made of an earlier one.
const firstVersion = 3

// Copy replaces the classes of one database with those of another.
func Copy(to, from *db.Tx) error {
	// Revisions are lifted past any that an open tab may hold, so that it cannot save over the new.
	var highest int64
	if err := to.Get(`SELECT coalesce(max(revision), 0) FROM workbooks`, nil, &highest); err != nil {
		return err
	}
	if _, err := to.Exec(`DELETE FROM classes`); err != nil {
		return err
	}
	if version, err := from.Version(); err != nil || version < firstVersion {
		return err
	}
	for _, table := range []struct {
		name, columns string
		fields        []any
	}{
		{
			"classes", "id, teacher_hash, code_hash, name, joinable, active_at",
			[]any{new(string), new(string), new(string), new(string), new(bool), new(db.Time)},
		},
		{
			"tasks", "id, class, position, title, form, subject, shared, tries, state, seed",
			[]any{new(string), new(string), new(int64), new(string), new(string), new(string), new(bool), new(int64), new(string), new(db.Blob)},
		},
		{"pupils", "id, class, player, name, place_hash", []any{new(string), new(string), new(string), new(string), new(string)}},
		{
			"workbooks", "pupil, task, active_at, doing, asking, revision, run, crosses, bench",
			[]any{new(string), new(string), new(db.Time), new(string), new(bool), new(int64), new(db.Blob), new(db.Blob), new(db.Blob)},
		},
		{
			"hand_ins", "pupil, task, try, given_at, points, out_of, paper",
			[]any{new(string), new(string), new(int64), new(db.Time), new(int64), new(int64), new(db.Blob)},
		},
	} {
		places := make([]string, len(table.fields))
		for i := range places {
			places[i] = fmt.Sprint("$", i+1)
		}
		insert := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table.name, table.columns, strings.Join(places, ", "))
		if err := to.CopyRows(from, `SELECT `+table.columns+` FROM `+table.name, insert, table.fields...); err != nil {
			return err
		}
	}
	_, err := to.Exec(`UPDATE workbooks SET revision = revision + $1`, highest)
	return err
}
