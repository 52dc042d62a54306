package lab

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// A gift's code is its version, a dot, and then in base 64 a zlib stream of three lines: the name and the
// two chromosomes. It holds the whole creature, so it opens on any server and none has to keep it.
const giftVersion = "1"

// giftDictionary is what most DNA resembles, and makes a code about a tenth as long. It is part of the format.
func giftDictionary() []byte {
	return []byte(creature.Tree().Chromosome() + creature.Bird().Chromosome() + creature.Bunny().Chromosome())
}

// GiftCode writes a creature as text that fits in a link.
func GiftCode(name string, genome genetics.Genome) string {
	var packed bytes.Buffer
	stream, _ := zlib.NewWriterLevelDict(&packed, zlib.DefaultCompression, giftDictionary()) // the level is valid
	fmt.Fprint(stream, name, "\n", genome[0], "\n", genome[1])
	_ = stream.Close() // a buffer takes every write
	return giftVersion + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Gift takes in the creature of a code.
type Gift struct {
	Code string `json:"code"`
}

// Open reads the code. The stream's checksum notices one that is cut short or mistyped.
func (g Gift) Open() (genetics.File, error) {
	version, text, dotted := strings.Cut(g.Code, ".")
	if dotted && version != giftVersion {
		return genetics.File{}, refuse("this gift is not of version %s, the only one that this Vivarium reads", giftVersion)
	}
	lines := unpackGift(text)
	if len(lines) != 3 {
		return genetics.File{}, refuse("this gift's link is cut short or damaged; ask for the whole link")
	}
	genome, err := ParseGenome(lines[1], lines[2])
	return genetics.File{Name: fitName(lines[0], "Stranger"), Genome: genome}, err
}

func unpackGift(text string) (lines []string) {
	const limit = 3 * genetics.MaxLength
	stream, err := zlib.NewReaderDict(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)), giftDictionary())
	if err != nil {
		return nil
	}
	plain, err := io.ReadAll(io.LimitReader(stream, limit))
	if err != nil || len(plain) == limit {
		return nil
	}
	return strings.Split(string(plain), "\n")
}

func (g Gift) apply(l *Lab) (Outcome, error) {
	file, err := g.Open()
	if err != nil {
		return Outcome{}, err
	}
	return l.admit(Creature{Name: l.unusedName(file.Name), Genome: file.Genome}, "a gift")
}
