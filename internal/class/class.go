// Package class is the rules of a class: the work that a teacher sets, what a pupil
// may do with it and see of it, and what the teacher is shown.
//
// Each pupil has a [Workbook] for each [Task], apart from their own lab, and only the server holds it.
// So nothing that a pupil imports or exports can give another try, or show what is hidden.
package class

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/spelling"
)

// What one class can hold.
const (
	MaxPupils   = 100
	MaxTasks    = 40
	MaxTries    = 10
	MaxName     = 60 // characters, of a class
	MaxNickname = 24
)

// Class is a teacher's class.
type Class struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Joinable bool      `json:"joinable"`
	ActiveAt time.Time `json:"-"`
}

// Pupil is a place in a class.
type Pupil struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// CheckName tidies the name of a class.
func CheckName(name string) (string, error) { return tidy(name, "a class's name", MaxName) }

// CheckNickname tidies what a pupil has asked to be called.
func CheckNickname(name string) (string, error) { return tidy(name, "a nickname", MaxNickname) }

func tidy(name, noun string, most int) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	switch {
	case spelling.IsBlank(name):
		return "", refuse("%s cannot be empty", noun)
	case utf8.RuneCountInString(name) > most:
		return "", refuse("%s can have at most %d characters", noun, most)
	case spelling.HasControls(name):
		return "", refuse("%s cannot hold control characters", noun)
	}
	return name, nil
}

// CheckFree refuses a pupil's name if another of the class has it, in any letter case.
func (p Pupil) CheckFree(class []Pupil) error {
	for _, other := range class {
		if other.ID != p.ID && strings.EqualFold(asSeen(other.Name), asSeen(p.Name)) {
			return fault.New(fault.Conflict, "someone in this class is already called %s", other.Name)
		}
	}
	return nil
}

// asSeen leaves out what does not show, so that two names on the board never look the same for that reason.
func asSeen(name string) string {
	return strings.Map(func(r rune) rune {
		if spelling.IsBlank(string(r)) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
}

// Admit refuses a new pupil whom the class cannot take beside its others.
func (c Class) Admit(pupil Pupil, others []Pupil) error {
	const wayBack = "If you have been here before, enter your personal code, or ask your teacher for your place back"
	switch {
	case !c.Joinable:
		return refuse("this class takes no new pupils. %s", wayBack)
	case len(others) >= MaxPupils:
		return refuse("this class is full at %d pupils", MaxPupils)
	}
	if err := pupil.CheckFree(others); err != nil {
		return fmt.Errorf("%w. %s", err, wayBack)
	}
	return nil
}

func refuse(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }
