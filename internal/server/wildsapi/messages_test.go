package wildsapi

import (
	"testing"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/wilds"
)

func TestThePageHasTheseTypes(t *testing.T) {
	places := []wilds.Place{wilds.Range}
	for _, challenge := range wilds.Challenges() {
		places = append(places, challenge.Place)
	}
	wiretest.CheckTypes(t, "../../../web/src/wilds/messages.gen.ts",
		places,
		[]wilds.EventKind{wilds.Snapped, wilds.Hit, wilds.Stunned, wilds.Caught, wilds.Missed, wilds.Ate, wilds.Trampled, wilds.Cut, wilds.Clicked, wilds.Opened},
		[]wilds.Ending{wilds.Solved, wilds.Beaten, wilds.Recalled},
		[]wilds.Mood{wilds.Angry, wilds.Scared, wilds.Asleep},
		wilds.StretchKinds(),
		[]expedition.Tool{expedition.Cross, expedition.Dose, expedition.Graft, expedition.Infect},
		[]expedition.Medal{expedition.Gold, expedition.Silver, expedition.Bronze},
		Camp{}, Controller{}, Match{}, Request{}, Update{},
		Shared{}, Expeditions{}, Bench{}, Order{}, Specimen{}, Bestiary{})
}
