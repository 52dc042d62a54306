// Package labs keeps each player's lab in the store, for the Lab and the Wilds alike.
package labs

import (
	"context"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/store"
)

const documentName = "lab"

// JobMemory is about what a request holds while it works on a lab.
const JobMemory = 1 << 20

// RunMemory holds two generations of the largest population in which no two are alike.
const RunMemory = 72 << 20

// Repository reads and changes players' labs.
type Repository struct {
	live.Repository[*lab.Lab]
}

// New returns the labs in a store.
func New(st *store.Store) *Repository {
	return &Repository{live.Repository[*lab.Lab]{
		Documents: st.Documents, Name: documentName, Noun: "your saved lab",
		New: func() *lab.Lab { return lab.New(rand.Uint64()) }, Decode: lab.Decode,
	}}
}

// Apply carries out a command on the latest state of a player's lab, and returns the lab once it is saved.
func (r *Repository) Apply(ctx context.Context, player string, command lab.Command) (l *lab.Lab, outcome lab.Outcome, err error) {
	l, err = r.Change(ctx, player, func(l *lab.Lab) (err error) {
		outcome, err = l.Apply(command)
		return err
	})
	return l, outcome, err
}
