package homeapi

import (
	"testing"

	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
)

func TestPageTypesAreFresh(t *testing.T) {
	wiretest.CheckTypes(t, "../../../web/src/home/messages.gen.ts", gallery{})
}

// A change to Survival's rules could leave the chosen seed with nothing to watch.
func TestTheBattleHasBothSides(t *testing.T) {
	shown, err := pictures()
	if err != nil {
		t.Fatal(err)
	}
	contested := 0
	for _, frame := range shown.Battle.Frames {
		if len(frame.Green) > 0 && len(frame.Red) > 0 {
			contested++
		}
	}
	if contested < battleLength/2 {
		t.Errorf("%d of %d frames show both colours; choose another seed", contested, battleLength)
	}
}
