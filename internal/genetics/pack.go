package genetics

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

const basesPerByte = 4

// MarshalJSON writes each chromosome as its length, a colon, and its bases at two bits each in base 64.
// That is a third of the letters' size, which matters to a lab that is saved after every action.
// From version 2, the version follows the chromosomes.
func (g Genome) MarshalJSON() ([]byte, error) {
	packed := []string{g.Chromosomes[0].pack(), g.Chromosomes[1].pack()}
	if g.Version > Version1 {
		packed = append(packed, g.Version.String())
	}
	return json.Marshal(packed)
}

// UnmarshalJSON reads what [Genome.MarshalJSON] writes.
func (g *Genome) UnmarshalJSON(data []byte) error {
	var packed []string
	if err := json.Unmarshal(data, &packed); err != nil {
		return err
	}
	g.Version = Version1
	if len(packed) == len(g.Chromosomes)+1 {
		var known bool
		number, _ := strconv.Atoi(packed[len(g.Chromosomes)])
		if g.Version, known = VersionNumbered(number); !known {
			return fmt.Errorf("a genome's version must be from 1 to %v", NewestVersion)
		}
		packed = packed[:len(g.Chromosomes)]
	}
	if len(packed) != len(g.Chromosomes) {
		return fmt.Errorf("a genome has 2 chromosomes, not %d", len(packed))
	}
	for i, text := range packed {
		var ok bool
		if g.Chromosomes[i], ok = unpack(text); !ok {
			return fmt.Errorf("chromosome %d of a genome is garbled", i+1)
		}
	}
	return nil
}

func packedSize(length int) int { return (length + basesPerByte - 1) / basesPerByte }

func (d DNA) pack() string {
	packed := make([]byte, packedSize(len(d)))
	for i := range len(d) {
		packed[i/basesPerByte] |= byte(baseIndex(d[i])) << (2 * (i % basesPerByte))
	}
	return strconv.Itoa(len(d)) + ":" + base64.RawStdEncoding.EncodeToString(packed)
}

func unpack(text string) (DNA, bool) {
	digits, encoded, _ := strings.Cut(text, ":")
	length, err := strconv.Atoi(digits)
	if err != nil || length < 0 || length > MaxLength {
		return "", false
	}
	packed, err := base64.RawStdEncoding.DecodeString(encoded)
	if err != nil || len(packed) != packedSize(length) {
		return "", false
	}
	bases := make([]byte, length)
	for i := range uint(length) {
		bases[i] = Bases[packed[i/basesPerByte]>>(2*(i%basesPerByte))%byte(len(Bases))]
	}
	return DNA(bases), true
}
