package pattern

import (
	"bytes"

	"github.com/vivarium/vivarium/internal/textfile"
)

// refuseOtherFiles names the kinds of file that are often mistaken for patterns.
func refuseOtherFiles(file textfile.Text) error {
	switch text := bytes.TrimSpace(file.Bytes); {
	case len(text) == 0:
		return invalid("the file is empty")
	case hasPrefixFold(text, "<!doctype") || hasPrefixFold(text, "<html") || hasPrefixFold(text, "<head"):
		return invalid("this is a web page (HTML), not a pattern: download the raw file, or paste the pattern's text")
	case hasPrefixFold(text, `{\rtf`):
		return invalid("this is rich text (RTF): save it as plain text")
	case hasPrefixFold(text, "PK\x03\x04"):
		return invalid("this is a zip archive within another file: unpack it first")
	case file.IsBinary():
		return invalid("this is not a pattern: it is a binary file, or text with NUL bytes that must be saved as UTF-8")
	}
	return nil
}

// isScript spots Golly's scripts, which often hold pieces of RLE that are not the pattern.
func isScript(line []byte) bool {
	return hasPrefixFold(line, "local g = golly") || hasPrefixFold(line, "import golly") ||
		hasPrefixFold(line, "from golly import") || hasPrefixFold(line, "from glife")
}

func refuseScript(*draft, lines) error {
	return invalid("this is a script for Golly, not a pattern: run it in Golly, and save the result")
}
