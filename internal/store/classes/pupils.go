package classes

import (
	"context"
	"database/sql"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/store/db"
)

// Join gives a player a place in a class. One who has a place there already keeps it.
func (s *Store) Join(ctx context.Context, classID, player string, pupil class.Pupil) error {
	return s.change(ctx, classID, func(tx *db.Tx, charge *db.Charge) error {
		if own, err := pupilsWhere(tx, `class = $1 AND player = $2`, classID, player); err != nil || len(own) > 0 {
			return err
		}
		c, err := classWhere(tx, `id = $1`, classID)
		if err != nil {
			return err
		}
		others, err := pupilsWhere(tx, `class = $1`, classID)
		if err != nil {
			return err
		}
		if err := c.Admit(pupil, others); err != nil {
			return err
		}
		if err := charge.Add(db.RowBytes); err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO pupils (id, class, player, name, place_hash) VALUES ($1, $2, $3, $4, '')`, pupil.ID, classID, player, pupil.Name)
		return err
	})
}

// RenamePupil saves the name of one of a class's pupils.
func (s *Store) RenamePupil(ctx context.Context, classID string, pupil class.Pupil) error {
	return s.change(ctx, classID, func(tx *db.Tx, _ *db.Charge) error {
		others, err := pupilsWhere(tx, `class = $1`, classID)
		if err != nil {
			return err
		}
		if err := pupil.CheckFree(others); err != nil {
			return err
		}
		return execOne(tx, "pupil", `UPDATE pupils SET name = $3 WHERE class = $1 AND id = $2`, classID, pupil.ID, pupil.Name)
	})
}

// RemovePupil deletes one of a class's pupils, and all their work in it.
func (s *Store) RemovePupil(ctx context.Context, classID, pupilID string) error {
	return s.changeOne(ctx, classID, "pupil", `DELETE FROM pupils WHERE class = $1 AND id = $2`, classID, pupilID)
}

// OfferPlace lets whoever has a code take over a pupil's place, once. Any earlier such code stops working.
func (s *Store) OfferPlace(ctx context.Context, classID, pupilID, hash string) error {
	return s.changeOne(ctx, classID, "pupil", `UPDATE pupils SET place_hash = $3 WHERE class = $1 AND id = $2`, classID, pupilID, hash)
}

// TakePlace moves the place that was offered with a code to a player. It is NotFound if none was.
func (s *Store) TakePlace(ctx context.Context, hash, player string) error {
	var classID string
	if err := s.db.Get(ctx, `SELECT class FROM pupils WHERE place_hash = $1`, []any{hash}, &classID); err != nil {
		return s.health.Explain(err)
	}
	if classID == "" {
		return fault.New(fault.NotFound, "no place has that code; each works once, so ask your teacher for another")
	}
	return s.change(ctx, classID, func(tx *db.Tx, _ *db.Charge) error {
		var pupilID string
		err := tx.Get(`UPDATE pupils SET player = $2, place_hash = '' WHERE place_hash = $1 RETURNING id`, []any{hash, player}, &pupilID)
		if err != nil {
			return err
		}
		if pupilID == "" {
			return errGone("place")
		}
		// They may have joined again under another name. That place stays on the board, for the teacher to remove.
		_, err = tx.Exec(`UPDATE pupils SET player = '' WHERE class = $1 AND player = $2 AND id <> $3`, classID, player, pupilID)
		return err
	})
}

func pupilsWhere(tx *db.Tx, where string, args ...any) ([]class.Pupil, error) {
	var pupils []class.Pupil
	err := tx.Each(`SELECT id, name FROM pupils WHERE `+where+` ORDER BY name`, args, func(rows *sql.Rows) error {
		var p class.Pupil
		err := rows.Scan(&p.ID, &p.Name)
		pupils = append(pupils, p)
		return err
	})
	return pupils, err
}
