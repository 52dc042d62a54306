package labapi

import (
	"net/http"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
	"github.com/vivarium/vivarium/internal/population"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// Reference is what is the same in every lab.
type Reference struct {
	Genes     []lab.CodeEntry `json:"genes"`
	Species   []string        `json:"species"`
	Kinds     []Kind          `json:"kinds"`
	MaxLitter int             `json:"maxLitter"`
	MaxName   int             `json:"maxName"`
	MaxTraits int             `json:"maxTraits"`

	Stocks   []population.Stock   `json:"stocks"`
	Habitats []population.Habitat `json:"habitats"`
	MaxCited int                  `json:"maxCited"`
}

// Kind is a lesson or a family of problems, as the page offers it.
type Kind struct {
	Key     string `json:"key"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Topic   string `json:"topic"`  // empty for one that only its links lead to
	Guided  bool   `json:"guided"` // a lesson, which takes no seed and has no teacher's key
}

func reference(w http.ResponseWriter, _ *http.Request) error {
	var kinds []Kind
	for _, kind := range problem.Kinds() {
		kinds = append(kinds, Kind{kind.Key, kind.Title, kind.Summary, string(kind.Topic), kind.Lesson != nil})
	}
	return wire.WriteJSON(w, Reference{
		Genes: lab.CodeBook(), Species: creature.SpeciesNames(), Kinds: kinds,
		MaxLitter: lab.MaxLitter, MaxName: lab.MaxName, MaxTraits: lab.MaxTraits,
		Stocks: population.Stocks(), Habitats: population.Habitats(), MaxCited: problem.MaxCited,
	})
}

// Assignment is a problem as its teacher sees it.
type Assignment struct {
	Title  string           `json:"title"`
	Seed   uint32           `json:"seed"`
	Story  string           `json:"story"`
	Family []problem.Member `json:"family,omitempty"`
	Key    problem.Key      `json:"key"`
}

// teachersKey takes the teacher's secret and never the class's seed, so a pupil's link does not open it.
func teachersKey(w http.ResponseWriter, r *http.Request) error {
	kind, err := problem.FindKeyed(r.URL.Query().Get("kind"))
	if err != nil {
		return err
	}
	secret := r.URL.Query().Get("secret")
	if secret == "" {
		return fault.New(fault.Invalid, "this link to a key has no secret")
	}
	seed := problem.SeedFor(secret)
	p := kind.Generate(seed)
	return wire.WriteJSON(w, Assignment{kind.PenName(seed), seed, p.Story, p.Family, p.Key()})
}
