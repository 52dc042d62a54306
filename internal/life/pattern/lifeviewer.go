package pattern

import (
	"slices"
	"strings"
)

// warnOfScript looks in the comments for a LifeViewer script, between [[ and ]], that adds cells.
func (d *draft) warnOfScript() {
	inScript := false
	for _, comment := range d.Comments {
		if !inScript && !strings.Contains(comment, "[[") {
			continue
		}
		for i, part := range strings.Split(comment, `"`) {
			if i%2 == 1 {
				continue // a label's text
			}
			for word := range strings.FieldsSeq(strings.NewReplacer("[[", " [[ ", "]]", " ]] ").Replace(part)) {
				if word = strings.ToUpper(word); word == "[[" || word == "]]" {
					inScript = word == "[["
				} else if inScript && slices.Contains([]string{"PASTE", "RANDOMIZE"}, word) {
					d.warn("the file's LifeViewer script adds cells with %s, and scripts are not run, so those cells are missing", word)
					return
				}
			}
		}
	}
}
