package textfile_test

import (
	"bytes"
	"testing"
	"unicode/utf8"

	"github.com/vivarium/vivarium/internal/textfile"
)

func TestClean(t *testing.T) {
	for name, c := range map[string]struct{ raw, want string }{
		"clean":               {"a\tb\nZoë 🦠\n", "a\tb\nZoë 🦠\n"},
		"empty":               {"", ""},
		"Windows line ends":   {"a\r\n\r\nb\r\n", "a\n\nb\n"},
		"old Mac line ends":   {"a\r\rb\r", "a\n\nb\n"},
		"converted twice":     {"a\r\r\nb", "a\nb"},
		"byte order marks":    {"\ufeffa\n\ufeffb", "a\nb"},
		"Latin-1":             {"Zo\xeb,\xa0\x93hi\x94\x9f", "Zoë, “hi”Ÿ"},
		"odd spaces":          {"a\u00a0b\u2009c\u200bd\u3000", "a b cd "},
		"colour codes":        {"\x1b[1;32ma\x1b[0m[b", "a[b"},
		"end of file mark":    {"a\n\x1a", "a\n"},
		"UTF-16 LE":           {"\xff\xfea\x00\r\x00\n\x00\x3e\xd8\xa0\xdd", "a\n🦠"},
		"UTF-16 BE":           {"\xfe\xff\x00a\x00\xeb", "aë"},
		"UTF-16 without mark": {"a\x00b\x00\n\x00", "ab\n"},
		"UTF-32":              {"\xff\xfe\x00\x00a\x00\x00\x00", "a"},
	} {
		if got := textfile.CleanString(c.raw); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestIsBinary(t *testing.T) {
	if !textfile.IsBinary(textfile.Clean([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"))) {
		t.Error("a PNG counts as text")
	}
	if textfile.IsBinary(textfile.Clean([]byte("\xff\xfea\x00b\x00"))) {
		t.Error("UTF-16 counts as binary")
	}
}

func FuzzClean(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00\x3e\xd8"))
	f.Add([]byte("Zo\xeb\r\n"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		if clean := textfile.Clean(raw); !utf8.Valid(clean) || bytes.ContainsAny(clean, "\r\ufeff\u00a0") {
			t.Errorf("%q is not clean", clean)
		}
	})
}
