package sandboxapi

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/render"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/live"
)

// stillPictureBytes is about what drawing a PNG or an SVG takes.
const stillPictureBytes = 3 << 20

// export streams a part of the sandbox to the page, so that a file is never held whole.
func (c *call) export(ctx context.Context) (transferred, error) {
	name := "pattern." + c.Format
	if format, err := render.FormatOf(name); err == nil {
		return transferred{}, c.exportPicture(ctx, format)
	}
	format, err := pattern.FormatOf(name)
	if err != nil {
		return transferred{}, err
	}
	return c.exportPattern(ctx, format)
}

func (c *call) exportPattern(ctx context.Context, format pattern.Format) (answer transferred, err error) {
	limits := filesWithin(c.world.room.Limits.Memory)
	if c.Most > 0 {
		limits.UnpackedBytes = min(c.Most, cmp.Or(limits.UnpackedBytes, pattern.DefaultUnpackedBytes))
	}
	err = c.stream(ctx, 2*pieceSize, func(ctx context.Context, w io.Writer, p pattern.Pattern) error {
		p.BriefTable = c.Most > 0
		if warning := format.Warning(p); warning != "" {
			answer.Warnings = []string{warning}
		}
		return pattern.Write(ctx, w, p, format, limits)
	})
	return answer, err
}

func (c *call) exportPicture(ctx context.Context, format render.Format) error {
	limits := c.world.room.Limits
	memory, frames := int64(stillPictureBytes), 0
	if format == render.GIF {
		memory = limits.Memory // it runs the world
		var err error
		if frames, err = parseFrames(c.Frames); err != nil {
			return err
		}
	}
	return c.stream(ctx, memory, func(ctx context.Context, w io.Writer, p pattern.Pattern) error {
		options := render.Options{Title: p.Name, Frames: frames, Engine: limits.engine(limits.Memory)}
		return render.Write(ctx, w, p.World, format, options)
	})
}

// parseFrames returns 0, which leaves the choice to the renderer, for an empty field.
func parseFrames(typed string) (int, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return 0, nil
	}
	frames, err := strconv.Atoi(typed)
	if err != nil || frames < 1 || frames > render.MaxFrames {
		return 0, fault.New(fault.Invalid, "Frames must be a whole number from 1 to %d, or empty, not %.20q", render.MaxFrames, typed)
	}
	return frames, nil
}

// stream runs a job that writes the request's part to the page, and needs some memory beside its copy of that part.
func (c *call) stream(ctx context.Context, memory int64, write func(context.Context, io.Writer, pattern.Pattern) error) error {
	w := c.world
	job := live.Job{Kind: "export", Memory: w.room.jobMemory(memory + w.copyMemory())}
	return w.room.Jobs.Do(ctx, job, func(ctx context.Context) error {
		p, err := w.take(ctx, c.Part)
		if err != nil {
			return err
		}
		out := bufio.NewWriterSize(live.Writer(ctx, c), pieceSize)
		if err := write(ctx, out, p); err != nil {
			return err
		}
		return out.Flush()
	})
}

// sendUnopened sends the cells of a stored world that cannot be opened here, to be opened elsewhere.
func (c *call) sendUnopened() error {
	var data []byte
	if err := c.world.call(func() error { data = c.world.storage.unopened; return nil }); err != nil {
		return err
	}
	if data == nil {
		return fault.New(fault.NotFound, "your saved world is the one that is open")
	}
	_, err := c.Write(sandbox.PatternFile(data))
	return err
}
