package roster

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/unicode/norm"
)

//go:embed words.toml
var wordsFile string

// kind is a set of the lists in words.toml.
type kind uint32

const (
	wholeName kind = 1 << iota
	firstName
	lastName
	secondLastName
	infix
	emailAddress
	who
	filler
	official
	informal
	label
	visit
	alsoName
	title
	counter
	summary
	staff
	honorific
	mark
	particle
	conjunction
	otherColumn
	roleHeading
	adult
	helper
	group
)

var kindOfList = map[string]kind{
	"whole": wholeName, "first": firstName, "last": lastName, "second-last": secondLastName, "infix": infix, "email": emailAddress,
	"who": who, "fillers": filler, "official": official, "informal": informal, "labels": label, "visits": visit, "also-names": alsoName,
	"titles": title, "counters": counter, "summaries": summary, "staff": staff, "honorifics": honorific, "marks": mark, "particles": particle,
	"conjunctions": conjunction, "other-columns": otherColumn, "roles": roleHeading, "adults": adult, "helpers": helper, "groups": group,
}

func (k kind) is(some kind) bool { return k&some != 0 }

type vocabulary struct {
	kinds map[string]kind
	// unspacedTitles are looked for inside words, since their scripts put no spaces between them.
	unspacedTitles []string
}

var words = sync.OnceValue(func() vocabulary {
	var lists map[string]string
	mustDecode(wordsFile, &lists)
	v := vocabulary{kinds: map[string]kind{}}
	for name, list := range lists {
		for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '\n' }) {
			word = strings.TrimSpace(word)
			if kindOfList[name] == alsoName {
				v.kinds[word] |= alsoName
			} else {
				v.kinds[key(word)] |= kindOfList[name]
			}
			if kindOfList[name] == title && strings.ContainsFunc(word, isUnspaced) {
				v.unspacedTitles = append(v.unspacedTitles, word)
			}
		}
	}
	return v
})

func mustDecode(file string, into any) {
	if _, err := toml.Decode(file, into); err != nil {
		panic(err) // The file is embedded, and every test reads it.
	}
}

// longestEntry is the most bytes that a cell may have and still be looked up.
const longestEntry = 80

// kindOf says which lists hold a text.
func kindOf(text string) kind {
	if text == "" || len(text) > longestEntry {
		return 0
	}
	return words().kinds[key(text)] &^ alsoName
}

// isAlsoName tells "Adi" from the heading "Adı", which has the same key.
func isAlsoName(text string) bool { return words().kinds[strings.ToLower(text)].is(alsoName) }

// holdsWord reports whether any word of a text is on one of the lists.
func holdsWord(text string, some kind) bool {
	text = text[:min(len(text), 2*longestEntry)]
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == '_' }) {
		if kindOf(word).is(some) {
			return true
		}
	}
	return some.is(title) && strings.ContainsFunc(text, isUnspaced) &&
		slices.ContainsFunc(words().unspacedTitles, func(word string) bool { return strings.Contains(text, word) })
}

// key drops accents, case, spaces and punctuation. The marks that are vowels in Indian scripts and Thai stay.
func key(text string) string {
	const firstIndic = 0x900
	if !isASCII(text) {
		text = norm.NFKD.String(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r >= firstIndic && unicode.IsMark(r) {
			return unicode.ToLower(unicode.ToUpper(r)) // By way of the capital, ı becomes i and ς becomes σ.
		}
		return -1
	}, text)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func isEastAsian(r rune) bool {
	return r >= 0x1100 && (unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana) || r == 'ー')
}

func isUnspaced(r rune) bool { return isEastAsian(r) || unicode.Is(unicode.Thai, r) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasColon(text string) bool { return strings.ContainsAny(text, ":：") }

func startsWith(text string, is func(rune) bool) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size > 0 && is(r)
}

func wordCount(text string) int { return strings.Count(text, " ") + 1 }
