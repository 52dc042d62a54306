package sandboxapi

import (
	"context"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/analyze"
	"github.com/vivarium/vivarium/internal/life/census"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/live"
)

// Someone is waiting, so the census and the watching each have this long. The commands take longer.
const identifyFor = 4 * time.Second

// identity says what a pattern is.
type identity struct {
	Name    string      `json:"name,omitempty"`
	Title   string      `json:"title"`
	Summary string      `json:"summary"`
	Facts   [][2]string `json:"facts,omitempty"` // names and values
	// Objects are those that it has at Generation. For a gun or a puffer, they are what it makes in a period.
	Objects    []objectKind `json:"objects,omitempty"`
	Generation string       `json:"generation,omitempty"`
	Grows      bool         `json:"grows,omitempty"`
}

var kindTitles = map[analyze.Kind]string{
	analyze.StillLife:  "still life",
	analyze.Oscillator: "oscillator",
	analyze.Spaceship:  "spaceship",
	analyze.Dies:       "dies out",
	analyze.Unsettled:  "unsettled",
}

// identify watches the selection, or else the world, run.
func (c *call) identify(ctx context.Context) (answer identity, err error) {
	w := c.world
	limits, guess := w.room.Limits, w.copyMemory()
	if guess > live.SmallJob {
		guess = limits.Memory // it will grow, and starting again would double the wait
	}
	err = w.room.fitJob(ctx, "identify", guess, func(ctx context.Context, memory int64) error {
		p, err := w.take(ctx, sandbox.Selection)
		if err != nil {
			return err
		}
		options := analyze.Options{Engine: limits.engine(memory)}
		contents, err := briefly(ctx, p.World, options, analyze.Contents)
		switch {
		case err != nil:
			return err
		case contents != nil && contents.Limit == census.SizeLimit && memory < limits.Memory:
			return fault.New(fault.TooLarge, "the census needs more memory")
		}
		whole := analyze.Result{Kind: analyze.Unsettled}
		if contents != nil && contents.Spreads() { // so it will never repeat, however long it is watched
			whole.Name = analyze.LibraryName(p.Simplified())
		} else if whole, err = briefly(ctx, p.World, options, analyze.Identify); err != nil {
			return err
		}
		answer = identityOf(ctx, whole, contents, p.Simplified())
		return nil
	})
	return answer, err
}

// briefly returns what some work has come to within identifyFor.
func briefly[T any](ctx context.Context, world life.World, options analyze.Options, work func(context.Context, life.World, analyze.Options) (T, error)) (T, error) {
	limited, cancel := context.WithTimeout(ctx, identifyFor)
	defer cancel()
	result, err := work(limited, world, options)
	if limited.Err() == context.DeadlineExceeded {
		err = ctx.Err()
	}
	return result, err
}

func identityOf(ctx context.Context, whole analyze.Result, contents *census.Result, world life.World) identity {
	answer := identity{Name: whole.Name, Title: kindTitles[whole.Kind], Facts: whole.Facts()}
	unsettled := whole.Kind == analyze.Unsettled
	switch {
	case contents != nil && contents.Growth != nil:
		answer.Title, answer.Summary, answer.Grows = contents.Growth.Kind(), contents.Growth.String(), true
		answer.Objects = kindsIn(ctx, contents, contents.Growth.Objects, world.Rule)
	case contents != nil && contents.Settled && (unsettled || len(contents.Objects) > 1):
		answer.Summary, answer.Objects = contents.String(), kindsIn(ctx, contents, contents.Counts(), world.Rule)
		if unsettled && contents.Generation.Cmp(world.Generation) == 0 {
			answer.Title = "separate objects"
		} else if unsettled {
			answer.Title = "settles"
		}
	default:
		answer.Summary = whole.String()
		if whole.Apgcode != "" {
			answer.Facts = append(answer.Facts, [2]string{"apgcode", whole.Apgcode})
		}
		return answer
	}
	answer.Generation = contents.Generation.String()
	return answer
}
