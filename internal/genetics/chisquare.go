package genetics

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"github.com/vivarium/vivarium/internal/fault"
)

const (
	// Significance is the p below which a class rejects a ratio.
	Significance = 0.05

	// Below this expected count, the statistic does not follow the chi-square distribution closely.
	leastExpected = 5
	unreliable    = "one class expects only %.3g, and the test is unreliable below %d"
	// These bounds keep the arithmetic finite.
	largestTerm, smallestTerm = 1e12, 1e-6
)

// Fit is how well counts agree with a ratio.
type Fit struct {
	Chi2     float64   `json:"chi2"`
	DF       int       `json:"df"`
	P        float64   `json:"p"`
	Expected []float64 `json:"expected"`
	Warning  string    `json:"warning,omitempty"`
}

// Verdict says in a sentence what the fit means.
func (f Fit) Verdict() string {
	if f.P < Significance {
		return "The counts differ from this ratio by more than chance explains (p is under 0.05)."
	}
	return "The counts are consistent with this ratio (p is 0.05 or more)."
}

// ChiSquare is Pearson's test of goodness of fit, without Yates's correction.
// Chi2 is rounded to four decimal places, and P to four significant figures.
func ChiSquare(counts []int, ratio []float64) (Fit, error) {
	if err := checkClasses(counts, ratio); err != nil {
		return Fit{}, err
	}
	fit := pearson(counts, ratio, len(counts)-1)
	if least := slices.Min(fit.Expected); least < leastExpected {
		fit.Warning = fmt.Sprintf(unreliable+"; count at least %.0f in all",
			least, leastExpected, math.Ceil(leastExpected*floats.Sum(ratio)/slices.Min(ratio)))
	}
	return fit, nil
}

func pearson(counts []int, ratio []float64, df int) Fit {
	var total, parts, chi2 float64
	for i, count := range counts {
		total += float64(count)
		parts += ratio[i]
	}
	fit := Fit{DF: df}
	for i, count := range counts {
		expected := total * ratio[i] / parts
		excess := float64(count) - expected
		chi2 += excess * excess / expected
		fit.Expected = append(fit.Expected, expected)
	}
	fit.Chi2 = rounded("%.4f", chi2)
	fit.P = rounded("%.4g", mathext.GammaIncRegComp(float64(fit.DF)/2, chi2/2))
	return fit
}

// MatchTerms reorders a ratio so that the larger count meets the larger term, which is the order that fits best.
// A ratio with more or fewer terms than there are counts stays as it is.
func MatchTerms(counts []int, ratio []float64) []float64 {
	if len(counts) != len(ratio) {
		return ratio
	}
	classes := make([]int, len(counts))
	for i := range classes {
		classes[i] = i
	}
	slices.SortFunc(classes, func(a, b int) int { return cmp.Or(cmp.Compare(counts[a], counts[b]), cmp.Compare(ratio[a], ratio[b])) })
	matched := make([]float64, len(ratio))
	for rank, term := range slices.Sorted(slices.Values(ratio)) {
		matched[classes[rank]] = term
	}
	return matched
}

func checkClasses(counts []int, ratio []float64) error {
	switch {
	case len(counts) != len(ratio):
		return fault.New(fault.Invalid,
			"the ratio has %d terms, so it needs %d counts, not %d", len(ratio), len(ratio), len(counts))
	case len(counts) < 2:
		return fault.New(fault.Invalid, "a test needs at least two classes")
	case slices.Max(counts) == 0:
		return fault.New(fault.Invalid, "every count is 0, so there is nothing to test")
	}
	return nil
}

func rounded(format string, x float64) float64 {
	x, _ = strconv.ParseFloat(fmt.Sprintf(format, x), 64) // it parses what was just printed
	return x
}

// ParseCounts reads whole numbers set apart by commas, colons, semicolons or spaces.
func ParseCounts(text string) ([]int, error) {
	var counts []int
	for _, term := range terms(text) {
		count, err := strconv.Atoi(term)
		if err != nil || count < 0 || float64(count) > largestTerm {
			return nil, fault.New(fault.Invalid, "%q is not a count; give whole numbers, with commas between", term)
		}
		counts = append(counts, count)
	}
	return counts, nil
}

// ParseRatio reads a ratio such as 9:3:3:1 or 0.75:0.25.
func ParseRatio(text string) ([]float64, error) {
	if strings.Contains(text, ":") {
		text = strings.ReplaceAll(text, ",", ".") // between colons, a comma can only be a decimal one
	}
	var ratio []float64
	for _, term := range terms(text) {
		share, err := strconv.ParseFloat(term, 64)
		if inRange := share >= smallestTerm && share <= largestTerm; err != nil || !inRange {
			return nil, fault.New(fault.Invalid, "%q cannot be part of a ratio; give numbers above 0, such as 3:1", term)
		}
		ratio = append(ratio, share)
	}
	if len(ratio) < 2 {
		return nil, fault.New(fault.Invalid, "a ratio needs two terms or more, such as 3:1")
	}
	return ratio, nil
}

func terms(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",:;", r) })
}
