package lab

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// answered starts a problem and guesses at it, which unseals its creatures.
func (b bench) answered(kind string) Study {
	b.t.Helper()
	study := b.start(kind)
	b.do(Answer{study.ID, guesses(study)})
	return study
}

func guesses(study Study) (answers []string) {
	for _, q := range study.problem().Questions {
		if !q.Evidence {
			answers = append(answers, q.Choices[0])
		}
	}
	return answers
}

// eyedTail takes in a bunny with one copy of an eye on its tail, after a tag.
func (b bench) eyedTail(tag genetics.Tag) ID {
	plain := creature.Bunny().Chromosome().Overwrite(creature.Tail.Position(35), genetics.DNA(tag))
	eye := creature.Tail.Position(37)
	chromosomes := [2]genetics.DNA{plain.Overwrite(eye, genetics.Eye.Sequence()), plain.Overwrite(eye, genetics.Eye.Dormant())}
	return b.do(Gift{GiftCode("Carrier", genetics.Genome{Chromosomes: chromosomes, Version: genetics.Version2})}).Creature
}

func TestTheVersionSurvivesEveryWayOfCopyingACreature(t *testing.T) {
	for version := range genetics.NewestVersion + 1 {
		b := freeBench(t)
		want := genetics.Genome{Chromosomes: [2]genetics.DNA{genetics.DNA(genetics.X), genetics.DNA(genetics.Y)}, Version: version}
		gift := b.do(Gift{GiftCode("Pip", want)}).Creature
		var fasta bytes.Buffer
		file, _ := b.Digitalize(gift)
		_ = file.Write(&fasta)
		rewrite := Rewrite{Creature: gift, First: string(genetics.X), Second: string(genetics.Y), Was: Fingerprint(want)}
		asNew := rewrite
		asNew.AsNew = true
		for _, command := range []Command{rewrite, asNew, Clone{gift}, ImportDNA{File: fasta.Bytes()}} {
			id := b.do(command).Creature
			read, err := Decode(b.file())
			if err != nil {
				t.Fatal(err)
			}
			if got := (bench{read, t}).get(id).Genome; got != want {
				t.Errorf("%T: got %v, want %v", command, got, want)
			}
		}
	}
}

func TestAYoungsStretchesSpellItsChromosomes(t *testing.T) {
	b := newBench(t)
	hybrid := b.do(Breed{bunny, bird, 1}).Creature
	uneven := b.do(Gift{GiftCode("Uneven", genetics.Pair(creature.Tree().Chromosome(), creature.Bird().Chromosome()[:4000]))}).Creature
	male := b.answered("sex-linkage").Subject + 3
	for _, mate := range []ID{uneven, male} {
		litter, _ := b.Litter(b.do(Breed{hybrid, mate, 10}).Litter)
		for number := range litter.Size {
			view, err := b.Inheritance(Birth{Litter: litter.ID, Young: number})
			if err != nil || len(view.Gametes) != 2 || !slices.Equal(view.Gametes[0].From, []string{"Bunny", "Bird"}) {
				t.Fatalf("got %+v, %v", view.Gametes, err)
			}
			for i, gamete := range view.Gametes {
				var spelled genetics.DNA
				for _, stretch := range gamete.Stretches {
					spelled += litter.Parents[i].Genome.Chromosomes[stretch.Chromosome-1].Slice(stretch.Span)
				}
				if spelled != litter.Young(number).Chromosomes[i] || len(gamete.Genes) == 0 {
					t.Errorf("young %d did not get %v from %s, who shows %d genes", number, gamete.Stretches, gamete.Parent, len(gamete.Genes))
				}
				for _, gene := range gamete.Genes {
					var named genetics.Gene
					if err := named.UnmarshalText([]byte(gene.Reading.Gene)); err != nil || spelled.Has(gene.Reading.Position, named.Sequence()) != gene.Passed {
						t.Errorf("young %d: %+v is wrong (%v)", number, gene, err)
					}
				}
			}
		}
	}
}

func TestInheritanceFindsAKeptYoungAndShowsNoSealedGene(t *testing.T) {
	b := freeBench(t)
	study := b.start("sex-linkage")
	b.refuses(Breed{study.Subject, study.Subject + 1, 1}, "both parents are female")
	litter := b.do(Breed{study.Subject, study.Subject + 3, 5}).Litter
	kept := b.do(Keep{litter, 3}).Creature
	expect := func(sealed bool) {
		t.Helper()
		view, err := b.Inheritance(Birth{Creature: kept})
		if err != nil || view.Birth != (Birth{Litter: litter, Young: 3}) || view.Sealed != sealed ||
			(len(view.Gametes[0].Genes)+len(view.Gametes[1].Genes) == 0) != sealed {
			t.Errorf("got %+v and %+v, %v", view.Birth, view.Gametes, err)
		}
	}
	expect(true)
	b.do(Answer{study.ID, guesses(study)})
	expect(false)

	b.do(Infect{kept, "eye", "tooth"})
	for birth, reason := range map[Birth]string{
		{Creature: kept}: "as it is now", {Creature: bunny}: "no litter", {Litter: litter, Young: 5}: "from 1 to 5", {Litter: litter, Young: -1}: "from 1 to 5",
	} {
		_, err := b.Inheritance(birth)
		expectRefusal(t, err, reason)
	}
}

func TestUnhatchedYoungAreListedButNeverCountedOrKept(t *testing.T) {
	b := newBench(t)
	carrier := b.eyedTail(genetics.Lethal)
	pool := b.pool(b.do(Breed{carrier, carrier, 60}).Litter)
	litter, traits := pool[0], []creature.Trait{{Part: "tail", Aspect: "eyes"}}
	var sheet bytes.Buffer
	_ = pool.WriteCSV(t.Context(), &sheet, traits)
	rows, err := csv.NewReader(&sheet).ReadAll()
	if err != nil || len(rows) != 1+litter.Size {
		t.Fatalf("the sheet has %d rows (%v)", len(rows), err)
	}
	var hatched []int
	unhatched := -1
	for number, row := range rows[1:] {
		if hatches := litter.Young(number).Hatches(); hatches == slices.Equal(row[4:], []string{"unhatched", ""}) {
			t.Errorf("hatching is %v, but the row is %q", hatches, row)
		} else if hatches {
			hatched = append(hatched, number)
		} else {
			unhatched = number
		}
	}
	groups, _, _ := litter.Groups(t.Context())
	if grouped := slices.Sorted(slices.Values(slices.Concat(mapped(groups, func(g Group) []int { return g.Young })...))); !slices.Equal(grouped, hatched) {
		t.Errorf("the brood shows %v, but %v hatched", grouped, hatched)
	}
	if classes, err := pool.Tally(t.Context(), traits); err != nil || len(classes) != 2 || classes[0].Count+classes[1].Count != len(hatched) {
		t.Errorf("%d hatched, and the tally is %v (%v)", len(hatched), classes, err)
	}
	b.refuses(Keep{litter.ID, unhatched}, "did not hatch")
	if view, err := b.Inheritance(Birth{Litter: litter.ID, Young: unhatched}); err != nil || view.Figure != (Figure{Description: "unhatched"}) {
		t.Errorf("the egg is shown as %q, %v", view.Figure.Description, err)
	}
}

func TestASquareLosesEggsOnlyIfBothParentsCarryTheLethal(t *testing.T) {
	b := newBench(t)
	lethal, harmless := b.eyedTail(genetics.Lethal), b.eyedTail("")
	for parents, want := range map[[2]ID]float64{{lethal, lethal}: 0.25, {lethal, harmless}: 0, {harmless, lethal}: 0} {
		square, err := b.Square(parents[0], parents[1], []int{0})
		got := 0.0
		for _, phenotype := range square.Phenotypes {
			if phenotype.Label == genetics.Unhatched {
				got = phenotype.Chance
			}
		}
		if err != nil || got != want {
			t.Errorf("%v: got %v, %v", parents, square.Phenotypes, err)
		}
	}
}

func TestASquareOfTwoGenesOnTheXGivesSonsAndDaughtersAlike(t *testing.T) {
	b := newBench(t)
	pearl := b.answered("sex-linkage").Subject + 2
	splits, _ := b.Splits(pearl, pearl+1)
	square, err := b.Square(pearl, pearl+1, []int{0, len(splits) - 1})
	if err != nil || len(square.Columns) != 2 || square.Columns[1].Label != "YY" || math.Abs(square.Columns[1].Chance-0.5) > 1e-9 {
		t.Errorf("the father gives %v, %v", square.Columns, err)
	}
}

// tellingCross is the one that a mystery's key names.
func (b bench) tellingCross(study Study, size int) Breed {
	p := study.problem()
	marks := p.Key().Marks
	named := func(word int) ID {
		name := strings.Trim(strings.Fields(marks[len(marks)-1].Answer)[word], ",")
		return study.Subject + slices.IndexFunc(p.Stock, func(s problem.Stock) bool { return s.Name == name })
	}
	return Breed{named(0), named(2), size}
}

func TestAnAnswerCitesLittersOfItsOwnProblem(t *testing.T) {
	b := newBench(t)
	study := b.start("mystery")
	other, _ := b.study(b.do(StartStudy{"mystery", 8}).Study)
	foreign, unsealed := b.do(b.tellingCross(*other, 80)).Litter, b.do(Breed{bunny, bird, 80}).Litter
	good := b.do(b.tellingCross(study, 80)).Litter
	var weak []any
	for range problem.MaxCited {
		weak = append(weak, b.do(b.tellingCross(study, 1)).Litter)
	}
	citing := func(ids ...any) Answer { return Answer{study.ID, append(guesses(study), fmt.Sprintln(ids...))} }
	for _, ids := range [][]any{{}, {foreign}, {good, unsealed}, {good, good}, {"all"}, append(weak, good)} {
		b.refuses(citing(ids...), "cite from 1 to 3 different litters")
	}

	for _, test := range []struct {
		ids   []any
		right bool
	}{{[]any{good}, true}, {[]any{weak[0], weak[1], good}, true}, {weak[:1], false}} {
		pupil := bench{b.clone(), t}
		pupil.do(citing(test.ids...))
		pupil.do(Discard{test.ids[0].(ID)}) // the mark must outlast its evidence
		read, err := Decode(pupil.file())
		if err != nil {
			t.Fatal(err)
		}
		marks := read.View().Studies[0].Key.Marks
		got := marks[len(marks)-1]
		if got.Right != test.right || strings.Contains(string(got.Doubt), "could also come from") == test.right || strings.Count(got.Given, " young") != len(test.ids) {
			t.Errorf("citing %v is marked %+v", test.ids, got)
		}
	}
}
