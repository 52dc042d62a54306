// Package textfile turns text as people save and paste it into plain UTF-8, so
// that no parser has to know about encodings, line ends or invisible characters.
package textfile

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"sync"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Clean returns text as UTF-8 with "\n" line ends. It reads UTF-8, UTF-16 and
// UTF-32 with or without a byte order mark, and takes other bytes as Windows-1252
// (a superset of Latin-1). Odd spaces become plain ones, and invisible marks and
// a terminal's colour codes go. Text that is already clean is returned uncopied.
func Clean(raw []byte) []byte {
	text := bytes.TrimRight(fromWide(raw), "\x00\x1a") // padding, and DOS's end of file
	if bytes.IndexByte(text, '\x1b') >= 0 {
		text = colourCode().ReplaceAll(text, nil)
	}
	if isASCII(text) {
		return withNewlines(text)
	}
	clean := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			r = fromWindows1252(text[0])
		}
		text = text[size:]
		clean = appendPlain(clean, r)
	}
	return withNewlines(clean)
}

var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;]*[mK]") })

// CleanString is [Clean] for a string.
func CleanString(raw string) string { return string(Clean([]byte(raw))) }

// IsBinary reports whether cleaned text is not text at all, but a picture, an
// archive or the like.
func IsBinary(clean []byte) bool { return bytes.IndexByte(clean[:min(len(clean), sampleSize)], 0) >= 0 }

// sampleSize is how much of a file is looked at to guess what it is.
const sampleSize = 1024

func isASCII(text []byte) bool {
	const highBits = 0x8080_8080_8080_8080
	var all uint64
	for ; len(text) >= 8; text = text[8:] {
		all |= binary.LittleEndian.Uint64(text)
	}
	for _, b := range text {
		all |= uint64(b)
	}
	return all&highBits == 0
}

func withNewlines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	clean := make([]byte, 0, len(text))
	for {
		line, rest, found := bytes.Cut(text, []byte("\r"))
		clean = append(clean, line...)
		if !found {
			return clean
		}
		clean = append(clean, '\n')
		// "\r\r\n" is what a Windows line end becomes when it is converted twice.
		if after, ok := bytes.CutPrefix(rest, []byte("\r\n")); ok {
			text = after
		} else {
			text = bytes.TrimPrefix(rest, []byte("\n"))
		}
	}
}

func appendPlain(text []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return append(text, byte(r))
	}
	switch r {
	case '\ufeff', '\u200b', '\u2060', '\u00ad', '\u200e', '\u200f', '\u202a', '\u202b', '\u202c':
		return text // byte order mark, zero-width spaces, soft hyphen, marks of direction
	case '\u0085', '\u2028', '\u2029':
		return append(text, '\n')
	}
	if unicode.Is(unicode.Zs, r) {
		return append(text, ' ')
	}
	return utf8.AppendRune(text, r)
}

func fromWindows1252(b byte) rune {
	const from0x80 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ"
	if b < 0xa0 {
		return []rune(from0x80)[b-0x80]
	}
	return rune(b)
}

// fromWide decodes UTF-16 and UTF-32, and returns anything else as it is.
func fromWide(raw []byte) []byte {
	for _, width := range []int{4, 2} {
		for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
			if encoding := (wide{width, order}); encoding.fits(raw) {
				return encoding.decode(raw)
			}
		}
	}
	return raw
}

// wide is an encoding whose units are two or four bytes.
type wide struct {
	width int
	order binary.ByteOrder
}

func (w wide) unit(raw []byte, i int) rune {
	if w.width == 2 {
		return rune(w.order.Uint16(raw[2*i:]))
	}
	return rune(w.order.Uint32(raw[4*i:]))
}

// fits reports whether raw has this encoding's byte order mark, or else reads mostly as ASCII in it.
func (w wide) fits(raw []byte) bool {
	units := min(len(raw), sampleSize) / w.width
	if units > 0 && w.unit(raw, 0) == '\ufeff' {
		return true
	}
	ascii := 0
	for i := range units {
		if r := w.unit(raw, i); r >= '\t' && r < utf8.RuneSelf {
			ascii++
		}
	}
	return ascii > 1 && ascii > units*3/4
}

func (w wide) decode(raw []byte) []byte {
	units := len(raw) / w.width
	text := make([]byte, 0, units)
	for i := 0; i < units; i++ {
		r := w.unit(raw, i)
		if utf16.IsSurrogate(r) && i+1 < units {
			if pair := utf16.DecodeRune(r, w.unit(raw, i+1)); pair != utf8.RuneError {
				r = pair
				i++
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}
