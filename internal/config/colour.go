package config

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// colour reads [255, 255, 0], "#ffff00" or "#ff0", and stores "#ffff00".
func colour(target *string) reader {
	return func(v value) error {
		text := v.text()
		if v.isNull() {
			// To YAML, a # without quotes starts a comment.
			_, after, _ := strings.Cut(v.doc.line(v.line), ":")
			text, _, _ = strings.Cut(strings.TrimSpace(after), " ")
			if len(text) < 2 || text[0] != '#' {
				return nil
			}
			v.node = ast.String(token.String(text, text, nil))
		}
		if items := v.items(); len(items) <= 3 { // more, as aliases, could add up to any length
			for _, item := range items {
				text += item.text() + ","
			}
		}
		rgb := parseColour(text)
		if len(rgb) != 3 {
			return v.mustBe(`a colour: "#rrggbb", or [red, green, blue] with each from 0 to 255`)
		}
		*target = fmt.Sprintf("#%x", rgb)
		return nil
	}
}

func parseColour(text string) (rgb []byte) {
	if !strings.Contains(text, ",") {
		digits, marked := strings.CutPrefix(text, "#")
		if marked && len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		rgb, err := hex.DecodeString(digits)
		if err != nil {
			return nil
		}
		return rgb
	}
	for part := range strings.SplitSeq(strings.Trim(text, "(),"), ",") { // Python's tuples too
		channel, err := strconv.ParseUint(strings.TrimSpace(part), 10, 8)
		if err != nil {
			return nil
		}
		rgb = append(rgb, byte(channel))
	}
	return rgb
}

// stateColours reads a mapping from states to colours.
func stateColours(target *map[int]string) reader {
	return func(v value) error {
		if !v.isNull() && len(v.entries()) == 0 {
			return v.mustBe(`a colour for each state, such as {1: "#ffffff", 2: "#2f9be8"}`)
		}
		*target = map[int]string{}
		for _, entry := range v.entries() {
			state, err := strconv.ParseUint(entry.key, 10, 8)
			if err != nil || state == 0 {
				return v.doc.errorf(entry.line, "%s has %.20q, which is not a state from 1 to 255; dead_cell_color is for state 0", v.key, entry.key)
			}
			var rgb string
			entry.key = "the colour of state " + entry.key
			if err := colour(&rgb)(entry); err != nil {
				return err
			}
			if rgb != "" {
				(*target)[int(state)] = rgb
			}
		}
		return nil
	}
}
