package wildsapi

import (
	"maps"
	"net/http"
	"slices"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/wilds"
)

// mostLabBred keeps the bestiary light. The Lab's own pens show them all.
const mostLabBred = 24

// Bestiary is what a player has met, caught and bred.
type Bestiary struct {
	Wild  []WildEntry              `json:"wild"`
	Genes []expedition.GeneSources `json:"genes"`
	Bred  []BredEntry              `json:"bred"`
}

// WildEntry is a wild species. Only its outline shows until it has been met.
type WildEntry struct {
	expedition.Sighting
	Species wilds.Species `json:"species"`
	Picture string        `json:"picture"`
	Traits  wilds.Traits  `json:"traits"`
}

// BredEntry is a creature of the player's own making.
type BredEntry struct {
	Name    string       `json:"name"`
	Where   string       `json:"where"`
	Picture string       `json:"picture"`
	Traits  wilds.Traits `json:"traits"`
	Gift    string       `json:"gift"`
}

func (a *API) bestiary(w http.ResponseWriter, r *http.Request) error {
	journal, err := a.journals.Read(r.Context(), wire.Player(r.Context()))
	if err != nil {
		return err
	}
	l, err := a.labs.Read(r.Context(), wire.Player(r.Context()))
	if err != nil {
		return err
	}
	var catches []string
	for _, c := range l.From(lab.Caught) {
		catches = append(catches, c.Name)
	}
	journal.Credit(catches)

	book := Bestiary{Genes: journal.GeneSources(), Bred: []BredEntry{}}
	for _, species := range wilds.AllSpecies() {
		body := wilds.Measure(species.Design().Genome())
		book.Wild = append(book.Wild, WildEntry{journal.Bestiary[species], species, body.SVG(), body.Traits})
	}
	add := func(name, where string, genome genetics.Genome) {
		body := wilds.Measure(genome)
		book.Bred = append(book.Bred, BredEntry{name, where, body.SVG(), body.Traits, lab.GiftCode(name, genome)})
	}
	for _, name := range slices.Sorted(maps.Keys(journal.Attempts)) {
		if best := journal.Attempts[name].Best; best != nil {
			add(best.Creature, titleOf(name), best.Genome)
		}
	}
	bred := l.From(lab.Bred)
	for _, c := range slices.Backward(bred[max(len(bred)-mostLabBred, 0):]) {
		add(c.Name, "The Lab", c.Genome)
	}
	return wire.WriteJSON(w, book)
}

func titleOf(name string) string {
	if e, err := expedition.Find(name); err == nil {
		return e.Title
	}
	day, _ := expedition.DayOf(name)
	return "Daily expedition, " + day
}
