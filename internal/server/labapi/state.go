package labapi

import (
	"net/http"
	"reflect"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/labs"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// State is a lab as the page holds it.
type State struct {
	Revision int64    `json:"revision"`
	Lab      lab.View `json:"lab"`
	// Pictures are SVG by look. After a command they are only those that the page lacks.
	Pictures map[string]string `json:"pictures"`
	Outcome  lab.Outcome       `json:"outcome"`
}

func (a *API) state(w http.ResponseWriter, r *http.Request) error {
	l, err := a.open(r.Context())
	if err != nil {
		return err
	}
	if shown, err := shownRevision(r); err == nil && shown == l.revision {
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return wire.WriteJSON(w, State{Revision: l.revision, Lab: l.View(), Pictures: l.Pictures(nil)})
}

// shownRevision is the revision of the lab that the page was showing when it made a request.
func shownRevision(r *http.Request) (int64, error) {
	revision, err := number("revision", r.URL.Query().Get("revision"))
	return int64(revision), err
}

func errStale() error {
	return fault.New(fault.Conflict, "the lab had changed in another tab, so nothing was done; it is up to date now, so try again")
}

// do serves one kind of command. The page hears of it only once it is saved.
func do[C lab.Command](a *API) endpoint {
	handler := func(w http.ResponseWriter, r *http.Request) error {
		var command C
		if err := wire.ReadJSON(w, r, maxMessage, &command); err != nil {
			return err
		}
		shown, err := shownRevision(r)
		if err != nil {
			return err
		}
		l, err := a.open(r.Context())
		if err != nil {
			return err
		}
		if shown != l.revision {
			return errStale()
		}
		earlier := l.Creatures
		outcome, err := l.Apply(command)
		if err != nil {
			return err
		}
		return commit(w, l, State{Pictures: l.Pictures(earlier), Outcome: outcome})
	}
	return endpoint{handler, reflect.TypeFor[C](), reflect.TypeFor[State](), labs.JobMemory}
}

// commit saves a lab over the revision that was opened, and answers with the state brought up to date.
func commit(w http.ResponseWriter, l openLab, state State) error {
	revision, err := l.save()
	if fault.Is(err, fault.Conflict) {
		return errStale()
	} else if err != nil {
		return err
	}
	state.Revision, state.Lab = revision, l.View()
	return wire.WriteJSON(w, state)
}
