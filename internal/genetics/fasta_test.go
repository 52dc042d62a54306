package genetics

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"strings"
	"testing"
)

func gzipped(text string) string {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

func TestReadFASTATakesFilesAsPeopleSaveThem(t *testing.T) {
	for text, want := range map[string]File{
		">Pip\nABCD\nDC\n>Pip\nDDDD\n":                {Name: "Pip", Genome: Pair("ABCDDC", "DDDD")},
		"abcd dc":                                     {Name: "", Genome: Pure("ABCDDC")},
		"\ufeff > Old  Pip\r\n\r\nAB\u00a0CD\r\n":     {Name: "Old Pip", Genome: Pure("ABCD")},
		"; a note\rAB\r>second\rCD":                   {Name: "second", Genome: Pair("AB", "CD")},
		"\xff\xfeA\x00B\x00\n\x00":                    {Name: "", Genome: Pure("AB")},
		">CHROMOSOME=1 VIVARIUM-DNA=1\nA\n>":          {Genome: Pair("A", "")},
		">Bad Dad\nAB":                                {Name: "Bad Dad", Genome: Pure("AB")},
		gzipped(">Pip\nAB\n") + gzipped(">Pip\nCD\n"): {Name: "Pip", Genome: Pair("AB", "CD")},
	} {
		if got, err := ReadFASTA([]byte(text)); got != want || err != nil {
			t.Errorf("%q reads as %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestReadFASTANamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		">x\nABCD\nAB éD":         `line 3, column 4: 'é' is not a base`,
		"ACGT":                    `line 1, column 3: 'G'`,
		">a\nA\n>b\nB\n>c\nC":     "line 5 starts a third record",
		">a vivarium-dna=3\nABCD": "version 3 of the code book",
		">Pip\n>Pip\n":            "the bases belong on the lines below",
		">Pip ABCCDBDC":           "the bases belong on the lines below",
		">a\nAB\n>b vivarium-dna=1" + strings.Repeat("ABCD ", 15) + "\nAB": "line 3 has bases on the > line",
		">a\nABCD>b\nAB":                            "line 2, column 5: a > follows the bases, as when two files are joined",
		gzipped(">a\nABCD")[:20]:                    "gzip file is cut short",
		gzipped(strings.Repeat(" ", 2*MaxFileSize)): "the limit is 1 MB",
		" \n":                            "no DNA",
		strings.Repeat("B", MaxLength+1): "at most 20000 bases",
	} {
		if _, err := ReadFASTA([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzFASTA(f *testing.F) {
	f.Add([]byte(">Pip chromosome=1\nABCCDBDC\n>two\nabd"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := ReadFASTA(data)
		if err != nil {
			return
		}
		var written bytes.Buffer
		_ = file.Write(&written)
		if again, err := ReadFASTA(written.Bytes()); again.Genome != file.Genome {
			t.Errorf("written and read again: %v, %v; want %v", again, err, file)
		}
		var unpacked Genome
		packed, _ := json.Marshal(file.Genome)
		if err := json.Unmarshal(packed, &unpacked); unpacked != file.Genome {
			t.Errorf("packed and unpacked: %v, %v; want %v", unpacked, err, file.Genome)
		}
	})
}
