package pattern

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/textfile"
)

// Reader reads patterns in every format, gzipped or not. The content decides
// which. Its errors are faults that name the line. The zero Reader is ready to use.
type Reader struct {
	Limits Limits
	// Rule, if it is set, replaces the file's rule and grid.
	Rule *life.Rule
}

// Parse reads a pattern from memory, within limits.
func Parse(data []byte, limits Limits) (Pattern, error) { return Reader{Limits: limits}.Parse(data) }

// ReadFile reads the pattern in a file. Its errors name the file.
func (r Reader) ReadFile(path string) (Pattern, error) {
	p, err := r.readFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return Pattern{}, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

func (r Reader) readFile(path string) (Pattern, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Pattern{}, err
	}
	if info.IsDir() {
		return Pattern{}, invalid("this is a folder, not a pattern file")
	}
	if limit := r.Limits.withDefaults().FileBytes; info.Size() > limit {
		return Pattern{}, tooManyBytes("the file", limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return Pattern{}, err
	}
	defer file.Close()
	if !info.Mode().IsRegular() {
		return r.Read(file)
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return Pattern{}, err
	}
	return r.Parse(data)
}

// Read reads a pattern from a stream.
func (r Reader) Read(stream io.Reader) (Pattern, error) {
	data, err := io.ReadAll(io.LimitReader(stream, r.Limits.withDefaults().FileBytes+1))
	if err != nil {
		return Pattern{}, err
	}
	return r.Parse(data)
}

// Parse reads a pattern from memory.
func (r Reader) Parse(data []byte) (Pattern, error) {
	r.Limits = r.Limits.withDefaults()
	if int64(len(data)) > r.Limits.FileBytes {
		return Pattern{}, tooManyBytes("the file", r.Limits.FileBytes)
	}
	data, err := unpack(data, r.Limits.UnpackedBytes)
	if err != nil {
		return Pattern{}, err
	}
	read, lines, err := recognise(textfile.Clean(data))
	if err != nil {
		return Pattern{}, err
	}
	d := newDraft(r)
	if err := read(d, lines); err != nil {
		return Pattern{}, err
	}
	return d.finish(), nil
}

// unpack undoes gzip. Browsers and servers sometimes pack a packed file again.
func unpack(data []byte, limit int64) (unpacked []byte, err error) {
	const magic, mostLayers = "\x1f\x8b", 2
	for layer := 0; layer < mostLayers && err == nil && bytes.HasPrefix(data, []byte(magic)); layer++ {
		data, err = gunzip(data, limit)
	}
	return data, err
}

// gunzip measures a file before it keeps any of it, so that one which
// unpacks past the limit is refused in little memory.
func gunzip(packed []byte, limit int64) ([]byte, error) {
	size, err := inflate(io.Discard, packed, limit+1)
	if err != nil {
		return nil, err
	}
	if size > limit {
		return nil, tooManyBytes("the unpacked file", limit)
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = inflate(text, packed, size)
	return text.Bytes(), err
}

func inflate(w io.Writer, packed []byte, most int64) (size int64, err error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		size, err = io.Copy(w, io.LimitReader(r, most))
	}
	if err != nil {
		return 0, invalid("the gzip file is cut short or damaged (%w)", err)
	}
	return size, nil
}
