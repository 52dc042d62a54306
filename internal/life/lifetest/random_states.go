package lifetest

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// AnyGrid returns the suffix of a grid of any topology, with sides from least to most, or of the plane.
func AnyGrid(rng *rand.Rand, least, most int) string {
	w, h, shift := least+rng.IntN(most-least+1), least+rng.IntN(most-least+1), rng.IntN(2*most)-most
	return fmt.Sprintf(pick(rng,
		"%.0[1]s", "%.0[1]s", ":T%[2]d,%d", ":P%[2]d,%d", ":T0,%[3]d", ":P%[2]d,0", ":T%[2]d%+[4]d,%[3]d", ":T%[2]d,%d%+d",
		":K%[2]d*,%d", ":K%[2]d,%d*", ":K%[2]d*+1,%d", ":K%[2]d,%d*+1", ":C%[2]d,%d", ":S%[2]d",
	), "", w, h, shift)
}

// GenerationsSpelling returns a random Generations rule, in any neighbourhood.
func GenerationsSpelling(rng *rand.Rand) string {
	states := pick(rng, 3, 4, 5, 6, 9, 17, 18, 3+rng.IntN(254), 256)
	return MustRule(fmt.Sprint(Rule(rng, pick(rng, Families()...), false), "/", states)).String()
}

// LargerSpelling returns a random Larger than Life rule under which a soup lasts, with a grid that suits it.
func LargerSpelling(rng *rand.Rand, mostRange int) string {
	l := life.Larger{Range: 2 + rng.IntN(mostRange-1), Shape: pick(rng, life.Square, life.Diamond, life.Circle)}
	size, side := l.Size(), func() int { return 2*l.Range + rng.IntN(40) }
	span := func(least int) string {
		first := least + rng.IntN(size/3)
		return fmt.Sprint(first, "..", first+rng.IntN(size/3))
	}
	grid, birth := pick(rng, "", fmt.Sprintf(":T%d,%d", side(), side()), fmt.Sprintf(":P%d,%d", side(), side())), span(1)
	if grid != "" && rng.IntN(6) == 0 {
		birth = "0.." + strconv.Itoa(rng.IntN(size/2))
	}
	return fmt.Sprintf("R%d,C%d,M%d,S%s,B%s,N%c%s", l.Range, pick(rng, 0, 0, 3, 7, 256), rng.IntN(2), span(0), birth, l.Shape, grid)
}

// TableText returns a random rule file, in any neighbourhood and symmetry.
func TableText(rng *rand.Rand, name string) string {
	type shape struct {
		name, symmetries string
		cells            int
	}
	s := pick(rng,
		shape{"Moore", "none permute rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal", 9},
		shape{"vonNeumann", "none permute rotate4 rotate4reflect reflect_horizontal", 5},
		shape{"hexagonal", "none permute rotate2 rotate3 rotate6 rotate6reflect", 7},
		shape{"oneDimensional", "none permute reflect", 3},
	)
	states, symmetry := pick(rng, 2, 3, 4, 6, 30), pick(rng, strings.Fields(s.symmetries)...)
	if symmetry == "permute" && s.cells == 9 { // Golly writes out every order
		states = min(states, 4)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "@RULE %s\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n", name, states, s.name, symmetry)
	const variables = "abcdefghijkl"
	for i, variable := range variables {
		var list []string
		for _, state := range rng.Perm(states)[:min(max(states-rng.IntN(2)-states*(i%3)/4, 1), states)] {
			list = append(list, strconv.Itoa(state))
		}
		fmt.Fprintf(&text, "var %c={%s}\n", variable, strings.Join(list, ","))
	}
	text.WriteString(strings.Repeat("0,", s.cells) + "0\n")
	for range 6 + rng.IntN(10) {
		terms := make([]string, s.cells+1)
		for i, variable := range rng.Perm(len(variables))[:s.cells] {
			terms[i] = variables[variable:][:1]
		}
		terms[rng.IntN(s.cells)] = strconv.Itoa(rng.IntN(states))
		if rng.IntN(3) == 0 {
			terms[rng.IntN(s.cells)] = terms[rng.IntN(s.cells)]
		}
		terms[s.cells] = pick(rng, strconv.Itoa(rng.IntN(states)), terms[rng.IntN(s.cells)])
		text.WriteString(strings.Join(terms, ",") + "\n")
	}
	return text.String()
}

// StateRule returns a random rule of a family, on any grid that suits it.
func StateRule(rng *rand.Rand, family life.Family, maxSide int) life.Rule {
	base, grid := Rule(rng, pick(rng, Families()...), rng.IntN(6) == 0), MustRule("Life"+AnyGrid(rng, 1, maxSide)).Grid()
	switch family {
	case life.History, life.Super:
		base = pick(rng, base, life.Conway()).WithMarks(family)
	case life.Generations:
		base = MustRule(GenerationsSpelling(rng))
	case life.LargerThanLife:
		return MustRule(LargerSpelling(rng, 4))
	case life.Tabled:
		table, err := ruletable.Parse(TableText(rng, "Random"))
		if err != nil {
			panic(err)
		}
		base = table.Rule()
	}
	return base.WithGrid(grid)
}

// StateSoup fills an area with cells of which half are in state 1, and the rest in any that the rule has.
func StateSoup(rng *rand.Rand, rule life.Rule, area life.Rect) life.Cells {
	density := 0.1 + 0.3*rng.Float64()
	return life.Soup(rng, area, density, rule.States()).Union(life.Soup(rng, area, density, 2))
}

// StateWorld returns a soup of at most maxSide cells a side, under a [StateRule].
func StateWorld(rng *rand.Rand, family life.Family, maxSide int) life.World {
	rule, side := StateRule(rng, family, maxSide), int64(maxSide)
	area := life.NewRect(-side/2-rng.Int64N(3), -side/2-rng.Int64N(3), side, side)
	world, _ := life.World{Rule: rule, Generation: big.NewInt(rng.Int64N(6) - 2), Cells: StateSoup(rng, rule, area)}.Confined()
	return world
}

// AllFamilies lists every [life.Family].
func AllFamilies() []life.Family {
	return []life.Family{life.TwoState, life.History, life.Super, life.Generations, life.LargerThanLife, life.Tabled}
}
