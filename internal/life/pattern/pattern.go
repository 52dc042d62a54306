// Package pattern reads and writes Life files, one format to a source file.
//
// Reading takes three steps. The bytes are unpacked and cleaned; the pattern is
// found among whatever text surrounds it, which also tells its format; and that
// format's reader fills in a draft. What all formats have in common, such as
// limits and placing cells on a bounded grid, is done once, on the draft.
package pattern

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

// Pattern is a world, and what its file says about it.
type Pattern struct {
	life.World
	Name     string
	Author   string
	Comments []string // one a line
	// BriefTable leaves the comments and icons out of the rule's table when it is written, for a link or the clipboard.
	BriefTable bool

	// The rest is filled in by reading, and plays no part in writing.
	HasRule  bool     // the file names its rule; otherwise it is Conway's by default
	Warnings []string // what was doubtful or left out, for the user to see
}

// Limits bounds the work that one file can cause. A zero field means its default.
type Limits struct {
	FileBytes     int64 // as the file is stored
	UnpackedBytes int64 // of its text, when it is gzipped or is being written
	Cells         int64 // live cells, in any format but macrocell
	Nodes         int   // of the quadtree, which take 64 bytes each
}

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

// The default limits. The Caterpillar has 12 million cells, in 30 MB of RLE.
const (
	DefaultFileBytes     = 256 * megabyte
	DefaultUnpackedBytes = 256 * megabyte
	DefaultCells         = 100_000_000
	DefaultNodes         = 25_000_000
)

// bytesPerCheckpoint is a millisecond or two of reading or writing.
const bytesPerCheckpoint = 32 * kilobyte

// maxExtent is how far apart cells can be in any format but macrocell.
const maxExtent = life.MaxCoordinate / 4

func (l Limits) withDefaults() Limits {
	return Limits{
		FileBytes:     cmp.Or(l.FileBytes, DefaultFileBytes),
		UnpackedBytes: cmp.Or(l.UnpackedBytes, DefaultUnpackedBytes),
		Cells:         cmp.Or(l.Cells, DefaultCells),
		Nodes:         cmp.Or(l.Nodes, DefaultNodes),
	}
}

func (l Limits) tooManyCells() error {
	return fault.New(fault.TooLarge, "the pattern is past the limit of %d live cells", l.Cells)
}

func (l Limits) tooManyNodes() error {
	return fault.New(fault.TooLarge, "the pattern is past the limit of %d quadtree nodes", l.Nodes)
}

func tooManyBytes(what string, limit int64) error {
	size := fmt.Sprintf("%d bytes", limit)
	if limit%megabyte == 0 {
		size = fmt.Sprintf("%d MB", limit/megabyte)
	} else if limit%kilobyte == 0 {
		size = fmt.Sprintf("%d kB", limit/kilobyte)
	}
	return fault.New(fault.TooLarge, "%s is past the limit of %s", what, size)
}

func tooWide() error {
	return fault.New(fault.TooLarge, "the pattern is past the limit of %d cells across; only macrocell reaches further", maxExtent)
}

func invalid(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

// parseInteger reads a generation or a coordinate of any size that is reasonable.
func parseInteger(text string) (*big.Int, bool) {
	if len(text) > life.MaxDigits+len("-") {
		return nil, false
	}
	return new(big.Int).SetString(text, 10)
}
