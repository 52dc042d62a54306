package survival

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/textfile"
)

const replayFormat = "vivarium-survival-replay"

// ErrNewer marks a replay that only a later version can play.
var ErrNewer = errors.New("is from a newer Vivarium")

// Replay is a run written down: finished, or as far as it has come.
type Replay struct {
	Format string `json:"format"`
	Setup
	Generation int      `json:"generation"` // where the record ends
	Moves      []Move   `json:"commands"`
	Hashes     []string `json:"hashes"` // one after every hundredth generation
	FinalHash  string   `json:"finalHash"`
}

// Move is a command and the generation at which it was given, written as "120 toggle 3 4".
type Move struct {
	Generation int
	Command    Command
}

// MarshalText implements [encoding.TextMarshaler].
func (m Move) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %s", m.Generation, m.Command), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Move) UnmarshalText(text []byte) (err error) {
	generation, command, _ := strings.Cut(strings.TrimSpace(string(text)), " ")
	if m.Generation, err = strconv.Atoi(generation); err != nil {
		return refuse("the command %.60q does not begin with its generation", text)
	}
	m.Command, err = ParseCommand(command)
	return err
}

// Encode returns the replay as a JSON file.
func (r Replay) Encode() []byte {
	file, _ := json.Marshal(r) // nothing in a Replay can fail
	return append(file, '\n')
}

// DecodeReplay reads a file that [Replay.Encode] wrote. Only playing it shows whether it is true.
func DecodeReplay(file []byte) (Replay, error) { return textfile.ReadJSON(file, decodeReplay) }

func decodeReplay(file []byte) (Replay, error) {
	file = textfile.Clean(file).Bytes // it holds no names, so odd spaces within its strings can go too
	// The version is read first, since a newer file may have any shape.
	var header struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if err := json.Unmarshal(file, &header); err != nil {
		return Replay{}, unreadable(file, err)
	}
	switch {
	case header.Format != replayFormat || header.Version < 1:
		return Replay{}, refuse("this is not a Survival replay")
	case versions[header.Version] == nil:
		return Replay{}, refuse("this replay %w (rules version %d, not %d): upgrade to play it", ErrNewer, header.Version, Version)
	}
	var replay Replay
	if err := json.Unmarshal(file, &replay); err != nil {
		return Replay{}, unreadable(file, err)
	}
	return replay, nil
}

func unreadable(file []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(string(file[:syntax.Offset]), "\n")
		return refuse("this is not a whole Survival replay: line %d: %w", line, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return refuse("this is not a Survival replay")
		}
		return refuse("the replay is damaged: %s cannot be a JSON %s", strings.TrimPrefix(wrong.Field, "Setup."), wrong.Value)
	}
	return refuse("the replay is damaged: %w", err)
}
