package lifetest

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/life"
)

// stepStates is [Step] for any family on any grid. Under B0 it does use [life.Rule.Phases].
func stepStates(world life.World, generations int) life.World {
	states := map[life.Spot]life.State{}
	for run, state := range world.Cells.StateRuns() {
		for i := range run.Length {
			states[life.Spot{X: run.X + i, Y: run.Y}] = state
		}
	}
	for range generations {
		rule, odd := world.Rule.Phases()
		if world.Generation.Bit(0) == 1 {
			rule = odd
		}
		if rule.Family() == life.LargerThanLife {
			states = stepLarger(rule, states)
		} else {
			states = stepNear(rule, states)
		}
		world.Generation = new(big.Int).Add(world.Generation, big.NewInt(1))
	}
	var b life.Builder
	for at, state := range states {
		b.StateRun(at.X, at.Y, 1, state)
	}
	world.Cells = b.Cells()
	return world
}

func stepNear(rule life.Rule, states map[life.Spot]life.State) map[life.Spot]life.State {
	border, transition := rule.Grid().Border(), rule.Transition()
	beside := func(at life.Spot, i int) life.Spot {
		if at = (life.Spot{X: at.X + int64(i%3-1), Y: at.Y + int64(i/3-1)}); border.Joined() && !border.Contains(at) {
			return border.Source(at)
		}
		return at
	}
	due := map[life.Spot]bool{}
	for at := range states {
		for i := range len(life.Around{}) {
			due[beside(at, i)] = true
		}
	}
	for y := border.Top; rule.Grid().Twisted() && y <= border.Bottom; y++ { // where a cell may see one that does not see it
		due[life.Spot{X: border.Left, Y: y}], due[life.Spot{X: border.Right, Y: y}] = true, true
	}
	next := map[life.Spot]life.State{}
	for at := range due {
		var around life.Around
		for i := range around {
			around[i] = states[beside(at, i)]
		}
		if state := transition(&around); state != 0 && border.Contains(at) {
			next[at] = state
		}
	}
	return next
}

func stepLarger(rule life.Rule, states map[life.Spot]life.State) map[life.Spot]life.State {
	l, border := rule.Larger(), rule.Grid().Border()
	width, height := rule.Grid().Sides()
	counts := map[life.Spot]int{}
	for y := border.Top; l.Birth.Has(0) && y <= border.Bottom; y++ {
		for x := border.Left; x <= border.Right; x++ {
			counts[life.Spot{X: x, Y: y}] = 0
		}
	}
	for at, state := range states {
		counts[at] += 0
		for dy := -l.Range; state == 1 && dy <= l.Range; dy++ {
			for dx := -l.Reach(dy); dx <= l.Reach(dy); dx++ {
				other := life.Spot{X: at.X + int64(dx), Y: at.Y + int64(dy)}
				if border.Joined() {
					other = life.Spot{X: wrap(other.X, width), Y: wrap(other.Y, height)}
				}
				if dx != 0 || dy != 0 {
					counts[other]++
				}
			}
		}
	}
	next := map[life.Spot]life.State{}
	for at, count := range counts {
		lives := states[at] == 0 && l.Birth.Has(count) || states[at] == 1 && l.Survival.Has(count)
		if state := rule.Fade(states[at], lives); state != 0 && border.Contains(at) {
			next[at] = state
		}
	}
	return next
}
