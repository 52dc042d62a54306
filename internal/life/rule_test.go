package life_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
)

const lifeAsMap = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"

func TestSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23": {
			"B3/S23", "b3s23", "23/3", "S23/B3", "s32b3", " B3 / S23 ", "B3_S23", "B3/23", "23/B3", "Life",
			"Conway’s Life", "R1,C0,M1,S3..4,B3..3,NM", "1,3,3,3,4", "23/3/2", lifeAsMap, lifeAsMap + "==", "B3/S23:T0,0", "B3cekainyqjr/S23",
		},
		"B2/S":                        {"B2/S", "/2", "B2", "b2s", "seeds"},
		"B3678/S34678":                {"Day & Night", "DayAndNight", "day-night"},
		"B36/S125":                    {"2x2"},
		"B2-a/S12":                    {"B2cekin/S12", "12/2-a"},
		"B4aceikny/S":                 {"B4-qjrtwz/S"},
		"B23/S":                       {"B2-3/S"},
		"B2/S34H":                     {"b2s34h", "34/2H", "B2omp/S34H"},
		"B2/S013V":                    {"B2/S013v"},
		"W110":                        {"w110"},
		"B3/S23:T30,20":               {"Life:t30,20", "Life:T30+60, 20"},
		"LifeHistory":                 {"History", "b3s23history", "Conway's Life History"},
		"B2/S34HSuper:S9":             {"B2/S34HSuper:s9"},
		"/2/3":                        {"B2/S/C3", "B2/S/3", "g3b2s", "Brian's Brain", "BriansBrain", "R1,C3,S,B2"},
		"34/2/30H":                    {"B2/S34H/C30", "B2/S34/G30H"},
		"2-i34q/3/5":                  {"B3/S2-i34q/5"},
		"MAPPIPDfA/4":                 {"MAPPIPDfA/4"},
		"B3/S234c":                    {"Conway++"},
		"R5,C0,M1,S34..58,B34..45,NM": {"Bosco", "r5,c2,m1,s34..58,b34..45", "5,34,45,34,58"},
		"R3,C4,S5-9,12,B6-7,9,NN":     {"R3,C4,S5-9,12,B6-7,9,NN", "R3,C4,M1,S6..10,13,B6..7,9,NN"},
		"B3/S23:K20,16*":              {"Life:K20,16"},
		"B3/S23:K20*+1,16":            {"Life:k20*-3,16"},
		"B3/S23:T0,16":                {"Life:T0,16"},
		"B36/S23:P8,8":                {"HighLife:P8"},
		"B0124-k/S1c25:T1,1":          {"B0124-k/S1c25:T1,1"},
	} {
		for _, spelling := range spellings {
			if rule, err := life.ParseRule(spelling); err != nil || rule.String() != want {
				t.Errorf("%q gives %v, %v; want %s", spelling, rule, err, want)
			}
		}
	}
}

func TestOtherRulesAreRefusedByName(t *testing.T) {
	for spelling, reason := range map[string]string{
		"": "empty", "B39/S23": "9", "B5/S2V": "only 4", "B7/S2H": "only 6", "B1a/S": "'a'", "B3/B3": "neither",
		"MAPabc": "base64", "W31": "even", "HighLife+?": "neither", "Banks-I": "Banks-I.rule", "Life+": "Life+.rule", "../Codd": "neither",
		"23/3/257": "256", "23/03/4": "B0", "/2/3History": "two-state", "LifeInvestigator": "Investigator", "JvN29": "von Neumann", "B3/S23Symbiosis": "a Symbiosis rule",
		"B3/S23|B36/S23": "alternating", "B456/S34L": "triangular", "12/4/3LE": "triangular", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15": "Margolus",
		"R501,C0,M0,S1..1,B1..1,NM": "500", "R2,C2,S6-9,B7-8,NH": "hexagonal", "R2,C2,S6-26,B7": "0 to 25", "R2,C2,S6,B0": "needs a grid",
		"Bosco:K40*,40": "plain torus", "Bosco:T9,40": "twice the range",
		"B3/S23:T3000000000,1": "2000000000", "B3/S23:K0,20": "endless", "B3/S23:S3,4": "one size", "B3/S23:T4+1,4+1": "one pair", "B3/S23:T4*,4": "Klein",
	} {
		_, err := life.ParseRule(spelling)
		if !fault.Is(err, fault.Invalid) || !strings.Contains(err.Error(), spelling) || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q gives %v, want an error that names it and says %q", spelling, err, reason)
		}
	}
}

func TestHexagonalLettersTellShapesApart(t *testing.T) {
	const adjacent, apart, opposite = 0b110_000_000, 0b010_100_000, 0b100_000_001
	for spelling, born := range map[string]uint16{"B2o/SH": adjacent, "B2m/SH": apart, "B2p/SH": opposite} {
		for _, n := range []uint16{adjacent, apart, opposite} {
			if got := lifetest.MustRule(spelling).Next(n); got != (n == born) {
				t.Errorf("%s on %09b gives %v", spelling, n, got)
			}
		}
	}
}

func TestTotalistic(t *testing.T) {
	if birth, survival, ok := lifetest.MustRule("HighLife").Totalistic(); !ok || birth != 1<<3|1<<6 || survival != 1<<2|1<<3 {
		t.Errorf("HighLife gives %09b, %09b, %v", birth, survival, ok)
	}
	if _, _, ok := lifetest.MustRule("B2/S34H").Totalistic(); ok {
		t.Error("a hexagonal rule counts all eight neighbours")
	}
}

func TestRandomRulesReadBackAndRunInPhases(t *testing.T) {
	for seed := range 300 {
		world := lifetest.World(lifetest.Rand(seed), 12)
		if again := lifetest.MustRule(world.Rule.String()); again != world.Rule {
			t.Fatalf("%v reads back as %v", world.Rule, again)
		}
		phase, odd := world.Rule.Phases()
		if world.Generation.Bit(0) == 1 {
			phase = odd
		}
		if phase.Next(0) || !lifetest.Step(life.NewWorld(phase, world.Cells), 1).Cells.Equal(lifetest.Step(world, 1).Cells) {
			t.Fatalf("%v is not %v at generation %v", phase, world.Rule, world.Generation)
		}
	}
}

func TestNaiveGliderCrossesATorus(t *testing.T) {
	start := life.NewWorld(lifetest.MustRule("B3/S23:T7,7"), lifetest.Picture(".O.", "..O", "OOO"))
	if got := lifetest.Step(start, 4).Cells; !got.Equal(start.Cells.Translate(life.Pt(1, 1))) {
		t.Error("the glider did not move south-east")
	}
	want := life.World{Rule: start.Rule, Generation: big.NewInt(28), Cells: start.Cells}
	if diff := lifetest.Diff(lifetest.Step(start, 28), want); diff != "" {
		t.Error(diff)
	}
}

func TestParseGenerations(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "1000": "1000", "1,000,000": "1000000", "1 000": "1000", "1_000": "1000", "2.5E+3": "2500", "2^40": "1099511627776",
		"1e30": "1" + strings.Repeat("0", 30),
	} {
		if got, err := life.ParseGenerations(text); err != nil || got.String() != want {
			t.Errorf("%q gives %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-1", "1.5", "1,5", "1.55e1", "1e-3", "ten", "2^", "0x10", "1e1000", "9^999999999"} {
		if got, err := life.ParseGenerations(text); err == nil {
			t.Errorf("%q gives %v, want an error", text, got)
		}
	}
}

func FuzzParseRule(f *testing.F) {
	for _, seed := range []string{"B3/S2-i34q:T9,9", "23/3H", lifeAsMap, "W30", "LifeHistory", "LifeHİstory", "345/2/4H:K4*+1,2", "R3,C4,M1,S5-9,12,B6,NC", "g3b2s", "W30History"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rule, err := life.ParseRule(text); err == nil && lifetest.MustRule(rule.String()) != rule {
			t.Errorf("%q does not survive being written as %v", text, rule)
		}
	})
}
