package main

import (
	"strings"
	"testing"
)

// The rows are what Python gives for r.getrandbits(5) & (r.getrandbits(5) | r.getrandbits(5)).
func TestSoupsFollowPythonsGenerator(t *testing.T) {
	var text strings.Builder
	if err := (soup{5, "B3/S23", 2}).writeRLE(&text); err != nil {
		t.Fatal(err)
	}
	if want := "x = 5, y = 5, rule = B3/S23\n4ob$3b2o$3bob$2bobo$o3bo!\n"; text.String() != want {
		t.Errorf("got %q, want %q", text.String(), want)
	}
}

func TestWrongPopulationsAreCaught(t *testing.T) {
	w := workload{name: "R-pentomino", population: "1116"}
	for output, right := range map[string]bool{
		"0: 5\n1,103: 1,116\n":    true,
		"0: 1,116\n1,103: 117\n":  false,
		"Can't open pattern file": false,
	} {
		if err := w.check("bgolly", lastPopulation([]byte(output))); (err == nil) != right {
			t.Errorf("%q gives %v", output, err)
		}
	}
}

func TestRatiosPairRunsMadeInTurn(t *testing.T) {
	slow, fast := series{{seconds: 2}, {seconds: 90}, {seconds: 8}}, series{{seconds: 1}, {seconds: 3}, {seconds: 2}}
	if got := slow.timeOver(fast); got != 4 {
		t.Errorf("the median ratio is %v, want 4", got)
	}
}
