package names

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key is the same for names that a reader would take for one. It overlooks
// letter case, width, spacing, invisible characters, the kind of apostrophe,
// quotation mark or hyphen, and Greek or Cyrillic twins of Latin letters.
// Accents count.
func Key(name string) string {
	// Most names need no tables, which then stay out of memory.
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		// Decomposing would part an acute accent, typed as an apostrophe, into a space and a mark.
		name = norm.NFKD.String(strings.Map(plainSign, name))
		name = strings.Map(latinTwin, norm.NFKD.String(cases.Fold().String(name)))
	}
	return strings.Join(strings.Fields(strings.ToLower(strings.Map(plainSign, name))), " ")
}

func plainSign(r rune) rune {
	switch {
	case r == '`':
		return '\''
	case r <= unicode.MaxASCII:
		return r
	case isInvisible(r):
		return -1
	case isBlank(r):
		return ' '
	case strings.ContainsRune("‘’‚‛ʹʻʼʽ´′׳ꞌ", r):
		return '\''
	case strings.ContainsRune("“”„‟″״", r):
		return '"'
	case unicode.Is(unicode.Dash, r):
		return '-'
	}
	return r
}

// twins are the Cyrillic and Greek small letters that look Latin, or whose capitals do.
var twins, latin = []rune("авекмнорстухіјѕ" + "αβεζηικμνορτυχ"), "abekmhopctyxijs" + "abezhikmnoptyx"

func latinTwin(r rune) rune {
	if 'α' <= r && r <= 'ј' {
		if i := slices.Index(twins, r); i >= 0 {
			return rune(latin[i])
		}
	}
	return r
}
