// Package library holds the built-in patterns, class by class, and the gallery of rules.
//
// Its test runs every pattern and holds each figure in its description to what
// it measures, so a description may state only what that test can find.
package library

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/vivarium/vivarium/internal/life/pattern"
)

// Class is a kind of pattern, named as a heading for its members.
type Class string

// The classes.
const (
	StillLifes  Class = "Still lifes"
	Oscillators Class = "Oscillators"
	Spaceships  Class = "Spaceships"
	Guns        Class = "Guns"
	Methuselahs Class = "Methuselahs"
	Growth      Class = "Growth"

	Histories      Class = "History"
	Generations    Class = "Generations"
	LargerThanLife Class = "Larger than Life"
	Tables         Class = "Rule tables"
	OtherGrids     Class = "Other grids"
)

// Entry is one pattern of the library.
type Entry struct {
	ID          string // as typed in a command or a link
	Name        string
	Aliases     []string
	Class       Class
	Description string

	rle string
}

// Pattern returns the entry at generation 0, with its top-left at the origin unless it has a grid.
func (e Entry) Pattern() pattern.Pattern {
	p, err := e.ReadWith(context.Background(), pattern.Reader{})
	if err != nil {
		panic("library: " + e.ID + ": " + err.Error())
	}
	return p
}

// ReadWith is [Entry.Pattern] for a reader with its own rule, which places the
// entry on that rule's grid as it would a file.
func (e Entry) ReadWith(ctx context.Context, reader pattern.Reader) (pattern.Pattern, error) {
	p, err := reader.Parse(ctx, []byte(e.rle))
	p.Name, p.Comments = e.Name, []string{e.Description}
	return p, err
}

// All lists every entry, class by class.
func All() []Entry {
	return slices.Concat(
		inClass(StillLifes, stillLifes()), inClass(Oscillators, oscillators()), inClass(Spaceships, spaceships()),
		inClass(Guns, guns()), inClass(Methuselahs, methuselahs()), inClass(Growth, growth()),
		inClass(Histories, histories()), inClass(Generations, generations()), inClass(LargerThanLife, largerThanLife()),
		inClass(Tables, tables()), inClass(OtherGrids, otherGrids()),
	)
}

func inClass(class Class, entries []Entry) []Entry {
	for i := range entries {
		entries[i].Class = class
	}
	return entries
}

// IDs lists the ID of every entry.
func IDs() (ids []string) {
	for _, entry := range All() {
		ids = append(ids, entry.ID)
	}
	return ids
}

// Find looks an entry up by ID, name or alias, whatever the capitals, spaces and hyphens.
func Find(name string) (Entry, bool) {
	name = fold(name)
	for _, entry := range All() {
		for _, known := range append([]string{entry.ID, entry.Name}, entry.Aliases...) {
			if fold(known) == name {
				return entry, true
			}
		}
	}
	return Entry{}, false
}

func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_'’\n", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
