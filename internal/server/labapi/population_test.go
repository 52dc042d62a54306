package labapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func answerTo[Answer any](c tab, question string, query any) (answer Answer) {
	c.t.Helper()
	body, _ := json.Marshal(query)
	if err := json.Unmarshal([]byte(c.expect(http.StatusOK, "", "POST", "/ask/"+question, string(body))), &answer); err != nil {
		c.t.Fatal(err)
	}
	return answer
}

func TestAPensRunOpensForAnotherPlayerWhoKeepsOneOfIt(t *testing.T) {
	st := storetest.New(t)
	ann, bob := tab{t, st, "ann"}, tab{t, st, "bob"}
	founding := answerTo[lab.Founding](ann, "founding", FoundingQuery{Pen: 1, Habitat: "tundra"})
	run := answerTo[lab.Run](ann, "run", map[string]any{
		"founders": founding.Code, "followed": founding.Alleles[founding.Likely].Allele,
		"settings": json.RawMessage(`{"size": 6, "generations": 2, "lines": 1, "islands": [{"eras": [{"habitat": "tundra"}]}]}`),
	})
	if run.Followed != "the gene furry in the torso" || len(run.Crowds[0]) != 3 {
		t.Errorf("it follows %s through %d crowds", run.Followed, len(run.Crowds[0]))
	}

	linked := answerTo[lab.Experiment](bob, "linkedRun", LinkQuery{run.Code})
	body, _ := json.Marshal(linked)
	bob.expect(http.StatusOK, `generation,island,size,AA,Aa,aa,mean fitness,line 1\n0,1,6,2,0,4,`, "POST", "/ask/runSheet", string(body))
	picked := answerTo[lab.Specimen](bob, "specimen", lab.Pick{Experiment: linked, Generation: 2})
	if cards := bob.state("POST", "/do/keepSpecimen?revision=0", fmt.Sprintf(`{"code": %q}`, picked.Code)).Lab.Cards; cards[3].Description != picked.Figure.Description {
		t.Errorf("picked %s, and kept %+v", picked.Figure.Description, cards[3])
	}
	bob.expect(http.StatusBadRequest, "cut short", "POST", "/ask/linkedRun", fmt.Sprintf(`{"code": %q}`, run.Code[:50]))
	bob.expect(http.StatusBadRequest, "one island or two", "POST", "/ask/run", `{}`)
}

func TestALitterInWhichNoneHatchesIsEmptyNotNull(t *testing.T) {
	ann := tab{t, storetest.New(t), "ann"}
	doomed := genetics.Pure(genetics.DNA(genetics.Lethal) + genetics.Eye.Sequence())
	doomed.Version = genetics.Version2
	id := ann.state("POST", "/do/gift?revision=0", fmt.Sprintf(`{"code": %q}`, lab.GiftCode("Last", doomed))).Outcome.Creature
	outcome := ann.state("POST", "/do/breed?revision=1", fmt.Sprintf(`{"a": %d, "b": %[1]d, "size": 1}`, id)).Outcome
	if outcome.Creature != 0 {
		t.Error("an only young that did not hatch was kept")
	}
	ann.expect(http.StatusOK, `"unhatched":1,"groups":[]`, "POST", "/ask/brood", fmt.Sprintf(`{"litter": %d}`, outcome.Litter))
	ann.expect(http.StatusOK, `"varying":[],"others":[]`, "POST", "/ask/traits", fmt.Sprintf(`{"litters": [%d]}`, outcome.Litter))
	ann.expect(http.StatusOK, `[]`, "POST", "/ask/tally", fmt.Sprintf(`{"litters": [%d], "traits": ["body eyes"]}`, outcome.Litter))
}
