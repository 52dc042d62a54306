package creature

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
)

// Trait is something that can be scored by looking: an aspect of one part, or of the whole body.
// It is written as the part's name, or "body", then the aspect: "hind leg colour".
type Trait struct{ Part, Aspect string }

const (
	// WholeBody stands for a part in the traits that count over all of them.
	WholeBody = "body"
	// Absent is every trait's value on a body that lacks the part.
	Absent = "absent"
)

// Aspects lists what can be scored of one part.
func Aspects() []string {
	return []string{"presence", "texture", "colour", "darkness", "eyes", "wings", "teeth", "size", "shape", "angle", "irises"}
}

func bodyAspects() []string { return []string{"eyes", "wings", "teeth", "parts", "sex"} }

// SexTrait is whether a creature is female or male.
func SexTrait() Trait { return Trait{WholeBody, "sex"} }

func (t Trait) String() string { return t.Part + " " + t.Aspect }

// ParseTrait reads a trait's name.
func ParseTrait(name string) (Trait, error) {
	words := strings.Fields(strings.ToLower(name))
	if len(words) >= 2 {
		trait := Trait{strings.Join(words[:len(words)-1], " "), words[len(words)-1]}
		if trait.Part == WholeBody && slices.Contains(bodyAspects(), trait.Aspect) ||
			isPartName(trait.Part) && slices.Contains(Aspects(), trait.Aspect) {
			return trait, nil
		}
	}
	return Trait{}, fault.New(fault.Invalid, "%q is not a trait; give a part and then one of %s, such as \"hind leg colour\"",
		name, strings.Join(Aspects(), ", "))
}

func isPartName(name string) bool {
	for slot := range slotCount {
		if slot.String() == name {
			return true
		}
	}
	return strings.HasPrefix(name, unslottedPrefix)
}

// Traits lists every trait of the parts that any of the bodies has, then those of the whole body.
func Traits(bodies ...Body) []Trait {
	var names []string
	for _, body := range bodies {
		for _, part := range body.Parts {
			if !slices.Contains(names, part.Name) {
				names = append(names, part.Name)
			}
		}
	}
	var traits []Trait
	for _, name := range names {
		for _, aspect := range Aspects() {
			traits = append(traits, Trait{name, aspect})
		}
	}
	for _, aspect := range bodyAspects() {
		traits = append(traits, Trait{WholeBody, aspect})
	}
	return traits
}

// Score gives a trait's value in words.
func (b Body) Score(t Trait) string {
	if t == (Trait{WholeBody, "parts"}) {
		return counted(len(b.Parts), "part", "parts")
	}
	if t == SexTrait() {
		return cmp.Or(string(b.Sex), "sexless")
	}
	if t.Part == WholeBody {
		return b.Organs().score(t.Aspect)
	}
	part, ok := b.Part(t.Part)
	if !ok {
		return Absent
	}
	switch t.Aspect {
	case "presence":
		return "present"
	case "texture":
		return part.Texture.String()
	case "colour":
		return part.Colour.Name()
	case "darkness":
		if part.Shade < 0 {
			return "dark"
		}
		return "not dark"
	case "size":
		return "size " + strconv.Itoa(part.Size)
	case "shape":
		return part.Shape()
	case "irises":
		if part.Eyes == 0 {
			return Absent
		}
		return part.Iris.String()
	case "angle":
		return fmt.Sprintf("at %d°", part.Degrees())
	}
	return part.score(t.Aspect)
}

func (o Organs) score(aspect string) string {
	switch aspect {
	case "eyes":
		return counted(o.Eyes, "eye", "eyes")
	case "wings":
		return counted(o.Wings, "wing", "wings")
	}
	return counted(o.Teeth, "tooth", "teeth")
}

// Shape names a part's stretch: "round", "long 3" or "wide 1".
func (p Part) Shape() string {
	switch {
	case p.Stretch > 0:
		return "long " + strconv.Itoa(p.Stretch)
	case p.Stretch < 0:
		return "wide " + strconv.Itoa(-p.Stretch)
	}
	return "round"
}

// Degrees is the way a part points, from 0 (ahead) clockwise to 345.
func (p Part) Degrees() int {
	const fullTurn = 360
	return (int(math.Round(p.Angle*180/math.Pi))%fullTurn + fullTurn) % fullTurn
}

func counted(n int, one, many string) string {
	switch n {
	case 0:
		return "no " + many
	case 1:
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
