package wildsapi

import (
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
)

func TestAKeyIsNamedForItsParts(t *testing.T) {
	rabbit, flier := creature.Grow(creature.Bunny().Genome()), creature.Grow(creature.Bird().Genome())
	griffin := creature.Grow(creature.Pair(creature.Bunny(), creature.Bird()))
	for _, test := range []struct {
		body  creature.Body
		parts []string
		want  string
	}{
		{rabbit, []string{"hind leg", "front leg"}, "legs"},
		{rabbit, []string{"hind foot", "front foot"}, "feet"},
		{rabbit, []string{"back ear", "front ear"}, "ears"},
		{rabbit, []string{"snout"}, "teeth"},
		{rabbit, []string{"tail", "head"}, "tail + head"},
		{rabbit, []string{"tail", "hind leg", "front leg"}, "tail + legs"},
		{rabbit, []string{"tail", "head", "snout"}, "3 parts"},
		{flier, []string{"front wing", "back wing"}, "wings"},
		{griffin, []string{"front wing", "back wing", "snout"}, "wings + teeth"},
		{flier, []string{"back wing"}, "back wing"},
	} {
		var parts []creature.Part
		for _, name := range test.parts {
			part, _ := test.body.Part(name)
			parts = append(parts, part)
		}
		if got := label(parts, test.body.Organs()); got != test.want {
			t.Errorf("%q are called %q, want %q", test.parts, got, test.want)
		}
	}
}
