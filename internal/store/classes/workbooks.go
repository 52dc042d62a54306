package classes

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store/db"
)

// OwnWorkbook reads a player's work on a task. It is NotFound unless they are in the task's class.
func (s *Store) OwnWorkbook(ctx context.Context, player, taskID string) (w *class.Workbook, err error) {
	err = s.view(ctx, func(tx *db.Tx) error {
		if w, err = ownWorkbook(tx, player, taskID); err != nil {
			return err
		}
		return fillBench(tx, w)
	})
	return w, err
}

// OwnWorkbookWithoutBench is [Store.OwnWorkbook] without the bench, which may be megabytes.
func (s *Store) OwnWorkbookWithoutBench(ctx context.Context, player, taskID string) (w *class.Workbook, err error) {
	err = s.view(ctx, func(tx *db.Tx) error {
		w, err = ownWorkbook(tx, player, taskID)
		return err
	})
	return w, err
}

func ownWorkbook(tx *db.Tx, player, taskID string) (*class.Workbook, error) {
	var classID, pupilID string
	query := `SELECT p.class, p.id FROM pupils p JOIN tasks t ON t.class = p.class WHERE p.player = $1 AND t.id = $2`
	if err := tx.Get(query, []any{player, taskID}, &classID, &pupilID); err != nil {
		return nil, err
	}
	if pupilID == "" {
		return nil, fault.New(fault.NotFound, "this work is not in any class that you have joined")
	}
	return workbookOf(tx, classID, class.Slot{Pupil: pupilID, Task: taskID})
}

// Workbook reads one of a class's workbooks.
func (s *Store) Workbook(ctx context.Context, classID string, slot class.Slot) (w *class.Workbook, err error) {
	err = s.view(ctx, func(tx *db.Tx) error {
		if w, err = workbookOf(tx, classID, slot); err != nil {
			return err
		}
		return fillBench(tx, w)
	})
	return w, err
}

func workbookOf(tx *db.Tx, classID string, slot class.Slot) (*class.Workbook, error) {
	_, workbooks, err := workbooksWhere(tx, classID, slot.Task, `class = $1 AND id = $2`, classID, slot.Pupil)
	if err != nil {
		return nil, err
	}
	if len(workbooks) == 0 {
		return nil, errGone("pupil")
	}
	return &workbooks[0], nil
}

func fillBench(tx *db.Tx, w *class.Workbook) error {
	return tx.Get(`SELECT bench FROM workbooks`+ofSlot, slotOf(w), &w.Bench)
}

// Workbooks reads a task of a class, and every pupil's work on it but for their benches.
func (s *Store) Workbooks(ctx context.Context, classID, taskID string) (task class.Task, workbooks []class.Workbook, err error) {
	err = s.view(ctx, func(tx *db.Tx) error {
		task, workbooks, err = workbooksWhere(tx, classID, taskID, `class = $1`, classID)
		return err
	})
	return task, workbooks, err
}

// workbooksWhere gives each pupil who meets a condition a workbook, whether or not they have begun.
func workbooksWhere(tx *db.Tx, classID, taskID, where string, args ...any) (class.Task, []class.Workbook, error) {
	task, err := taskOf(tx, classID, taskID)
	if err != nil {
		return task, nil, err
	}
	c, err := classWhere(tx, `id = $1`, classID)
	if err != nil {
		return task, nil, err
	}
	pupils, err := pupilsWhere(tx, where, args...)
	workbooks := make([]class.Workbook, len(pupils))
	for i := 0; i < len(pupils) && err == nil; i++ {
		workbooks[i] = class.Workbook{Class: c, Pupil: pupils[i], Task: task}
		err = fill(tx, &workbooks[i])
	}
	return task, workbooks, err
}

const ofSlot = ` WHERE pupil = $1 AND task = $2`

func fill(tx *db.Tx, w *class.Workbook) error {
	err := tx.Get(`SELECT active_at, doing, asking, revision, run, crosses FROM workbooks`+ofSlot, slotOf(w),
		(*moment)(&w.ActiveAt), &w.Doing, &w.Asking, &w.Revision, fromJSON{&w.Run}, fromJSON{&w.Crosses})
	if err != nil {
		return err
	}
	return tx.Each(`SELECT try, given_at, points, out_of, paper FROM hand_ins`+ofSlot+` ORDER BY try`, slotOf(w), func(rows *sql.Rows) error {
		var h class.HandIn
		err := rows.Scan(&h.Try, (*moment)(&h.At), &h.Score.Points, &h.Score.OutOf, fromJSON{&h.Paper})
		w.HandIns = append(w.HandIns, h)
		return err
	})
}

// Begin notes that a pupil has opened their work, and gives it its first revision.
func (s *Store) Begin(ctx context.Context, w *class.Workbook) error {
	err := s.change(ctx, w.Class.ID, func(tx *db.Tx, charge *db.Charge) error {
		var both bool
		query := `SELECT count(*) > 0 FROM pupils, tasks WHERE pupils.id = $1 AND tasks.id = $2`
		if err := tx.Get(query, []any{w.Pupil.ID, w.Task.ID}, &both); err != nil {
			return err
		}
		if !both {
			return errGone("work")
		}
		if err := charge.Add(db.RowBytes); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO workbooks (pupil, task, active_at, doing, asking, revision, run, crosses, bench)
			VALUES ($1, $2, $3, '', false, 1, $4, $4, $4) ON CONFLICT DO NOTHING`, w.Pupil.ID, w.Task.ID, db.Now(), db.Blob{})
		return err
	})
	if err == nil {
		w.Revision, w.ActiveAt = 1, db.Now().Time
	}
	return err
}

// SaveBench saves a workbook's bench and crosses, and moves it to the next revision. It is a Conflict if another has done so first.
func (s *Store) SaveBench(ctx context.Context, w *class.Workbook) error {
	crosses, err := json.Marshal(w.Crosses)
	if err != nil {
		return err
	}
	err = s.change(ctx, w.Class.ID, func(tx *db.Tx, charge *db.Charge) error {
		var revision, size int64
		if err := tx.Get(`SELECT revision, length(crosses) + length(bench) FROM workbooks`+ofSlot, slotOf(w), &revision, &size); err != nil {
			return err
		}
		if revision != w.Revision {
			return fault.New(fault.Conflict, "this was changed in another tab or window")
		}
		if err := charge.Add(int64(len(crosses)+len(w.Bench)) - size); err != nil {
			return err
		}
		return execOne(tx, "work", `UPDATE workbooks SET revision = revision + 1, active_at = $3, doing = $4, crosses = $5, bench = $6`+ofSlot,
			slotOf(w, db.Now(), w.Doing, crosses, db.Blob(w.Bench))...)
	})
	if err == nil {
		w.Revision++
	}
	return err
}

func slotOf(w *class.Workbook, more ...any) []any {
	return slices.Concat([]any{w.Pupil.ID, w.Task.ID}, more)
}

// SaveRun saves how far a pupil has played a population. It leaves the bench and its revision alone.
func (s *Store) SaveRun(ctx context.Context, w *class.Workbook) error {
	run, err := json.Marshal(w.Run)
	if err != nil {
		return err
	}
	return s.change(ctx, w.Class.ID, func(tx *db.Tx, charge *db.Charge) error {
		var size int64
		if err := tx.Get(`SELECT length(run) FROM workbooks`+ofSlot, slotOf(w), &size); err != nil {
			return err
		}
		if err := charge.Add(int64(len(run)) - size); err != nil {
			return err
		}
		return execOne(tx, "work", `UPDATE workbooks SET active_at = $3, doing = $4, run = $5`+ofSlot, slotOf(w, db.Now(), w.Doing, run)...)
	})
}

// SaveAsking saves whether a pupil asks for help.
func (s *Store) SaveAsking(ctx context.Context, w *class.Workbook) error {
	return s.changeOne(ctx, w.Class.ID, "work", `UPDATE workbooks SET active_at = $3, asking = $4`+ofSlot, slotOf(w, db.Now(), w.Asking)...)
}

// HandIn adds a try to a workbook, if the task as it now stands takes it. Each try is taken once.
func (s *Store) HandIn(ctx context.Context, w *class.Workbook, h class.HandIn) error {
	paper, err := json.Marshal(h.Paper)
	if err != nil {
		return err
	}
	err = s.change(ctx, w.Class.ID, func(tx *db.Tx, charge *db.Charge) error {
		task, err := taskOf(tx, w.Class.ID, w.Task.ID)
		if err != nil {
			return err
		}
		if err := task.CheckTry(h.Try); err != nil {
			return err
		}
		if err := charge.AddEssential(db.RowBytes + int64(len(paper))); err != nil {
			return err
		}
		if err := execOne(tx, "work", `UPDATE workbooks SET active_at = $3, asking = false`+ofSlot, slotOf(w, db.TimeOf(h.At))...); err != nil {
			return err
		}
		added, err := tx.Exec(`INSERT INTO hand_ins (pupil, task, try, given_at, points, out_of, paper) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT DO NOTHING`, slotOf(w, h.Try, db.TimeOf(h.At), h.Score.Points, h.Score.OutOf, paper)...)
		if err == nil && added == 0 {
			return class.ErrTryUsed()
		}
		return err
	})
	if err == nil {
		w.HandIns, w.Asking = append(w.HandIns, h), false
	}
	return err
}
