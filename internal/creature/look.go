package creature

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Look is a short code for all that can be seen of b. Bodies with one look are drawn alike.
func (b Body) Look() string {
	hash := fnv.New64a()
	var facts []byte
	for _, p := range b.Parts {
		facts = append(facts[:0], p.Name...)
		for _, fact := range [...]int{
			p.Parent, p.Size, p.Stretch, p.Degrees(), nearest(p.Joint.X), nearest(p.Joint.Y), int(p.Texture),
			p.Colour.Red, p.Colour.Green, p.Colour.Blue, p.Eyes, p.Wings, p.Teeth,
		} {
			facts = binary.AppendVarint(facts, int64(fact))
		}
		if p.Iris != BlackIris {
			facts = append(facts, p.Iris.String()...)
		}
		hash.Write(facts)
	}
	hash.Write([]byte(b.Sex))
	const radix = 36
	return strconv.FormatUint(hash.Sum64(), radix)
}

// nearest rounds off the halves, where joints often lie, so that the last bit of a sine cannot matter.
func nearest(x float64) int { return int(math.Floor(x + 0.4321)) }

// Describe sums b up in a few words: "brown, furry, 2 eyes, 2 teeth".
func (b Body) Describe() string {
	torso := b.Parts[0]
	words := []string{torso.Colour.Name(), torso.Texture.String()}
	for texture := Leaf; texture < textureCount; texture++ {
		if texture != torso.Texture && b.Has(texture) {
			words = append(words, "partly "+texture.String())
		}
	}
	words = append(words, b.Organs().list()...)
	if at := slices.IndexFunc(b.Parts, func(p Part) bool { return p.Iris != BlackIris && p.Eyes > 0 }); at >= 0 {
		words = append(words, b.Parts[at].Iris.String())
	}
	if b.Sex != genetics.NoSex {
		words = append(words, string(b.Sex))
	}
	return strings.Join(words, ", ")
}

// Describe sums p up in a few words.
func (p Part) Describe() string {
	return strings.Join(append([]string{p.Colour.Name(), p.Texture.String()}, p.list()...), ", ")
}

// Has reports whether any visible part has a texture.
func (b Body) Has(texture Texture) bool {
	for _, part := range b.Parts {
		if part.Texture == texture {
			return true
		}
	}
	return false
}

func (o Organs) list() []string {
	var words []string
	for _, aspect := range []string{"eyes", "wings", "teeth"} {
		if score := o.score(aspect); score != (Organs{}).score(aspect) {
			words = append(words, score)
		}
	}
	return words
}

// Changes says what visibly differs between two bodies, a sentence for each change.
// What a part merely inherits from its changed parent is told once, of the parent.
func Changes(before, after Body) []string {
	var changes []string
	for _, part := range after.Parts {
		old, existed := before.Part(part.Name)
		if !existed {
			changes = append(changes, fmt.Sprintf("A new part sprouted: the %s.", part.Name))
			continue
		}
		for _, change := range partChanges(old, part, before, after) {
			changes = append(changes, fmt.Sprintf("The %s %s.", part.Name, change))
		}
	}
	for _, part := range before.Parts {
		if _, remains := after.Part(part.Name); !remains {
			changes = append(changes, fmt.Sprintf("The %s is gone.", part.Name))
		}
	}
	if before.Sex != after.Sex {
		changes = append(changes, fmt.Sprintf("It is now %s.", after.Score(SexTrait())))
	}
	if len(changes) == 0 && before.Look() != after.Look() {
		return []string{"Its posture shifted."}
	}
	return changes
}

func partChanges(old, part Part, before, after Body) []string {
	var oldParent, parent Part
	if old.Parent >= 0 && part.Parent >= 0 {
		oldParent, parent = before.Parts[old.Parent], after.Parts[part.Parent]
	}
	var changes []string
	note := func(difference int, more, less string) {
		if difference > 0 {
			changes = append(changes, more)
		} else if difference < 0 {
			changes = append(changes, less)
		}
	}
	if part.Texture != old.Texture && (parent.Texture == oldParent.Texture || parent.Texture != part.Texture) {
		changes = append(changes, "turned "+part.Texture.String())
	}
	if part.Colour != old.Colour && parent.Colour == oldParent.Colour {
		changes = append(changes, colourChange(old, part))
	}
	if part.Iris != old.Iris && part.Eyes > 0 {
		changes = append(changes, "is now "+part.Iris.String())
	}
	note(part.Size-old.Size, "grew", "shrank")
	note(part.Stretch-old.Stretch, "is longer and thinner", "is shorter and wider")
	note(part.Eyes-old.Eyes, "now has "+part.score("eyes"), "now has "+part.score("eyes"))
	note(part.Wings-old.Wings, "grew flight feathers", "lost flight feathers")
	note(part.Teeth-old.Teeth, "now has "+part.score("teeth"), "now has "+part.score("teeth"))
	if parent.Name == oldParent.Name {
		turn := math.Remainder((part.Angle-parent.Angle)-(old.Angle-oldParent.Angle), 2*math.Pi)
		note(int(math.Round(turn/bendStep)), "turned clockwise", "turned anticlockwise")
	}
	return changes
}

func colourChange(old, part Part) string {
	switch {
	case part.Shade > old.Shade:
		return "is brighter"
	case part.Shade < old.Shade:
		return "is darker"
	case part.Colour.Name() != old.Colour.Name():
		return "turned " + part.Colour.Name()
	}
	return "is another shade of " + part.Colour.Name()
}
