package sandboxapi

import (
	"bytes"
	"context"
	"math/big"
	"mime"
	"net/http"
	"path"
	"sync"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/engine"
	"github.com/vivarium/vivarium/internal/life/pattern/library"
	"github.com/vivarium/vivarium/internal/life/render"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// exhibit is a rule in the gallery.
type exhibit struct {
	Name        string `json:"name"`
	Group       string `json:"group"`
	Rule        string `json:"rule"`
	Description string `json:"description"`
}

func listGallery(w http.ResponseWriter, _ *http.Request) error {
	var exhibits []exhibit
	for _, e := range library.Gallery() {
		exhibits = append(exhibits, exhibit{e.Name, e.Group, e.Spelling, e.Description})
	}
	return wire.WriteJSON(w, exhibits)
}

// previews has each rule's picture, moving and still, by its file's name. Each is drawn when it is first wanted.
var previews = sync.OnceValue(func() map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){}
	for _, e := range library.Gallery() {
		for _, format := range []render.Format{render.GIF, render.PNG} {
			all[e.Name+"."+string(format)] = sync.OnceValues(func() ([]byte, error) { return drawPreview(e, format) })
		}
	}
	return all
})

func drawPreview(e library.Exhibit, format render.Format) ([]byte, error) {
	const pixels, frames = 288, 48
	ctx, pace := context.Background(), max(e.Pace, 1)
	options, lead := render.Options{Size: pixels, Engine: engine.Options{Threads: 1}}, e.Lead
	if format == render.GIF {
		options.Frames, options.Step, options.Delay = frames, big.NewInt(pace), 9
	} else {
		lead += pace * frames / 2
	}
	universe, err := engine.New(e.Preview(), options.Engine)
	if err != nil {
		return nil, err
	}
	if err := universe.Advance(ctx, big.NewInt(lead)); err != nil {
		return nil, err
	}
	var picture bytes.Buffer
	err = render.Write(ctx, &picture, universe.Snapshot(), format, options)
	return picture.Bytes(), err
}

func showPreview(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("file")
	draw := previews()[name]
	if draw == nil {
		return fault.New(fault.NotFound, "the gallery has no such picture")
	}
	picture, err := draw()
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	w.Header().Set("Cache-Control", "max-age=86400")
	_, err = w.Write(picture)
	return err
}
