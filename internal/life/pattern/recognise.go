package pattern

import (
	"bytes"
)

// A formatReader fills in a draft from lines that start with the pattern or its comments.
type formatReader func(*draft, lines) error

// recognise finds the pattern in cleaned text, which may be a whole forum post.
func recognise(text lines) (formatReader, lines, error) {
	for _, candidate := range []func(lines) (formatReader, lines){findMarked, findUnmarked} {
		for part := range partsOf(text) {
			if read, start := candidate(part); read != nil {
				return read, start, nil
			}
		}
	}
	return nil, lines{}, invalid("no pattern was found: expected RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, dblife or an apgcode")
}

// findMarked looks for a line that announces a format.
func findMarked(text lines) (formatReader, lines) {
	start, tagged := text, false // RLE starts at its first tagged comment, if it has one
	for before := text; ; before = text {
		line, ok := text.next()
		switch {
		case !ok:
			return nil, text
		case hasPrefixFold(line, "[M2]"):
			return readMacrocell, text
		case hasPrefixFold(line, "#Life 1.0"):
			return readLife10x, text
		case hasPrefixFold(line, "#MCell"):
			return readMCell, text
		case isScript(line):
			return refuseScript, text
		case isComment(line):
			tagged = tagged || len(line) > 1 && line[1] >= 'A'
		case isRLEHeader(line):
			return rleHeader{line: text.number}.readRLE, start
		default:
			if at := rleHeaderWithin(line); at >= 0 {
				return rleHeader{line: text.number}.readRLE, before.skip(bytes.Index(before.rest, line) + at)
			}
			if !tagged {
				start = text
			}
		}
	}
}

// findUnmarked looks for the first line that is plainly made of cells.
func findUnmarked(text lines) (formatReader, lines) {
	whole, start, hasBlocks := text, text, false
	if isDBLife(text) {
		return readDBLife, text
	}
	hasRows := hasAny(text.rest, "$!")
	for line := range text.all {
		switch {
		case isComment(line) && !isPictureRow(line):
			hasBlocks = hasBlocks || hasPrefixFold(line, "#P")
		case IsApgcode(string(line[:min(len(line), kilobyte)])):
			return readApgcode, start
		case isPictureRow(line) && hasBlocks && fraction(line, ".*") == 1:
			return readLife10x, start
		case looksLikeRuns(line) && hasRows:
			return rleHeader{}.readRLE, start
		case hasBlocks && isDamagedRow(line):
			return readLife10x, start
		case !isComment(line) && !isPictureRow(line):
			start = text
		}
	}
	if scanPicture(whole).isPicture() {
		return readPlaintext, whole
	}
	return nil, text
}
