package genetics

import (
	"fmt"
	"slices"

	"github.com/vivarium/vivarium/internal/fault"
)

// Equilibrium is how well counts of AA, Aa and aa agree with random mating.
type Equilibrium struct {
	Frequency float64 `json:"frequency"` // of A, to four decimal places
	Fit
}

// HardyWeinberg tests counts of AA, Aa and aa against p², 2pq and q².
// It has one degree of freedom, because p comes from the counts themselves.
func HardyWeinberg(counts []int) (Equilibrium, error) {
	if len(counts) != 3 {
		return Equilibrium{}, fault.New(fault.Invalid, "the test needs 3 counts, of AA, Aa and aa, not %d", len(counts))
	}
	if err := checkClasses(counts, make([]float64, len(counts))); err != nil {
		return Equilibrium{}, err
	}
	working, broken := float64(2*counts[0]+counts[1]), float64(2*counts[2]+counts[1])
	p, q := working/(working+broken), broken/(working+broken)
	test := Equilibrium{Frequency: rounded("%.4f", p)}
	if p == 0 || q == 0 {
		expected := []float64{float64(counts[0]), 0, float64(counts[2])}
		test.Fit = Fit{DF: 1, P: 1, Expected: expected, Warning: "there is only one allele, so the counts cannot fail the test"}
		return test, nil
	}
	test.Fit = pearson(counts, []float64{p * p, 2 * p * q, q * q}, 1)
	if least := slices.Min(test.Expected); least < leastExpected {
		test.Warning = fmt.Sprintf(unreliable, least, leastExpected)
	}
	return test, nil
}

// Verdict says in a sentence what the test means.
func (e Equilibrium) Verdict() string {
	if e.P < Significance {
		return "The counts differ from Hardy-Weinberg proportions by more than chance explains (p is under 0.05)."
	}
	return "The counts are consistent with Hardy-Weinberg proportions (p is 0.05 or more)."
}
