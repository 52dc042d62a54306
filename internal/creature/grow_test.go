package creature

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
)

// spell writes genes one after another.
func spell(t *testing.T, names string) genetics.Genome {
	t.Helper()
	var d genetics.DNA
	for name := range strings.FieldsSeq(names) {
		var gene genetics.Gene
		if err := gene.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		d += gene.Sequence()
	}
	return genetics.Pure(d)
}

func TestCoatRules(t *testing.T) {
	for program, want := range map[string]struct {
		texture Texture
		colour  Colour
	}{
		"":                                     {Bare, Colour{}},
		"red red blue bright":                  {Bare, Colour{Red: 3, Green: 1, Blue: 2}},
		"dark dark red bright bright":          {Bare, Colour{Red: 1}},
		"furry furry scaled":                   {Furry, Colour{}},
		"furry scaled":                         {Scaled, Colour{}},
		"furry red blue":                       {Furry, Colour{Red: 1, Blue: 1}},
		"furry red green green blue":           {Furry, Colour{Red: 1, Green: 1, Brown: true}},
		"leaf red red red blue":                {Leaf, Colour{Red: 3, Blue: 1}},
		"leaf green red red red blue blue":     {Leaf, Colour{Red: 1, Green: 1}},
		"leaf blue blue blue green red bright": {Leaf, Colour{Red: 1, Green: 2, Blue: 1}},
	} {
		if got := Grow(spell(t, program)).Parts[0]; got.Texture != want.texture || got.Colour != want.colour {
			t.Errorf("%q: got %s %+v, want %s %+v", program, got.Texture, got.Colour, want.texture, want.colour)
		}
	}
}

func TestBrownLooksBrown(t *testing.T) {
	for red := 1; red < 12; red++ {
		for green := 1; green <= red; green++ {
			c := Colour{Red: red, Green: green, Brown: true}.rgb()
			hue := 60 * (float64(c[1]) - float64(c[2])) / (float64(c[0]) - float64(c[2]))
			if hue < 18 || hue > 38 {
				t.Errorf("red %d, green %d is %s, of hue %.0f°", red, green, c, hue)
			}
		}
	}
}

func TestPartInheritsTheCoatAsItStoodAtBeginAndNoOrgans(t *testing.T) {
	body := Grow(spell(t, "scaled red eye begin inflate green end blue wing"))
	torso, child := body.Parts[0], body.Parts[1]
	if child.Texture != Scaled || child.Colour != (Colour{Red: 1, Green: 1}) || child.Organs != (Organs{}) {
		t.Errorf("child: %+v", child)
	}
	if torso.Colour != (Colour{Red: 1, Blue: 1}) || torso.Organs != (Organs{Eyes: 1, Wings: 1}) {
		t.Errorf("torso: %+v", torso)
	}
}

func TestTurnsSlideABudAndBendAPart(t *testing.T) {
	body := Grow(spell(t, "inflate inflate begin cw cw cw inflate inflate inflate shrink contract ccw end"))
	part := body.Parts[1]
	if math.Hypot(part.Joint.X, part.Joint.Y-8) > 1e-9 || part.Degrees() != 75 || math.Abs(part.RX-12) > 1e-9 {
		t.Errorf("got joint %v, %d° and radius %v; want (0, 8), 75° and 12", part.Joint, part.Degrees(), part.RX)
	}
}

func TestChildOfABudHangsFromTheNearestVisiblePart(t *testing.T) {
	body := Grow(spell(t, "begin eye red begin inflate end end"))
	if len(body.Parts) != 2 || body.Parts[1].Parent != 0 || body.Parts[1].Colour.Red != 1 || body.Organs().Eyes != 0 {
		t.Errorf("got %+v", body.Parts)
	}
}

func TestATagsLettersMeanNothingInVersion1(t *testing.T) {
	const redLocus = 37
	plain := Bird().Chromosome().Overwrite(Head.Position(redLocus), genetics.Red.Sequence())
	genome := genetics.Pure(plain.Overwrite(Head.Position(redLocus-2), genetics.DNA(genetics.Iris)).Overwrite(Horn.Position(44), genetics.DNA(genetics.X)))
	if got, want := Grow(genome), Grow(genetics.Pure(plain)); got.Look() != want.Look() || got.SVG() != want.SVG() {
		t.Errorf("the letters changed it: %q", Changes(want, got))
	}
	genome.Version = genetics.Version2
	if got := Grow(genome).Describe(); !strings.HasSuffix(got, "red-eyed, female") {
		t.Errorf("in version 2 it is %s", got)
	}
}

func TestTagsAnywhereGiveABody(t *testing.T) {
	rng := genetics.NewRand(1, 0)
	for range 50 {
		genome := genetics.Genome{Version: genetics.Version2}
		for i := range 2 * 40 {
			word := genetics.Gene(rng.IntN(int(genetics.GeneCount))).Sequence()
			if rng.IntN(4) == 0 {
				word = genetics.DNA(genetics.Tags()[rng.IntN(len(genetics.Tags()))])
			}
			genome.Chromosomes[i%2] += word
		}
		checkBody(t, Grow(genome))
	}
}

func TestLimits(t *testing.T) {
	if got := Grow(spell(t, strings.Repeat("begin inflate end ", 100))); len(got.Parts) != MaxParts {
		t.Errorf("%d parts, want %d", len(got.Parts), MaxParts)
	}
	deep := Grow(spell(t, strings.Repeat("begin inflate ", 20)+strings.Repeat("end ", 19)+"eye"))
	if len(deep.Parts) != MaxDepth || deep.Parts[1].Eyes != 1 {
		t.Errorf("%d parts, and the eye is not on the second; an ignored begin must take its end with it", len(deep.Parts))
	}
}

// FuzzGrow spells each byte as a gene or a base, since random letters would hardly ever make a gene.
func FuzzGrow(f *testing.F) {
	rng := genetics.NewRand(1, 0)
	for size := range 60 {
		var programs [2][]byte
		for i := range size * size / 4 {
			programs[i%2] = append(programs[i%2], byte(rng.Uint32()))
		}
		f.Add(programs[0], programs[1])
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		body := Grow(genetics.Pair(fromBytes(first), fromBytes(second)))
		checkBody(t, body)
		last := body.Parts[len(body.Parts)-1]
		grafted := body.Graft(last, body.Fragment(body.Parts[0]))
		if len(grafted.Chromosomes[0]) != len(body.Genome.Chromosomes[0]) || len(grafted.Chromosomes[1]) != len(body.Genome.Chromosomes[1]) {
			t.Error("a graft changed a length")
		}
		if after := Grow(grafted); (len(Changes(body, after)) == 0) != (body.Look() == after.Look()) {
			t.Errorf("the changes %q disagree with the looks", Changes(body, after))
		}
	})
}

func fromBytes(program []byte) genetics.DNA {
	var d strings.Builder
	for _, b := range program {
		if gene := genetics.Gene(b % 24); gene < genetics.GeneCount {
			d.WriteString(string(gene.Sequence()))
		} else if b%2 == 0 {
			d.WriteString(string(genetics.Inflate.Sequence()))
		} else {
			d.WriteByte(genetics.Bases[b/24%4])
		}
	}
	return genetics.DNA(d.String())
}

func checkBody(t *testing.T, body Body) {
	t.Helper()
	owned := 0
	for i, part := range body.Parts {
		if part.Parent >= i || part.RX <= 0 || part.RY <= 0 {
			t.Errorf("part %d is %+v", i, part)
		}
	}
	for _, part := range append(body.Buds, body.Parts...) {
		for _, span := range part.Own {
			owned += span.Len()
		}
	}
	if owned != body.Genome.Len() {
		t.Errorf("the parts own %d of %d bases", owned, body.Genome.Len())
	}
	svg := body.SVG()
	// A NaN would be printed as the least integer.
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "92233720") {
		t.Errorf("the picture is malformed: %v", err)
	}
}
