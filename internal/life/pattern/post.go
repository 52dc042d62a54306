package pattern

import (
	"bytes"
	"iter"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
)

// People paste whole forum posts, chat messages and emails. This file cuts one
// into the parts that might be a pattern, and knows no format.

// partsOf yields the stretches of a message between the marks that set code
// apart, each without any "> " quoting. A plain file is one such part.
func partsOf(text lines) iter.Seq[lines] {
	const mostParts = 100 // each costs a pass over the text
	return func(yield func(lines) bool) {
		for part := 0; len(text.rest) > 0 && part < mostParts; part++ {
			start, end := nextCodeMark(text)
			if !yield(unquoted(lines{text.rest[:start], text.number, text.work})) {
				return
			}
			text = text.skip(end)
		}
	}
}

// nextCodeMark locates a Markdown fence or a forum's code tag outside comments.
// If there is none, both ends are the end of the text.
func nextCodeMark(text lines) (start, end int) {
	if !hasAny(text.rest, "`~[<") {
		return len(text.rest), len(text.rest)
	}
	for line := range bytes.Lines(text.rest) {
		if text.work.Add(len(line)) != nil {
			break
		}
		trimmed := bytes.TrimLeft(line, "> \t")
		if bytes.HasPrefix(trimmed, []byte("~~~")) || bytes.HasPrefix(trimmed, []byte("```")) && bytes.Count(line, []byte("```")) == 1 {
			return start, start + len(line) // the rest of the line names a language
		}
		if at, length := inlineCodeMark(line, text.work); at >= 0 && !isComment(trimmed) {
			return start + at, start + at + length
		}
		start += len(line)
	}
	return len(text.rest), len(text.rest)
}

func inlineCodeMark(line []byte, work *checkpoint.Counter) (at, length int) {
	if !hasAny(line, "`[<") {
		return -1, 0
	}
	for at := 0; at < len(line) && work.Add(1) == nil; at++ {
		for _, mark := range [...]string{"[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>", "`"} {
			if line[at] == mark[0] && hasPrefixFold(line[at:], mark) {
				return at, len(mark)
			}
		}
	}
	return -1, 0
}

func unquoted(text lines) lines {
	if bytes.IndexByte(text.rest, '>') < 0 {
		return text
	}
	plain := text
	plain.rest = make([]byte, 0, len(text.rest)+1)
	for line, ok := text.nextRaw(); ok; line, ok = text.nextRaw() {
		if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte(">")) {
			line = bytes.TrimLeft(line, "> ")
		}
		plain.rest = append(append(plain.rest, line...), '\n')
	}
	return plain
}

// unescaped takes out the backslashes that Markdown editors put before punctuation. A comment keeps its own.
func unescaped(text lines) lines {
	if bytes.IndexByte(text.rest, '\\') < 0 {
		return text
	}
	plain := text
	plain.rest = make([]byte, 0, len(text.rest)+1)
	for line, ok := text.nextRaw(); ok; line, ok = text.nextRaw() {
		keeps := isComment(bytes.TrimSpace(line))
		for i, c := range line {
			if keeps || c != '\\' || i+1 == len(line) || strings.IndexByte("$!*#.-+_=[]", line[i+1]) < 0 {
				plain.rest = append(plain.rest, c)
			}
		}
		plain.rest = append(plain.rest, '\n')
	}
	return plain
}
