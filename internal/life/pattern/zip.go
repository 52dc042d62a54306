package pattern

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
	"github.com/vivarium/vivarium/internal/textfile"
)

// A zip archive holds patterns and the tables of their rules. It is read in memory, so its names reach no folder.

const mostZipFiles = 20_000

type archive struct {
	ctx              context.Context
	limits           Limits
	patterns, tables []*zip.File
	hasScript        bool
}

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// Members names the patterns in a zip archive. Any other file has none.
func Members(ctx context.Context, data []byte, limits Limits) ([]string, error) {
	if !isZip(data) {
		return nil, nil
	}
	a, err := openArchive(ctx, data, limits.withDefaults())
	return a.names(), err
}

func openArchive(ctx context.Context, data []byte, limits Limits) (archive, error) {
	a := archive{ctx: ctx, limits: limits}
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return a, damagedZip(err)
	}
	if len(r.File) > mostZipFiles {
		return a, fault.New(fault.TooLarge, "the zip archive is past the limit of %d files", mostZipFiles)
	}
	for _, file := range r.File {
		file.Name = strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), textfile.Replacement)
		if err := a.sort(file); err != nil {
			return a, err
		}
	}
	return a, nil
}

func damagedZip(err error) error {
	return invalid("the zip archive is cut short, damaged or locked (%w)", err)
}

// sort puts a file among the patterns or the tables, or passes it over.
func (a *archive) sort(file *zip.File) error {
	name := strings.ToLower(path.Base(file.Name))
	switch extension := path.Ext(strings.TrimSuffix(name, gzipSuffix)); {
	case file.FileInfo().IsDir() || name[0] == '.':
	case slices.Contains(ruletable.Extensions(), extension):
		a.tables = append(a.tables, file)
	case slices.Contains([]string{".lua", ".py", ".pl"}, extension):
		a.hasScript = true
	case slices.Contains([]string{".rle", ".mc", ".mcl", ".lif", ".life", ".l", ".cells"}, extension) || a.startsLikePattern(file):
		a.patterns = append(a.patterns, file)
	}
	return checkpoint.Pass(a.ctx)
}

func (a *archive) startsLikePattern(file *zip.File) bool {
	start, _ := a.readStart(file, 8*kilobyte) // what cannot be read is no pattern
	clean := textfile.Clean(start)
	text, tables := cutTables(lines{rest: clean.Bytes, work: unlimitedWork()})
	_, _, err := recognise(text)
	return refuseOtherFiles(clean) == nil && err == nil && len(tables) == 0
}

func (a *archive) readStart(file *zip.File, most int64) ([]byte, error) {
	r, err := file.Open()
	if err != nil {
		return nil, damagedZip(err)
	}
	defer r.Close()
	var data bytes.Buffer
	if _, err := io.Copy(checkpoint.Writer(a.ctx, &data), io.LimitReader(r, most)); err != nil {
		return nil, cmp.Or(a.ctx.Err(), damagedZip(err))
	}
	return data.Bytes(), nil
}

// read trusts the size in the archive, since package zip fails on reading more than that.
func (a *archive) read(file *zip.File) ([]byte, error) {
	if file.UncompressedSize64 > uint64(a.limits.UnpackedBytes) {
		return nil, tooManyBytes("the unpacked file", a.limits.UnpackedBytes)
	}
	return a.readStart(file, a.limits.UnpackedBytes+1)
}

func (a *archive) names() (names []string) {
	for _, file := range a.patterns {
		names = append(names, file.Name)
	}
	return names
}

func (a *archive) findTable(name string) (*life.Table, error) {
	for _, extension := range ruletable.Extensions() {
		for _, file := range a.tables {
			if strings.EqualFold(path.Base(file.Name), name+extension) {
				return a.readTable(file)
			}
		}
	}
	return nil, nil
}

func (a *archive) readTable(file *zip.File) (*life.Table, error) {
	if file.UncompressedSize64 > ruletable.MaxBytes {
		return nil, ruletable.TooLarge()
	}
	data, err := a.read(file)
	if err != nil {
		return nil, err
	}
	return ruletable.ParseFile(path.Base(file.Name), data)
}

// choose finds a pattern by its name, with or without its folders, or else takes the first.
func (a *archive) choose(member string) (*zip.File, error) {
	switch {
	case len(a.patterns) == 0 && len(a.tables) > 0:
		return nil, onlyTable(a.readTable(a.tables[0]))
	case len(a.patterns) == 0 && a.hasScript:
		return nil, invalid("the zip archive holds a script for Golly, and no pattern: run it in Golly, and save the result")
	case len(a.patterns) == 0:
		return nil, invalid("the zip archive holds no pattern")
	case member == "":
		return a.patterns[0], nil
	}
	for _, nameOf := range []func(string) string{strings.Clone, path.Base} {
		if i := slices.IndexFunc(a.patterns, func(f *zip.File) bool { return nameOf(f.Name) == member }); i >= 0 {
			return a.patterns[i], nil
		}
	}
	return nil, invalid("the zip archive has no pattern %.80q; it has %s", member, someOf(a.names()))
}

func someOf(names []string) string {
	const most = 12
	list := strings.Trim(strings.ReplaceAll(fmt.Sprintf("%.80q", names[:min(len(names), most)]), `" "`, `", "`), "[]")
	if len(names) > most {
		list += fmt.Sprintf(" and %d more", len(names)-most)
	}
	return list
}

func (r Reader) parseZip(ctx context.Context, data []byte) (Pattern, error) {
	a, err := openArchive(ctx, data, r.Limits)
	if err != nil {
		return Pattern{}, err
	}
	file, err := a.choose(r.Member)
	if err != nil {
		return Pattern{}, err
	}
	var p Pattern
	if data, err = a.read(file); err == nil {
		p, err = r.parseFile(ctx, data, a.findTable)
	}
	if err != nil && !errors.Is(err, ctx.Err()) {
		return Pattern{}, fmt.Errorf("%.80q: %w", file.Name, err)
	}
	if names := a.names(); len(names) > 1 && r.Member == "" {
		p.Warnings = append(p.Warnings, fmt.Sprintf("the zip archive holds %d patterns, and the first was read; --member chooses among %s", len(names), someOf(names)))
	}
	return p, err
}
