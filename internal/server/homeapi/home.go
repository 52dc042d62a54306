// Package homeapi gives the home page its living pictures, made by the rooms' own rules.
package homeapi

import (
	"image"
	"net/http"
	"sync"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
)

const (
	filmWidth, filmHeight = 48, 28 // cells

	gunPeriod    = 30
	battleLength = 160
	battleSeed   = 3
	hybridSeed   = 1
)

// API serves the pictures.
type API struct{}

// Routes adds the one route, which is private to the bundled page.
func (API) Routes(mux *http.ServeMux) {
	mux.Handle("GET /api/home", wire.Handler(func(w http.ResponseWriter, _ *http.Request) error {
		shown, err := pictures()
		if err != nil {
			return err
		}
		return wire.WriteJSON(w, shown)
	}))
}

type gallery struct {
	Gun    film `json:"gun"`
	Battle film `json:"battle"`
	// Creatures are SVG documents.
	Bunny  string `json:"bunny"`
	Bird   string `json:"bird"`
	Tree   string `json:"tree"`
	Hybrid string `json:"hybrid"`
}

// film is a loop of generations.
type film struct {
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Frames []still `json:"frames"`
}

// still lists each live cell as two bytes, x and y.
type still struct {
	Green []byte `json:"green,omitempty"`
	Red   []byte `json:"red,omitempty"`
}

var pictures = sync.OnceValues(func() (gallery, error) {
	bunny, bird := creature.Bunny().Genome(), creature.Bird().Genome()
	draw := func(genome genetics.Genome) string { return creature.Grow(genome).SVG() }
	fight, err := battle()
	return gallery{
		Gun: gun(), Battle: fight,
		Bunny: draw(bunny), Bird: draw(bird), Tree: draw(creature.Tree().Genome()),
		Hybrid: draw(genetics.Cross(bunny, bird, genetics.NewRand(hybridSeed, 0))),
	}, err
})

// gun runs a glider gun until its stream has left the picture, and then films one period.
func gun() film {
	grid := colony.New(2*filmWidth, 2*filmWidth)
	for _, cell := range survival.GliderGun.Shape().At(image.Pt(5, 3)) {
		grid.Set(cell, colony.Green)
	}
	step := func() { grid.Step() }
	for range 4 * gunPeriod {
		step()
	}
	return record(grid, image.Point{}, gunPeriod, step)
}

// battle films the middle of the board while a colony is left to its fate.
func battle() (film, error) {
	game, err := survival.New(survival.NewSetup(survival.DefaultTuning(), survival.Hard, survival.StandardScreen(), battleSeed))
	if err != nil {
		return film{}, err
	}
	for game.Grid().Cells(colony.Red).Count() == 0 && !game.Over() {
		game.Step()
	}
	corner := game.Grid().Bounds().Size().Sub(image.Pt(filmWidth, filmHeight)).Div(2)
	return record(game.Grid(), corner, battleLength, func() { game.Step() }), nil
}

func record(grid *colony.Grid, corner image.Point, length int, step func()) film {
	list := func(colour colony.Colour) (cells []byte) {
		for cell := range grid.Cells(colour).All() {
			if at := cell.Sub(corner); at.In(image.Rect(0, 0, filmWidth, filmHeight)) {
				cells = append(cells, byte(at.X), byte(at.Y))
			}
		}
		return cells
	}
	f := film{Width: filmWidth, Height: filmHeight}
	for range length {
		f.Frames = append(f.Frames, still{list(colony.Green), list(colony.Red)})
		step()
	}
	return f
}
