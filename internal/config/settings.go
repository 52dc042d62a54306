package config

import (
	"math"
	"slices"
	"time"

	"github.com/vivarium/vivarium/internal/survival"
)

const (
	maxCellSize = 512
	maxFPS      = 1000
	maxSleep    = time.Hour

	classicMinPercent = 5
	classicMaxPercent = 20
)

// parseConfig reads config.yml: everything but the seeds.
func parseConfig(doc *document) (Settings, error) {
	top, err := doc.top(doc.source(), "config")
	if err != nil {
		return Settings{}, err
	}
	s := Settings{Survival: survival.DefaultTuning()}
	world, soup := newWorldKeys(), soupKeys{min: classicMinPercent, max: classicMaxPercent}
	if err := mapping(slices.Concat(world.fields(), soup.fields(), s.fields())...)(top); err != nil {
		return Settings{}, err
	}
	s.Rule = world.rule()
	if s.Grid, err = world.grid(s.CellSize); err != nil {
		return Settings{}, err
	}
	if s.Rule != nil && s.Grid != nil {
		if err := s.Rule.WithGrid(*s.Grid).Check(); err != nil {
			return Settings{}, world.namedAt.errorf("does not suit the grid: %v", err)
		}
	}
	s.SoupDensity, err = soup.density()
	return s, err
}

// fields are the keys and sections that depend on no other.
func (s *Settings) fields() []field {
	return []field{
		{"cell_size", whole(&s.CellSize, 1, maxCellSize)},
		{"living_cell_color", colour(&s.Colours.Living)},
		{"dead_cell_color", colour(&s.Colours.Dead)},
		{"grid_line_color", colour(&s.Colours.GridLine)},
		{"state_colors", stateColours(&s.StateColours)},
		{"screen_caption", words(&s.Caption)},
		{"random_seed", optional(&s.RandomSeed, func(seed *int64) reader { return whole(seed, math.MinInt64, math.MaxInt64) })},
		{"sleep", s.readSleep},
		{"fps", whole(&s.FPS, 0, maxFPS)},
		{"survival", readSurvival(&s.Survival)},
	}
}

// readSleep takes null as no wait at all, where other keys take it as not set.
func (s *Settings) readSleep(v value) error {
	var seconds float64
	if number(&seconds, 0, maxSleep.Seconds())(v) != nil {
		return v.mustBe("seconds from 0 to %v, such as 0.15, or null for full speed", maxSleep.Seconds())
	}
	s.Sleep = new(time.Duration(math.Round(seconds * float64(time.Second))))
	return nil
}

type soupKeys struct {
	min, max     float64
	minAt, maxAt value
}

func (k *soupKeys) fields() []field {
	return []field{
		{"gen_min_pct_living_cells", remember(&k.minAt, number(&k.min, 0, 100))},
		{"gen_max_pct_living_cells", remember(&k.maxAt, number(&k.max, 0, 100))},
	}
}

func (k *soupKeys) density() (*Range, error) {
	switch {
	case !k.minAt.isSet() && !k.maxAt.isSet():
		return nil, nil
	case !k.maxAt.isSet():
		k.max = max(k.min, k.max)
	case !k.minAt.isSet():
		k.min = min(k.min, k.max)
	case k.min > k.max:
		return nil, k.minAt.mustBe("at most %s, which is %v", k.maxAt.key, k.max)
	}
	return &Range{k.min / 100, k.max / 100}, nil
}
