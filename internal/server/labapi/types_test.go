package labapi

import (
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
)

func TestThePageHasTheServersTypes(t *testing.T) {
	wiretest.CheckTypes(t, "../../../web/src/lab/messages.gen.ts",
		lab.Tools(), State{}, Reference{}, Assignment{},

		lab.Adopt{}, lab.Answer{}, lab.Breed{}, lab.Clone{}, lab.CloseStudy{}, lab.CutOpen{}, lab.Discard{}, lab.Graft{},
		lab.ImportDNA{}, lab.Infect{}, lab.Keep{}, lab.KeepFragment{}, lab.KeepVirus{}, lab.Move{}, lab.Mutate{},
		lab.NamePen{}, lab.Recall{}, lab.Release{}, lab.RemovePen{}, lab.Rename{}, lab.Rewrite{}, lab.SetFreePlay{},
		lab.StartStudy{},

		CreatureQuery{}, lab.ChromosomeMap{}, lab.Prognosis{}, Letters{}, Draft{}, Report{}, BroodQuery{}, Brood{},
		TallyQuery{}, lab.Class{}, TraitMenu{}, FitQuery{}, Judgement{}, SquareQuery{}, lab.Split{}, TextbookQuery{},
		genetics.Square{},
	)
}
