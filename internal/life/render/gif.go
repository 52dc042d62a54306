package render

import (
	"cmp"
	"context"
	"image"
	"io"
	"math/big"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/analyze"
	"github.com/vivarium/vivarium/internal/life/engine"
)

const (
	defaultFrames = 120
	longestLoop   = 300 // the longest period that is shown whole by default
	flightFrames  = 40  // a spaceship flies for at least this many

	maxGIFPixels = 500_000_000 // in all frames together

	// In hundredths of a second: a loop lasts about loopTime, within what the eye can follow.
	loopTime, briefestFrame, longestFrame = 120, 6, 40
)

// An animation runs its world twice: to find the area that it covers, and to draw it.
type animation struct {
	Options
	ctx   context.Context
	world life.World
}

func writeGIF(ctx context.Context, w io.Writer, world life.World, options Options) error {
	a := animation{options, ctx, world}
	if err := a.chooseDefaults(); err != nil {
		return err
	}
	l, err := a.layOut()
	if err != nil {
		return err
	}
	stream := gifStream{w: w, frames: a.Frames, delay: cmp.Or(a.Delay, min(max(loopTime/a.Frames, briefestFrame), longestFrame))}
	p, shades := newPainter(l, newColours(world.Rule, options)), make([]byte, l.Width*l.Height)
	return a.eachFrame(func(frame int, universe *engine.Engine) error {
		universe.Draw(l.View, shades)
		picture, err := p.paint(ctx, shades)
		if err != nil {
			return err
		}
		a.Progress(float64(a.Frames+frame) / float64(2*a.Frames))
		if p.levels == 0 {
			picture = coarsened(picture, l.pitch)
		}
		return stream.write(ctx, picture)
	})
}

// coarsened rounds off the glow, whose fine steps would treble the size of the
// file, unless the cells are so large that the rounding would show as bands.
func coarsened(frame *image.Paletted, pitch int) *image.Paletted {
	const step, bandingPitch = 15, 16 // step divides fullLight
	if pitch >= bandingPitch {
		return frame
	}
	for i, light := range frame.Pix {
		frame.Pix[i] = byte((int(light) + step/2) / step * step)
	}
	return frame
}

func (a *animation) chooseDefaults() error {
	if a.Progress == nil {
		a.Progress = func(float64) {}
	}
	if a.Step != nil {
		a.Frames = cmp.Or(a.Frames, defaultFrames)
		return nil
	}
	if a.Step = big.NewInt(1); a.Frames > 0 {
		return nil
	}
	r, err := analyze.Identify(a.ctx, a.world, analyze.Options{MaxGenerations: longestLoop, Engine: a.Engine})
	lead := int(new(big.Int).Sub(r.Generation, a.world.Generation).Int64())
	switch r.Kind {
	case analyze.Unsettled:
		a.Frames = defaultFrames
	case analyze.Spaceship:
		a.Frames = lead + (flightFrames+r.Period-1)/r.Period*r.Period
	default:
		a.Frames = lead + max(r.Period, 1)
	}
	return err
}

func (a *animation) layOut() (layout, error) {
	s := areaOf(a.world)
	err := a.eachFrame(func(frame int, universe *engine.Engine) error {
		if bounds, alive := universe.Extent(); alive {
			s.Rect = s.Union(bounds)
		}
		a.Progress(float64(frame) / float64(2*a.Frames))
		return nil
	})
	if err != nil {
		return layout{}, err
	}
	l, err := newLayout(s, cmp.Or(a.Size, defaultAnimatedSize), a.CellSize)
	if width, height := l.pixels(); width*height > maxGIFPixels/a.Frames {
		return layout{}, fault.New(fault.TooLarge, "%d frames of %d by %d are past the limit of %d pixels; ask for fewer or smaller ones",
			a.Frames, width, height, maxGIFPixels)
	}
	return l, err
}

func (a *animation) eachFrame(show func(frame int, universe *engine.Engine) error) error {
	universe, err := engine.New(a.world, a.Engine)
	if err != nil {
		return err
	}
	for frame := range a.Frames {
		if err := checkpoint.Pass(a.ctx); err != nil {
			return err
		}
		if frame > 0 {
			if err := universe.Advance(a.ctx, a.Step); err != nil {
				return err
			}
		}
		if err := show(frame, universe); err != nil {
			return err
		}
	}
	return nil
}
