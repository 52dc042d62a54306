package lab

import (
	"os"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

func TestAGiftOfVersion1Opens(t *testing.T) {
	code, err := os.ReadFile("testdata/v1/gift.txt")
	if err != nil {
		t.Fatal(err)
	}
	b := newBench(t)
	for _, name := range []string{"Zoë <b>", "Zoë <b> 2"} {
		got := b.get(b.do(Gift{string(code)}).Creature)
		if got.Name != name || got.Genome != creature.Pair(creature.Bunny(), creature.Bird()) {
			t.Errorf("it arrives as %q, with the DNA %s", got.Name, Fingerprint(got.Genome))
		}
	}
}

func TestTheLongestGenomeFitsInAGift(t *testing.T) {
	longest := genetics.DNA(strings.Repeat("ABCD", genetics.MaxLength/4))
	want := genetics.File{Name: strings.Repeat("é", MaxName), Genome: genetics.Pair(longest, longest)}
	if got, err := (Gift{GiftCode(want.Name, want.Genome)}).Open(); err != nil || got != want {
		t.Errorf("it opens as %q, %v", got.Name, err)
	}
}

func TestABrokenGiftIsRefused(t *testing.T) {
	b := newBench(t)
	code := GiftCode("Pip", creature.Pair(creature.Tree(), creature.Bird()))
	for length := range len(code) {
		b.refuses(Gift{code[:length]}, "cut short or damaged")
	}
	b.refuses(Gift{"3" + code[1:]}, "of a later version")
	b.refuses(Gift{GiftCode("Pip", genetics.Pair("ABCX", "ABCD"))}, "X")
	b.refuses(Gift{GiftCode("Pip", genetics.Pair(genetics.DNA(strings.Repeat("A", 100*genetics.MaxLength)), "A"))}, "damaged")
}
