package genetics

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestCodeBookKeepsItsRules(t *testing.T) {
	for gene := range GeneCount {
		sequence := string(gene.Sequence())
		length := GeneLength
		if gene.IsMarker() {
			length = MarkerLength
		}
		if len(sequence) != length || strings.LastIndex(sequence, "A") != 0 || strings.Contains(sequence, "BBB") {
			t.Errorf("%s is %s: want %d letters, an A first and nowhere else, and nothing that padding could spell", gene, sequence, length)
		}
		for other := range gene {
			if n := mismatches(gene.Sequence(), other.Sequence()[:GeneLength]); n < 3 {
				t.Errorf("%s and %s differ in only %d letters", gene, other, n)
			}
		}
	}
}

func TestDormantGeneIsSilentButRecognised(t *testing.T) {
	for gene := range Begin {
		genome := Pure(gene.Dormant())
		if len(genome.Read()) != 0 || !slices.Equal(genome.Dormant(), []Locus{{0, gene, [2]bool{true, true}}}) {
			t.Errorf("dormant %s reads as %v, and sleeps as %v", gene, genome.Read(), genome.Dormant())
		}
	}
}

func TestChromosomesMergeByPosition(t *testing.T) {
	genome := Pair(
		Eye.Sequence()+Blue.Sequence()+"BBBBBBBB"+Begin.Sequence()[:GeneLength],
		Eye.Sequence()+Red.Sequence()+Wing.Sequence()+"C"+Tooth.Sequence(),
	)
	want := []Locus{
		{0, Eye, [2]bool{true, true}},
		{8, Red, [2]bool{false, true}},
		{8, Blue, [2]bool{true, false}},
		{16, Wing, [2]bool{false, true}},
		{25, Tooth, [2]bool{false, true}},
	}
	if got := genome.Read(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOneInsertedBaseDoublesLaterGenes(t *testing.T) {
	d := Red.Sequence() + Eye.Sequence() + Wing.Sequence()
	if got := Pair(d, d[:GeneLength]+"B"+d[GeneLength:]).Read(); len(got) != 5 {
		t.Errorf("got %v, want red once and the others twice", got)
	}
}

func TestTheManualHasTheCodeBook(t *testing.T) {
	manual, err := os.ReadFile("../../docs/dna.md")
	if err != nil {
		t.Fatal(err)
	}
	for gene := range GeneCount {
		if row := fmt.Sprintf("| `%s` | `%s` | %s |", gene, gene.Sequence(), gene.Effect()); !strings.Contains(string(manual), row) {
			t.Errorf("docs/dna.md lacks the row %s", row)
		}
	}
}
