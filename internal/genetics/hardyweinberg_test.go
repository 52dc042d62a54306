package genetics

import (
	"strings"
	"testing"
)

func TestFordsMoths(t *testing.T) {
	got, err := HardyWeinberg([]int{1469, 138, 5})
	if err != nil || got.Frequency != 0.9541 || got.Chi2 != 0.8309 || got.DF != 1 || got.P != 0.362 {
		t.Errorf("got %+v, %v", got, err)
	}
	if !strings.Contains(got.Verdict(), "consistent") || !strings.Contains(got.Warning, "expects only 3.4") {
		t.Errorf("it says %q, and warns %q", got.Verdict(), got.Warning)
	}
}

func TestHardyWeinbergAtItsEdges(t *testing.T) {
	if got, err := HardyWeinberg([]int{50, 0, 50}); err != nil || got.Chi2 != 100 || !strings.Contains(got.Verdict(), "differ") {
		t.Errorf("with no heterozygotes: got %+v, %v", got, err)
	}
	for _, counts := range [][]int{{9, 0, 0}, {0, 0, 9}} {
		if got, err := HardyWeinberg(counts); err != nil || got.Chi2 != 0 || got.P != 1 || !strings.Contains(got.Warning, "one allele") {
			t.Errorf("%v: got %+v, %v", counts, got, err)
		}
	}
	for want, counts := range map[string][]int{"needs 3 counts": {3, 1}, "every count is 0": {0, 0, 0}} {
		if _, err := HardyWeinberg(counts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
