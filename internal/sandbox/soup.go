package sandbox

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/soup"
)

const (
	// A soup on the plane is cut down to this side, however far the page is zoomed out.
	largestSoupSide = 2048
	mostRandomCells = 4096 * 4096
)

func (s *Sandbox) soup(visible *Area) error {
	area, bounded := s.rule.Grid().Rect()
	if !bounded || !fitsRandomCells(area) {
		wanted, err := visible.Parse()
		if err != nil {
			return err
		}
		area = middleOf(wanted, largestSoupSide)
	}
	world, _ := life.NewWorld(s.rule, s.randomCells(area)).Confined()
	return s.replace(world, label{name: "Random soup"})
}

// middleOf cuts an area down to at most side by side cells.
func middleOf(area life.Rect, side int64) life.Rect {
	limit := func(length *big.Int) int64 {
		if length.IsInt64() {
			return min(length.Int64(), side)
		}
		return side
	}
	size := life.NewRect(0, 0, limit(area.Width), limit(area.Height))
	return rectAt(area.Centre().Sub(size.Centre()), size)
}

func fitsRandomCells(area life.Rect) bool {
	return new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(mostRandomCells)) <= 0
}

func (s *Sandbox) randomCells(area life.Rect) life.Cells {
	density := s.options.LeastDensity + s.random.Float64()*(s.options.MostDensity-s.options.LeastDensity)
	if s.rule.Family() == life.LargerThanLife && !s.options.FixedDensity {
		density = 0.5 // a wide neighbourhood evens out chance, so a thinner soup dies everywhere
	}
	return life.Soup(s.random, area, density, soupStates(s.rule))
}

func soupStates(rule life.Rule) int {
	if !rule.HasLiveState() {
		return rule.States()
	}
	return 2
}

func (s *Sandbox) openRecipe(recipe *soup.Recipe, ruleText string) (err error) {
	if recipe == nil {
		return refuse("a soup needs its recipe")
	}
	rule := s.rule
	if ruleText != "" {
		if rule, err = life.ParseRule(ruleText); err != nil {
			return refuse("%w", err)
		}
	}
	cells, err := recipe.Make(soupStates(rule))
	if err != nil {
		return err
	}
	world, _ := life.NewWorld(rule, cells).Confined()
	untouchedSoup, earlierRule := s.history.open == mixing, s.rule
	if err := s.openKeepingHistory(pattern.Pattern{World: world, Name: recipe.Name(), Comments: []string{recipe.Description()}}); err != nil {
		return err
	}
	// One Undo goes back past all the soups that were only looked at.
	if past := s.history.past; untouchedSoup && s.rule == earlierRule && len(past) > 1 {
		s.history.past = past[:len(past)-1]
	}
	s.history.open = mixing
	return nil
}
