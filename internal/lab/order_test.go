package lab

import (
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// pupil does what a hint says, by what the page shows. Where a hint leaves a choice, the lab's seed makes it.
type pupil struct{ bench }

func (p pupil) either(a, b string) string { return []string{a, b}[p.draw()%2] }

func (p pupil) fresh(species string) ID { return p.do(Adopt{species}).Creature }

func (p pupil) hybrid() ID { return p.do(Breed{p.fresh("bunny"), p.fresh("bird"), 1}).Creature }

// write adds a gene to a part as the Digitalizer's page does.
func (p pupil) write(id ID, part string, gene genetics.Gene) {
	c := p.get(id)
	rooms := Rooms(c.Body())
	at := rooms[slices.IndexFunc(rooms, func(r Room) bool { return r.Part == part })].Position
	first, second := c.Genome.Chromosomes[0].Overwrite(at, gene.Sequence()), c.Genome.Chromosomes[1].Overwrite(at, gene.Sequence())
	p.do(Rewrite{Creature: id, First: string(first), Second: string(second), Was: Fingerprint(c.Genome)})
}

func (p pupil) lookout() {
	const patience = 10 // bunnies
	for range patience {
		subject := p.fresh("bunny")
		for range 10 {
			if outcome := p.do(Mutate{subject, Dose{Aim: "tail"}}); len(outcome.Filled) > 0 {
				return
			}
		}
		if got := p.get(subject).Body().Score(creature.Trait{Part: "head", Aspect: "eyes"}); got != "2 eyes" {
			p.t.Errorf("the hint left a bunny's head with %s", got)
		}
	}
}

// baldBunny keeps one creature, from the first page of the litter.
func (p pupil) baldBunny() {
	winged := p.hybrid()
	litter, _ := p.Litter(p.do(Breed{winged, winged, 200}).Litter)
	groups, _, _ := litter.Groups(p.t.Context())
	for _, group := range groups[:min(len(groups), GroupsPerPage)] {
		pictured := partNames(group.Body.Parts)
		if strings.Contains(group.Label, "bare") && strings.Contains(group.Label, "teeth") &&
			slices.Contains(pictured, "back ear") && slices.Contains(pictured, "front ear") {
			p.do(Keep{litter.ID, group.Young[0]})
			return
		}
	}
}

func (p pupil) longNeck() {
	p.do(CutOpen{p.fresh("bunny")})
	p.do(KeepFragment{p.either("front ear", "back ear")})
	p.do(Graft{p.Fragments[0].ID, p.fresh(p.either("bunny", "bird")), "neck"})
}

func (p pupil) giant() {
	subject := p.fresh("bunny")
	for range 4 {
		p.write(subject, "torso", genetics.Inflate)
	}
}

func (p pupil) unicorn() {
	subject := p.fresh("bird")
	for !strings.HasPrefix(p.get(subject).Body().Describe(), "pink") {
		p.write(subject, "torso", genetics.Red)
	}
	p.write(subject, "horn", genetics.Inflate)
}

func TestEveryPupilWhoFollowsTheHintsFillsEachOrderInTurn(t *testing.T) {
	pupils := uint64(64)
	if testing.Short() {
		pupils = 10
	}
	hints := []struct {
		mentions string
		follow   func(pupil)
	}{
		{"Bunny and Bird", func(p pupil) { p.do(Breed{bunny, bird, 1}) }},
		{"Tree", func(p pupil) { p.do(Breed{tree, p.fresh(p.either("bunny", "bird")), 1}) }},
		{"in its tail", pupil.lookout},
		{"200 young", pupil.baldBunny},
		{"bunny or bird", pupil.longNeck},
		{"bright into tooth", func(p pupil) { p.do(Infect{p.fresh("bunny"), "bright", "tooth"}) }},
		{"furry into scaled", func(p pupil) { p.do(Infect{p.hybrid(), "furry", "scaled"}) }},
		{"four times", pupil.giant},
		{"until it is pink", pupil.unicorn},
	}
	for seed := range pupils {
		p := pupil{bench{New(seed), t}}
		for i, order := range orders() {
			if !strings.Contains(order.hint, hints[i].mentions) {
				t.Fatalf("the pupil follows another hint than %q", order.hint)
			}
			if hints[i].follow(p); p.Orders[order.key] == "" {
				t.Errorf("seed %d: the hint did not give %s", seed, order.title)
				break
			}
		}
	}
}

func TestOrdersUnlockTools(t *testing.T) {
	b := newBench(t)
	b.refuses(Clone{bunny}, "Cloner is locked")
	if got := b.do(Breed{bunny, bird, 1}).Unlocked; !slices.Equal(got, []Tool{Cloner}) {
		t.Errorf("the first order unlocked %v", got)
	}
	b.do(Clone{bunny})
	b.refuses(Rewrite{Creature: bunny}, "Digitalizer is locked")
}

func TestACreatureThatMissesAnOrderSaysWhy(t *testing.T) {
	b := newBench(t)
	litter := b.do(Breed{bird, bird, 2}).Litter
	want := "Not yet a winged bunny: its torso is bare, not furry; it has no back ear; it has no front ear."
	if got := b.do(Keep{litter, 0}).Missed; got != want {
		t.Errorf("got %q", got)
	}
	if got := b.do(Breed{bunny, bird, 1}).Missed; got != "" {
		t.Errorf("having filled an order, it says %q", got)
	}
	misses, _ := b.Misses(bunny)
	if got, want := mapped(misses, func(m Miss) string { return m.Why }), []string{
		"it has no leaves",
		"it has 2 eyes, and needs 3",
		"its torso is furry",
		"it has no neck",
		"it has 2 teeth, and needs 8",
		"its torso is furry, not scaly; it has no wings",
		"its torso has size 8, and needs 12",
		"its torso is brown, not pink; it has no horn",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
