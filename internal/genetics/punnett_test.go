package genetics

import (
	"math"
	"testing"
)

func TestPunnettSquares(t *testing.T) {
	for _, test := range []struct {
		first, second string
		recombination float64
		want          []float64
	}{
		{"Aa", "aA", Unlinked, []float64{0.75, 0.25}},
		{"AA", "aa", Unlinked, []float64{1}},
		{"Aa Bb", "AaBb", Unlinked, []float64{9. / 16, 3. / 16, 3. / 16, 1. / 16}},
		{"Aa Bb", "aa bb", 0.1, []float64{0.45, 0.45, 0.05, 0.05}},
	} {
		factors, err := ParseCross(test.first, test.second)
		got := Punnett(factors, test.recombination).Phenotypes
		if err != nil || len(got) != len(test.want) {
			t.Fatalf("%+v: got %v, %v", test, got, err)
		}
		for i, want := range test.want {
			if math.Abs(got[i].Chance-want) > 1e-9 {
				t.Errorf("%+v: got %v", test, got)
			}
		}
	}
}

func TestParseCrossRefusesWhatIsNoGenotype(t *testing.T) {
	for _, cross := range [][2]string{{"", "Aa"}, {"Aab", "Aa"}, {"Ab", "Ab"}, {"Aa", "Bb"}, {"Aa", "AaBb"}, {"Éé", "Éé"}, {"Aa Aa", "Aa Aa"}} {
		if _, err := ParseCross(cross[0], cross[1]); err == nil {
			t.Errorf("%q was accepted", cross)
		}
	}
}
