package expedition

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/textfile"
	"github.com/vivarium/vivarium/internal/wilds"
)

const (
	// journalVersion covers the chapters and the daily generator too, since attempts are kept as steps.
	journalVersion = 1

	// DaysKept is how many daily expeditions stay open, counting today's.
	DaysKept = 7
)

// Journal is all that one player has done on expeditions, and the wild animals that they know.
type Journal struct {
	Version  int                        `json:"version"`
	Name     string                     `json:"name,omitempty"` // for the daily top ten
	Attempts map[string]*Attempt        `json:"attempts"`       // by expedition
	Bestiary map[wilds.Species]Sighting `json:"bestiary"`
}

// Attempt is a player's work on one expedition.
type Attempt struct {
	Steps    []Step                     `json:"steps,omitempty"`
	Bindings map[int][]creature.Binding `json:"bindings,omitempty"` // by creature
	Hints    int                        `json:"hints,omitempty"`    // how many have been asked for
	Restarts int                        `json:"restarts,omitempty"` // counted only where tries are limited
	Best     *Crossing                  `json:"best,omitempty"`
}

// Try is the number of the present pen, from 1. Starting over begins the next.
func (a *Attempt) Try() int { return a.Restarts + 1 }

// Result is what a crossing is ranked by.
type Result struct {
	Moves   int     `json:"moves"`
	Seconds float64 `json:"seconds"`
}

func (r Result) compare(other Result) int {
	return cmp.Or(r.Moves-other.Moves, cmp.Compare(r.Seconds, other.Seconds))
}

// Crossing is a result, and the creature that earned it.
type Crossing struct {
	Result
	Creature string          `json:"creature"`
	Genome   genetics.Genome `json:"genome"`
}

// Sighting is where a species was first met, and first caught.
type Sighting struct {
	Met    string `json:"met"`
	Caught string `json:"caught,omitempty"`
}

// NewJournal returns an empty journal.
func NewJournal() *Journal {
	return &Journal{Version: journalVersion, Attempts: map[string]*Attempt{}, Bestiary: map[wilds.Species]Sighting{}}
}

// Encode writes the journal as JSON.
func (j *Journal) Encode() ([]byte, error) { return json.Marshal(j) }

// DecodeJournal reads what [Journal.Encode] wrote.
func DecodeJournal(data []byte) (*Journal, error) {
	j := NewJournal()
	return j, decode(data, journalVersion, j, func() bool {
		return j.Attempts != nil && j.Bestiary != nil && !slices.Contains(slices.Collect(maps.Values(j.Attempts)), nil)
	})
}

// decode also refuses JSON that would leave a map to be written to nil.
func decode(data []byte, newest int, into any, whole func() bool) error {
	err := textfile.ReadVersioned(data, newest, into)
	if err == nil && !whole() {
		return refuse("it is damaged: a part of it is null")
	}
	return err
}

// Attempt returns the player's work on an expedition, which may be changed in place.
func (j *Journal) Attempt(e *Expedition) *Attempt {
	if j.Attempts[e.Name] == nil {
		days := slices.Sorted(maps.Keys(j.Attempts))
		days = slices.DeleteFunc(days, func(name string) bool { _, daily := DayOf(name); return !daily })
		if e.Day != "" && len(days) >= DaysKept {
			delete(j.Attempts, days[0])
		}
		j.Attempts[e.Name] = &Attempt{}
	}
	return j.Attempts[e.Name]
}

// Pen replays the player's steps on an expedition.
func (j *Journal) Pen(e *Expedition) (*Pen, error) { return e.Replay(j.Attempt(e).Steps) }

// Take adds a step, and returns the creatures that it made.
func (j *Journal) Take(e *Expedition, step Step) ([]Creature, error) {
	pen, err := j.Pen(e)
	if err != nil {
		return nil, err
	}
	made, err := pen.Apply(step)
	j.Attempt(e).Steps = pen.Steps
	return made, err
}

// StartOver takes back every move. Hints and the best crossing stay, and the same crosses will give the same litters.
func (j *Journal) StartOver(e *Expedition) error {
	if e.Day != "" {
		return fault.New(fault.Invalid, "the daily expedition cannot be started over")
	}
	attempt := j.Attempt(e)
	if e.Tries > 0 {
		if attempt.Try() >= e.Tries {
			return refuse("starting over takes another try, and you have none left")
		}
		attempt.Restarts++
	}
	attempt.Steps = nil
	maps.DeleteFunc(attempt.Bindings, func(number int, _ []creature.Binding) bool { return number >= len(e.Stock) })
	return nil
}

// AskHint reveals one more hint, if there is one.
func (j *Journal) AskHint(e *Expedition) {
	attempt := j.Attempt(e)
	attempt.Hints = min(attempt.Hints+1, len(e.Hints))
}

// Record keeps a crossing if it is the best so far, and returns the best.
func (j *Journal) Record(e *Expedition, crossing Crossing) Crossing {
	attempt := j.Attempt(e)
	if attempt.Best == nil || crossing.compare(attempt.Best.Result) < 0 {
		attempt.Best = &crossing
	}
	return *attempt.Best
}

// Sight notes that a species was met or caught somewhere, and reports whether that is news.
func (j *Journal) Sight(species wilds.Species, where string, caught bool) bool {
	before := j.Bestiary[species]
	after := Sighting{cmp.Or(before.Met, where), before.Caught}
	if caught {
		after.Caught = cmp.Or(before.Caught, where)
	}
	j.Bestiary[species] = after
	return after != before
}

// Bind keeps the bindings of a creature in a pen.
func (j *Journal) Bind(e *Expedition, number int, bindings []creature.Binding) {
	attempt := j.Attempt(e)
	if attempt.Bindings == nil {
		attempt.Bindings = map[int][]creature.Binding{}
	}
	attempt.Bindings[number] = bindings
}

// Bindings returns a creature's own bindings, or else the course's default ones.
func (j *Journal) Bindings(e *Expedition, number int, body *wilds.Anatomy) []creature.Binding {
	if saved := j.Attempt(e).Bindings[number]; body.CheckBindings(saved, e.Course.Bindings) == nil {
		return saved
	}
	return e.Course.DefaultBindings(body)
}
