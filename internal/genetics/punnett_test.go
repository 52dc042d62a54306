package genetics

import (
	"fmt"
	"math"
	"strings"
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
	for _, cross := range [][2]string{{"", "Aa"}, {"Aab", "Aa"}, {"Ab", "Ab"}, {"Aa", "Bb"}, {"Aa", "AaBb"}, {"Éé", "Éé"}, {"Aa Aa", "Aa Aa"}, {"AY", "aY"}} {
		if _, err := ParseCross(cross[0], cross[1]); err == nil {
			t.Errorf("%q was accepted", cross)
		}
	}
}

func parsed(t *testing.T, first, second string) []Factor {
	t.Helper()
	factors, err := ParseCross(first, second)
	if err != nil {
		t.Fatal(err)
	}
	return factors
}

func TestSquaresWithXLinkageAndLethals(t *testing.T) {
	lethal := func(factors []Factor) []Factor {
		factors[0].Lethal = true
		return factors
	}
	for _, test := range []struct {
		factors []Factor
		want    string
	}{
		{parsed(t, "aa", "AY"), "[{dominant A, female 0.5} {recessive a, male 0.5}]"},
		{parsed(t, "aY", "AA"), "[{dominant A, female 0.5} {dominant A, male 0.5}]"},
		{parsed(t, "Aa", "AY"), "[{dominant A, female 0.5} {dominant A, male 0.25} {recessive a, male 0.25}]"},
		{parsed(t, "Yy", "Yy"), "[{dominant Y 0.75} {recessive y 0.25}]"}, // Mendel's yellow peas
		{lethal(parsed(t, "Aa", "Aa")), "[{dominant A 0.5} {unhatched 0.25} {recessive a 0.25}]"},
		{lethal(parsed(t, "Aa", "AY")), "[{unhatched 0.25} {dominant A, male 0.25} {dominant A, female 0.25} {recessive a, male 0.25}]"},
	} {
		if got := fmt.Sprint(Punnett(test.factors, Unlinked).Phenotypes); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
	if square := Punnett(parsed(t, "Aa", "AY"), Unlinked); square.Columns[1].Label != "Y" || square.Cells[1][1].Genotype != "aY" {
		t.Errorf("got %+v", square)
	}
}

func TestAMalesXPassesOnWhole(t *testing.T) {
	factors := parsed(t, "Aa Bb", "AY Bb")
	factors[1].OnY = factors[0].OnY
	square := Punnett(factors, 0.25)
	if got := fmt.Sprint(square.Columns); got != "[{AB 0.5} {YY 0.5}]" || len(square.Rows) != 4 {
		t.Errorf("the father gives %s, and the mother %v", got, square.Rows)
	}
}

func TestMarkingASquare(t *testing.T) {
	square := Punnett(parsed(t, "Aa Bb", "AY bb"), Unlinked)
	attempt := func(rows, columns string, cells ...string) Attempt {
		a := Attempt{Rows: strings.Split(rows, ","), Columns: strings.Split(columns, ",")}
		for _, row := range cells {
			a.Cells = append(a.Cells, strings.Split(row, ","))
		}
		return a
	}
	const right = "[true true true true] [true true] [[true true] [true true] [true true] [true true]]"
	for _, test := range []struct {
		attempt       Attempt
		marks, advice string
	}{
		{attempt("AB,Ab,aB,ab", "Ab,Yb", "AA Bb,AY Bb", "AA bb,AY bb", "Aa Bb,aY Bb", "Aa bb,aY bb"), right, ""},
		{attempt("ba,A B,aB,Ab", "bY,Ab", "aYbb,aAbb", "YA bB,AABb", "aYBb,AaBb", "AYbb, AAbb"), right, ""},
		{
			attempt("AB,Ab,aB,Aa", "Ab,Yb", "AABb,AYBb", "AAbb,AYbb", "AaBb,aYBb", "AAab,AaYb"),
			"[true true true false] [true true] [[true true] [true true] [true true] [false false]]", "Each gamete of the first parent",
		},
		{
			attempt("AB,Ab,aB,ab", "Ab,bA", "AABb,AABb", "AAbb,AAbb", "AaBb,AaBb", "Aabb,Aabb"),
			"[true true true true] [true false] [[true false] [true false] [true false] [true false]]", "the second parent once",
		},
		{
			attempt("AB,Ab,aB,ab", "Ab,Yb", "AABb,AYBb", "AAbb,AYbb", "AaBb,AYBb", "Aabb,"),
			"[true true true true] [true true] [[true true] [true true] [true false] [true false]]", "row 3, column 2",
		},
	} {
		got, err := square.Mark(test.attempt)
		if err != nil || fmt.Sprint(got.Rows, got.Columns, got.Cells) != test.marks ||
			got.Right != (test.advice == "") || !strings.Contains(got.Advice, test.advice) {
			t.Errorf("%v: got %+v, %v", test.attempt, got, err)
		}
	}
	for _, misshapen := range []Attempt{{}, attempt(",,,", ",", ",", ",", ","), attempt(",,,", ",", ",", ",", ",", ",,"), attempt(",,,", "", ",", ",", ",", ",")} {
		if _, err := square.Mark(misshapen); err == nil || !strings.Contains(err.Error(), "4 rows and 2 columns") {
			t.Errorf("%q: got %v", misshapen, err)
		}
	}
}

func TestSquaresOfSeveralAllelesAreWrittenAsTheLessonsWriteThem(t *testing.T) {
	for cross, want := range map[[2]string]string{
		{"Ao", "B o"}: "[{shows A and B 0.25} {shows A 0.25} {shows B 0.25} {shows neither 0.25}]",
		{"AB", "AB"}:  "[{shows A and B 0.5} {shows A 0.25} {shows B 0.25}]",
		{"AA", "BB"}:  "[{shows A and B 1}]",
		{"AO", "OO"}:  "[{shows A 0.5} {shows neither 0.5}]",
		{"oo", "AY"}:  "[{shows A, female 0.5} {shows neither, male 0.5}]",
		{"Bb", "BB"}:  "[{dominant B 1}]",
	} {
		if square, err := TextbookSquare(cross[0], cross[1]); err != nil || fmt.Sprint(square.Phenotypes) != want {
			t.Errorf("%q: got %v, %v", cross, square.Phenotypes, err)
		}
	}
	if _, err := TextbookSquare("AY", "BY"); err == nil {
		t.Error("two males were crossed")
	}
}
