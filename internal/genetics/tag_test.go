package genetics

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func withTags(first, second DNA) Genome { return Genome{[2]DNA{first, second}, Version2} }

func TestTagsKeepTheCodeBooksRules(t *testing.T) {
	for i, tag := range Tags() {
		if len(tag) != TagLength || strings.LastIndex(string(tag), "A") != 0 {
			t.Errorf("%s is %s: want %d letters, and an A first and nowhere else", tag.Name(), tag, TagLength)
		}
		for gene := range GeneCount {
			if n := mismatches(DNA(tag), gene.Sequence()[:GeneLength]); n < 3 {
				t.Errorf("%s and %s differ in only %d letters", tag.Name(), gene, n)
			}
		}
		for _, other := range Tags()[:i] {
			if n := mismatches(DNA(tag), DNA(other)); n < 3 {
				t.Errorf("%s and %s differ in only %d letters", tag.Name(), other.Name(), n)
			}
		}
	}
}

func TestTheVersionSurvivesFilesAndBreeding(t *testing.T) {
	for version := range NewestVersion + 1 {
		want := Genome{[2]DNA{DNA(X), DNA(Y)}, version}
		var fasta bytes.Buffer
		_ = File{Name: "Pip", Genome: want}.Write(&fasta)
		if got, err := ReadFASTA(fasta.Bytes()); err != nil || got.Genome != want {
			t.Errorf("%s reads as %v, %v", &fasta, got, err)
		}
		packed, _ := json.Marshal(want)
		got := Genome{Version: NewestVersion - version}
		if err := json.Unmarshal(packed, &got); err != nil || got != want {
			t.Errorf("%s reads as %v, %v", packed, got, err)
		}
		old, rng := Pure(DNA(X)), NewRand(1, 0)
		for i, made := range []Genome{Cross(want, old, rng), Cross(old, want, rng), Uniform().Mutate(want, rng), Virus{"AB", "AC"}.Infect(want).Genome} {
			if made.Version != version {
				t.Errorf("genome %d made from version %v has version %v", i, version, made.Version)
			}
		}
	}
	for _, packed := range []string{`["0:", "0:", "3"]`, `["0:", "0:", "0"]`, `["0:", "0:", "258"]`} {
		if err := json.Unmarshal([]byte(packed), new(Genome)); err == nil || !strings.Contains(err.Error(), "version") {
			t.Errorf("%s: got %v", packed, err)
		}
	}
}

func TestOnlyVersion2ReadsTags(t *testing.T) {
	plain := blank().Overwrite(100, DNA(Lethal)+Eye.Sequence())
	male := withTags(plain, plain.Overwrite(1000, DNA(Y)).Overwrite(5000, DNA(Y)))
	region := Span{1000, 5000 + TagLength}
	if male.Sex() != Male || male.Hatches() || male.YRegion(1) != region {
		t.Errorf("version 2 is %q, hatches: %v, and has the Y region %v", male.Sex(), male.Hatches(), male.YRegion(1))
	}
	old := Genome{Chromosomes: male.Chromosomes}
	if old.Sex() != NoSex || !old.Hatches() || old.TagSpans() != nil {
		t.Errorf("version 1 is %q, hatches: %v, and has tags at %v", old.Sex(), old.Hatches(), old.TagSpans())
	}
	for stream := range uint64(50) {
		crossovers := func(g Genome) []int { return g.Meiosis(NewRand(1, stream)).Crossovers }
		usual := crossovers(Pure(blank()))
		if !slices.Equal(crossovers(old), usual) || !slices.Equal(crossovers(male), slices.DeleteFunc(slices.Clone(usual), region.Contains)) {
			t.Errorf("in place of %v, version 1 crosses over at %v and version 2 at %v", usual, crossovers(old), crossovers(male))
		}
	}
}

func TestALethalNeedsItsTagAndAWorkingGeneOnBothChromosomes(t *testing.T) {
	lethal := DNA(Lethal) + Eye.Sequence()
	for other, hatches := range map[DNA]bool{
		lethal: false, DNA(Lethal) + Eye.Dormant(): true, DNA(Lethal) + Wing.Sequence(): true,
		Filler(Span{End: TagLength}) + Eye.Sequence(): true, DNA(Lethal): true, "": true,
	} {
		if withTags(lethal, other).Hatches() != hatches || withTags(other, lethal).Hatches() != hatches {
			t.Errorf("over %q, hatching should be %v", other, hatches)
		}
	}
}

func TestTheShieldSparesTags(t *testing.T) {
	genome := withTags(DNA(X)+"BBBB", DNA(Y)+"BBBB")
	mutant := Radiation{Rate: 1, Shield: true}.Mutate(genome, NewRand(1, 0))
	if !mutant.Chromosomes[0].Has(0, DNA(X)) || !mutant.Chromosomes[1].Has(0, DNA(Y)) || mutant == genome {
		t.Errorf("got %v", mutant)
	}
}
