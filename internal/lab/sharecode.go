package lab

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
)

// A code is text that fits in a link: its version, a dot, and then a zlib stream in base 64.
// It holds all that it stands for, so it opens on any server and none has to keep it.

// codeDictionary is what most DNA resembles, and makes a code about a tenth as long. It is part of the format.
func codeDictionary() []byte {
	return []byte(creature.Tree().Chromosome() + creature.Bird().Chromosome() + creature.Bunny().Chromosome())
}

func packCode(version int, text string) string {
	var packed bytes.Buffer
	stream, _ := zlib.NewWriterLevelDict(&packed, zlib.DefaultCompression, codeDictionary()) // the level is valid
	_, _ = io.WriteString(stream, text)                                                      // a buffer takes every write
	_ = stream.Close()
	return strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// codeFormat is one use of codes.
type codeFormat struct {
	noun   string
	newest int   // version
	limit  int64 // on the text
}

// unpack reads a code. The stream's checksum notices one that is cut short or mistyped.
func (f codeFormat) unpack(code string) (version int, text string, err error) {
	digits, packed, dotted := strings.Cut(code, ".")
	version, _ = strconv.Atoi(digits)
	if dotted && version > f.newest {
		return 0, "", refuse("this %s is of a later version than this Vivarium reads; please upgrade", f.noun)
	}
	stream, err := zlib.NewReaderDict(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)), codeDictionary())
	if err != nil || version < 1 {
		return 0, "", f.damaged()
	}
	plain, err := io.ReadAll(io.LimitReader(stream, f.limit))
	if err != nil || int64(len(plain)) == f.limit {
		return 0, "", f.damaged()
	}
	return version, string(plain), nil
}

func (f codeFormat) damaged() error {
	return refuse("this %s's link is cut short or damaged; ask for the whole link", f.noun)
}
