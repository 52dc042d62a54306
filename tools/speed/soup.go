package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mathext/prng"
)

// A soup is a square in which three cells in eight are alive. Its bits are those of
// Python's random.Random(seed).getrandbits(side), so that it is easy to make elsewhere.
type soup struct {
	side int
	rule string
	seed uint32
}

func (s soup) save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(s.writeRLE(file), file.Close())
}

func (s soup) writeRLE(w io.Writer) error {
	const lineLength = 68
	out, column := bufio.NewWriter(w), 0
	put := func(run int, symbol byte) {
		if column >= lineLength {
			fmt.Fprintln(out)
			column = 0
		}
		if run > 1 {
			digits, _ := out.Write(strconv.AppendInt(out.AvailableBuffer(), int64(run), 10))
			column += digits
		}
		_ = out.WriteByte(symbol) // Flush reports any error
		column++
	}
	fmt.Fprintf(out, "x = %d, y = %d, rule = %s\n", s.side, s.side, s.rule)
	source := prng.NewMT19937()
	source.SeedFromKeys([]uint32{s.seed})
	a, b, c := make([]byte, s.side), make([]byte, s.side), make([]byte, s.side)
	for y := range s.side {
		for _, bits := range [][]byte{a, b, c} {
			fillWithBits(bits, source)
		}
		for x := range a {
			a[x] = "bo"[a[x]&(b[x]|c[x])]
		}
		for rest := a; len(rest) > 0; {
			run := 1
			for run < len(rest) && rest[run] == rest[0] {
				run++
			}
			put(run, rest[0])
			rest = rest[run:]
		}
		if y < s.side-1 {
			put(1, '$')
		}
	}
	fmt.Fprintln(out, "!")
	return out.Flush()
}

// fillWithBits writes out a random number, most significant bit first.
func fillWithBits(bits []byte, source *prng.MT19937) {
	const wordBits = 32
	for chunk := range slices.Chunk(bits, wordBits) {
		word := source.Uint32() >> (wordBits - len(chunk))
		for i := range chunk {
			chunk[i] = byte(word >> i & 1)
		}
	}
	slices.Reverse(bits)
}
