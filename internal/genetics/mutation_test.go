package genetics

import (
	"math"
	"slices"
	"testing"
)

func TestRadiationChangesBasesAtItsRate(t *testing.T) {
	mutant := Radiation{Rate: 0.1}.Mutate(Pure(blank()), NewRand(1, 0))
	for _, chromosome := range mutant.Chromosomes {
		if n := mismatches(chromosome, blank()); len(chromosome) != testLength || math.Abs(float64(n)-600) > 70 {
			t.Errorf("%d of %d bases changed, want about 600", n, len(chromosome))
		}
	}
	if mutant.Chromosomes[0] == mutant.Chromosomes[1] {
		t.Error("both chromosomes were struck alike")
	}
}

func TestShieldAndTargetSpareTheRest(t *testing.T) {
	d := Eye.Sequence() + Begin.Sequence() + Red.Sequence() + End.Sequence()
	for name, test := range map[string]struct {
		radiation Radiation
		survivors []Gene
	}{
		"uniform":  {Radiation{Rate: 1}, nil},
		"shielded": {Radiation{Rate: 1, Shield: true}, []Gene{Begin, End}},
		"aimed":    {Radiation{Rate: 1, Shield: true, Target: []Span{{8, 40}}}, []Gene{Eye, Begin, End}},
	} {
		if got := genesOf(test.radiation.Mutate(Pure(d), NewRand(1, 0))); !slices.Equal(got, test.survivors) {
			t.Errorf("%s: %v survive, want %v", name, got, test.survivors)
		}
	}
}

func TestWakingMendsOnlyTheDormantGenesInTheBeam(t *testing.T) {
	beam := Radiation{Waking: 1, Target: []Span{{0, GeneLength}}}
	if got := genesOf(beam.Mutate(Pure(Eye.Dormant()+Wing.Dormant()), NewRand(1, 0))); !slices.Equal(got, []Gene{Eye}) {
		t.Errorf("woke %v, want eye", got)
	}
}

func genesOf(genome Genome) []Gene {
	var genes []Gene
	for _, locus := range genome.Read() {
		genes = append(genes, locus.Gene)
	}
	return genes
}

func TestVirusKeepsTheLength(t *testing.T) {
	host := Eye.Sequence() + Red.Sequence() + Eye.Sequence()
	for name, test := range map[string]struct {
		find, replace string
		want          DNA
		broken        int
	}{
		"same length":       {"eye", " Tooth ", Tooth.Sequence() + Red.Sequence() + Tooth.Sequence(), 0},
		"shorter is padded": {"abcc dbdc", "", "BBBBBBBB" + Red.Sequence() + "BBBBBBBB", 0},
		"longer runs on":    {"eye", "DDDDDDDDDD", "DDDDDDDDDD" + Red.Sequence()[2:] + "DDDDDDDD", 1},
		"longer but benign": {"eye", "DDDDDDDDAC", "DDDDDDDD" + Red.Sequence() + "DDDDDDDD", 0},
		"no match":          {"wing", "eye", host, 0},
	} {
		virus, err := NewVirus(test.find, test.replace)
		if err != nil {
			t.Fatal(err)
		}
		if got := virus.Infect(Pure(host)); got.Genome != Pure(test.want) || len(got.Broken) != test.broken {
			t.Errorf("%s: got %s breaking %v, want %s", name, got.Genome.Chromosomes[0], got.Broken, test.want)
		}
	}
}
