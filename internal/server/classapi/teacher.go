package classapi

import (
	"bytes"
	"context"
	"crypto/rand"
	"net/http"
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/classes"
)

// secretOf reads the teacher's secret from a header, which no proxy logs as it would an address.
func secretOf(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// teacher serves a request about the class whose secret it has. The secret is far too long to guess.
func (a API) teacher(handle func(http.ResponseWriter, *http.Request, class.Class) error) wire.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := await(r.Context(), func() (class.Class, error) { return a.Store.OfTeacher(r.Context(), codes.Hash(secretOf(r))) })
		if err != nil {
			return err
		}
		if c.ID == "" {
			return fault.New(fault.NotFound, "no class has this link; it may be cut short, or the class may have been deleted")
		}
		return handle(w, r, c)
	}
}

// Naming gives a class or a pupil a name.
type Naming struct {
	Name string `json:"name"`
}

// Made is a new class. Its secret is never sent again.
type Made struct {
	Class  class.Class `json:"class"`
	Secret string      `json:"secret"`
}

func (a API) create(w http.ResponseWriter, r *http.Request) error {
	return withBody(w, r, func(n Naming) error {
		made, err := a.makeClass(r.Context(), n.Name, nil)
		return reply(w, made, err)
	})
}

// reuse gives another class the same work with new seeds, so that this one's keys are of no use there.
func (a API) reuse(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return withBody(w, r, func(n Naming) error {
		roster, err := await(r.Context(), func() (class.Roster, error) { return a.Store.Roster(r.Context(), c) })
		if err != nil {
			return err
		}
		for i, task := range roster.Tasks {
			if roster.Tasks[i], err = newTask(task.Terms); err != nil {
				return err
			}
		}
		made, err := await(r.Context(), func() (Made, error) { return a.makeClass(r.Context(), n.Name, roster.Tasks) })
		return reply(w, made, err)
	})
}

func (a API) makeClass(ctx context.Context, name string, tasks []class.Task) (Made, error) {
	name, err := class.CheckName(name)
	if err != nil {
		return Made{}, err
	}
	// The code follows from the secret, so the teacher can see it again though it is not stored. Now and then it is taken.
	for {
		made := Made{class.Class{ID: newID(), Name: name, Joinable: true}, rand.Text()}
		hashes := classes.Hashes{Teacher: codes.Hash(made.Secret), Code: codes.Hash(codes.Clean(codes.Class.From(made.Secret)))}
		if err := a.Store.Create(ctx, made.Class, hashes, tasks); !fault.Is(err, fault.Conflict) {
			return made, err
		}
	}
}

// Board is a class as its teacher watches it.
type Board struct {
	Class    class.Class  `json:"class"`
	Code     string       `json:"code"`
	IdleDays int          `json:"idleDays"`
	Tasks    []class.Task `json:"tasks"`
	Rows     []class.Row  `json:"rows"`
}

func (a API) board(w http.ResponseWriter, r *http.Request, c class.Class) error {
	a.keepAlive(r.Context(), c)
	roster, err := a.Store.Roster(r.Context(), c)
	for i, task := range roster.Tasks {
		if task.Form == class.Run {
			roster.Tasks[i].Subject = "" // too long to send every second
		}
	}
	return reply(w, Board{c, codes.Class.From(secretOf(r)), a.IdleDays, roster.Tasks, roster.Rows(time.Now())}, err)
}

// Settings change a class. What they leave out stays as it is.
type Settings struct {
	Name     *string `json:"name,omitempty"`
	Joinable *bool   `json:"joinable,omitempty"`
}

func (a API) update(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return withBody(w, r, func(s Settings) (err error) {
		if s.Joinable != nil {
			c.Joinable = *s.Joinable
		}
		if s.Name != nil {
			if c.Name, err = class.CheckName(*s.Name); err != nil {
				return err
			}
		}
		return done(w, a.Store.Update(r.Context(), c))
	})
}

func (a API) delete(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return done(w, a.Store.Delete(r.Context(), c.ID))
}

func (a API) gradebook(w http.ResponseWriter, r *http.Request, c class.Class) error {
	roster, err := a.Store.Roster(r.Context(), c)
	if err != nil {
		return err
	}
	sheet := bytes.NewBufferString("\ufeff") // without it, Excel garbles any name beyond ASCII
	if err := roster.WriteGradebook(sheet, time.Now()); err != nil {
		return err
	}
	wire.Attach(w, "gradebook.csv", "text/csv; charset=utf-8")
	_, _ = sheet.WriteTo(w) // a download that breaks off has nobody to tell
	return nil
}

func (a API) rename(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return withBody(w, r, func(n Naming) error {
		name, err := class.CheckNickname(n.Name)
		if err != nil {
			return err
		}
		return done(w, a.Store.RenamePupil(r.Context(), c.ID, class.Pupil{ID: r.PathValue("id"), Name: name}))
	})
}

func (a API) remove(w http.ResponseWriter, r *http.Request, c class.Class) error {
	return done(w, a.Store.RemovePupil(r.Context(), c.ID, r.PathValue("id")))
}

// Code is one that a person types.
type Code struct {
	Code string `json:"code"`
}

// offerPlace gives back a place in this class and no more, so a teacher cannot use it to enter a pupil's own lab or other classes.
func (a API) offerPlace(w http.ResponseWriter, r *http.Request, c class.Class) error {
	code := codes.Place.From(rand.Text())
	return reply(w, Code{code}, a.Store.OfferPlace(r.Context(), c.ID, r.PathValue("id"), codes.Hash(codes.Clean(code))))
}
