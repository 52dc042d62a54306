package spelling_test

import (
	"testing"

	"github.com/vivarium/vivarium/internal/spelling"
)

func TestNearest(t *testing.T) {
	known := []string{"glider", "gosper-glider-gun", "width", "fps"}
	for word, want := range map[string]string{
		"GLDIER": "glider", "widht": "width", "gosper": "gosper-glider-gun", "fsp": "fps", "banana": "", "планер": "", "x": "", "": "",
	} {
		if got, ok := spelling.Nearest(word, known); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, want %q", word, got, want)
		}
	}
}

func TestBlankNames(t *testing.T) {
	for _, name := range []string{"", " ", "\u200b", "\u3164", "\uffa0 \u115f", "\u2800", "\ufe0f\u200d", "\u00ad", "\U000e0041", "\u034f"} {
		if !spelling.IsBlank(name) {
			t.Errorf("%+q passes for a name", name)
		}
	}
	for _, name := range []string{"Ada", ".", "\u200bA", "👩‍🔬", "❤️", "한", "e\u0301", "\u2801"} {
		if spelling.IsBlank(name) {
			t.Errorf("%+q is taken for blank", name)
		}
	}
}
