package creature

import (
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	g "github.com/vivarium/vivarium/internal/genetics"
)

// SpeciesNames lists the starting stock.
func SpeciesNames() []string { return []string{"bunny", "bird", "tree"} }

// Species returns the genome of one of the starting stock.
func Species(name string) (g.Genome, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "bunny":
		return Bunny().Genome(), nil
	case "bird":
		return Bird().Genome(), nil
	case "tree":
		return Tree().Genome(), nil
	}
	return g.Genome{}, fault.New(fault.Invalid,
		"there is no species called %q; choose from %s", name, strings.Join(SpeciesNames(), ", "))
}

// Bunny is brown and furry, with two legs to walk on and a pair of buck teeth.
func Bunny() Design {
	return Design{
		Torso:     {Size: 8, Stretch: 1, Genes: Genes{g.Furry: 1, g.Red: 3, g.Green: 2}, Dormant: Genes{g.Leaf: 1, g.Eye: 1, g.Bright: 1, g.Inflate: 1}},
		Tail:      {Size: 3, Bend: 2, Genes: Genes{g.Bright: 3}, Dormant: Genes{g.Eye: 1, g.Tooth: 1, g.Contract: 1, g.Inflate: 1}},
		HindLeg:   {Size: 3, Stretch: 1, Bend: -1, Dormant: Genes{g.Dark: 1, g.Inflate: 1}},
		HindFoot:  {Size: 2, Stretch: 3, Bend: -5, Genes: Genes{g.Bright: 2}, Dormant: Genes{g.Inflate: 1, g.Tooth: 1}},
		FrontLeg:  {Size: 2, Stretch: 3, Bend: 1, Dormant: Genes{g.Bright: 1, g.Contract: 1, g.Wing: 1}},
		FrontFoot: {Size: 2, Stretch: 1, Bend: -3, Genes: Genes{g.Bright: 2}, Dormant: Genes{g.Eye: 1}},
		Neck:      {Dormant: Genes{g.Inflate: 1}},
		Head:      {Size: 6, Slide: -1, Bend: 3, Genes: Genes{g.Eye: 2}, Dormant: Genes{g.Eye: 1, g.Inflate: 1, g.Widen: 1, g.Dark: 1}},
		BackEar:   {Size: 4, Stretch: 4, Bend: 1, Dormant: Genes{g.Wing: 1, g.Dark: 1, g.Inflate: 1}},
		FrontEar:  {Size: 4, Stretch: 4, Bend: 1, Dormant: Genes{g.Leaf: 1, g.Eye: 1, g.Inflate: 1}},
		Horn:      {Dormant: Genes{g.Inflate: 1}},
		Snout:     {Size: 2, Stretch: 1, Slide: 1, Bend: -3, Genes: Genes{g.Bright: 2, g.Tooth: 2}, Dormant: Genes{g.Tooth: 1, g.Inflate: 1}},
	}
}

// Bird is round and blue, with two wings, two legs and a beak.
func Bird() Design {
	beak := Genes{g.Red: 8, g.Green: 4, g.Dark: 3}
	return Design{
		Torso:     {Size: 8, Stretch: 1, Genes: Genes{g.Red: 1, g.Green: 2, g.Blue: 4}, Dormant: Genes{g.Furry: 1, g.Red: 1, g.Eye: 1, g.Inflate: 1}},
		Tail:      {Size: 3, Stretch: 3, Bend: 1, Genes: Genes{g.Blue: 2}, Dormant: Genes{g.Wing: 1, g.Leaf: 1, g.Eye: 1, g.Inflate: 1}},
		HindLeg:   {Size: 1, Stretch: 5, Bend: -2, Genes: beak, Dormant: Genes{g.Inflate: 1}},
		HindFoot:  {Size: 1, Stretch: 3, Bend: -4, Dormant: Genes{g.Inflate: 1, g.Tooth: 1}},
		FrontLeg:  {Size: 1, Stretch: 5, Bend: 2, Genes: beak, Dormant: Genes{g.Inflate: 1}},
		FrontFoot: {Size: 1, Stretch: 3, Bend: -4, Dormant: Genes{g.Inflate: 1, g.Eye: 1}},
		FrontWing: {Size: 3, Stretch: 4, Bend: -2, Genes: Genes{g.Wing: 1, g.Blue: 1}, Dormant: Genes{g.Red: 1, g.Leaf: 1, g.Inflate: 1}},
		BackWing:  {Size: 3, Stretch: 4, Slide: 1, Bend: -4, Genes: Genes{g.Wing: 1, g.Blue: 1, g.Bright: 1}, Dormant: Genes{g.Green: 1, g.Eye: 1}},
		Neck:      {Dormant: Genes{g.Inflate: 1}},
		Head:      {Size: 6, Slide: -1, Bend: 4, Genes: Genes{g.Eye: 2}, Dormant: Genes{g.Eye: 1, g.Furry: 1, g.Inflate: 1, g.Red: 1}},
		Horn:      {Size: 2, Stretch: 2, Slide: -1, Bend: -2, Genes: Genes{g.Blue: 1}, Dormant: Genes{g.Inflate: 1, g.Wing: 1}},
		Snout:     {Size: 2, Stretch: 2, Bend: -1, Genes: beak, Dormant: Genes{g.Tooth: 1, g.Inflate: 1, g.Contract: 1}},
	}
}

// Tree is a trunk on two roots, under a crown of leaves.
func Tree() Design {
	crown := Genes{g.Leaf: 1, g.Green: 2}
	blossom := Genes{g.Red: 2, g.Eye: 1, g.Inflate: 1, g.Bright: 1, g.Furry: 1, g.Tooth: 1, g.Wing: 1}
	return Design{
		Torso:     {Size: 5, Stretch: -3, Genes: Genes{g.Red: 2, g.Green: 1}, Dormant: Genes{g.Eye: 2, g.Tooth: 1, g.Inflate: 1, g.Furry: 1}},
		HindLeg:   {Size: 2, Stretch: 2, Slide: -1, Bend: 4, Dormant: Genes{g.Inflate: 1, g.Contract: 1, g.Leaf: 1}},
		FrontLeg:  {Size: 2, Stretch: 2, Slide: 1, Bend: -4, Dormant: Genes{g.Inflate: 1, g.Contract: 1, g.Tooth: 1}},
		Hump:      {Size: 8, Stretch: -1, Genes: crown, Dormant: blossom},
		FrontWing: {Size: 5, Slide: 1, Bend: 3, Genes: crown.plus(g.Green, 1), Dormant: blossom},
		BackWing:  {Size: 5, Bend: -3, Genes: crown.plus(g.Green, 1), Dormant: blossom},
	}
}
