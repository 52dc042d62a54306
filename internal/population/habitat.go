package population

import (
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
)

// Habitat is a place that selects by the body, whatever genes made it.
type Habitat struct {
	Name    string `json:"name"`
	Favours string `json:"favours"`
	Ground  string `json:"ground"` // its colour, as CSS writes it

	suits func(creature.Body) float64 // from 0 to 1
}

// leastFitness is that of a body with nothing that its habitat asks for. One with everything has 1.
const leastFitness = 0.6

// Habitats lists the habitats.
func Habitats() []Habitat {
	return []Habitat{
		{"meadow", "nothing: all survive alike", "#1c3328", func(creature.Body) float64 { return 1 }},
		{"tundra", "fur", "#8fa9bd", coated(creature.Furry)},
		{"desert", "leaves, and no fur", "#8a6f42", inDesert},
		{"blight", "scales", "#3d1f2b", coated(creature.Scaled)},
		{"cave", "three eyes or more", "#14141f", inCave},
		camouflage("moss", "a green coat", creature.Colour{Green: 3, Blue: 1}),
		camouflage("bark", "a brown coat", creature.Colour{Red: 1, Green: 1, Brown: true}),
		camouflage("snow", "a white coat", creature.Colour{Red: 5, Green: 5, Blue: 5}),
	}
}

// FindHabitat returns the habitat with a name.
func FindHabitat(name string) (Habitat, error) {
	var names []string
	for _, habitat := range Habitats() {
		if habitat.Name == name {
			return habitat, nil
		}
		names = append(names, habitat.Name)
	}
	return Habitat{}, refuse("there is no habitat called %q; choose from %s", name, strings.Join(names, ", "))
}

// Fitness is a body's chance to live and breed here.
func (h Habitat) Fitness(body creature.Body) float64 {
	return leastFitness + float64((1-leastFitness)*h.suits(body))
}

func coated(texture creature.Texture) func(creature.Body) float64 {
	return func(body creature.Body) float64 { return creature.Protection(cover(body, texture)) }
}

func inDesert(body creature.Body) float64 {
	const leafWorth = 0.75 // the rest is for keeping cool
	suits := float64(leafWorth * creature.Protection(cover(body, creature.Leaf)))
	if cover(body, creature.Furry) <= creature.WarmCoat {
		suits += 1 - leafWorth
	}
	return suits
}

func inCave(body creature.Body) float64 {
	return min(float64(body.Organs().Eyes)/creature.EyesForCave, 1)
}

func camouflage(name, favours string, ground creature.Colour) Habitat {
	const plainToSee = 200 // a distance between colours
	return Habitat{name, favours, ground.Hex(), func(body creature.Body) float64 {
		distance := meanOver(body, func(part *creature.Part) int { return min(part.Colour.Distance(ground), plainToSee) })
		return 1 - distance/plainToSee
	}}
}

// cover is a texture's share of a body.
func cover(body creature.Body, texture creature.Texture) float64 {
	return meanOver(body, func(part *creature.Part) int {
		if part.Texture == texture {
			return 1
		}
		return 0
	})
}

// meanOver weighs each part by its area. It counts in whole numbers, so every machine agrees.
func meanOver(body creature.Body, measure func(*creature.Part) int) float64 {
	sum, whole := 0, 0
	for i := range body.Parts {
		part := &body.Parts[i]
		area := part.Radius() * part.Radius()
		sum, whole = sum+area*measure(part), whole+area
	}
	return float64(sum) / float64(whole)
}
