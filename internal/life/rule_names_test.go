package life

import (
	"slices"
	"testing"
)

func TestNamedRulesAreCanonical(t *testing.T) {
	for _, named := range slices.Concat(twoStateRules(), manyStateRules()) {
		if got, err := ParseRule(named.name); err != nil || got.String() != named.spelling {
			t.Errorf("%s is %v, %v; want %s", named.name, got, err, named.spelling)
		}
	}
}
