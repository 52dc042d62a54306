package labapi

import (
	"net/http"
	"strconv"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// maxMessage has room for a DNA file in base 64.
const maxMessage = 2 << 20

// Routes adds the Lab's routes, which are private to the bundled page.
func (s *Labs) Routes(mux *http.ServeMux) {
	for pattern, handler := range map[string]wire.Handler{
		"GET /api/lab":           s.state,
		"GET /api/lab/reference": reference,
		"GET /api/lab/key":       teachersKey,
		"GET /api/lab/file":      s.exportLab,
		"POST /api/lab/file":     s.importLab,
		"GET /api/lab/dna":       s.exportDNA,
		"GET /api/lab/csv":       s.exportCSV,

		"POST /api/lab/do/adopt":        do[lab.Adopt](s),
		"POST /api/lab/do/answer":       do[lab.Answer](s),
		"POST /api/lab/do/breed":        do[lab.Breed](s),
		"POST /api/lab/do/clone":        do[lab.Clone](s),
		"POST /api/lab/do/closeStudy":   do[lab.CloseStudy](s),
		"POST /api/lab/do/cutOpen":      do[lab.CutOpen](s),
		"POST /api/lab/do/discard":      do[lab.Discard](s),
		"POST /api/lab/do/graft":        do[lab.Graft](s),
		"POST /api/lab/do/importDNA":    do[lab.ImportDNA](s),
		"POST /api/lab/do/infect":       do[lab.Infect](s),
		"POST /api/lab/do/keep":         do[lab.Keep](s),
		"POST /api/lab/do/keepFragment": do[lab.KeepFragment](s),
		"POST /api/lab/do/keepVirus":    do[lab.KeepVirus](s),
		"POST /api/lab/do/move":         do[lab.Move](s),
		"POST /api/lab/do/mutate":       do[lab.Mutate](s),
		"POST /api/lab/do/namePen":      do[lab.NamePen](s),
		"POST /api/lab/do/recall":       do[lab.Recall](s),
		"POST /api/lab/do/release":      do[lab.Release](s),
		"POST /api/lab/do/removePen":    do[lab.RemovePen](s),
		"POST /api/lab/do/rename":       do[lab.Rename](s),
		"POST /api/lab/do/rewrite":      do[lab.Rewrite](s),
		"POST /api/lab/do/setFreePlay":  do[lab.SetFreePlay](s),
		"POST /api/lab/do/startStudy":   do[lab.StartStudy](s),

		"POST /api/lab/ask/brood":     askLab(s, brood),
		"POST /api/lab/ask/letters":   askLab(s, letters),
		"POST /api/lab/ask/map":       askLab(s, chromosomeMap),
		"POST /api/lab/ask/prognosis": askLab(s, prognosis),
		"POST /api/lab/ask/report":    askLab(s, report),
		"POST /api/lab/ask/splits":    askLab(s, splits),
		"POST /api/lab/ask/square":    askLab(s, square),
		"POST /api/lab/ask/tally":     askLab(s, tally),
		"POST /api/lab/ask/traits":    askLab(s, traits),
		"POST /api/lab/ask/draft":     ask(draft),
		"POST /api/lab/ask/fit":       ask(fit),
		"POST /api/lab/ask/textbook":  ask(textbook),
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			handler.ServeHTTP(w, r)
		})
	}
}

// number reads a whole number from the query string.
func number(name, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fault.New(fault.Invalid, "the %s must be a whole number, not %q", name, text)
	}
	return n, nil
}
