package expedition

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/spelling"
	"github.com/vivarium/vivarium/internal/wilds"
)

const (
	// LitterSize is the number of young from a cross, and of mutants from a dose.
	LitterSize = 8
	// MaxMoves bounds a pen.
	MaxMoves = 30
)

// Tool is a way to add to a pen.
type Tool string

// The tools. Each use is a move, except for a catch.
const (
	Cross  Tool = "cross"
	Dose   Tool = "dose"
	Graft  Tool = "graft"
	Infect Tool = "infect"
	Catch  Tool = "catch"
)

// Step is one use of a tool. It adds creatures and changes none, so no step can spoil an attempt.
type Step struct {
	Tool     Tool `json:"tool"`
	Creature int  `json:"creature"`
	Other    int  `json:"other,omitempty"` // its mate, or the donor of a graft

	Slot    string `json:"slot,omitempty"` // of the creature, that is dosed or takes a graft
	Part    string `json:"part,omitempty"` // of the donor
	Find    string `json:"find,omitempty"`
	Replace string `json:"replace,omitempty"`
	Stretch int    `json:"stretch,omitempty"` // the clearing of a catch
}

// CountMoves counts the steps that cost one.
func CountMoves(steps []Step) int {
	moves := 0
	for _, step := range steps {
		if step.Tool != Catch {
			moves++
		}
	}
	return moves
}

// Creature is one in a pen.
type Creature struct {
	Number int // its place in the pen
	Name   string
	Genome genetics.Genome
	Step   int // the one that made it, from 1; the stock has none
	Alike  int // how many of its litter have exactly this DNA
}

// Pen is all that some steps have made from an expedition's stock.
type Pen struct {
	*Expedition
	Steps     []Step
	Creatures []Creature

	repeats map[uint64]uint64 // how often each cross or dose has been made
	named   int               // how many pet names are in use
}

// NewPen returns a pen with only the stock in it.
func (e *Expedition) NewPen() *Pen {
	p := &Pen{Expedition: e, repeats: map[uint64]uint64{}}
	for i, founder := range e.Stock {
		p.Creatures = append(p.Creatures, Creature{Number: i, Name: founder.Name, Genome: founder.Genome, Alike: 1})
	}
	return p
}

// Replay returns the pen after some steps.
func (e *Expedition) Replay(steps []Step) (*Pen, error) {
	p := e.NewPen()
	for i, step := range steps {
		if _, err := p.Apply(step); err != nil {
			return nil, fault.New(fault.Unavailable, "step %d of your saved attempt cannot be replayed: %w", i+1, err)
		}
	}
	return p, nil
}

// Moves counts the moves made so far.
func (p *Pen) Moves() int { return CountMoves(p.Steps) }

// Creature finds a creature by its number.
func (p *Pen) Creature(number int) (Creature, error) {
	if number < 0 || number >= len(p.Creatures) {
		return Creature{}, fault.New(fault.NotFound, "that creature is not in this expedition's pen")
	}
	return p.Creatures[number], nil
}

// Apply takes a step, and returns the creatures that it made. If it is refused, nothing changes.
func (p *Pen) Apply(step Step) ([]Creature, error) {
	genomes, err := p.outcomeOf(step)
	if err != nil {
		return nil, err
	}
	p.Steps = append(p.Steps, step)
	first := len(p.Creatures)
	for _, genome := range genomes {
		if twin := slices.IndexFunc(p.Creatures[first:], func(c Creature) bool { return c.Genome == genome }); twin >= 0 {
			p.Creatures[first+twin].Alike++
			continue
		}
		p.Creatures = append(p.Creatures, Creature{len(p.Creatures), p.nameFor(step), genome, len(p.Steps), 1})
	}
	return p.Creatures[first:], nil
}

// Preview returns what a graft or an infection would make. A litter cannot be seen before it is paid for.
func (p *Pen) Preview(step Step) (genetics.Genome, error) {
	if step.Tool != Graft && step.Tool != Infect {
		return genetics.Genome{}, refuse("only a graft or an infection can be previewed")
	}
	genomes, err := p.outcomeOf(step)
	if err != nil {
		return genetics.Genome{}, err
	}
	return genomes[0], nil
}

func (p *Pen) outcomeOf(step Step) ([]genetics.Genome, error) {
	if step.Tool == Catch {
		return p.catch(step)
	}
	subject, err := p.Creature(step.Creature)
	if err != nil {
		return nil, err
	}
	other, err := p.Creature(step.Other)
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(p.Tools, step.Tool):
		return nil, refuse("this expedition does not allow the tool %q", step.Tool)
	case p.Moves() >= MaxMoves:
		return nil, refuse("an attempt can have at most %d moves", MaxMoves)
	}
	switch step.Tool {
	case Dose:
		return p.dose(subject, step.Slot)
	case Graft:
		return graft(subject, other, step)
	case Infect:
		return infect(subject, step)
	}
	return p.cross(subject, other), nil
}

// cross puts the parents in a fixed order, so that it does not matter who was chosen first.
func (p *Pen) cross(a, b Creature) []genetics.Genome {
	parents := []genetics.Genome{sorted(a.Genome), sorted(b.Genome)}
	slices.SortFunc(parents, func(g, h genetics.Genome) int { return slices.Compare(g.Chromosomes[:], h.Chromosomes[:]) })
	seed := p.seedFor(parents[0].Chromosomes[0], parents[0].Chromosomes[1], parents[1].Chromosomes[0], parents[1].Chromosomes[1])
	litter := make([]genetics.Genome, LitterSize)
	for i := range litter {
		litter[i] = genetics.Young(parents[0], parents[1], seed, i)
	}
	return litter
}

func sorted(g genetics.Genome) genetics.Genome {
	slices.Sort(g.Chromosomes[:])
	return g
}

// seedFor depends on what is crossed or dosed, and on how often it has been, but not on the steps in between.
func (p *Pen) seedFor(chromosomes ...genetics.DNA) uint64 {
	hash := fnv.New64a()
	for _, chromosome := range chromosomes {
		fmt.Fprint(hash, chromosome, "/")
	}
	key := hash.Sum64()
	p.repeats[key]++
	return genetics.NewRand(p.Course.Seed^key, p.repeats[key]).Uint64()
}

func (p *Pen) dose(subject Creature, slot string) ([]genetics.Genome, error) {
	genome := sorted(subject.Genome)
	body := creature.Grow(genome)
	part, err := lab.SlotOf(body, slot)
	if err != nil {
		return nil, err
	}
	seed, radiation := p.seedFor(genome.Chromosomes[0], genome.Chromosomes[1], genetics.DNA(slot)), genetics.Aimed(part.Own)
	mutants := make([]genetics.Genome, LitterSize)
	for i := range mutants {
		mutants[i] = radiation.Mutate(genome, genetics.NewRand(seed, uint64(i)))
	}
	return mutants, nil
}

func graft(host, donor Creature, step Step) ([]genetics.Genome, error) {
	hostBody, donorBody := creature.Grow(host.Genome), creature.Grow(donor.Genome)
	part, err := lab.SlotOf(donorBody, step.Part)
	if err != nil {
		return nil, err
	}
	slot, err := lab.SlotOf(hostBody, step.Slot)
	if err != nil {
		return nil, err
	}
	return []genetics.Genome{hostBody.Graft(slot, donorBody.Fragment(part))}, nil
}

func infect(host Creature, step Step) ([]genetics.Genome, error) {
	// A longer virus could write a whole body in one move.
	const longestFind, longestReplacement = creature.MaxBindingLength, genetics.GeneLength
	virus, err := genetics.NewVirus(step.Find, step.Replace)
	switch {
	case err != nil:
		return nil, err
	case len(step.Find) > longestFind || len(step.Replace) > longestFind || len(virus.Replace) > longestReplacement:
		return nil, refuse("on an expedition a virus finds at most %d letters, and writes at most %d", longestFind, longestReplacement)
	}
	infection := virus.Infect(host.Genome)
	if !infection.Took() {
		return nil, refuse("%s does not have that sequence", host.Name)
	}
	return []genetics.Genome{infection.Genome}, nil
}

func (p *Pen) catch(step Step) ([]genetics.Genome, error) {
	stretches := p.Course.Stretches
	if step.Stretch < 0 || step.Stretch >= len(stretches) || stretches[step.Stretch].Kind != wilds.Clearing {
		return nil, refuse("no animal lives there")
	}
	if p.hasCaught(step.Stretch) {
		return nil, refuse("it is in the pen already")
	}
	return []genetics.Genome{p.Course.Individual(step.Stretch)}, nil
}

// SetOut starts a try. Animals that are in the pen already are no longer on the course.
func (p *Pen) SetOut(body *wilds.Anatomy, bindings []creature.Binding) *wilds.World {
	world := p.Course.Start(body, bindings)
	for _, animal := range world.Animals[1:] {
		animal.Caught = animal.Mood() != wilds.Asleep && p.hasCaught(animal.Stretch)
	}
	return world
}

func (p *Pen) hasCaught(stretch int) bool {
	return slices.Contains(p.Steps, Step{Tool: Catch, Stretch: stretch})
}

func (p *Pen) nameFor(step Step) string {
	if step.Tool == Catch {
		return spelling.Capitalised(string(p.Course.Stretches[step.Stretch].Animal))
	}
	names := lab.PetNames()
	name := names[genetics.NewRand(p.Course.Seed, uint64(len(p.Name))).Perm(len(names))[p.named%len(names)]]
	if p.named++; p.named > len(names) {
		return fmt.Sprint(name, " ", 1+(p.named-1)/len(names))
	}
	return name
}

func refuse(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }
