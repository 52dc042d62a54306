package wildsapi

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"net/http"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

// ExpeditionCard is an expedition as the camp offers it.
type ExpeditionCard struct {
	Name  string       `json:"name"`
	Title string       `json:"title"`
	Story string       `json:"story"`
	Day   string       `json:"day,omitempty"`
	Route []wilds.Sign `json:"route"`
	Par   int          `json:"par"`
	Moves int          `json:"moves"` // made so far
	Best  *Standing    `json:"best,omitempty"`
}

// Standing is a crossing, and its medal.
type Standing struct {
	expedition.Result
	Medal expedition.Medal `json:"medal"`
}

// Bench is all that the page shows of an attempt.
type Bench struct {
	ExpeditionCard
	Version   uint32            `json:"version"` // of the pen, for the next order
	Tools     []expedition.Tool `json:"tools"`
	Bindings  int               `json:"bindings"`
	Hints     []string          `json:"hints"` // those asked for
	HintsLeft int               `json:"hintsLeft"`
	Litters   []Litter          `json:"litters"`
	// Pictures are SVG by look. After an order they are only those of the last litter.
	Pictures map[string]string `json:"pictures"`
	CodeBook []lab.CodeEntry   `json:"codeBook"`
	Next     string            `json:"next,omitempty"` // the name of the following expedition
	Task     string            `json:"task,omitempty"` // that it is, if it was set for a class
	Try      int               `json:"try"`            // at that task
	Top      []Ranked          `json:"top"`
	Player   string            `json:"player"` // their name in the top ten
}

// Litter is the stock, or the creatures of one step.
type Litter struct {
	Move      int      `json:"move"` // its number, or 0 if it cost none
	Title     string   `json:"title"`
	Creatures []Penned `json:"creatures"`
}

// Penned is a creature in an expedition's pen.
type Penned struct {
	ID     int          `json:"id"`
	Name   string       `json:"name"`
	Look   string       `json:"look"`
	Alike  int          `json:"alike"`
	Traits wilds.Traits `json:"traits"`
	Flies  bool         `json:"flies"`
}

// Ranked is a row of a day's top ten.
type Ranked struct {
	expedition.Result
	Name string `json:"name"`
	Own  bool   `json:"own"`
}

// Order asks for a change to an attempt.
type Order struct {
	Version uint32           `json:"version"`
	Step    *expedition.Step `json:"step,omitempty"`
}

// Specimen is a closer look at a creature, or at what a step would make.
type Specimen struct {
	Picture string                 `json:"picture"`
	Traits  wilds.Traits           `json:"traits"`
	Flies   bool                   `json:"flies"`
	Genes   []expedition.PartGenes `json:"genes"`
	Changes []string               `json:"changes"`
	Holders []string               `json:"holders"` // the parts that hold what a virus writes, once it has
}

// versionOf tells apart any two lists of steps, even of one length after starting over.
func versionOf(steps []expedition.Step) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, steps)) }

func cardOf(e *expedition.Expedition, attempt *expedition.Attempt) ExpeditionCard {
	card := ExpeditionCard{Name: nameOf(e), Title: e.Title, Story: e.Story, Day: e.Day, Par: e.Par(), Moves: expedition.CountMoves(attempt.Steps)}
	for _, stretch := range e.Course.Stretches {
		card.Route = append(card.Route, stretch.Sign())
	}
	if best := attempt.Best; best != nil {
		card.Best = &Standing{best.Result, e.MedalFor(best.Moves)}
	}
	return card
}

// writeBench answers with an attempt, and the pictures of its creatures from one step on.
func (a *API) writeBench(w http.ResponseWriter, r *http.Request, journal *expedition.Journal, pen *expedition.Pen, from int) error {
	e, attempt := pen.Expedition, journal.Attempt(pen.Expedition)
	asked := min(attempt.Hints, len(e.Hints)) // a later release may have fewer
	bench := Bench{
		ExpeditionCard: cardOf(e, attempt), Version: versionOf(pen.Steps), Tools: e.Tools, Bindings: e.Course.Bindings,
		Hints: append([]string{}, e.Hints[:asked]...), HintsLeft: len(e.Hints) - asked,
		Litters: []Litter{{Title: "Stock"}}, Pictures: map[string]string{}, CodeBook: lab.CodeBook(),
		Top: []Ranked{}, Player: journal.Name, Task: e.Task, Try: attempt.Try(),
	}
	for i, step := range pen.Steps {
		litter := Litter{Title: pen.Describe(step)}
		if step.Tool != expedition.Catch {
			litter.Move = expedition.CountMoves(pen.Steps[:i+1])
		}
		bench.Litters = append(bench.Litters, litter)
	}
	for _, c := range pen.Creatures {
		body, litter := wilds.Measure(c.Genome).Laden(), &bench.Litters[c.Step]
		look := body.Look()
		litter.Creatures = append(litter.Creatures, Penned{c.Number, c.Name, look, c.Alike, body.Traits, body.Traits.Flies()})
		if c.Step >= from && bench.Pictures[look] == "" {
			bench.Pictures[look] = body.SVG()
		}
	}
	all := expedition.All()
	if i := slices.Index(all, e); i >= 0 && i+1 < len(all) {
		bench.Next = all[i+1].Name
	}
	if e.Day != "" {
		board, err := a.boards.Read(r.Context(), boardOwner)
		if err != nil {
			return err
		}
		for _, entry := range board.Days[e.Day] {
			bench.Top = append(bench.Top, Ranked{entry.Result, cmp.Or(entry.Name, "Anonymous"), entry.Player == wire.Player(r.Context())})
		}
	}
	return wire.WriteJSON(w, bench)
}

func specimenOf(e *expedition.Expedition, body *wilds.Anatomy) Specimen {
	traits := body.Laden().Traits
	return Specimen{body.SVG(), traits, traits.Flies(), e.Genes(body.Body), []string{}, []string{}}
}

func (a *API) specimen(w http.ResponseWriter, r *http.Request) error {
	c, err := a.creatureIn(r)
	if err != nil {
		return err
	}
	return wire.WriteJSON(w, specimenOf(c.expedition, c.anatomy))
}

func (a *API) preview(w http.ResponseWriter, r *http.Request) error {
	var step expedition.Step
	if err := wire.ReadJSON(w, r, requestLimit, &step); err != nil {
		return err
	}
	_, pen, err := a.penOf(r.Context(), r.PathValue("expedition"))
	if err != nil {
		return err
	}
	genome, err := pen.Preview(step)
	if err != nil {
		return err
	}
	after := wilds.Measure(genome)
	specimen := specimenOf(pen.Expedition, after)
	specimen.Changes = append(specimen.Changes, creature.Changes(creature.Grow(pen.Creatures[step.Creature].Genome), after.Body)...)
	if virus, err := genetics.NewVirus(step.Find, step.Replace); err == nil {
		specimen.Holders = partNames(after, virus.Replace)
	}
	return wire.WriteJSON(w, specimen)
}
