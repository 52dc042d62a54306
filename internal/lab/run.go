package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/population"
)

// Run is an experiment from start to end, for the page to play back.
type Run struct {
	Code     string             `json:"code"`
	Followed string             `json:"followed"` // what A is
	Results  population.Results `json:"results"`
	Figures  []Figure           `json:"figures"`
	Crowds   [][][]Flock        `json:"crowds"` // for each island and generation
	Broad    bool               `json:"broad"`  // some figures stand for creatures that only resemble them
}

// Figure is a picture that stands for some of a crowd.
type Figure struct {
	Picture     string `json:"picture"`
	Description string `json:"description"`
}

// Flock is those of a crowd who share a figure and a genotype.
type Flock struct {
	Figure   int    `json:"figure"`
	Genotype string `json:"genotype"`
	Count    int    `json:"count"`
}

// Run carries the experiment out.
func (e Experiment) Run(ctx context.Context) (Run, error) {
	founders, err := e.founders()
	if err != nil {
		return Run{}, err
	}
	run := Run{Code: e.Code(), Followed: founders.Describe(), Crowds: make([][][]Flock, len(e.Settings.Islands))}
	var figures figureSet
	run.Results, err = population.Run(ctx, e.Settings, founders, func(_ int, crowds []population.Crowd) {
		for island, crowd := range crowds {
			flocks, _ := figures.sort(crowd)
			run.Crowds[island] = append(run.Crowds[island], flocks)
		}
	})
	run.Figures = mapped(figures.bodies, func(body creature.Body) Figure { return Figure{body.SVG(), body.Describe()} })
	run.Broad = figures.broad
	return run, err
}

// FirstLine is the line of the crowd that [Experiment.Run] shows.
func (e Experiment) FirstLine(ctx context.Context) (population.Line, error) {
	founders, err := e.founders()
	if err != nil {
		return nil, err
	}
	e.Settings.Lines = 1
	results, err := population.Run(ctx, e.Settings, founders, func(int, []population.Crowd) {})
	if err != nil {
		return nil, err
	}
	return results.Lines[0], nil
}

// Theory is what an endless population would do. It is empty where there is no simple model.
func (e Experiment) Theory() population.Line {
	if founders, err := e.founders(); err == nil {
		if model, ok := population.NewModel(e.Settings, founders); ok {
			return model.Theory()
		}
	}
	return population.Line{}
}

// figureSet hands out figures. The first looks get one each. After that, as among hybrids, a figure stands for a coat.
type figureSet struct {
	figures map[any]int
	bodies  []creature.Body
	broad   bool
}

// coat is what can be made out of a creature in a crowd.
type coat struct {
	colour  string
	texture creature.Texture
	winged  bool
}

func (s *figureSet) figureOf(body *creature.Body) int {
	var key any
	if !s.broad {
		key = body.Look()
		_, known := s.figures[key]
		s.broad = !known && len(s.bodies) == tidyGroups
	}
	if s.broad {
		key = coat{body.Parts[0].Colour.Name(), body.Parts[0].Texture, body.Organs().Wings > 0}
	}
	figure, known := s.figures[key]
	if !known {
		if s.figures == nil {
			s.figures = map[any]int{}
		}
		figure, s.bodies = len(s.bodies), append(s.bodies, *body)
		s.figures[key] = figure
	}
	return figure
}

// sort divides a crowd into flocks, and lists the members of each by their places in the crowd.
func (s *figureSet) sort(crowd population.Crowd) (flocks []Flock, members [][]int) {
	known, places := map[*population.Individual]Flock{}, map[Flock][]int{}
	for place, member := range crowd.Members {
		flock, ok := known[member]
		if !ok {
			flock = Flock{Figure: s.figureOf(&member.Body), Genotype: member.Genotype()}
			known[member] = flock
		}
		if places[flock] == nil {
			flocks = append(flocks, flock)
		}
		places[flock] = append(places[flock], place)
	}
	slices.SortFunc(flocks, func(f, g Flock) int { return cmp.Or(cmp.Compare(f.Genotype, g.Genotype), f.Figure-g.Figure) })
	for i, flock := range flocks {
		members, flocks[i].Count = append(members, places[flock]), len(places[flock])
	}
	return flocks, members
}

// Pick points at one creature of a run.
type Pick struct {
	Experiment Experiment `json:"experiment"`
	Generation int        `json:"generation"`
	Island     int        `json:"island"`
	Place      int        `json:"place"` // counting through the flocks in order
}

// Specimen is one creature of a run, seen close.
type Specimen struct {
	Figure   Figure  `json:"figure"`
	Genotype string  `json:"genotype"`
	Fitness  float64 `json:"fitness"`
	Code     string  `json:"code"` // for [KeepSpecimen]
}

// Specimen breeds the run again as far as the creature.
func (p Pick) Specimen(ctx context.Context) (Specimen, error) {
	founders, err := p.Experiment.founders()
	if err != nil {
		return Specimen{}, err
	}
	var figures figureSet
	var found Specimen
	_, err = population.Breed(ctx, p.Experiment.Settings, founders, 0, func(generation int, crowds []population.Crowd) bool {
		for island, crowd := range crowds {
			_, members := figures.sort(crowd)
			if generation == p.Generation && island == p.Island && p.Place >= 0 && p.Place < len(crowd.Members) {
				place := slices.Concat(members...)[p.Place]
				member := crowd.Members[place]
				code := GiftCode(fmt.Sprint("Generation ", generation), member.Genome)
				found = Specimen{Figure{member.SVG(), member.Describe()}, member.Genotype(), crowd.Fitness[place], code}
			}
		}
		return generation < p.Generation
	})
	if err == nil && found.Code == "" {
		err = refuse("there is no such creature in this run")
	}
	return found, err
}

// KeepSpecimen takes a copy of a population's creature into the first pen.
type KeepSpecimen struct {
	Code string `json:"code"`
}

func (k KeepSpecimen) apply(l *Lab) (Outcome, error) {
	file, err := Gift(k).Open()
	if err != nil {
		return Outcome{}, err
	}
	return l.admit(Creature{Name: l.petName(), Genome: file.Genome}, "from a population")
}
