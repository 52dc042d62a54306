package sandboxapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/ruletable"
	"github.com/vivarium/vivarium/internal/server/live"
)

// open replaces the world with the request's file, or picks that up to be placed. A rule table becomes the world's rule.
func (c *call) open(ctx context.Context) (answer transferred, err error) {
	err = c.withFile(ctx, func(ctx context.Context, data []byte, limits pattern.Limits) (err error) {
		answer, err = c.openData(ctx, data, limits)
		return err
	})
	if err != nil {
		return answer, fmt.Errorf("cannot open %s: %w", c.source(), err)
	}
	return answer, nil
}

func (c *call) source() string { return cmp.Or(c.Name, "the pattern") }

func (c *call) openData(ctx context.Context, data []byte, limits pattern.Limits) (answer transferred, err error) {
	if c.Member == "" {
		if members, err := pattern.Members(ctx, data, limits); err != nil || len(members) > 1 {
			return transferred{Members: members}, err
		}
	}
	p, err := c.parse(ctx, data, limits)
	only, isTable := errors.AsType[pattern.OnlyTable](err)
	if err != nil && !isTable {
		return answer, err
	}
	p.Name, answer.Warnings = cmp.Or(p.Name, titleOf(path.Base(cmp.Or(c.Member, c.source())))), p.Warnings
	w := c.world
	use := func() error {
		switch {
		case isTable && c.Kind == learnTable:
			return w.box.Learn(only.Table)
		case isTable:
			return w.box.UseTable(only.Table)
		case c.Kind == learnTable:
			return fault.New(fault.Invalid, "it is a pattern, not a rule table")
		case c.Kind == holdFile:
			return w.box.Hold(p)
		}
		err := w.box.Open(p)
		if err == nil {
			answer.Replaced = new(w.box.Replaced(c.source()))
		}
		return err
	}
	err = live.Wait(ctx, func() error { return w.call(func() error { return w.change(use) }) })
	return answer, err
}

// parse takes a file that is named as a rule table for one, even if its description shows a pattern.
func (c *call) parse(ctx context.Context, data []byte, limits pattern.Limits) (pattern.Pattern, error) {
	if slices.Contains(ruletable.Extensions(), strings.ToLower(path.Ext(c.Name))) {
		table, err := ruletable.ParseFile(c.Name, data)
		return pattern.Pattern{}, cmp.Or[error](err, pattern.OnlyTable{Table: table})
	}
	var tables life.Tables
	err := live.Wait(ctx, func() error {
		return c.world.call(func() error { tables = c.world.box.Tables(); return nil })
	})
	if err != nil {
		return pattern.Pattern{}, err
	}
	return pattern.Reader{Limits: limits, Tables: tables, Member: c.Member}.Parse(ctx, data)
}

// titleOf is a file's name without its extension, and is empty for a source that is no file.
func titleOf(source string) string {
	extension := path.Ext(source)
	if extension == "" {
		return ""
	}
	stem := strings.TrimSuffix(source, extension)
	if strings.EqualFold(extension, ".gz") {
		return cmp.Or(titleOf(stem), stem)
	}
	return stem
}

// withFile runs a job on the request's file, and fetches a large one only once there is memory for it.
func (c *call) withFile(ctx context.Context, use func(context.Context, []byte, pattern.Limits) error) error {
	room := c.world.room
	if most := room.Limits.fileBytes(); c.Size < 0 || c.Size > most {
		return fault.New(fault.TooLarge, "the file is over this server's limit of %s", humanize.IBytes(uint64(most)))
	}
	var data []byte
	fetch := func(ctx context.Context) (err error) {
		if data == nil {
			data, err = c.readFile(ctx)
		}
		return err
	}
	guess := unpackedFactor * c.Size
	if guess <= live.SmallJob {
		if err := fetch(ctx); err != nil {
			return err
		}
	}
	return room.fitJob(ctx, "read", guess, func(ctx context.Context, memory int64) error {
		if err := live.Wait(ctx, func() error { return fetch(ctx) }); err != nil {
			return err
		}
		return use(ctx, data, filesWithin(memory))
	})
}
