package life

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// MissingTable is the error for a rule, with this name, whose table was not found.
type MissingTable string

func (m MissingTable) Error() string {
	return fmt.Sprintf("no rule has that name, and its table was not found: put %s.rule beside the pattern, "+
		"in the folder named by --rules or in the data directory's rules folder, or drop it on the page", string(m))
}

// IsTableName reports whether a rule table can have a name. Such a name is a safe
// name for a file on every system, and cannot lead out of its folder.
func IsTableName(name string) bool {
	const longest = 200
	forbidden := func(r rune) bool {
		return !unicode.IsGraphic(r) || unicode.IsSpace(r) || strings.ContainsRune(`/\:*?"<>|,#$!`, r)
	}
	return name != "" && len(name) <= longest && name[0] != '.' && !strings.ContainsFunc(name, forbidden)
}

// refuseUnsupported names the families that we know of and do not run.
func refuseUnsupported(text string) error {
	for _, family := range []struct{ spelling, name string }{
		{`\|`, "an alternating rule"},
		{`^(JvN29|Nobili32|Hutton32)$`, "one of von Neumann's rules of 29 or 32 states"},
		{`Investigator$`, "an Investigator rule"},
		{`/.*Symbiosis$`, "a Symbiosis rule"},
		{`^[bs]?[\dxyz]*[/_]?[bs/][\dxyz]*(/[cg]?\d+)?L[EVIOR]?(/[cg]?\d+)?(History|Super)?$`, "a triangular rule"},
		{`^b\d*/?s\d*HT$`, "a rule in the tripod neighbourhood"},
		{`^(M|MS,D)\d+([,;]\d+){15}$`, "a Margolus rule"},
		{`^(2PCA4|PCA_)`, "a partitioned rule"},
	} {
		if regexp.MustCompile("(?i)" + family.spelling).MatchString(text) {
			return errors.New("it is " + family.name + ", which is not supported")
		}
	}
	return nil
}
