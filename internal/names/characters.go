package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	softHyphen         = '\u00ad'
	firstInvisibleMark = '\u034f'
	nonJoiner          = '\u200c'
	joiner             = '\u200d'
	mongolianSeparator = '\u180e'
	backwards          = '\u202e'
	keycap             = '\u20e3'
	asText             = '\ufe0e'
	asEmoji            = '\ufe0f'
	blackFlag          = '\U0001f3f4'
	firstTag           = '\U000e0020'
	cancelTag          = '\U000e007f'
)

// isBlank is true of spaces, and of the fillers and empty symbols that are drawn as one.
func isBlank(r rune) bool {
	switch r {
	case '\u2800', '\u303f', '\u3164', '\uffa0', '\U00013441', '\U00013442', '\U0001d159':
		return true
	}
	return unicode.Is(unicode.Zs, r)
}

// isInvisible is true of what takes no room. The override that writes text
// backwards is left to be refused: without it the name would read differently.
// U+FFFC is what a phone leaves of a picture or a dictation.
func isInvisible(r rune) bool {
	if r < firstInvisibleMark {
		return r == softHyphen
	}
	return r != backwards && !isBlank(r) &&
		(r == '\ufffc' || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point))
}

// isPrintable takes in the room that Unicode keeps for emoji and ideographs,
// because phones learn new ones years before Go does.
func isPrintable(r rune) bool {
	return unicode.IsGraphic(r) || inEmojiBlocks(r) || (0x20000 <= r && r <= 0x3fffd && !unicode.Is(unicode.Noncharacter_Code_Point, r))
}

func inEmojiBlocks(r rune) bool { return 0x1f000 <= r && r <= 0x1fffd }

func isPictograph(r rune) bool {
	return inEmojiBlocks(r) || (r > unicode.MaxASCII && unicode.IsSymbol(r) && !isBlank(r) && !isInvisible(r)) || strings.ContainsRune("‼⁉ℹ〰〽", r)
}

var joiningScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Adlam, unicode.Mongolian, unicode.Tibetan, unicode.Myanmar, unicode.Khmer,
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya,
	unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala,
}

func usesJoiners(r rune) bool {
	// Unicode files Arabic's vowel marks under no one script.
	return !isInvisible(r) && (unicode.In(r, joiningScripts...) || ('\u064b' <= r && r <= '\u0670'))
}

func isVirama(r rune) bool {
	const viramaClass = 9
	return norm.NFC.PropertiesString(string(r)).CCC() == viramaClass
}
