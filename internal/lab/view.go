package lab

import (
	"slices"
	"strconv"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// View is what the page shows of a lab. It holds no creature's DNA, so nothing sealed can leak through it.
type View struct {
	Origin    string       `json:"origin"` // tells this lab, and its exports, from any other
	Pens      []Pen        `json:"pens"`
	Cards     []Card       `json:"cards"`
	Released  []Label      `json:"released"`
	Lineage   []Ancestry   `json:"lineage"`
	Litters   []LitterCard `json:"litters"`
	Viruses   []KeptVirus  `json:"viruses"`
	Fragments []Label      `json:"fragments"`
	Remains   string       `json:"remains"` // a fingerprint of what is on the autopsy table, or empty
	Studies   []StudyCard  `json:"studies"`
	Orders    []OrderCard  `json:"orders"`
	Tools     []ToolCard   `json:"tools"`
	FreePlay  bool         `json:"freePlay"`
}

// Card is a creature from the outside.
type Card struct {
	ID          ID           `json:"id"`
	Name        string       `json:"name"`
	Pen         ID           `json:"pen"`
	Look        string       `json:"look"` // the key to its picture
	Description string       `json:"description"`
	Studied     string       `json:"studied"` // how it scores in the traits that its study is about
	Sex         genetics.Sex `json:"sex" ts:"string"`
	Parts       []string     `json:"parts"`
	Buds        []string     `json:"buds"`
	Study       ID           `json:"study"`
	Sealed      bool         `json:"sealed"`
	Fingerprint string       `json:"fingerprint"` // of its DNA; empty while sealed, since equal ones would tell genotypes apart
}

// Label is a thing's name.
type Label struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// LitterCard is a litter's line in the notebook.
type LitterCard struct {
	ID        ID      `json:"id"`
	Parents   []Label `json:"parents"`
	Size      int     `json:"size"`
	Kept      []int   `json:"kept"`
	OnlyYoung ID      `json:"onlyYoung"`
	Study     ID      `json:"study"`
}

// StudyCard is a lesson or problem. It has a key only once the answer is in.
type StudyCard struct {
	ID         ID                 `json:"id"`
	Kind       string             `json:"kind"`
	Seed       uint32             `json:"seed"`
	Title      string             `json:"title"`
	Pen        ID                 `json:"pen"`
	Subject    ID                 `json:"subject"`
	Story      string             `json:"story"`
	Hint       string             `json:"hint"`
	Crosses    []Breed            `json:"crosses"` // those that the hint asks for
	Traits     []string           `json:"traits"`
	Questions  []problem.Question `json:"questions"`
	Family     []problem.Member   `json:"family,omitempty"`
	Experiment *Experiment        `json:"experiment,omitempty"`
	Progress   *Progress          `json:"progress,omitempty"` // of a lesson that is unanswered
	Key        *problem.Key       `json:"key,omitempty"`
}

// OrderCard is an order, and who filled it.
type OrderCard struct {
	Title    string `json:"title"`
	Want     string `json:"want"`
	Hint     string `json:"hint"`
	FilledBy string `json:"filledBy"`
}

// ToolCard is a tool, and how many more orders it needs.
type ToolCard struct {
	Tool Tool `json:"tool"`
	Owed int  `json:"owed"`
}

// View describes the lab.
func (l *Lab) View() View {
	studies := mapped(l.Studies, l.studyCard)
	view := View{
		Origin:    strconv.FormatUint(genetics.NewRand(l.Seed, 0).Uint64(), 16),
		Pens:      l.Pens,
		Cards:     l.cards(studies),
		Released:  mapped(l.Released, func(c Creature) Label { return Label{c.ID, c.Name} }),
		Lineage:   append([]Ancestry{}, l.Lineage...),
		Litters:   mapped(l.Litters, Litter.card),
		Viruses:   append([]KeptVirus{}, l.Viruses...),
		Fragments: mapped(l.Fragments, func(f Fragment) Label { return Label{f.ID, f.Name} }),
		Studies:   studies,
		Orders:    mapped(orders(), func(o order) OrderCard { return OrderCard{o.title, o.want, o.hint, l.Orders[o.key]} }),
		Tools:     mapped(Tools(), func(t Tool) ToolCard { return ToolCard{t, l.Owed(t)} }),
		FreePlay:  l.FreePlay,
	}
	if l.Remains != nil {
		view.Remains = Fingerprint(l.Remains.Genome) + l.Remains.Name
	}
	return view
}

// Pictures draws each look that a creature has now, unless one had it in an earlier state of the lab.
func (l *Lab) Pictures(earlier []Creature) map[string]string {
	pictures := map[string]string{}
	for _, c := range l.Creatures {
		if slices.ContainsFunc(earlier, func(old Creature) bool { return old.ID == c.ID && old.Genome == c.Genome }) {
			continue
		}
		if body := c.Body(); pictures[body.Look()] == "" {
			pictures[body.Look()] = body.SVG()
		}
	}
	return pictures
}

func (l *Lab) cards(studies []StudyCard) []Card {
	studied := map[ID][]creature.Trait{}
	for _, s := range studies {
		studied[s.ID], _ = ParseTraits(s.Traits) // a test parses every problem's
	}
	return mapped(l.Creatures, func(c Creature) Card { return l.card(c, studied[c.Study]) })
}

func (l *Lab) card(c Creature, studied []creature.Trait) Card {
	body := c.Body()
	card := Card{
		ID: c.ID, Name: c.Name, Pen: c.Pen, Look: body.Look(), Description: body.Describe(), Sex: body.Sex,
		Parts: partNames(body.Parts), Buds: partNames(body.Buds), Study: c.Study, Sealed: l.Sealed(c.Study),
		Studied: classOf(body, studied),
	}
	if !card.Sealed {
		card.Fingerprint = Fingerprint(c.Genome)
	}
	return card
}

func (l Litter) card() LitterCard {
	parents := mapped(l.Parents[:], func(p Parent) Label { return Label{p.ID, p.Name} })
	return LitterCard{l.ID, parents, l.Size, append([]int{}, l.Kept...), l.OnlyYoung, l.Study}
}

func (l *Lab) studyCard(s Study) StudyCard {
	p := s.problem()
	card := StudyCard{
		ID: s.ID, Kind: s.Kind, Seed: s.Seed, Title: s.title(), Pen: s.Pen, Subject: s.Subject,
		Story: p.Story, Hint: p.Hint, Traits: append([]string{}, p.Traits...), Questions: p.Questions, Family: p.Family,
		Crosses: mapped(p.Crosses, func(c problem.Cross) Breed { return Breed{s.Subject + c.A, s.Subject + c.B, c.Size} }),
	}
	if e := p.Experiment; e != nil {
		card.Experiment = new(l.ownRun(Experiment{Settings: e.Settings, Stock: e.Stock}))
	}
	if s.Answers != nil {
		card.Key = new(p.Mark(s.Answers, s.Doubt))
	} else if lesson := s.openLesson(); lesson != nil {
		card.Progress = progress(lesson, l.work(s))
	}
	return card
}

// mapped never returns nil, which JSON would write as null.
func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
