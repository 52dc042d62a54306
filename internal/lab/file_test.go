package lab

import (
	"bytes"
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

var writeFixture = flag.String("write-fixture", "", "write a busy lab to this file, for a new version's testdata")

// busyBench has some of everything that a file can hold.
func busyBench(t testing.TB) bench {
	b := freeBench(t)
	hybrid := b.do(Breed{bunny, bird, 1}).Creature
	b.do(Rename{hybrid, "Zoë \U0001F468\u200d\U0001F52C"})
	b.do(Breed{hybrid, hybrid, 100})
	b.do(Mutate{hybrid, Dose{Uniform: true}})
	b.do(KeepVirus{"Pox", "eye", "tooth"})
	b.do(CutOpen{tree})
	b.do(KeepFragment{"hump"})
	b.do(Release{bird})
	b.do(SaveBindings{bunny, []creature.Binding{{Key: "w", Sequence: "ABCD"}}})
	b.do(RecordChallenge{"meadow", "Bunny", 31.5})
	study := b.start("three-point")
	b.do(Breed{study.Subject, study.Subject + 1, 50})
	flies := b.start("sex-linkage")
	b.do(Breed{flies.Subject + 2, flies.Subject + 3, 20})
	mystery := b.start("mystery")
	b.do(Answer{mystery.ID, append(guesses(mystery), strconv.Itoa(b.do(b.tellingCross(mystery, 1)).Litter))})
	carrier := b.eyedTail(genetics.Lethal)
	b.do(Breed{carrier, carrier, 20})
	b.start("drift")
	return b
}

func TestFileBringsBackTheSameLab(t *testing.T) {
	original := busyBench(t)
	if !bytes.Equal(original.file(), busyBench(t).file()) {
		t.Error("the same commands gave two different labs")
	}
	read, err := Decode(original.file())
	if err != nil {
		t.Fatal(err)
	}
	if *writeFixture != "" {
		if err := os.WriteFile(*writeFixture, original.file(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	again, next := bench{read, t}, Breed{bunny, bunny, 1}
	original.do(next)
	again.do(next)
	if !bytes.Equal(original.file(), again.file()) {
		t.Error("the lab that was read back went on differently")
	}
}

func TestFileKeepsSixteenBindings(t *testing.T) {
	b := newBench(t)
	bindings := slices.Repeat([]creature.Binding{{Key: "w", Sequence: "ABCD"}}, 16)
	b.do(SaveBindings{bunny, bindings})
	read, err := Decode(b.file())
	if err != nil || !slices.Equal(bench{read, t}.get(bunny).Bindings, bindings) {
		t.Errorf("the bindings did not come back: %v", err)
	}
}

func TestFileOpensAsAnEditorSavesIt(t *testing.T) {
	clean := newBench(t).file()
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(string(clean))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range [][]byte{wide, slices.Concat([]byte("\ufeff"), clean, []byte("\r\n"))} {
		if read, err := Decode(saved); err != nil || !bytes.Equal(bench{read, t}.file(), clean) {
			t.Errorf("%.8q: %v", saved, err)
		}
	}
}

func TestDamagedFileIsRefused(t *testing.T) {
	good := string(busyBench(t).file())
	edited := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	firstBases := regexp.MustCompile(`"6000:.{4}`).FindString(good)
	for _, test := range [][2]string{
		{"", "not a lab file"},
		{`{"scores": []}`, "not a lab file"},
		{good[:len(good)/2], "damaged: unexpected end"},
		{`{"format": "vivarium-lab", "version": 3, "lab": []}`, "version 3"},
		{edited(firstBases, `"6000:AAAA`), "checksum"},
		{edited(`"6000:`, `"6001:`), "garbled"},
		{edited(`"pen":1`, `"pen":77`), "creature 3: that pen"},
		{edited(`{"id":2,`, `{"id":1,`), "used twice"},
		{edited(`"size":100`, `"size":100000`), "100000 young"},
		{edited(`"three-point"`, `"quiz"`), "no problem called"},
		{edited(`"winged-bunny"`, `"pony"`), "no order called"},
	} {
		if _, err := Decode([]byte(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("got %v, want %q", err, test[1])
		}
	}
}

func FuzzDecode(f *testing.F) {
	b := busyBench(f)
	b.eachGenome(func(genome *genetics.Genome, _ ID) { *genome = genetics.Pure(genetics.Eye.Sequence()) })
	f.Add(b.file())
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Decode(data)
		if err != nil {
			return
		}
		l.View()
		for id := range min(l.LastID, 20) {
			for _, command := range []Command{Keep{id, 1}, Clone{id}, Mutate{Creature: id}, Recall{id}, CloseStudy{id}} {
				_, _ = l.Apply(command)
			}
		}
		if _, err := Decode(bench{l, t}.file()); err != nil {
			t.Errorf("a lab that opened was saved, and no longer does: %v", err)
		}
	})
}

// Litters and problems are kept as seeds, so this also holds meiosis and the generators to what version 1 did.
func TestVersion1FilesStillMeanTheSame(t *testing.T) {
	data, _ := os.ReadFile("testdata/v1/lab.json")
	l, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	var facts []string
	for _, c := range l.Creatures {
		facts = append(facts, c.Name, c.Body().Describe(), c.Body().Look())
	}
	for _, litter := range l.Litters {
		facts = append(facts, Fingerprint(litter.Young(litter.Size-1)))
	}
	for _, key := range []string{"bright-leg", "test-cross", "dihybrid", "complementation", "epistasis", "three-point"} {
		kind, _ := problem.Find(key)
		for _, stock := range kind.Generate(7).Stock {
			facts = append(facts, kind.Key+" "+stock.Name+" "+Fingerprint(stock.Genome))
		}
	}
	data, _ = os.ReadFile("testdata/v1/hybrid.fasta")
	file, err := genetics.ReadFASTA(data)
	if err != nil {
		t.Fatal(err)
	}
	facts = append(facts, creature.Grow(file.Genome).Describe(), creature.Grow(file.Genome).Look())

	want, _ := os.ReadFile("testdata/v1/facts.txt")
	if got := strings.Join(facts, "\n") + "\n"; got != string(want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
