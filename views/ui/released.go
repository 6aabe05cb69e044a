package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Our boards no longer call what is in this file. It is kept for the programs that do.

// Yours words the viewer's things as "your ship" in place of their name's, in English.
func (f *Frame) Yours(sentence string) string {
	if !f.Seated() {
		return sentence
	}
	you := f.Viewer.String()
	addressed := strings.NewReplacer(you+"'s", "your", you+"’s", "your").Replace(sentence)
	return Capitalised(strings.ReplaceAll(addressed, ". your", ". Your"))
}

// Capitalised upper-cases an English sentence's first letter.
func Capitalised(sentence string) string {
	if sentence == "" || sentence[0] < 'a' || sentence[0] > 'z' {
		return sentence
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}

// asSentence completes a reason that is given as the release took it, as a clause with no full stop.
func asSentence(reason string) string {
	if last, _ := utf8.DecodeLastRuneInString(reason); unicode.Is(unicode.Sentence_Terminal, last) {
		return reason
	}
	return Capitalised(reason) + "."
}
