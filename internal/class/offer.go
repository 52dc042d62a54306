package class

import (
	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// Offer is work that a teacher can set.
type Offer struct {
	Form    Form   `json:"form"`
	Subject string `json:"subject"`
	Topic   string `json:"topic"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Seeded  bool   `json:"seeded"` // so it can be one for all, or one for each
}

// Offers lists all the work there is, topic by topic.
func Offers() []Offer {
	var offers []Offer
	for _, kind := range problem.Kinds() {
		offer := Offer{Problem, kind.Key, string(kind.Topic), kind.Title, kind.Summary, true}
		if kind.Lesson != nil {
			offer.Form, offer.Seeded = Lesson, false
		}
		if kind.Topic != problem.Unlisted {
			offers = append(offers, offer)
		}
	}
	offers = append(offers,
		Offer{Run, "", string(problem.Populations), "Your own experiment", "Any run of the Population tool. Each pupil adds a line to the class's graph.", false},
		Offer{Expedition, NewLand, "Expeditions", newLandTitle, "Stock and a course that are made for your class, with no published answer.", true},
	)
	for _, e := range expedition.All() {
		offers = append(offers, Offer{Expedition, e.Name, "Expeditions", e.Title, e.Story, false})
	}
	return offers
}
