package labapi

import (
	"net/http"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// Reference is what is the same in every lab.
type Reference struct {
	Genes     []lab.CodeEntry `json:"genes"`
	Species   []string        `json:"species"`
	Kinds     []problem.Kind  `json:"kinds"`
	MaxLitter int             `json:"maxLitter"`
	MaxName   int             `json:"maxName"`
	MaxTraits int             `json:"maxTraits"`
}

func reference(w http.ResponseWriter, _ *http.Request) error {
	return wire.WriteJSON(w, Reference{
		Genes: lab.CodeBook(), Species: creature.SpeciesNames(), Kinds: problem.Kinds(),
		MaxLitter: lab.MaxLitter, MaxName: lab.MaxName, MaxTraits: lab.MaxTraits,
	})
}

// Assignment is a problem as its teacher sees it.
type Assignment struct {
	Title string      `json:"title"`
	Seed  uint32      `json:"seed"`
	Story string      `json:"story"`
	Key   problem.Key `json:"key"`
}

// teachersKey takes the teacher's secret and never the class's seed, so a pupil's link does not open it.
func teachersKey(w http.ResponseWriter, r *http.Request) error {
	kind, err := problem.FindKeyed(r.URL.Query().Get("kind"))
	if err != nil {
		return err
	}
	seed := problem.SeedFor(r.URL.Query().Get("secret"))
	p := kind.Generate(seed)
	return wire.WriteJSON(w, Assignment{kind.PenName(seed), seed, p.Story, p.Key(nil)})
}
