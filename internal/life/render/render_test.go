package render_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"math/big"
	"runtime"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/lifetest"
	"github.com/vivarium/vivarium/internal/life/render"
)

const margin = 2 // cells around a small pattern

func glider() life.World { return life.NewWorld(life.Conway(), lifetest.Picture(".O.", "..O", "OOO")) }

func drawn(t *testing.T, world life.World, format render.Format, options render.Options) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := render.Write(t.Context(), &file, world, format, options); err != nil {
		t.Fatal(err)
	}
	return &file
}

func decodePNG(t *testing.T, file io.Reader) image.Image {
	t.Helper()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// cellsIn reads a picture back by the middle of each cell.
func cellsIn(picture image.Image, pitch int) life.Cells {
	var b life.Builder
	for y := range picture.Bounds().Dy() / pitch {
		for x := range picture.Bounds().Dx() / pitch {
			if _, green, _, _ := picture.At(x*pitch+pitch/2, y*pitch+pitch/2).RGBA(); green > 0xc000 {
				b.Set(int64(x-margin), int64(y-margin))
			}
		}
	}
	return b.Cells()
}

func TestPNGShowsEveryCell(t *testing.T) {
	soup := lifetest.Soup(lifetest.Rand(1), life.NewRect(-9, 5, 30, 20), 0.7)
	for _, pitch := range []int{1, 3, 4, 16} {
		picture := decodePNG(t, drawn(t, life.NewWorld(life.Conway(), soup), render.PNG, render.Options{CellSize: pitch}))
		if !cellsIn(picture, pitch).Equal(soup.MoveTo(life.Pt(0, 0))) {
			t.Errorf("at %d pixels a cell, the picture is not the soup", pitch)
		}
	}
}

func TestVastAndEmptyWorldsFit(t *testing.T) {
	far := life.Point{X: new(big.Int).Lsh(big.NewInt(-3), 200), Y: big.NewInt(7)}
	for want, cells := range map[int]life.Cells{0: {}, 2: life.Cells{}.With(life.Pt(0, 0), 1).With(far, 1)} {
		options := render.Options{Size: 100, Living: color.White, Dead: color.Black}
		picture := decodePNG(t, drawn(t, life.NewWorld(life.Conway(), cells), render.PNG, options)).(*image.Paletted)
		if size := picture.Rect.Size(); max(size.X, size.Y) > 100 || bytes.Count(picture.Pix, []byte{255}) != want {
			t.Errorf("%v pixels with %d lit, want %d lit", size, bytes.Count(picture.Pix, []byte{255}), want)
		}
	}
}

func TestABoundedGridIsShownWhole(t *testing.T) {
	world := glider()
	world.Rule = lifetest.MustRule("B3/S23:T30,20")
	if got := decodePNG(t, drawn(t, world, render.PNG, render.Options{Size: 300})).Bounds().Size(); got != image.Pt(300, 200) {
		t.Errorf("the picture is %v", got)
	}
}

func TestSVGIsWellFormedAndKeepsItsTitleAsText(t *testing.T) {
	const title = `</title><script>&"`
	for pitch, shapes := range map[int]int{20: 5, 1: 3} { // cells, or runs of them
		type path struct {
			D string `xml:"d,attr"`
		}
		var svg struct {
			Title string `xml:"title"`
			Paths []path `xml:"path"`
			Cells []path `xml:"g>path"`
		}
		if err := xml.NewDecoder(drawn(t, glider(), render.SVG, render.Options{Title: title, CellSize: pitch})).Decode(&svg); err != nil {
			t.Fatal(err)
		}
		svg.Paths = append(svg.Paths, svg.Cells...)
		if got := strings.Count(svg.Paths[len(svg.Paths)-1].D, "M"); svg.Title != title || got != shapes {
			t.Errorf("title %q and %d shapes, want %d", svg.Title, got, shapes)
		}
	}
}

func TestGIFFramesAreTheGenerations(t *testing.T) {
	animation, err := gif.DecodeAll(drawn(t, glider(), render.GIF, render.Options{Frames: 6, Step: big.NewInt(3), CellSize: 8}))
	if err != nil || len(animation.Image) != 6 {
		t.Fatalf("got %v, %v", animation, err)
	}
	for i, frame := range animation.Image {
		if !cellsIn(frame, 8).Equal(lifetest.Step(glider(), 3*i).Cells) {
			t.Errorf("frame %d is not generation %d", i, 3*i)
		}
	}
}

func TestAnOscillatorLoopsByDefault(t *testing.T) {
	animation, err := gif.DecodeAll(drawn(t, life.NewWorld(life.Conway(), lifetest.Picture("OOO")), render.GIF, render.Options{}))
	if err != nil || len(animation.Image) != 2 || animation.LoopCount != 0 {
		t.Errorf("got %v, %v; want two frames for ever", animation, err)
	}
}

func TestRefusals(t *testing.T) {
	for code, options := range map[fault.Code][]render.Options{
		fault.Invalid:  {{Size: 3}, {Frames: render.MaxFrames + 1}, {CellSize: -1}, {Step: new(big.Int)}},
		fault.TooLarge: {{CellSize: 2000}, {Size: render.MaxSize, Frames: render.MaxFrames}},
	} {
		for _, o := range options {
			if err := render.Write(t.Context(), io.Discard, glider(), render.GIF, o); !fault.Is(err, code) {
				t.Errorf("%+v gives %v, want %s", o, err, code)
			}
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := render.Write(ctx, io.Discard, glider(), render.GIF, render.Options{Progress: func(float64) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
}

// firstWrite notes how much had been allocated when a picture's first bytes came.
type firstWrite struct{ allocated uint64 }

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func (w *firstWrite) Write([]byte) (int, error) {
	if w.allocated == 0 {
		w.allocated = allocated()
	}
	return 0, io.ErrClosedPipe
}

func checkerboard(side int64) life.World {
	var b life.Builder
	for i := range side * side / 64 {
		b.Block(i%(side/8)*8, i/(side/8)*8, 0x55aa_55aa_55aa_55aa)
	}
	return life.NewWorld(life.Conway(), b.Cells())
}

func TestLargePicturesAreSentAsTheyAreDrawn(t *testing.T) {
	for format, world := range map[render.Format]life.World{render.GIF: glider(), render.SVG: checkerboard(960)} {
		var w firstWrite
		before := allocated()
		err := render.Write(t.Context(), &w, world, format, render.Options{Frames: 200})
		if used := (w.allocated - before) >> 20; !errors.Is(err, io.ErrClosedPipe) || used > 8 {
			t.Errorf("%s: %d MB before the first byte, and the error %v", format, used, err)
		}
	}
}

func TestDrawingStopsAtACheckpoint(t *testing.T) {
	for _, format := range []render.Format{render.PNG, render.SVG, render.GIF} {
		ctx, cancel := context.WithCancel(t.Context())
		passed := 0
		err := render.Write(checkpoint.With(ctx, func() {
			if passed++; passed == 5 {
				cancel()
			}
		}), io.Discard, checkerboard(200), format, render.Options{Frames: 1})
		cancel()
		if !errors.Is(err, context.Canceled) || passed != 5 {
			t.Errorf("%s passed %d checkpoints, and returned %v", format, passed, err)
		}
	}
}

func TestEachStateHasItsColourOnSquaresAndHexagons(t *testing.T) {
	for _, spelling := range []string{"345/2/4", "34/2/4H", "/2/256"} {
		rule := lifetest.MustRule(spelling)
		world := life.NewWorld(rule, life.Cells{}.With(life.Pt(0, 0), 1).With(life.Pt(1, 0), 2).With(life.Pt(0, 2), 3))
		options := render.Options{CellSize: 20, Frames: 1}
		svg := drawn(t, world, render.SVG, options).String()
		for _, format := range []render.Format{render.PNG, render.GIF} {
			picture, _, err := image.Decode(drawn(t, world, format, options))
			if err != nil {
				t.Fatal(err)
			}
			centres := []image.Point{{50, 50}, {70, 50}, {50, 90}} // after a margin of two cells
			if rule.Hexagonal() {
				centres = []image.Point{{90, 46}, {110, 46}, {70, 81}}
			}
			for i, at := range centres {
				want := rule.Palette()[1+i].Colour
				if got := picture.At(at.X, at.Y); got != want || !strings.Contains(svg, fmt.Sprintf("#%02x%02x%02x", want.R, want.G, want.B)) {
					t.Errorf("in %s as %s, state %d is %v, want %v", spelling, format, 1+i, got, want)
				}
			}
		}
	}
}
