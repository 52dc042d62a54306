// Package classes keeps classes, with their tasks, pupils, workbooks and hand-ins. Links and codes reach
// it only as hashes. Every method is safe for concurrent use, and a write that returns nil is on disk.
package classes

import (
	"context"
	"time"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store/db"
)

// Store holds every class.
type Store struct {
	db     *db.DB
	health *db.Health
	meter  *db.Meter
}

// New returns the classes in a database.
func New(database *db.DB, health *db.Health, meter *db.Meter) *Store {
	return &Store{database, health, meter}
}

func errGone(noun string) error {
	return fault.New(fault.NotFound, "that %s is no longer here", noun)
}

func (s *Store) write(ctx context.Context, change func(*db.Tx, *db.Charge) error) error {
	charge := s.meter.Begin(ctx)
	err := s.health.Write(ctx, s.db, func(tx *db.Tx) error { return change(tx, charge) })
	charge.End(err)
	return err
}

// change makes a change within a class. Noting that the class is active also locks
// its row, so whatever the change reads stays true until it ends, in every process.
func (s *Store) change(ctx context.Context, classID string, change func(*db.Tx, *db.Charge) error) error {
	return s.write(ctx, func(tx *db.Tx, charge *db.Charge) error {
		if err := execOne(tx, "class", `UPDATE classes SET active_at = $2 WHERE id = $1`, classID, db.Now()); err != nil {
			return err
		}
		return change(tx, charge)
	})
}

// changeOne is [Store.change] for one statement that must find its row.
func (s *Store) changeOne(ctx context.Context, classID, noun, query string, args ...any) error {
	return s.change(ctx, classID, func(tx *db.Tx, _ *db.Charge) error { return execOne(tx, noun, query, args...) })
}

func execOne(tx *db.Tx, noun, query string, args ...any) error {
	changed, err := tx.Exec(query, args...)
	if err == nil && changed == 0 {
		return errGone(noun)
	}
	return err
}

func (s *Store) view(ctx context.Context, read func(*db.Tx) error) error {
	return s.health.Explain(s.db.Read(ctx, read))
}

// Hashes are those of a class's two secrets.
type Hashes struct{ Teacher, Code string }

// Create makes a class with some tasks. It is a Conflict if another class has the same code.
func (s *Store) Create(ctx context.Context, c class.Class, hashes Hashes, tasks []class.Task) error {
	return s.write(ctx, func(tx *db.Tx, charge *db.Charge) error {
		if err := charge.Add(db.RowBytes + sizeOfTasks(tasks...)); err != nil {
			return err
		}
		made, err := tx.Exec(`INSERT INTO classes (id, teacher_hash, code_hash, name, joinable, active_at)
			VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`, c.ID, hashes.Teacher, hashes.Code, c.Name, c.Joinable, db.Now())
		if err != nil {
			return err
		}
		if made == 0 {
			return fault.New(fault.Conflict, "another class has that code")
		}
		for _, task := range tasks {
			if err := insertTask(tx, c.ID, task); err != nil {
				return err
			}
		}
		return nil
	})
}

// OfTeacher finds a class by its teacher's secret. It is the zero Class if there is none.
func (s *Store) OfTeacher(ctx context.Context, hash string) (class.Class, error) {
	return s.find(ctx, `teacher_hash = $1`, hash)
}

// OfCode finds a class by the code that pupils join with. It is the zero Class if there is none.
func (s *Store) OfCode(ctx context.Context, hash string) (class.Class, error) {
	return s.find(ctx, `code_hash = $1`, hash)
}

func (s *Store) find(ctx context.Context, where, value string) (c class.Class, err error) {
	err = s.view(ctx, func(tx *db.Tx) (err error) {
		c, err = classWhere(tx, where, value)
		return err
	})
	return c, err
}

func classWhere(tx *db.Tx, where, value string) (c class.Class, err error) {
	err = tx.Get(`SELECT id, name, joinable, active_at FROM classes WHERE `+where, []any{value}, &c.ID, &c.Name, &c.Joinable, (*moment)(&c.ActiveAt))
	return c, err
}

// Update saves a class's name, and whether it takes new pupils.
func (s *Store) Update(ctx context.Context, c class.Class) error {
	return s.changeOne(ctx, c.ID, "class", `UPDATE classes SET name = $2, joinable = $3 WHERE id = $1`, c.ID, c.Name, c.Joinable)
}

// Touch notes that a class is still in use.
func (s *Store) Touch(ctx context.Context, classID string) error {
	return s.change(ctx, classID, func(*db.Tx, *db.Charge) error { return nil })
}

// Delete deletes a class and all that is in it.
func (s *Store) Delete(ctx context.Context, classID string) error {
	return s.changeOne(ctx, classID, "class", `DELETE FROM classes WHERE id = $1`, classID)
}

// DeleteIdle deletes the classes that have not been used since a time, and counts them.
func (s *Store) DeleteIdle(ctx context.Context, since time.Time) (deleted int64, err error) {
	err = s.db.Transact(ctx, func(tx *db.Tx) (err error) {
		deleted, err = tx.Exec(`DELETE FROM classes WHERE active_at < $1`, db.TimeOf(since))
		return err
	})
	return deleted, s.health.Explain(err)
}

// Size returns the bytes of all the classes, as a [db.Meter] counts them.
func (s *Store) Size(ctx context.Context) (int64, error) {
	var rows, data int64
	err := s.db.Get(ctx, `SELECT
		(SELECT count(*) FROM classes) + (SELECT count(*) FROM tasks) + (SELECT count(*) FROM pupils) +
			(SELECT count(*) FROM workbooks) + (SELECT count(*) FROM hand_ins),
		(SELECT coalesce(sum(length(subject)), 0) FROM tasks) + (SELECT coalesce(sum(length(paper)), 0) FROM hand_ins) +
			(SELECT coalesce(sum(length(run) + length(crosses) + length(bench)), 0) FROM workbooks)`, nil, &rows, &data)
	return rows*db.RowBytes + data, s.health.Explain(err)
}
