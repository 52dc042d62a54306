//go:build !purego

package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vivarium/vivarium/internal/life"
)

// A processor with AVX-512 would otherwise leave the AVX2 sweeps all but untested.
func TestAVX2StepsAsTheRuleSays(t *testing.T) {
	if chosen < avx2 {
		t.Skip("this processor has no AVX2")
	}
	eachRule(func(rng *rand.Rand, rule life.Rule) {
		now, src := Parity(rng.IntN(2)), randomRows(rng, 24*Group+2)
		got, want := make([]uint64, len(src)-2), naiveStep(rule, src, now)
		if sweepAVX2(New(rule).phases[now], got, src); !slices.Equal(got, want) {
			t.Fatalf("%v:\ngot  %x\nwant %x", rule, got, want)
		}
	})
}
