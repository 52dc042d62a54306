package labapi

import (
	"reflect"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// endpoint is a command or a question. Its route and the page's types for it both come from the lists below.
type endpoint struct {
	handler      wire.Handler
	takes, gives reflect.Type
	memory       int64 // that its job sets aside
}

// commands lists, by name, all that the page can do to a lab.
func (a *API) commands() map[string]endpoint {
	return map[string]endpoint{
		"adopt":        do[lab.Adopt](a),
		"answer":       do[lab.Answer](a),
		"breed":        do[lab.Breed](a),
		"clone":        do[lab.Clone](a),
		"closeStudy":   do[lab.CloseStudy](a),
		"cutOpen":      do[lab.CutOpen](a),
		"discard":      do[lab.Discard](a),
		"gift":         do[lab.Gift](a),
		"graft":        do[lab.Graft](a),
		"importDNA":    do[lab.ImportDNA](a),
		"infect":       do[lab.Infect](a),
		"keep":         do[lab.Keep](a),
		"keepFragment": do[lab.KeepFragment](a),
		"keepSpecimen": do[lab.KeepSpecimen](a),
		"keepVirus":    do[lab.KeepVirus](a),
		"move":         do[lab.Move](a),
		"mutate":       do[lab.Mutate](a),
		"namePen":      do[lab.NamePen](a),
		"recall":       do[lab.Recall](a),
		"release":      do[lab.Release](a),
		"removePen":    do[lab.RemovePen](a),
		"rename":       do[lab.Rename](a),
		"rewrite":      do[lab.Rewrite](a),
		"setFreePlay":  do[lab.SetFreePlay](a),
		"startStudy":   do[lab.StartStudy](a),
	}
}

// questions lists, by name, all that the page can ask. They change nothing.
func (a *API) questions() map[string]endpoint {
	return map[string]endpoint{
		"brood":         askLab(a, brood),
		"draft":         ask(draft),
		"fit":           ask(fit),
		"founding":      askLab(a, founding),
		"giftCode":      askLab(a, giftCode),
		"giftPreview":   ask(giftPreview),
		"grafted":       askLab(a, graftPreview),
		"hardyWeinberg": ask(hardyWeinberg),
		"inheritance":   askLab(a, inheritance),
		"linkedRun":     ask(linkedRun),
		"marking":       ask(marking),
		"misses":        askLab(a, misses),
		"letters":       askLab(a, letters),
		"map":           askLab(a, chromosomeMap),
		"prognosis":     askLab(a, prognosis),
		"report":        askLab(a, report),
		"run":           breeding(ask(run)),
		"runSheet":      breeding(ask(runSheet)),
		"specimen":      breeding(ask(specimen)),
		"splits":        askLab(a, splits),
		"square":        askLab(a, square),
		"tally":         askLab(a, tally),
		"textbook":      ask(textbook),
		"traits":        askLab(a, traits),
	}
}
