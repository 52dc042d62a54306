package sandbox

import (
	"cmp"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

// Options are a sandbox's surroundings.
type Options struct {
	Preferences
	Engine engine.Options
	// Tables has the rule tables besides the built-in ones and those that the user brings.
	Tables life.Tables
	// HistoryBytes is about how much memory undo may hold.
	HistoryBytes int64
	// Reserve, if it is set, is asked before the sandbox grows to about so many bytes, and may refuse.
	Reserve func(bytes int64) error
	// MostMovedCells limits what one edit may move, or is 0. Moving a shared
	// quadtree off its grid can take as much memory as listing its cells would.
	MostMovedCells int64
	// RandomSeed decides every soup and random fill.
	RandomSeed uint64
	// A soup's share of live cells is drawn between these two.
	LeastDensity, MostDensity float64
	// FixedDensity holds even Larger than Life to them, whose soups otherwise are half full.
	FixedDensity bool
	// Seeds are the patterns of the number keys.
	Seeds map[string]pattern.Pattern
}

// Preferences are the options that the user can also change in the page, so each takes effect only when it changes.
type Preferences struct {
	Rule  string  `json:"rule"` // with its grid
	Speed float64 `json:"speed"`
}

// Configure changes the options. A new random seed starts its sequence afresh.
func (s *Sandbox) Configure(options Options) error {
	old := s.options
	s.options = options
	if options.RandomSeed != old.RandomSeed {
		s.random = newRandom(options.RandomSeed)
	}
	var speedErr, ruleErr error
	if options.Speed != old.Speed {
		speedErr = s.setSpeed(options.Speed)
	}
	if options.Rule != old.Rule {
		ruleErr = s.setRule(options.Rule)
	}
	return cmp.Or(ruleErr, speedErr)
}

func newRandom(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}

// Welcome returns the sandbox of a first visit, already running: a showpiece, or a soup under any other rule or grid.
func Welcome(options Options) (*Sandbox, error) {
	rule, err := options.tables().ParseRule(options.Rule)
	if err != nil {
		return nil, err
	}
	s, err := New(pattern.Pattern{World: life.NewWorld(rule, life.Cells{})}, options)
	if err != nil {
		return nil, err
	}
	if rule == life.Conway() {
		err = fromLibrary(welcomePattern, s.Open)
	} else {
		err = s.soup(AreaOf(life.NewRect(-60, -40, 120, 80)))
	}
	s.running, s.history = true, history{}
	return s, err
}

const welcomePattern = "p177"
