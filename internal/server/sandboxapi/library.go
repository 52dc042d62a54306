package sandboxapi

import (
	"fmt"
	"net/http"
	"sync"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern/library"
	"github.com/vivarium/vivarium/internal/server/wire"
)

const (
	thumbnailSide = 96 // pixels
	// Smaller thumbnails show a gap between their cells.
	beadedUpTo = 24
)

// thumbnail is a small picture of a pattern, in a box of Width by Height.
type thumbnail struct {
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Layers []layer `json:"layers"`
}

// A layer is an SVG path of the cells in one state. With two states, its colour is the page's to choose.
type layer struct {
	Path   string `json:"path"`
	Colour string `json:"colour,omitempty"`
}

func thumbnailOf(rule life.Rule, cells life.Cells) thumbnail {
	cells = cells.MoveTo(life.Pt(0, 0))
	view := wholeView(cells, thumbnailSide)
	pixels := make([]byte, view.Width*view.Height)
	life.NewWorld(rule, cells).Draw(view, pixels)

	square := "h1v1h-1z"
	if max(view.Width, view.Height) <= beadedUpTo {
		square = "h.85v.85h-.85z"
	}
	t, lean, palette := thumbnail{Width: view.Width, Height: view.Height}, 0.0, paletteOf(rule)
	if rule.Hexagonal() {
		t.Width, lean = t.Width+t.Height/2, 0.5
	}
	paths := make([][]byte, len(palette))
	for i, pixel := range pixels {
		if x, y, state := i%view.Width, i/view.Width, min(int(pixel), len(palette)-1); state > 0 {
			paths[state] = fmt.Appendf(paths[state], "M%g %d%s", float64(x)+lean*float64(view.Height-1-y), y, square)
		}
	}
	for state, path := range paths {
		if len(path) > 0 && len(palette) == 2 {
			t.Layers = append(t.Layers, layer{Path: string(path)})
		} else if len(path) > 0 {
			t.Layers = append(t.Layers, layer{string(path), palette[state].Colour})
		}
	}
	return t
}

type libraryEntry struct {
	Name        string    `json:"name"`
	Class       string    `json:"class"`
	Description string    `json:"description"`
	Thumbnail   thumbnail `json:"thumbnail"`
}

var libraryEntries = sync.OnceValue(func() (entries []libraryEntry) {
	for _, entry := range library.All() {
		p := entry.Pattern()
		entries = append(entries, libraryEntry{entry.Name, string(entry.Class), entry.Description, thumbnailOf(p.Rule, p.Cells)})
	}
	return entries
})

func listLibrary(w http.ResponseWriter, _ *http.Request) error {
	return wire.WriteJSON(w, libraryEntries())
}
