package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// CrossRecord is a litter of a study as a teacher sees it: counted, and with no DNA.
type CrossRecord struct {
	Litter  ID     `json:"litter"`
	Parents string `json:"parents"` // as the pupil calls them
	// Cross names the parents alike in every lab that has this problem. It is empty for those too far from the stock.
	Cross  string  `json:"cross"`
	Size   int     `json:"size"`
	Counts []Count `json:"counts"`
}

// Count is the young that score alike in each of a study's traits.
type Count struct {
	Scores []string `json:"scores"`
	Young  int      `json:"young"`
}

// AddCount adds some young to their class, and keeps the commonest class first.
func AddCount(counts []Count, more Count) []Count {
	at := slices.IndexFunc(counts, func(c Count) bool { return slices.Equal(c.Scores, more.Scores) })
	if at < 0 {
		at, counts = len(counts), append(counts, Count{Scores: more.Scores})
	}
	counts[at].Young += more.Young
	slices.SortStableFunc(counts, func(a, b Count) int { return b.Young - a.Young })
	return counts
}

// Records counts the studies' litters that were bred after the one with an id.
func (l *Lab) Records(ctx context.Context, after ID) ([]CrossRecord, error) {
	var records []CrossRecord
	for _, litter := range l.Litters {
		study, err := l.study(litter.Study)
		if litter.ID <= after || err != nil {
			continue
		}
		record := CrossRecord{
			Litter: litter.ID, Parents: litter.Parents[0].Name + " × " + litter.Parents[1].Name,
			Cross: l.crossName(*study, litter), Size: litter.Size, Counts: []Count{},
		}
		traits := l.Studied(study.ID)
		for _, body := range litter.Bodies() {
			if err := checkpoint.Pass(ctx); err != nil {
				return nil, err
			}
			record.Counts = AddCount(record.Counts, Count{mapped(traits, body.Score), 1})
		}
		records = append(records, record)
	}
	return records, nil
}

// crossName covers the stock, and the stock's young by their looks, which is enough for an F2 or a backcross.
func (l *Lab) crossName(study Study, litter Litter) string {
	if !l.Sealed(study.ID) {
		return "" // the parents may have been mutated
	}
	stock := study.problem().Stock
	var names [2]string
	for i, parent := range litter.Parents {
		origin := l.original(parent.ID)
		if names[i] = stockName(stock, origin.ID-study.Subject); origin.Origin == Bred {
			mother, father := l.original(origin.Parents[0]), l.original(origin.Parents[1])
			if cross := crossOf(stockName(stock, mother.ID-study.Subject), stockName(stock, father.ID-study.Subject)); cross != "" {
				looks := mapped(l.Studied(study.ID), Creature{Genome: parent.Genome}.Body().Score)
				names[i] = fmt.Sprintf("[young of %s: %s]", cross, strings.Join(looks, ", "))
			}
		}
	}
	return crossOf(names[0], names[1])
}

// original follows a clone back to the creature that it is a copy of. It is the zero Ancestry if that is forgotten.
func (l *Lab) original(id ID) Ancestry {
	ancestry, err := l.ancestry(id)
	switch {
	case err != nil:
		return Ancestry{}
	case len(ancestry.Parents) == 1:
		return l.original(ancestry.Parents[0])
	}
	return *ancestry
}

func stockName(stock []problem.Stock, place int) string {
	if place < 0 || place >= len(stock) {
		return ""
	}
	return stock[place].Name
}

func crossOf(a, b string) string {
	if a == "" || b == "" {
		return ""
	}
	return min(a, b) + " × " + max(a, b)
}
