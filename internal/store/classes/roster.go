package classes

import (
	"context"
	"database/sql"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/store/db"
)

// Roster reads a whole class.
func (s *Store) Roster(ctx context.Context, c class.Class) (roster class.Roster, err error) {
	err = s.view(ctx, func(tx *db.Tx) (err error) {
		roster, err = rosterOf(tx, c, `class = $1`, c.ID)
		return err
	})
	return roster, err
}

// Places reads each class that a player is in, with no pupil in it but them.
func (s *Store) Places(ctx context.Context, player string) (rosters []class.Roster, err error) {
	err = s.view(ctx, func(tx *db.Tx) error {
		query := `SELECT c.id, c.name FROM classes c JOIN pupils p ON p.class = c.id WHERE p.player = $1 ORDER BY c.name, c.id`
		err := tx.Each(query, []any{player}, func(rows *sql.Rows) error {
			var c class.Class
			err := rows.Scan(&c.ID, &c.Name)
			rosters = append(rosters, class.Roster{Class: c})
			return err
		})
		for i := 0; i < len(rosters) && err == nil; i++ {
			c := rosters[i].Class
			rosters[i], err = rosterOf(tx, c, `class = $1 AND player = $2`, c.ID, player)
		}
		return err
	})
	return rosters, err
}

// rosterOf reads a class with those of its pupils that meet a condition. It leaves out the hand-ins' papers.
func rosterOf(tx *db.Tx, c class.Class, where string, args ...any) (r class.Roster, err error) {
	r = class.Roster{Class: c, Progress: map[class.Slot]class.Progress{}}
	if r.Tasks, err = tasksWhere(tx, `class = $1`, c.ID); err != nil {
		return r, err
	}
	if r.Pupils, err = pupilsWhere(tx, where, args...); err != nil {
		return r, err
	}
	theirs := ` WHERE pupil IN (SELECT id FROM pupils WHERE ` + where + `)`
	err = tx.Each(`SELECT pupil, task, active_at, doing, asking FROM workbooks`+theirs, args, func(rows *sql.Rows) error {
		var slot class.Slot
		var p class.Progress
		err := rows.Scan(&slot.Pupil, &slot.Task, (*moment)(&p.ActiveAt), &p.Doing, &p.Asking)
		r.Progress[slot] = p
		return err
	})
	if err != nil {
		return r, err
	}
	err = tx.Each(`SELECT pupil, task, try, given_at, points, out_of FROM hand_ins`+theirs+` ORDER BY try`, args, func(rows *sql.Rows) error {
		var slot class.Slot
		var h class.HandIn
		err := rows.Scan(&slot.Pupil, &slot.Task, &h.Try, (*moment)(&h.At), &h.Score.Points, &h.Score.OutOf)
		p := r.Progress[slot]
		p.HandIns = append(p.HandIns, h)
		r.Progress[slot] = p
		return err
	})
	return r, err
}
