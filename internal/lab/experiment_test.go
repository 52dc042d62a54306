package lab

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/population"
)

func expectRefusal(t testing.TB, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want %q", err, reason)
	}
}

func inHabitat(habitat string, size, generations int) population.Settings {
	island := population.Island{Start: 0.5, Eras: []population.Era{{Habitat: habitat}}}
	return population.Settings{Seed: 1, Size: size, Generations: generations, Lines: 1, Islands: []population.Island{island}}
}

// stockExperiment has every force at once.
func stockExperiment() Experiment {
	s := inHabitat("bark", 40, 8)
	s.Lines, s.Mutation, s.BackMutation, s.Migration, s.Selfing = 3, 0.05, 0.02, 0.1, 0.3
	s.Bottleneck = population.Bottleneck{From: 3, Lasts: 2, Size: 6}
	s.Islands = append(s.Islands, population.Island{Start: 0.2, Eras: []population.Era{{Fitness: []float64{0.7, 1, 0.5}}, {From: 4, Habitat: "moss"}}})
	return Experiment{Settings: s, Stock: "colour"}
}

// penExperiment follows the gene that the page would offer first.
func (b bench) penExperiment(pen ID, s population.Settings) Experiment {
	b.t.Helper()
	code, err := b.Found(pen)
	if err != nil {
		b.t.Fatal(err)
	}
	founding, err := DescribeFounding(code, s.Islands[0].Eras[0].Habitat)
	if err != nil {
		b.t.Fatal(err)
	}
	return Experiment{Settings: s, Founders: code, Followed: &founding.Alleles[founding.Likely].Allele}
}

// paddockOf puts creatures in the paddock, which is empty in a new lab.
func paddockOf(t testing.TB, genomes ...genetics.Genome) bench {
	b := newBench(t)
	for _, genome := range genomes {
		b.do(Move{b.do(Gift{GiftCode("Founder", genome)}).Creature, paddock})
	}
	return b
}

func carriedOut(t testing.TB, e Experiment) Run {
	t.Helper()
	run, err := e.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestARunsLinkBringsBackItsExperiment(t *testing.T) {
	for _, want := range []Experiment{stockExperiment(), newBench(t).penExperiment(homePen, inHabitat("tundra", 6, 2))} {
		if got, err := OpenExperiment(carriedOut(t, want).Code); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v, want %+v", got, err, want)
		}
	}
}

func TestABrokenLinkToARunIsRefused(t *testing.T) {
	code := stockExperiment().Code()
	refused := func(code, reason string) {
		t.Helper()
		_, err := OpenExperiment(code)
		expectRefusal(t, err, reason)
	}
	for length := range len(code) {
		refused(code[:length], "this run's link is cut short or damaged")
	}
	refused(code[:40]+code[41:], "damaged")
	refused(GiftCode("Pip", creature.Bird().Genome()), "damaged")
	refused("2"+code[1:], "of a later version")
	for founders, reason := range map[string]string{
		"3 A A": "damaged", "1 A": "damaged", "1 A X": "not a base", strings.Repeat("1 A B\n", MaxFounders) + "1 A B": "damaged",
	} {
		refused(Experiment{Settings: inHabitat("cave", 2, 1), Founders: packCode(1, founders)}.Code(), reason)
	}
	refused(Experiment{Settings: inHabitat("cave", 2, 1), Stock: "wool"}.Code(), "no stock called")
	refused(Experiment{Settings: inHabitat("cave", MaxPopulation+1, 1), Stock: "fur"}.Code(), "size must be from 2 to 2000")
}

func TestASpecimenIsOfTheFlockThatItWasPickedFrom(t *testing.T) {
	b := newBench(t)
	for _, e := range []Experiment{stockExperiment(), b.penExperiment(homePen, inHabitat("tundra", 16, 3))} {
		run, pick := carriedOut(t, e), Pick{Experiment: e, Generation: 3, Island: len(e.Settings.Islands) - 1}
		if run.Broad != (e.Stock == "") {
			t.Errorf("with the stock %q, broad is %v", e.Stock, run.Broad)
		}
		for _, flock := range run.Crowds[pick.Island][pick.Generation] {
			pick.Place += flock.Count - 1
			got, err := pick.Specimen(t.Context())
			if pick.Place++; err != nil {
				t.Fatal(err)
			}
			want := run.Figures[flock.Figure]
			sameColour := strings.Split(got.Figure.Description, ",")[0] == strings.Split(want.Description, ",")[0]
			if got.Genotype != flock.Genotype || !sameColour || !run.Broad && got.Figure != want {
				t.Errorf("picked %s, %s, from a flock of %s, %s", got.Genotype, got.Figure.Description, flock.Genotype, want.Description)
			}
			if kept := b.get(b.do(KeepSpecimen{got.Code}).Creature); kept.Body().SVG() != got.Figure.Picture {
				t.Errorf("picked %s, and kept %s", got.Figure.Description, kept.Body().Describe())
			}
		}
		for _, astray := range []Pick{pick, {e, 0, 0, -1}, {e, 0, 2, 0}, {e, -1, 0, 0}, {e, e.Settings.Generations + 1, 0, 0}} {
			_, err := astray.Specimen(t.Context())
			expectRefusal(t, err, "no such creature")
		}
	}
	b.refuses(KeepSpecimen{"1.x"}, "damaged")
}

func TestAChangeOfHabitatLeavesTheCrowdsBeforeItAsTheyWere(t *testing.T) {
	const change = 4
	for _, e := range []Experiment{{Settings: inHabitat("tundra", 30, 8), Stock: "fur"}, newBench(t).penExperiment(homePen, inHabitat("tundra", 30, 8))} {
		e.Settings.Lines = 2
		before := carriedOut(t, e)
		e.Settings.Islands[0].Eras = append(e.Settings.Islands[0].Eras, population.Era{From: change, Habitat: "desert"})
		after := carriedOut(t, e)
		if !reflect.DeepEqual(before.Crowds[0][:change+1], after.Crowds[0][:change+1]) {
			t.Errorf("the crowds were %v, and are %v", before.Crowds, after.Crowds)
		}
		for number, line := range before.Results.Lines {
			if changed := after.Results.Lines[number][0]; !slices.Equal(line[0][:change+1], changed[:change+1]) || slices.Equal(line[0], changed) {
				t.Errorf("line %d was %v, and is %v", number, line[0], changed)
			}
		}
	}
}

func TestAPopulationFromAPenIsLimitedByItsWork(t *testing.T) {
	eye, dormant := genetics.Eye.Sequence(), genetics.Eye.Dormant()
	long := eye + genetics.Filler(genetics.Span{End: genetics.MaxLength - len(eye)})
	for _, test := range []struct {
		founder                  genetics.Genome
		habitat                  string
		size, generations, lines int
		reason                   string
	}{
		{genetics.Pair(eye, dormant), "cave", 2000, 104, 1, ""},
		{genetics.Pair(eye, dormant), "cave", 2000, 105, 1, "210000 births in all, and this needs 212000"},
		{genetics.Pair(eye, dormant), "cave", 2000, 100, 2, "this needs 404000"},
		{genetics.Pair(eye, dormant), "", 2000, 100, MaxLines, ""}, // all lines but the first are only counted
		{genetics.Pair("", eye), "cave", 2000, 105, 1, "210000 births"},
		{genetics.Pair(long, dormant), "cave", 501, 1, 1, "the size can be at most 500"},
		{genetics.Pair(long, dormant), "cave", 500, 105, 1, "52500 births"},
	} {
		s := inHabitat(test.habitat, test.size, test.generations)
		s.Lines, s.Islands[0].Eras[0].Fitness = test.lines, []float64{1, 1, 1}
		_, err := OpenExperiment(paddockOf(t, test.founder).penExperiment(paddock, s).Code())
		if test.reason != "" {
			expectRefusal(t, err, test.reason)
		} else if err != nil {
			t.Error(err)
		}
	}
}

func TestFoundersMustDifferAndBeUnsealed(t *testing.T) {
	// Each of these has its genes out of step with every other's.
	var strangers []genetics.Genome
	for shift := range 3 {
		strangers = append(strangers, genetics.Pure(genetics.DNA(strings.Repeat("B", shift)+strings.Repeat(string(genetics.Eye.Sequence()), 2000))))
	}
	for _, test := range []struct {
		founders []genetics.Genome
		reason   string
	}{
		{[]genetics.Genome{creature.Bird().Genome()}, "nothing can evolve"},
		{[]genetics.Genome{genetics.Pure("")}, "nothing can evolve"},
		{strangers, "differ in 6000 genes"},
	} {
		code, _ := paddockOf(t, test.founders...).Found(paddock)
		_, err := DescribeFounding(code, "cave")
		expectRefusal(t, err, test.reason)
		_, err = Experiment{Settings: inHabitat("cave", 2, 1), Founders: code, Followed: &population.Allele{}}.Run(t.Context())
		expectRefusal(t, err, "choose a gene to follow")
	}

	b := newBench(t)
	_, err := b.Found(paddock)
	expectRefusal(t, err, "from 1 to 50 creatures")
	b.do(Move{b.start("mystery").Subject, homePen})
	_, err = b.Found(homePen)
	expectRefusal(t, err, "sealed")
}

func TestMalesAreCountedWhenTheGeneIsOnTheX(t *testing.T) {
	b := newBench(t)
	study := b.answered("sex-linkage")
	subject, _ := b.creature(study.Subject)
	e := b.penExperiment(subject.Pen, inHabitat("meadow", 40, 3))
	results := carriedOut(t, e).Results
	for generation, count := range results.Counts[0] {
		if g := count.Genotypes; len(g) != 5 || g[3]+g[4] == 0 || g[0]+g[1]+g[2]+g[3]+g[4] != count.Size {
			t.Errorf("generation %d: %+v", generation, count)
		}
	}
	var sheet strings.Builder
	if err := results.WriteCSV(&sheet); err != nil || !strings.Contains(sheet.String(), "size,AA,Aa,aa,AY,aY,mean fitness") {
		t.Errorf("got %s, %v", &sheet, err)
	}
	for reason, change := range map[string]func(*population.Settings){
		"set selfing to 0":    func(s *population.Settings) { s.Selfing = 0.5 },
		"the size must be at": func(s *population.Settings) { s.Size = 2 },
		"come by generation 3": func(s *population.Settings) {
			s.Islands[0].Eras = append(s.Islands[0].Eras, population.Era{From: 4, Habitat: "cave"})
		},
	} {
		e.Settings = inHabitat("meadow", 40, 3)
		change(&e.Settings)
		_, err := e.Run(t.Context())
		expectRefusal(t, err, reason)
	}
}
