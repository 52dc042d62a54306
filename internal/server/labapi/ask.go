package labapi

import (
	"context"
	"net/http"
	"reflect"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/labs"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// ask serves a question that changes nothing.
func ask[Query, Answer any](answer func(context.Context, Query) (Answer, error)) endpoint {
	handler := func(w http.ResponseWriter, r *http.Request) error {
		var query Query
		if err := wire.ReadJSON(w, r, maxMessage, &query); err != nil {
			return err
		}
		result, err := answer(r.Context(), query)
		if err != nil {
			return err
		}
		return wire.WriteJSON(w, result)
	}
	return endpoint{handler, reflect.TypeFor[Query](), reflect.TypeFor[Answer](), labs.JobMemory}
}

// askLab serves a question about the player's lab.
func askLab[Query, Answer any](a *API, answer func(context.Context, *lab.Lab, Query) (Answer, error)) endpoint {
	return ask(func(ctx context.Context, query Query) (Answer, error) {
		l, err := a.read(ctx)
		if err != nil {
			var none Answer
			return none, err
		}
		return answer(ctx, l, query)
	})
}

// CreatureQuery asks about one creature.
type CreatureQuery struct {
	Creature lab.ID `json:"creature"`
}

func chromosomeMap(_ context.Context, l *lab.Lab, query CreatureQuery) (lab.ChromosomeMap, error) {
	return l.Sequence(query.Creature)
}

func prognosis(_ context.Context, l *lab.Lab, infect lab.Infect) (lab.Prognosis, error) {
	return infect.Preview(l)
}

func graftPreview(_ context.Context, l *lab.Lab, graft lab.Graft) (lab.Preview, error) {
	return graft.Preview(l)
}

func misses(_ context.Context, l *lab.Lab, query CreatureQuery) ([]lab.Miss, error) {
	return l.Misses(query.Creature)
}

func giftCode(_ context.Context, l *lab.Lab, query CreatureQuery) (lab.Gift, error) {
	c, err := l.Unsealed(query.Creature)
	if err != nil {
		return lab.Gift{}, err
	}
	return lab.Gift{Code: lab.GiftCode(c.Name, c.Genome)}, nil
}

// GiftCard is the creature in a gift, before it is taken in.
type GiftCard struct {
	Name        string `json:"name"`
	Picture     string `json:"picture"`
	Description string `json:"description"`
}

func giftPreview(_ context.Context, gift lab.Gift) (GiftCard, error) {
	file, err := gift.Open()
	if err != nil {
		return GiftCard{}, err
	}
	body := creature.Grow(file.Genome)
	return GiftCard{file.Name, body.SVG(), body.Describe()}, nil
}

// Letters is two chromosomes as text.
type Letters struct {
	First       string           `json:"first"`
	Second      string           `json:"second"`
	Version     genetics.Version `json:"version"`
	Fingerprint string           `json:"fingerprint,omitempty"`
}

func letters(_ context.Context, l *lab.Lab, query CreatureQuery) (Letters, error) {
	file, err := l.Digitalize(query.Creature)
	genome := file.Genome
	return Letters{string(genome.Chromosomes[0]), string(genome.Chromosomes[1]), genome.Version, lab.Fingerprint(genome)}, err
}

// Draft is what some edited DNA would grow into.
type Draft struct {
	Picture     string     `json:"picture"`
	Description string     `json:"description"`
	Warning     string     `json:"warning"`
	Rooms       []lab.Room `json:"rooms"`
}

func draft(_ context.Context, typed Letters) (Draft, error) {
	genome, err := lab.ParseGenome(typed.First, typed.Second, typed.Version)
	if err != nil {
		return Draft{}, err
	}
	body := creature.Grow(genome)
	return Draft{body.SVG(), body.Describe(), lab.LengthWarning(genome), lab.Rooms(body)}, nil
}

// Report is the last autopsy.
type Report struct {
	Name    string      `json:"name"`
	Picture string      `json:"picture"`
	Torso   lab.Finding `json:"torso"`
}

func report(_ context.Context, l *lab.Lab, _ struct{}) (Report, error) {
	if l.Remains == nil {
		return Report{}, fault.New(fault.Invalid, "there is nothing on the autopsy table")
	}
	body := creature.Grow(l.Remains.Genome)
	return Report{l.Remains.Name, body.SVG(), lab.Dissect(body)}, nil
}

// BroodQuery asks for one page of a litter's groups.
type BroodQuery struct {
	Litter lab.ID `json:"litter"`
	Page   int    `json:"page"`
	Exact  bool   `json:"exact"` // every look by itself, even if that makes hundreds
}

// Brood is one page of a litter, grouped by appearance.
type Brood struct {
	Broad     bool        `json:"broad"` // the young in a group share only their coat and organs
	Count     int         `json:"count"` // of groups, on all pages
	Pages     int         `json:"pages"`
	Unhatched int         `json:"unhatched"`
	Groups    []GroupCard `json:"groups"`
}

// GroupCard is the young that share a look.
type GroupCard struct {
	Label   string `json:"label"`
	Picture string `json:"picture"`
	Young   []int  `json:"young"`
}

func brood(ctx context.Context, l *lab.Lab, query BroodQuery) (Brood, error) {
	litter, err := l.Litter(query.Litter)
	if err != nil {
		return Brood{}, err
	}
	var groups []lab.Group
	broad := false
	if query.Exact {
		groups, err = litter.Looks(ctx)
	} else {
		groups, broad, err = litter.Groups(ctx, l.Studied(litter.Study)...)
	}
	if err != nil {
		return Brood{}, err
	}
	page := Brood{Broad: broad, Count: len(groups), Pages: (len(groups) + lab.GroupsPerPage - 1) / lab.GroupsPerPage}
	page.Unhatched, page.Groups = litter.Size, []GroupCard{} // not null, even if none hatched
	for _, group := range groups {
		page.Unhatched -= len(group.Young)
	}
	first := max(min(query.Page, page.Pages-1), 0) * lab.GroupsPerPage
	for _, group := range groups[first:min(first+lab.GroupsPerPage, len(groups))] {
		page.Groups = append(page.Groups, GroupCard{group.Label, group.Body.SVG(), group.Young})
	}
	return page, nil
}
