package pattern

import "bytes"

// David Bell's dblife is a picture in which a count may come before any cell:
//
//	! a blinker and a block
//	3O3.2O
//	6.2O

const dblifeAlphabet = "0123456789.Oo*"

// isDBLife tells it from plaintext by its counts, and from RLE by its having no marks for the ends of rows.
func isDBLife(text lines) bool {
	var announced, counted, alive bool
	for line := range text.all {
		if isComment(line) {
			announced = announced || line[0] == '!'
			continue
		}
		if isDBLifeMove(line) {
			counted = true
			continue
		}
		if fraction(line, dblifeAlphabet) < 1 || !bytes.ContainsAny(line[len(line)-1:], ".Oo*") || bytes.ContainsAny(line, "$!") {
			return false
		}
		// Without a comment, 1 and 0 might be cells.
		counted, alive = counted || hasAny(line, "23456789") || announced && hasAny(line, "1"), alive || hasAny(line, "Oo*")
	}
	return counted && alive
}

// isDBLifeMove finds a line such as "2k3h@!", which moves dblife's cursor. Like Golly, we take it for an empty row.
func isDBLifeMove(line []byte) bool {
	moves, ok := bytes.CutSuffix(line, []byte("@!"))
	return ok && len(bytes.Trim(moves, "0123456789hjkl ")) == 0
}

func readDBLife(d *draft, text lines) error {
	decoder := newRunDecoder(d, 0, 0)
	started := false
	for raw, ok := text.nextRaw(); ok; raw, ok = text.nextRaw() {
		var err error
		switch line := bytes.TrimSpace(raw); {
		case isComment(line):
			err = readPlaintextComment(d, line)
		case isDBLifeMove(line):
			started = true
			_, err = decoder.draw([]byte("$"))
		case len(line) > 0 || started:
			started = true
			_, err = decoder.draw(append(bytes.ReplaceAll(line, []byte("*"), []byte("o")), '$'))
		}
		if err != nil {
			return text.withLine(err)
		}
	}
	return d.buildUnplaced()
}
