package genetics

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/textfile"
)

const (
	// MaxFileSize is ample for two of the longest chromosomes in any encoding and spacing.
	MaxFileSize = 1 << 20

	fastaLineLength = 60
	versionTag      = "vivarium-dna="
	chromosomeTag   = "chromosome="
	// No creature's name has more letters, so more bases in a row on a > line are DNA.
	longestName = 40
)

// File is a creature as a FASTA file keeps it.
type File struct {
	Name    string // from the first > line; may be empty
	Genome  Genome
	Warning string // about the encoding of a file that was read
}

// Write writes one record for each chromosome, naming the genome's version in both.
func (f File) Write(w io.Writer) error {
	var text strings.Builder
	for i, chromosome := range f.Genome.Chromosomes {
		words := append(strings.Fields(f.Name), chromosomeTag+strconv.Itoa(i+1), versionTag+f.Genome.Version.String())
		fmt.Fprintf(&text, ">%s\n", strings.Join(words, " "))
		for line := range slices.Chunk([]byte(chromosome), fastaLineLength) {
			fmt.Fprintf(&text, "%s\n", line)
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// ReadFASTA reads a creature's file, gzipped or not. One record means both chromosomes alike.
// Case, spacing and a missing > line make no difference; lines that start with ; or # are comments.
func ReadFASTA(data []byte) (File, error) {
	data, err := unpacked(data)
	if len(data) > MaxFileSize {
		return File{}, fault.New(fault.TooLarge, "this is too large to be a DNA file: the limit is 1 MB")
	} else if err != nil {
		return File{}, fault.New(fault.Invalid, "the gzip file is cut short or damaged (%w)", err)
	}
	text := textfile.Clean(data)
	if text.IsBinary() {
		return File{}, fault.New(fault.Invalid, "this is not a text file, so it cannot be DNA; if it is text, save it as UTF-8")
	}
	var reader fastaReader
	for i, line := range strings.Split(string(text.Bytes), "\n") {
		if err := reader.readLine(line, i+1); err != nil {
			return File{}, text.Explain(err)
		}
	}
	if len(reader.records) == 0 {
		return File{}, fault.New(fault.Invalid, "there is no DNA in this file")
	}
	genome := Genome{[2]DNA{DNA(reader.records[0]), DNA(reader.records[len(reader.records)-1])}, reader.version}
	if genome.Len() == 0 {
		return File{}, fault.New(fault.Invalid, "there is no DNA in this file: the bases belong on the lines below the > line")
	}
	return File{reader.name, genome, text.Warning()}, nil
}

// unpacked undoes gzip, and stops just past the limit.
func unpacked(data []byte) ([]byte, error) {
	const magic = "\x1f\x8b"
	if len(data) > MaxFileSize || !bytes.HasPrefix(data, []byte(magic)) {
		return data, nil
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, MaxFileSize+1))
}

type fastaReader struct {
	name    string
	version Version // the later of the records'
	records [][]byte
}

func (r *fastaReader) readLine(line string, number int) error {
	trimmed := strings.TrimSpace(line)
	if trimmed == "" || trimmed[0] == ';' || trimmed[0] == '#' {
		return nil
	}
	if header, ok := strings.CutPrefix(trimmed, ">"); ok {
		return r.readHeader(header, number)
	}
	if before, _, joined := strings.Cut(line, ">"); joined && isBases(before) {
		return fault.New(fault.Invalid,
			"line %d, column %d: a > follows the bases, as when two files are joined without a line end; start a new line before it",
			number, len(before)+1)
	}
	if len(r.records) == 0 {
		r.records = append(r.records, nil)
	}
	var err error
	record := &r.records[len(r.records)-1]
	*record, err = appendBases(*record, line, number)
	return err
}

func (r *fastaReader) readHeader(header string, number int) error {
	if len(r.records) == len(Genome{}.Chromosomes) {
		return fault.New(fault.Invalid, "line %d starts a third record, but a creature has two chromosomes", number)
	}
	if endsInDNA(header) {
		return fault.New(fault.Invalid, "line %d has bases on the > line, which is only for the name; start a new line before them", number)
	}
	r.records = append(r.records, nil)

	var name []string
	for word := range strings.FieldsSeq(header) {
		lower := strings.ToLower(word)
		digits, tagged := strings.CutPrefix(lower, versionTag)
		if named, _ := strconv.Atoi(digits); tagged && named > 0 {
			version, known := VersionNumbered(named)
			if !known {
				return fault.New(fault.Invalid,
					"line %d: this DNA uses version %d of the code book, and this Vivarium knows up to version %v; please upgrade",
					number, named, NewestVersion)
			}
			r.version = max(r.version, version)
		}
		if !tagged && !strings.HasPrefix(lower, chromosomeTag) {
			name = append(name, word)
		}
	}
	if r.name == "" {
		r.name = strings.Join(name, " ")
	}
	return nil
}

func isBases(text string) bool { return strings.Trim(strings.ToUpper(text), Bases+" \t") == "" }

func endsInDNA(header string) bool {
	letters := strings.ToUpper(strings.Join(strings.Fields(header), ""))
	return len(letters)-len(strings.TrimRight(letters, Bases)) > longestName
}
