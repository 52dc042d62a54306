package labapi

import (
	"context"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
)

// TallyQuery names litters to pool and traits to count.
type TallyQuery struct {
	Litters []lab.ID `json:"litters"`
	Traits  []string `json:"traits"`
}

func (q TallyQuery) resolve(l *lab.Lab) (lab.Pool, []creature.Trait, error) {
	pool, err := l.Pool(q.Litters)
	if err != nil {
		return nil, nil, err
	}
	chosen, err := lab.ParseTraits(q.Traits)
	return pool, chosen, err
}

func tally(ctx context.Context, l *lab.Lab, query TallyQuery) ([]lab.Class, error) {
	pool, chosen, err := query.resolve(l)
	if err != nil {
		return nil, err
	}
	return pool.Tally(ctx, chosen)
}

// TraitMenu is what there is to tally in some litters.
type TraitMenu struct {
	Varying []string `json:"varying"`
	Others  []string `json:"others"`
}

func traits(ctx context.Context, l *lab.Lab, query TallyQuery) (TraitMenu, error) {
	pool, err := l.Pool(query.Litters)
	if err != nil {
		return TraitMenu{}, err
	}
	varying, others, err := pool.Traits(ctx)
	return TraitMenu{traitNames(varying), traitNames(others)}, err
}

func traitNames(traits []creature.Trait) []string {
	names := make([]string, len(traits))
	for i, trait := range traits {
		names[i] = trait.String()
	}
	return names
}

// FitQuery is counts and a ratio as they were typed.
type FitQuery struct {
	Counts string `json:"counts"`
	Ratio  string `json:"ratio"`
	BySize bool   `json:"bySize"` // sets the largest term against the largest count, whatever their order
}

// Judgement is a chi-square test and its meaning.
type Judgement struct {
	Counts  []int        `json:"counts"`
	Terms   []float64    `json:"terms"` // the one that each count was tested against
	Fit     genetics.Fit `json:"fit"`
	Verdict string       `json:"verdict"`
}

func fit(_ context.Context, query FitQuery) (Judgement, error) {
	counts, err := genetics.ParseCounts(query.Counts)
	if err != nil {
		return Judgement{}, err
	}
	ratio, err := genetics.ParseRatio(query.Ratio)
	if err != nil {
		return Judgement{}, err
	}
	// A tally has no row for a class that never appeared. The page shows the zeros that stand for them.
	counts = append(counts, make([]int, max(len(ratio)-len(counts), 0))...)
	if query.BySize {
		ratio = genetics.MatchTerms(counts, ratio)
	}
	result, err := genetics.ChiSquare(counts, ratio)
	return Judgement{counts, ratio, result, result.Verdict()}, err
}

// SquareQuery names two parents and, by their places in the list of splits, the genes to follow.
type SquareQuery struct {
	A      lab.ID `json:"a"`
	B      lab.ID `json:"b"`
	Splits []int  `json:"splits"`
}

func splits(_ context.Context, l *lab.Lab, query SquareQuery) ([]lab.Split, error) {
	return l.Splits(query.A, query.B)
}

func square(_ context.Context, l *lab.Lab, query SquareQuery) (genetics.Square, error) {
	return l.Square(query.A, query.B, query.Splits)
}

// TextbookQuery is a cross between two supposed genotypes.
type TextbookQuery struct {
	First  string `json:"first"`
	Second string `json:"second"`
}

func textbook(_ context.Context, query TextbookQuery) (genetics.Square, error) {
	return genetics.TextbookSquare(query.First, query.Second)
}

// MarkingQuery is a pupil's own square for a supposed cross.
type MarkingQuery struct {
	Cross   TextbookQuery    `json:"cross"`
	Attempt genetics.Attempt `json:"attempt"`
}

func marking(ctx context.Context, query MarkingQuery) (genetics.Marking, error) {
	square, err := textbook(ctx, query.Cross)
	if err != nil {
		return genetics.Marking{}, err
	}
	return square.Mark(query.Attempt)
}

func inheritance(_ context.Context, l *lab.Lab, birth lab.Birth) (lab.Inheritance, error) {
	return l.Inheritance(birth)
}
