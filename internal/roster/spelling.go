package roster

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

//go:embed spelling.toml
var spellingFile string

type spellingRules struct {
	alphabets []string
	unusual   *regexp.Regexp
	initials  string
}

var spelling = sync.OnceValue(func() spellingRules {
	var file struct {
		Alphabets, Unusual []string
		Initials           string
	}
	mustDecode(spellingFile, &file)
	return spellingRules{file.Alphabets, regexp.MustCompile(strings.Join(file.Unusual, "|")), file.Initials}
})

// How far a word speaks against the encoding that gave it.
const (
	familiar   = -3
	unusual    = 1
	foreign    = 2
	impossible = 4
)

var scripts = []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Hebrew, unicode.Arabic, unicode.Thai, unicode.Hangul, unicode.Han}

func scriptOf(r rune) *unicode.RangeTable {
	if at := slices.IndexFunc(scripts, func(script *unicode.RangeTable) bool { return unicode.Is(script, r) }); at >= 0 {
		return scripts[at]
	}
	// Japanese mixes its kana with Han. The half-width kana are what other encodings turn into.
	if isEastAsian(r) && r < 0xff00 {
		return unicode.Han
	}
	return nil
}

// oddnessOf is 0 for a word that could be a name.
func oddnessOf(word string) int {
	word = strings.TrimRight(strings.TrimLeft(word, "“„«‘¿¡•·§€\u00a0"), "”“»’°²®™€…\u00a0")
	letters := []rune(word)
	// A sign may stand alone, and "Nº" and "Mª" are short for words.
	if len(letters) == 0 || len(letters) == 1 && !unicode.IsLetter(letters[0]) || len(letters) <= 2 && strings.ContainsAny(word, "ºª") && isASCII(strings.TrimRight(word, "ºª")) {
		return 0
	}
	script := scriptOf(letters[0])
	if script == nil || !unicode.IsLetter(letters[0]) || !isWellFormed(letters, script) {
		return impossible
	}
	// Latin headings prove nothing, since their accents are ignored.
	if script != unicode.Latin && len(letters) > 1 && kindOf(word) != 0 {
		return familiar
	}
	small, rules := strings.ToLower(word), spelling()
	switch script {
	case unicode.Han, unicode.Hangul:
		if len(letters) < 2 || !strings.ContainsRune(rules.initials, letters[0]) {
			return unusual
		}
		return -unusual
	case unicode.Thai:
		// Nearly any bytes are Thai letters.
		return unusual
	case unicode.Latin, unicode.Cyrillic:
		if !slices.ContainsFunc(rules.alphabets, func(alphabet string) bool { return spells(alphabet, small) }) {
			return foreign
		}
	}
	oddness := 0
	if rules.unusual.MatchString(small) {
		oddness += unusual
	}
	// Hebrew turns into small Cyrillic or Greek letters, and Cyrillic into Greek with no accent.
	if script != unicode.Latin && unicode.IsLower(letters[0]) || script == unicode.Greek && word != strings.ToUpper(word) && !strings.ContainsAny(small, "άέήίόύώ") {
		oddness += unusual
	}
	return oddness
}

// isWellFormed wants one script, no signs, and no accented capital among small letters.
func isWellFormed(letters []rune, script *unicode.RangeTable) bool {
	hasSmall := slices.ContainsFunc(letters, func(r rune) bool { return unicode.IsLower(r) && r != 'ß' })
	for i, r := range letters[1:] {
		before := letters[i]
		switch {
		case strings.ContainsRune("’´·\u00a0", r), r == '‘' && i == 0, unicode.IsMark(r) && scriptOf(r) == script:
		case r == '–' && i+2 < len(letters) && unicode.IsUpper(letters[i+2]):
		case !unicode.IsLetter(r) || r == 'º' || r == 'ª' || scriptOf(r) != script && r != 'ـ':
			return false
		case r > unicode.MaxASCII && unicode.IsUpper(r) && hasSmall && unicode.IsLetter(before):
			return false
		case i == 0 && before > unicode.MaxASCII && unicode.IsLower(before) && unicode.IsUpper(r):
			return false
		}
	}
	return true
}

// strangers counts the Latin words that are not spelt with the alphabet of the most.
func strangers(words []string) int {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !startsWith(word, func(r rune) bool { return scriptOf(r) == unicode.Latin })
	})
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	fewest := len(words)
	for _, alphabet := range spelling().alphabets {
		fewest = min(fewest, count(words, func(word string) bool { return !spells(alphabet, word) }))
	}
	return fewest
}

func spells(alphabet, word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool {
		return r > unicode.MaxASCII && unicode.IsLetter(r) && !strings.ContainsRune(alphabet, r)
	})
}
