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
