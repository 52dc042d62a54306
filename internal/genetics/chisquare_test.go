package genetics

import (
	"math"
	"strings"
	"testing"
)

func fitOf(counts, ratio string) (Fit, error) {
	observed, err := ParseCounts(counts)
	if err != nil {
		return Fit{}, err
	}
	shares, err := ParseRatio(ratio)
	if err != nil {
		return Fit{}, err
	}
	return ChiSquare(observed, shares)
}

func TestMendelsOwnCounts(t *testing.T) {
	for _, test := range []struct {
		counts, ratio string
		chi2, p       float64
	}{
		{"5474:1850", "3:1", 0.2629, 0.6081},
		{"787, 277", "0,75:0,25", 0.6065, 0.4361},
		{"315 101 108 32", "9:3:3:1", 0.4700, 0.9254},
	} {
		if fit, err := fitOf(test.counts, test.ratio); fit.Chi2 != test.chi2 || fit.P != test.p || fit.Warning != "" {
			t.Errorf("%s: got %+v, %v; want %v and p %v", test.counts, fit, err, test.chi2, test.p)
		}
	}
}

func TestSmallCountsAreWarnedOf(t *testing.T) {
	if fit, _ := fitOf("12,4", "3:1"); !strings.Contains(fit.Warning, "at least 20") {
		t.Errorf("warning: %q", fit.Warning)
	}
}

func TestChiSquareRefusesNonsense(t *testing.T) {
	for _, test := range [][3]string{
		{"1,2,3", "3:1", "needs 2 counts"},
		{"0,0", "3:1", "every count is 0"},
		{"1.5,2", "3:1", `"1.5" is not a count`},
		{"-1,2", "3:1", `"-1" is not a count`},
		{"1,2", "1:0", `"0" cannot be part`},
		{"1,2", "NaN:1", `"NaN" cannot be part`},
		{"1", "3", "two terms"},
	} {
		if _, err := fitOf(test[0], test[1]); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%v: got %v", test, err)
		}
	}
}

func FuzzChiSquare(f *testing.F) {
	f.Add("1000000000000,0", "0.000001:1e12")
	f.Fuzz(func(t *testing.T, counts, ratio string) {
		fit, err := fitOf(counts, ratio)
		if sound := fit.P >= 0 && fit.P <= 1 && fit.Chi2 < math.Inf(1); err == nil && !sound {
			t.Errorf("got %+v", fit)
		}
	})
}
