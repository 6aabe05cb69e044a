package msg

import (
	"strings"
	"unicode"
)

// accents has only letters that the pages' and the mails' fonts can draw.
var accents = map[rune]rune{
	'a': 'á', 'e': 'é', 'i': 'í', 'o': 'ó', 'u': 'ú', 'y': 'ý',
	'A': 'Á', 'E': 'É', 'I': 'Í', 'O': 'Ó', 'U': 'Ú', 'Y': 'Ý',
}

// accented turns an English entry into Pseudo's.
func accented(english *entry) *entry {
	pseudo := &entry{other: accentPattern(english.other), forms: map[string]*entry{}}
	for category, text := range english.plurals {
		if pseudo.plurals == nil {
			pseudo.plurals = map[string]pattern{}
		}
		pseudo.plurals[category] = accentPattern(text)
	}
	for name, form := range english.forms {
		pseudo.forms[name] = accented(form)
	}
	return pseudo
}

func accentPattern(english pattern) pattern {
	pseudo := make(pattern, len(english))
	for i, p := range english {
		if pseudo[i] = p; p.kind == words {
			pseudo[i].text = accentText(p.text)
		}
	}
	return pseudo
}

// accentText accents every vowel, and doubles vowels until the text is a third
// longer. A word with no vowel gains one.
func accentText(english string) string {
	var out strings.Builder
	letters := []rune(english)
	added, wordHasAccent := 0, false
	for i, letter := range letters {
		// A square, such as a4, is the same in every language.
		if unicode.IsLetter(letter) && i+1 < len(letters) && unicode.IsDigit(letters[i+1]) {
			out.WriteRune(letter)
			continue
		}
		accent, isVowel := accents[letter]
		if !isVowel {
			accent = letter
		}
		out.WriteRune(accent)
		for ; isVowel && added*3 <= i; added++ {
			out.WriteRune(unicode.ToLower(accent))
		}
		wordHasAccent = wordHasAccent || isVowel
		if unicode.IsLetter(letter) && (i+1 == len(letters) || !unicode.IsLetter(letters[i+1])) {
			if !wordHasAccent {
				out.WriteRune('é')
				added++
			}
			wordHasAccent = false
		}
	}
	return out.String()
}
