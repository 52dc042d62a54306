package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// HasControls reports whether a name is not UTF-8, or could break a line or reverse the text that follows it.
func HasControls(name string) bool {
	return !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
}

// IsBlank reports whether a name would show as nothing.
func IsBlank(name string) bool {
	const emptyBraille, emptyNote = '\u2800', '\U0001D159'
	return !strings.ContainsFunc(name, func(r rune) bool {
		return r != emptyBraille && r != emptyNote &&
			!unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
	})
}
