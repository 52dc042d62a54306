package population

import (
	"slices"
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
)

// These founders have one gene, an eye, after room for a tag and before room for another.
const (
	noTag    = genetics.Tag("BBBBBBBBBBBBBBBB")
	noAllele = genetics.DNA("BBBBBBBB")
)

var eye = Allele{genetics.TagLength, genetics.Eye}

func between(before genetics.Tag, allele genetics.DNA, after genetics.Tag) genetics.DNA {
	return genetics.DNA(before) + allele + genetics.DNA(after)
}

func tagged(first, second genetics.DNA) genetics.Genome {
	return genetics.Genome{Chromosomes: [2]genetics.DNA{first, second}, Version: genetics.Version2}
}

func flies() (carrier, male genetics.Genome) {
	working, dormant := between(noTag, eye.Gene.Sequence(), genetics.X), between(noTag, eye.Gene.Dormant(), genetics.X)
	return tagged(working, dormant), tagged(working, between(genetics.Y, noAllele, genetics.Y))
}

func TestOneSexAloneDiesOut(t *testing.T) {
	carrier, male := flies()
	s := typed(10, 5, 0, 1, 1, 1)
	s.Lines, s.Selfing = 2, 1
	for _, founder := range []genetics.Genome{carrier, male} {
		results, err := Run(t.Context(), s, Founders{Followed: eye, Genomes: []genetics.Genome{founder}}, func(int, []Crowd) {})
		if err != nil || results.Lines[0].Last() != 0 || results.Lines[1].Last() != 0 || len(results.Theory) > 0 {
			t.Errorf("the %ss gave %+v, %v", founder.Sex(), results, err)
		}
	}
}

func TestAMaleCountsOnceForAGeneOnHisX(t *testing.T) {
	carrier, male := flies()
	line, err := Breed(t.Context(), typed(400, 5, 0, 1, 1, 1), Founders{Followed: eye, Genomes: []genetics.Genome{carrier, male}}, 0,
		func(_ int, crowds []Crowd) bool {
			females := 0
			for _, member := range crowds[0].Members {
				if member.Sex == genetics.Female {
					females++
				}
				if genotype := member.Genotype(); (genotype == "AY" || genotype == "aY") != (member.Sex == genetics.Male) {
					t.Fatalf("one that is %q is %s", member.Sex, genotype)
				}
			}
			near(t, "the number of females", float64(females), 200, 35)
			if counted := crowds[0].Census().Genotypes; counted[0]+counted[1]+counted[2] != females {
				t.Errorf("%d females are counted as %v", females, counted)
			}
			return true
		})
	if err != nil || line.Last() != 5 || line[0][0] != 2.0/3 {
		t.Errorf("got %v, %v", line, err)
	}
}

func TestNoLethalHomozygoteIsEverInACrowd(t *testing.T) {
	lethal := between(genetics.Lethal, eye.Gene.Sequence(), "")
	f := Founders{Followed: eye, Genomes: []genetics.Genome{tagged(lethal, between(genetics.Lethal, eye.Gene.Dormant(), ""))}}
	s := typed(1000, 6, 0, 1, 1, 1)
	line, err := Breed(t.Context(), s, f, 0, func(generation int, crowds []Crowd) bool {
		if counted := crowds[0].Census().Genotypes; counted[0] > 0 || counted[1]+counted[2] != s.Size {
			t.Errorf("generation %d is %v", generation, counted)
		}
		return true
	})
	if _, modelled := NewModel(s, f); err != nil || line.Last() != 6 || modelled {
		t.Fatalf("got %v, %v; modelled: %v", line, err, modelled)
	}
	for generation, got := range line[0] {
		near(t, "the lethal's frequency", got, 1/float64(2+generation), 0.04)
	}

	s.BackMutation = 1 // so that no egg can hatch
	if line, err := Breed(t.Context(), s, f, 0, everyGeneration); err != nil || line.Last() != 0 {
		t.Errorf("got %v, %v", line, err)
	}
}

func TestOnlyAGeneThatSomeHaveAndOthersLackVaries(t *testing.T) {
	carrier, male := flies()
	wingOnY := tagged(male.Chromosomes[0], between(genetics.Y, genetics.Wing.Sequence(), genetics.Y))
	for name, test := range map[string]struct {
		genomes []genetics.Genome
		want    []Allele
	}{
		"a carrier":           {[]genetics.Genome{male, carrier}, []Allele{eye}},
		"a blank Y":           {[]genetics.Genome{male}, nil},
		"a gene on the Y":     {[]genetics.Genome{wingOnY, carrier}, []Allele{eye}},
		"an empty chromosome": {[]genetics.Genome{tagged(male.Chromosomes[0], "")}, []Allele{eye}},
	} {
		if got := Varying(test.genomes); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestTheoryWakesOnlyWhatLiesDormant(t *testing.T) {
	s := typed(10, 1, 0, 1, 1, 1)
	s.BackMutation = 1
	for other, wakes := range map[genetics.DNA]bool{eye.Gene.Dormant(): true, noAllele: false} {
		f := Founders{Followed: eye, Genomes: []genetics.Genome{genetics.Pair(between(noTag, eye.Gene.Sequence(), ""), between(noTag, other, ""))}}
		line, err := Breed(t.Context(), s, f, 0, everyGeneration)
		if _, modelled := NewModel(s, f); err != nil || (line[0][1] == 1) != wakes || modelled != wakes {
			t.Errorf("over %s it goes %v (%v); modelled: %v", other, line, err, modelled)
		}
	}
}
