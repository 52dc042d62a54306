// Package fault marks the errors that are meant for a person to read, and says
// what kind each is, so that the server can choose a status without knowing the room.
package fault

import (
	"errors"
	"fmt"
)

// Code is the kind of a fault.
type Code string

// The kinds of fault.
const (
	Internal    Code = "internal"    // our own mistake; the text is for the log, not the user
	Invalid     Code = "invalid"     // the input is malformed, or the rules refuse it
	NotFound    Code = "not-found"   // there is no such thing, or it is someone else's
	Forbidden   Code = "forbidden"   // the server's settings rule it out
	Conflict    Code = "conflict"    // someone else changed it first
	TooLarge    Code = "too-large"   // past a limit of size or memory
	Busy        Code = "busy"        // past a limit of rate or connections; try later
	Unavailable Code = "unavailable" // storage is down or full; try later
)

type coded struct {
	error
	code Code
}

func (c coded) Unwrap() error { return c.error }

// New formats an error as [fmt.Errorf] does, and marks it with a code.
func New(code Code, format string, args ...any) error {
	return coded{fmt.Errorf(format, args...), code}
}

// CodeOf returns the outermost code in err's chain, or Internal if it has none.
func CodeOf(err error) Code {
	if c, ok := errors.AsType[coded](err); ok {
		return c.code
	}
	return Internal
}

// Is reports whether err is a fault of the given kind.
func Is(err error, code Code) bool {
	return err != nil && CodeOf(err) == code
}
