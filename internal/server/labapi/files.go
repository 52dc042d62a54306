package labapi

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/textfile"
)

func (a *API) exportLab(w http.ResponseWriter, r *http.Request) error {
	if err := checkOwnLab(r.Context()); err != nil {
		return err
	}
	l, err := a.read(r.Context())
	if err != nil {
		return err
	}
	data, err := l.Encode()
	if err != nil {
		return err
	}
	wire.Attach(w, "vivarium-lab.json", "application/json")
	_, _ = w.Write(data) // a download that breaks off has nobody to tell
	return nil
}

func (a *API) importLab(w http.ResponseWriter, r *http.Request) error {
	if err := checkOwnLab(r.Context()); err != nil {
		return err
	}
	shown, err := shownRevision(r)
	if err != nil {
		return err
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, lab.MaxFileSize))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.TooLarge, "this file is larger than any lab that this server takes")
	} else if err != nil {
		return fault.New(fault.Invalid, "the file did not arrive whole")
	}
	l, err := lab.Decode(data)
	if err != nil {
		return err
	}
	return commit(w, a.ownLab(r.Context(), l, shown), State{Pictures: l.Pictures(nil), Outcome: lab.Outcome{Notice: textfile.Warning(data)}})
}

func (a *API) exportDNA(w http.ResponseWriter, r *http.Request) error {
	id, err := number("creature", r.URL.Query().Get("creature"))
	if err != nil {
		return err
	}
	l, err := a.read(r.Context())
	if err != nil {
		return err
	}
	file, err := l.Digitalize(id)
	if err != nil {
		return err
	}
	wire.Attach(w, file.Name+".fasta", "text/plain; charset=utf-8")
	_ = file.Write(w) // as above
	return nil
}

// csvMemory holds the largest sheet. It is made whole first, so that one cut short is never taken for all the young.
const csvMemory = 16 << 20

func (a *API) exportCSV(w http.ResponseWriter, r *http.Request) error {
	query := TallyQuery{Traits: r.URL.Query()["trait"]}
	for _, text := range r.URL.Query()["litter"] {
		id, err := number("litter", text)
		if err != nil {
			return err
		}
		query.Litters = append(query.Litters, id)
	}
	l, err := a.read(r.Context())
	if err != nil {
		return err
	}
	pool, chosen, err := query.resolve(l)
	if err != nil {
		return err
	}
	columns, err := pool.Columns(r.Context(), chosen)
	if err != nil {
		return err
	}
	sheet := bytes.NewBufferString("\ufeff") // without it, Excel garbles any name beyond ASCII
	if err := pool.WriteCSV(r.Context(), sheet, columns); err != nil {
		return err
	}
	wire.Attach(w, "litters.csv", "text/csv; charset=utf-8")
	_, _ = sheet.WriteTo(w) // as above
	return nil
}
