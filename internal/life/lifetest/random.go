package lifetest

import (
	"math/big"
	"math/rand/v2"
	"strconv"

	"github.com/vivarium/vivarium/internal/life"
)

// Rand returns a generator that gives the same numbers for the same seed.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Family is a kind of rule.
type Family string

// The families of rule.
const (
	Totalistic Family = "totalistic"
	Isotropic  Family = "isotropic"
	Hexagonal  Family = "hexagonal"
	VonNeumann Family = "von Neumann"
	Map        Family = "MAP"
)

// Families lists every family.
func Families() []Family { return []Family{Totalistic, Isotropic, Hexagonal, VonNeumann, Map} }

// Rule returns a random rule of a family on the plane, with or without B0.
func Rule(rng *rand.Rand, family Family, b0 bool) life.Rule {
	if family == Map {
		return life.NewRule(func(n uint16) bool { return n == 0 && b0 || n != 0 && rng.IntN(5) < 2 })
	}
	return MustRule(Spelling(rng, family, b0))
}

// Spelling returns a random rule of any family but Map, as someone might write it.
func Spelling(rng *rand.Rand, family Family, b0 bool) string {
	neighbours, suffix := 8, ""
	switch family {
	case Hexagonal:
		neighbours, suffix = 6, "H"
	case VonNeumann:
		neighbours, suffix = 4, "V"
	}
	half := func(from int) (text string) {
		for count := from; count <= neighbours; count++ {
			if rng.IntN(5) < 2 {
				text += strconv.Itoa(count)
				if family == Isotropic {
					text += someLetters(rng, count)
				}
			}
		}
		return text
	}
	birth := half(1)
	if b0 {
		birth = "0" + birth
	}
	return "B" + birth + "/S" + half(0) + suffix
}

func someLetters(rng *rand.Rand, count int) (letters string) {
	allowed := [...]string{"", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz"}[min(count, 8-count)]
	for _, letter := range allowed {
		if rng.IntN(2) == 0 {
			letters += string(letter)
		}
	}
	if letters != "" && rng.IntN(2) == 0 {
		return "-" + letters
	}
	return letters
}

// Grid returns the plane, a torus or a walled grid, of sides from 1 to maxSide.
func Grid(rng *rand.Rand, maxSide int) life.Grid {
	topology := life.Topology(rng.IntN(3))
	if topology == life.Plane {
		return life.Grid{}
	}
	return life.Grid{Topology: topology, Width: 1 + rng.IntN(maxSide), Height: 1 + rng.IntN(maxSide)}
}

// Soup fills a rectangle at random, to the given density from 0 to 1.
func Soup(rng *rand.Rand, area life.Rect, density float64) life.Cells {
	return life.Soup(rng, area, density, 2)
}

// World returns a soup of at most maxSide cells a side, on any grid and at an
// even or odd generation. A third of the rules are Conway's; the rest are of any
// family, and one in four of those has B0.
func World(rng *rand.Rand, maxSide int) life.World {
	rule := life.Conway()
	if families := Families(); rng.IntN(3) > 0 {
		rule = Rule(rng, families[rng.IntN(len(families))], rng.IntN(4) == 0)
	}
	grid := Grid(rng, maxSide)
	area, bounded := grid.Rect()
	if side := int64(maxSide); !bounded {
		area = life.NewRect(rng.Int64N(4*side)-2*side, rng.Int64N(4*side)-2*side, 1+rng.Int64N(side), 1+rng.Int64N(side))
	}
	return life.World{
		Rule:       rule.WithGrid(grid),
		Generation: big.NewInt(rng.Int64N(4)),
		Cells:      Soup(rng, area, 0.1+0.5*rng.Float64()),
	}
}
