package pattern

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vivarium/vivarium/internal/checkpoint"
)

// lines is a cursor over cleaned text. A copy keeps its place.
type lines struct {
	rest   []byte
	number int                 // of the line that was read last
	work   *checkpoint.Counter // of bytes; once it is cancelled, the text ends
}

// unlimitedWork is for a text that is known to be short.
func unlimitedWork() *checkpoint.Counter {
	return checkpoint.Every(context.Background(), bytesPerCheckpoint)
}

// nextRaw returns the next line as it stands.
func (l *lines) nextRaw() (line []byte, ok bool) {
	if len(l.rest) == 0 {
		return nil, false
	}
	line, l.rest, _ = bytes.Cut(l.rest, []byte("\n"))
	l.number++
	if l.work.Add(len(line)+1) != nil {
		l.rest = nil
	}
	return line, true
}

// next returns the next line that is not blank, without spaces around it.
func (l *lines) next() (line []byte, ok bool) {
	for {
		if line, ok = l.nextRaw(); !ok {
			return nil, false
		}
		if line = bytes.TrimSpace(line); len(line) > 0 {
			return line, true
		}
	}
}

// all yields what next returns, until the text ends.
func (l *lines) all(yield func(line []byte) bool) {
	for line, ok := l.next(); ok && yield(line); {
		line, ok = l.next()
	}
}

// skip returns a cursor that starts some bytes on, perhaps within a line.
func (l *lines) skip(count int) lines {
	return lines{l.rest[count:], l.number + bytes.Count(l.rest[:count], []byte("\n")), l.work}
}

// withLine names the line that was read last as the place of err, which may be nil.
func (l *lines) withLine(err error) error { return atLine(l.number, err) }

// A placedError says where it is, which is not the line that led there.
type placedError struct{ error }

func (p placedError) Unwrap() error { return p.error }

func atLine(number int, err error) error {
	if err == nil || errors.As(err, new(placedError)) {
		return err
	}
	return fmt.Errorf("line %d: %w", number, err)
}

func isComment(line []byte) bool { return len(line) > 0 && (line[0] == '#' || line[0] == '!') }

func hasPrefixFold(line []byte, prefix string) bool {
	return len(line) >= len(prefix) && strings.EqualFold(string(line[:len(prefix)]), prefix)
}

// hasAny is [bytes.ContainsAny], but many times quicker on long text and few characters.
func hasAny(text []byte, characters string) bool {
	return slices.ContainsFunc([]byte(characters), func(c byte) bool { return bytes.IndexByte(text, c) >= 0 })
}

// fraction is the part of a line, spaces aside, that is made of the given characters.
func fraction(line []byte, alphabet string) float64 {
	line = line[:min(len(line), kilobyte)]
	matching, all := 0, 0
	for _, c := range line {
		if c != ' ' && c != '\t' {
			all++
			if strings.IndexByte(alphabet, c) >= 0 {
				matching++
			}
		}
	}
	return float64(matching) / float64(max(all, 1))
}

func strayCharacter(text []byte, format string) error {
	r, _ := utf8.DecodeRune(text)
	return invalid("%q has no meaning in %s", r, format)
}
