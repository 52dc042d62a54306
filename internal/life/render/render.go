// Package render draws a world as PNG, SVG or animated GIF: luminous cells on a
// dark field. A pattern too large for a pixel a cell is shaded by density, or with many
// states shows one cell of each pixel.
package render

import (
	"cmp"
	"context"
	"image/color"
	"image/png"
	"io"
	"math/big"
	"path/filepath"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
)

// Format is a kind of picture, named by its extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
	GIF Format = "gif" // animated
)

// FormatOf picks a format by the end of a file's name.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))); format {
	case PNG, SVG, GIF:
		return format, nil
	}
	return "", fault.New(fault.Invalid, `cannot tell a kind of picture from the name "%s": end it with .png, .svg or .gif`, path)
}

// The bounds of [Options].
const (
	MinSize   = 16
	MaxSize   = 8192
	MaxFrames = 1000

	defaultSize         = 1024
	defaultAnimatedSize = 640
)

// Options says how to draw. The zero Options gives a good picture of any world.
type Options struct {
	// Size is the most pixels on the longer side.
	Size int
	// CellSize, if it is set, is the pixels to a cell, and the picture is as large as that needs.
	CellSize int
	// Living and Dead replace the dark field's colours.
	Living, Dead color.Color
	// Title names an SVG for those who cannot see it.
	Title string

	// Frames is the length of a GIF. By default one that can loop does.
	Frames int
	// Step is the generations from each frame to the next, by default 1.
	Step *big.Int
	// Delay is the hundredths of a second between frames, by default what suits their number.
	Delay  int
	Engine engine.Options
	// Progress, if it is set, is told the share of a GIF's frames that are done, from 0 to 1.
	Progress func(share float64)
}

// Check refuses options that are out of bounds.
func (o Options) Check() error {
	switch {
	case o.Size != 0 && (o.Size < MinSize || o.Size > MaxSize):
		return fault.New(fault.Invalid, "a picture's size must be from %d to %d pixels, not %d", MinSize, MaxSize, o.Size)
	case o.CellSize < 0 || o.CellSize > MaxSize:
		return fault.New(fault.Invalid, "a cell's size must be from 1 to %d pixels, not %d", MaxSize, o.CellSize)
	case o.Frames < 0 || o.Frames > MaxFrames:
		return fault.New(fault.Invalid, "a GIF must have from 1 to %d frames, not %d", MaxFrames, o.Frames)
	case o.Step != nil && o.Step.Sign() <= 0:
		return fault.New(fault.Invalid, "frames must be at least one generation apart")
	}
	return nil
}

// Write draws the whole of a world's pattern, or of its grid if that is bounded.
func Write(ctx context.Context, w io.Writer, world life.World, format Format, options Options) error {
	if err := cmp.Or(options.Check(), checkpoint.Pass(ctx)); err != nil {
		return err
	}
	if format == GIF {
		return writeGIF(ctx, w, world, options)
	}
	l, err := newLayout(areaOf(world), cmp.Or(options.Size, defaultSize), options.CellSize)
	if err != nil {
		return err
	}
	shades := make([]byte, l.Width*l.Height)
	world.Draw(l.View, shades)
	switch colours := newColours(world.Rule, options); format {
	case PNG:
		picture, err := newPainter(l, colours).paint(ctx, shades)
		if err != nil {
			return err
		}
		return png.Encode(checkpoint.Writer(ctx, w), picture)
	case SVG:
		return writeSVG(checkpoint.Writer(ctx, w), l, shades, colours, options.Title)
	}
	return fault.New(fault.Invalid, "%.20q is not a kind of picture: choose png, svg or gif", format)
}
