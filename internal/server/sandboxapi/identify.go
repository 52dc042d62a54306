package sandboxapi

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/vivarium/vivarium/internal/life/analyze"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// Someone is waiting at a dialog; "vivarium life identify" watches for longer.
const identifyFor = 5 * time.Second

// identity says what a pattern is.
type identity struct {
	Title   string      `json:"title"`
	Summary string      `json:"summary"`
	Facts   [][2]string `json:"facts,omitempty"` // names and values
}

var kindTitles = map[analyze.Kind]string{
	analyze.StillLife:  "Still life",
	analyze.Oscillator: "Oscillator",
	analyze.Spaceship:  "Spaceship",
	analyze.Dies:       "Dies out",
	analyze.Unsettled:  "Unsettled",
}

// identify watches the selection, or else the world, run.
func (r *Room) identify(w http.ResponseWriter, request *http.Request) error {
	p, setup, err := r.take(request.Context(), sandbox.Selection)
	if err != nil {
		return err
	}
	var result analyze.Result
	err = r.budget.chore(request.Context(), func(ctx context.Context) (err error) {
		ctx, cancel := context.WithTimeout(ctx, identifyFor)
		defer cancel()
		result, err = analyze.Identify(ctx, p.World, analyze.Options{Engine: setup.sandbox.Engine})
		if ctx.Err() == context.DeadlineExceeded {
			return nil // the result says how far it got
		}
		return err
	})
	if err != nil {
		return err
	}

	answer := identity{Title: kindTitles[result.Kind], Summary: result.String()}
	if result.Period > 1 {
		answer.Facts = append(answer.Facts, [2]string{"Period", strconv.Itoa(result.Period)})
	}
	if result.Kind == analyze.Spaceship {
		answer.Facts = append(answer.Facts, [2]string{"Speed", result.Speed()})
	}
	if result.Apgcode != "" {
		answer.Facts = append(answer.Facts, [2]string{"apgcode", result.Apgcode})
	}
	return wire.WriteJSON(w, answer)
}
