package pattern

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"io"
	"io/fs"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/textfile"
)

// Reader reads patterns in every format, gzipped, zipped or not. The content decides
// which. Its errors are faults that name the line, or else the context's: it
// passes checkpoints as it works. The zero Reader is ready to use.
type Reader struct {
	Limits Limits
	// Rule, if it is set, replaces the file's rule and grid.
	Rule *life.Rule
	// Tables has the rule tables that a file may name, besides its own and the built-in ones.
	Tables life.Tables
	// Member names the pattern to read from a zip archive. Without it, the first is read.
	Member string
}

// Parse reads a pattern from memory, within limits.
func Parse(ctx context.Context, data []byte, limits Limits) (Pattern, error) {
	return Reader{Limits: limits}.Parse(ctx, data)
}

// ReadFile reads the pattern in an open file. It refuses one that is too large without reading it.
func (r Reader) ReadFile(ctx context.Context, file fs.File) (Pattern, error) {
	info, err := file.Stat()
	if err != nil {
		return Pattern{}, err
	}
	if info.IsDir() {
		return Pattern{}, invalid("this is a folder, not a pattern file")
	}
	if limit := r.Limits.withDefaults().FileBytes; info.Size() > limit {
		return Pattern{}, tooManyBytes("the file", limit)
	}
	if !info.Mode().IsRegular() {
		return r.Read(ctx, file)
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return Pattern{}, err
	}
	return r.Parse(ctx, data)
}

// Read reads a pattern from a stream.
func (r Reader) Read(ctx context.Context, stream io.Reader) (Pattern, error) {
	data, err := io.ReadAll(io.LimitReader(stream, r.Limits.withDefaults().FileBytes+1))
	if err != nil {
		return Pattern{}, err
	}
	return r.Parse(ctx, data)
}

// Parse reads a pattern from memory.
func (r Reader) Parse(ctx context.Context, data []byte) (Pattern, error) {
	r.Limits = r.Limits.withDefaults()
	if int64(len(data)) > r.Limits.FileBytes {
		return Pattern{}, tooManyBytes("the file", r.Limits.FileBytes)
	}
	if isZip(data) {
		return r.parseZip(ctx, data)
	}
	if r.Member != "" {
		return Pattern{}, invalid("this is not a zip archive, so it has no member %.80q", r.Member)
	}
	return r.parseFile(ctx, data, nil)
}

// parseFile reads one file, which came with some tables.
func (r Reader) parseFile(ctx context.Context, data []byte, beside life.Tables) (Pattern, error) {
	data, err := unpack(ctx, data, r.Limits.UnpackedBytes)
	if err != nil {
		return Pattern{}, err
	}
	text, err := textfile.CleanContext(ctx, data)
	if err != nil {
		return Pattern{}, err
	}
	if err := refuseOtherFiles(text); err != nil {
		return Pattern{}, err
	}
	d := newDraft(ctx, r)
	err = text.Explain(d.read(text, beside))
	// A cancelled cursor ends early, so whatever came of the text counts for nothing.
	if err := cmp.Or(checkpoint.Pass(ctx), err); err != nil {
		return Pattern{}, err
	}
	return d.finish()
}

func (d *draft) read(file textfile.Text, beside life.Tables) error {
	text, tables := cutTables(lines{rest: file.Bytes, work: d.work})
	text, d.enclosed, d.ownTables = unescaped(text), tables, enclosed(tables).Then(beside)
	if err := refuseDamagedData(text); err != nil {
		return err
	}
	if file.Damaged {
		d.warn("%s", file.Warning())
	}
	read, start, err := recognise(text)
	if err != nil && len(tables) > 0 {
		return onlyTable(tables[0].parse())
	}
	if err != nil {
		return err
	}
	return read(d, start)
}

// unpack undoes gzip. Browsers and servers sometimes pack a packed file again.
func unpack(ctx context.Context, data []byte, limit int64) (unpacked []byte, err error) {
	const magic, mostLayers = "\x1f\x8b", 2
	for layer := 0; layer < mostLayers && err == nil && bytes.HasPrefix(data, []byte(magic)); layer++ {
		data, err = gunzip(ctx, data, limit)
	}
	return data, err
}

// gunzip measures a file before it keeps any of it, so that one which
// unpacks past the limit is refused in little memory.
func gunzip(ctx context.Context, packed []byte, limit int64) ([]byte, error) {
	size, err := inflate(ctx, io.Discard, packed, limit+1)
	if err != nil {
		return nil, err
	}
	if size > limit {
		return nil, tooManyBytes("the unpacked file", limit)
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = inflate(ctx, text, packed, size)
	return text.Bytes(), err
}

func inflate(ctx context.Context, w io.Writer, packed []byte, most int64) (size int64, err error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		size, err = io.Copy(checkpoint.Writer(ctx, w), io.LimitReader(r, most))
	}
	if err != nil {
		return 0, cmp.Or(ctx.Err(), invalid("the gzip file is cut short or damaged (%w)", err))
	}
	return size, nil
}
