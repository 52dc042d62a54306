package lab

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

func version2(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/v2/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func expectVersion2(t *testing.T, name, got string) {
	t.Helper()
	if want := string(version2(t, name)); got != want {
		t.Errorf("%s: got\n%swant\n%s", name, got, want)
	}
}

func TestVersion2FilesStillMeanTheSame(t *testing.T) {
	l, err := Decode(version2(t, "lab.json"))
	if err != nil {
		t.Fatal(err)
	}
	var facts strings.Builder
	describe := func(name string, genome genetics.Genome) {
		body := creature.Grow(genome)
		fmt.Fprintf(&facts, "%s: version %v, %s, %s\n", name, genome.Version, body.Describe(), body.Look())
	}
	for _, c := range l.Creatures {
		describe(c.Name, c.Genome)
	}
	for _, litter := range l.Litters {
		hatched := 0
		for range litter.Bodies() {
			hatched++
		}
		fmt.Fprintf(&facts, "%d of %d hatch, and the last is %s\n", hatched, litter.Size, Fingerprint(litter.Young(litter.Size-1)))
	}
	for _, study := range l.Studies {
		fmt.Fprintf(&facts, "%s: %q %q\n", study.Kind, study.Answers, study.Doubt)
	}
	fasta, err := genetics.ReadFASTA(version2(t, "male.fasta"))
	if err != nil {
		t.Fatal(err)
	}
	gift, err := Gift{string(version2(t, "gift.txt"))}.Open()
	if err != nil || gift != fasta {
		t.Errorf("the gift opens as %q, which is not the file's creature (%v)", gift.Name, err)
	}
	describe(fasta.Name, fasta.Genome)
	expectVersion2(t, "facts.txt", facts.String())
}

// A link holds only settings, so this holds breeding, habitats and the order of random draws to what they were.
func TestALinkAlwaysGivesTheSameRun(t *testing.T) {
	for _, name := range []string{"stock-run", "pen-run"} {
		e, err := OpenExperiment(string(version2(t, name+".txt")))
		if err != nil {
			t.Fatal(err)
		}
		var sheet strings.Builder
		if err := carriedOut(t, e).Results.WriteCSV(&sheet); err != nil {
			t.Fatal(err)
		}
		expectVersion2(t, name+".csv", sheet.String())
	}
}

// digest covers what a saved study or a class's link relies on. It leaves out the story, hint and questions, which may be reworded.
func digest(kind problem.Kind) string {
	sum := sha256.New()
	for seed := range uint32(8) {
		p := kind.Generate(seed)
		for _, stock := range p.Stock {
			fmt.Fprintln(sum, stock.Name, stock.Genome.Version, stock.Genome.Chromosomes)
		}
		for _, member := range p.Family {
			fmt.Fprintln(sum, member.Name, member.Sex, member.Affected, member.Parents)
		}
		if e := p.Experiment; e != nil {
			s := e.Settings
			fmt.Fprintln(sum, e.Stock, s.Seed, s.Size, s.Generations, s.Lines, s.Migration, s.Islands)
		}
		for i, mark := range p.Key().Marks {
			fmt.Fprintln(sum, p.Questions[i].Choices, mark.Answer)
		}
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func TestVersion2ProblemsGiveOldSeedsTheSame(t *testing.T) {
	for line := range strings.Lines(string(version2(t, "problems.txt"))) {
		key, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		kind, err := problem.Find(key)
		if err != nil {
			t.Fatal(err)
		}
		if got := digest(kind); got != want {
			t.Errorf("%s: got %s, want %s", key, got, want)
		}
	}
}
