package sandboxapi

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"math/big"
	"slices"
	"sync"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/live"
)

const (
	mostViewPixels = 6 << 20
	largestScale   = 1000
	heldSide       = 1024 // pixels
)

// frame is what the page is sent to show. On the wire it is the length of this
// struct's JSON in four bytes, big-endian; the JSON; and each picture's pixels.
type frame struct {
	live.Header
	Refusals map[int]string   `json:"refusals,omitempty"` // by the command's number
	Notices  []sandbox.Notice `json:"notices,omitempty"`
	Status   sandbox.Status   `json:"status"`
	Storage  storageNotice    `json:"storage,omitzero"`
	// Palette has each state from 0. It is sent only when the rule has changed.
	Palette []stateStyle `json:"palette,omitempty"`
	// Picture is left out when no live cell is in view.
	Picture *pictureHeader `json:"picture,omitempty"`
	// HeldPicture is sent only when what is held has changed.
	HeldPicture *pictureHeader `json:"heldPicture,omitempty"`
}

type stateStyle struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
}

func paletteOf(rule life.Rule) (palette []stateStyle) {
	for _, style := range rule.Palette() {
		palette = append(palette, stateStyle{style.Name, life.Hex(style.Colour)})
	}
	return palette
}

// pictureHeader describes Bytes bytes of deflated pixels, in reading order and
// lowest bits first. With two states that is a bit a cell at scale 0, and otherwise
// four bits of density. With more, a pixel is a byte that holds a state.
type pictureHeader struct {
	sandbox.Point
	Scale  int `json:"scale"`
	Width  int `json:"width"`
	Height int `json:"height"`
	Bits   int `json:"bits"` // to a pixel
	Bytes  int `json:"bytes"`
}

// viewport is what a page looks at: Width by Height pixels, each of 2^Scale cells a side.
type viewport struct {
	Centre sandbox.Point `json:"centre"`
	Scale  int           `json:"scale"`
	Width  int           `json:"width"`
	Height int           `json:"height"`
	// Follow centres the view on the pattern instead, which may be too fast for the page to chase.
	Follow bool `json:"follow"`
}

// checkedViewport is a viewport that has been checked.
type checkedViewport struct {
	viewport
	centre life.Point
}

func (v viewport) check() (*checkedViewport, error) {
	if v.Scale < 0 || v.Scale > largestScale || v.Width < 1 || v.Height < 1 || v.Width > mostViewPixels/v.Height {
		return nil, fault.New(fault.Invalid, "a view of %d by %d pixels at scale %d is out of range", v.Width, v.Height, v.Scale)
	}
	centre, err := v.Centre.Parse()
	return &checkedViewport{v, centre}, err
}

// view returns the pixels of the viewport that lie within a sandbox's cells, if any do.
func (v *checkedViewport) view(box *sandbox.Sandbox) (life.View, bool) {
	bounds, ok := box.Extent()
	if !ok {
		return life.View{}, false
	}
	centre := v.centre
	if v.Follow {
		centre = bounds.Centre()
		if live, alive := box.Bounds(); alive {
			centre = live.Centre()
		}
	}
	x, width := overlap(centre.X, v.Width, bounds.X, bounds.Width, uint(v.Scale))
	y, height := overlap(centre.Y, v.Height, bounds.Y, bounds.Height, uint(v.Scale))
	return life.View{Origin: life.Point{X: x, Y: y}, Scale: v.Scale, Width: width, Height: height}, width > 0 && height > 0
}

// overlap cuts a row of pixels around a cell down to those that touch a span of
// cells. It returns the first pixel's first cell, and how many pixels are left.
func overlap(centre *big.Int, pixels int, start, length *big.Int, scale uint) (*big.Int, int) {
	pixelOf := func(cell *big.Int, plus int) *big.Int {
		pixel := new(big.Int).Rsh(cell, scale)
		return pixel.Add(pixel, big.NewInt(int64(plus)))
	}
	lastCell := new(big.Int).Add(start, length)
	lastCell.Sub(lastCell, big.NewInt(1))
	first := slices.MaxFunc([]*big.Int{pixelOf(centre, -pixels/2), pixelOf(start, 0)}, (*big.Int).Cmp)
	end := slices.MinFunc([]*big.Int{pixelOf(centre, pixels-pixels/2), pixelOf(lastCell, 1)}, (*big.Int).Cmp)
	if end.Cmp(first) <= 0 {
		return nil, 0
	}
	count := int(end.Sub(end, first).Int64())
	return first.Lsh(first, scale), count
}

// wholeView shows all of some cells, whose top-left is at the origin, in at most side pixels each way.
func wholeView(cells life.Cells, side int) life.View {
	bounds, ok := cells.Bounds()
	if !ok {
		return life.View{Origin: life.Pt(0, 0), Width: 1, Height: 1}
	}
	last := bounds.End().Sub(life.Pt(1, 1))
	longer := slices.MaxFunc([]*big.Int{last.X, last.Y}, (*big.Int).Cmp)
	scale := new(big.Int).Quo(longer, big.NewInt(int64(side))).BitLen()
	pixels := func(last *big.Int) int { return int(new(big.Int).Rsh(last, uint(scale)).Int64()) + 1 }
	return life.View{Origin: life.Pt(0, 0), Scale: scale, Width: pixels(last.X), Height: pixels(last.Y)}
}

// encoder holds the buffers for making a frame, which are too large to keep one of for every page.
type encoder struct {
	shades   []byte
	pixels   bytes.Buffer
	deflater *flate.Writer
}

var encoders = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // it fails only for a bad level
	return &encoder{deflater: deflater}
}}

// picture draws a view, and adds its pixels to the frame being made.
func (e *encoder) picture(view life.View, rule life.Rule, draw func(life.View, []byte)) *pictureHeader {
	count := view.Width * view.Height
	padded := (count + 7) &^ 7
	e.shades = slices.Grow(e.shades[:0], padded)[:padded]
	clear(e.shades)
	draw(view, e.shades[:count])

	var packed []byte
	switch {
	case rule.States() > 2:
		packed = e.shades
	case view.Scale == 0:
		packed = packCells(e.shades)
	default:
		packed = packDensities(e.shades)
	}
	before := e.pixels.Len()
	e.deflater.Reset(&e.pixels)
	_, _ = e.deflater.Write(packed) // a Buffer takes every write
	_ = e.deflater.Close()
	return &pictureHeader{
		Point: sandbox.Point{X: view.Origin.X.String(), Y: view.Origin.Y.String()},
		Scale: view.Scale, Width: view.Width, Height: view.Height, Bits: 8 * len(packed) / padded, Bytes: e.pixels.Len() - before,
	}
}

// finish returns the frame with the pictures drawn since the last one.
func (e *encoder) finish(f frame) ([]byte, error) {
	defer e.pixels.Reset()
	header, err := json.Marshal(f)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(header))), header, e.pixels.Bytes()), err
}

const eachByte = 0x0101010101010101

// packCells keeps one bit of each shade, in place. The multiplication gathers eight of them into the top byte.
func packCells(shades []byte) []byte {
	for i := range len(shades) / 8 {
		shades[i] = byte((binary.LittleEndian.Uint64(shades[8*i:]) & eachByte) * 0x0102040810204080 >> 56)
	}
	return shades[:len(shades)/8]
}

// packDensities keeps the top four bits of each shade, in place, eight at a time. No live pixel rounds to nothing.
func packDensities(shades []byte) []byte {
	for i := range len(shades) / 8 {
		word := binary.LittleEndian.Uint64(shades[8*i:])
		high, low := word>>4&(0xf*eachByte), word&(0xf*eachByte)
		// Adding 15 to a nibble carries into the next bit unless it is zero.
		word = high | ((low+0xf*eachByte)&^(high+0xf*eachByte))>>4&eachByte
		word = (word | word>>4) & 0x00ff00ff00ff00ff
		word = (word | word>>8) & 0x0000ffff0000ffff
		binary.LittleEndian.PutUint32(shades[4*i:], uint32(word|word>>16))
	}
	return shades[:len(shades)/2]
}
