package classes

import (
	"context"
	"database/sql"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store/db"
)

// AddTask sets work for a class.
func (s *Store) AddTask(ctx context.Context, classID string, task class.Task) error {
	return s.change(ctx, classID, func(tx *db.Tx, charge *db.Charge) error {
		var count int
		if err := tx.Get(`SELECT count(*) FROM tasks WHERE class = $1`, []any{classID}, &count); err != nil {
			return err
		}
		if count >= class.MaxTasks {
			return fault.New(fault.Invalid, "a class can have at most %d pieces of work; delete one first", class.MaxTasks)
		}
		if err := charge.Add(sizeOfTasks(task)); err != nil {
			return err
		}
		return insertTask(tx, classID, task)
	})
}

func sizeOfTasks(tasks ...class.Task) (size int64) {
	for _, task := range tasks {
		size += db.RowBytes + int64(len(task.Subject))
	}
	return size
}

func insertTask(tx *db.Tx, classID string, t class.Task) error {
	_, err := tx.Exec(`INSERT INTO tasks (id, class, position, title, form, subject, shared, tries, state, seed)
		VALUES ($1, $2, (SELECT coalesce(max(position), 0) + 1 FROM tasks WHERE class = $2), $3, $4, $5, $6, $7, $8, $9)`,
		t.ID, classID, t.Title, string(t.Form), t.Subject, t.Shared, t.Tries, string(t.State), t.Seed[:])
	return err
}

// AmendTask changes one of a class's tasks.
func (s *Store) AmendTask(ctx context.Context, classID, taskID string, amendment class.Amendment) error {
	return s.change(ctx, classID, func(tx *db.Tx, _ *db.Charge) error {
		task, err := taskOf(tx, classID, taskID)
		if err != nil {
			return err
		}
		if err := task.Amend(amendment); err != nil {
			return err
		}
		_, err = tx.Exec(`UPDATE tasks SET state = $2, tries = $3 WHERE id = $1`, taskID, string(task.State), task.Tries)
		return err
	})
}

// DeleteTask deletes one of a class's tasks, and all the work on it.
func (s *Store) DeleteTask(ctx context.Context, classID, taskID string) error {
	return s.changeOne(ctx, classID, "work", `DELETE FROM tasks WHERE class = $1 AND id = $2`, classID, taskID)
}

func taskOf(tx *db.Tx, classID, taskID string) (class.Task, error) {
	tasks, err := tasksWhere(tx, `class = $1 AND id = $2`, classID, taskID)
	if err != nil {
		return class.Task{}, err
	}
	if len(tasks) == 0 {
		return class.Task{}, errGone("work")
	}
	return tasks[0], nil
}

func tasksWhere(tx *db.Tx, where string, args ...any) ([]class.Task, error) {
	tasks := []class.Task{}
	query := `SELECT id, title, form, subject, shared, tries, state, seed FROM tasks WHERE ` + where + ` ORDER BY position`
	err := tx.Each(query, args, func(rows *sql.Rows) error {
		var t class.Task
		var seed []byte
		err := rows.Scan(&t.ID, &t.Title, &t.Form, &t.Subject, &t.Shared, &t.Tries, &t.State, &seed)
		copy(t.Seed[:], seed)
		tasks = append(tasks, t)
		return err
	})
	return tasks, err
}
