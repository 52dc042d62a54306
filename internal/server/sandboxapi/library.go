package sandboxapi

import (
	"fmt"
	"net/http"
	"strings"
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

// thumbnail is a small picture of a pattern, as an SVG path in a box of Width by Height.
type thumbnail struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Path   string `json:"path"`
}

func thumbnailOf(cells life.Cells) thumbnail {
	cells = cells.MoveTo(life.Pt(0, 0))
	view := wholeView(cells, thumbnailSide)
	shades := make([]byte, view.Width*view.Height)
	cells.Draw(view, shades)

	square := "h1v1h-1z"
	if max(view.Width, view.Height) <= beadedUpTo {
		square = "h.85v.85h-.85z"
	}
	var path strings.Builder
	for i, shade := range shades {
		if shade > 0 {
			fmt.Fprintf(&path, "M%d %d%s", i%view.Width, i/view.Width, square)
		}
	}
	return thumbnail{view.Width, view.Height, path.String()}
}

type libraryEntry struct {
	Name        string    `json:"name"`
	Class       string    `json:"class"`
	Description string    `json:"description"`
	Thumbnail   thumbnail `json:"thumbnail"`
}

var libraryEntries = sync.OnceValue(func() (entries []libraryEntry) {
	for _, entry := range library.All() {
		entries = append(entries, libraryEntry{entry.Name, string(entry.Class), entry.Description, thumbnailOf(entry.Pattern().Cells)})
	}
	return entries
})

func listLibrary(w http.ResponseWriter, _ *http.Request) error {
	return wire.WriteJSON(w, libraryEntries())
}
