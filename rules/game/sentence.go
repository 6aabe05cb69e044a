package game

import (
	"iter"
	"strings"

	"quarterdeck/internal/msg"
)

// Phrase is a stretch of a sentence: text, then a seat unless Seat is Spectator.
type Phrase struct {
	Text string
	Seat Seat
}

// Phrases splits a sentence at its seat placeholders.
func Phrases(sentence string) iter.Seq[Phrase] {
	return func(yield func(Phrase) bool) {
		start := 0
		for i := 0; ; i++ {
			next := strings.IndexByte(sentence[i:], '{')
			if i += next; next < 0 || i+2 >= len(sentence) {
				break
			}
			if digit := sentence[i+1]; sentence[i+2] == '}' && digit >= '0' && digit <= '9' {
				if !yield(Phrase{sentence[start:i], Seat(digit - '0')}) {
					return
				}
				start = i + 3
			}
		}
		if start < len(sentence) {
			yield(Phrase{sentence[start:], Spectator})
		}
	}
}

// Named fills a sentence's placeholders. A seat with no name is "seat 0".
func Named(sentence string, names []string) string {
	if !strings.Contains(sentence, "{") {
		return sentence
	}
	var out strings.Builder
	out.Grow(len(sentence) + 32)
	for phrase := range Phrases(sentence) {
		out.WriteString(phrase.Text)
		switch {
		case phrase.Seat == Spectator:
		case int(phrase.Seat) < len(names):
			out.WriteString(names[phrase.Seat])
		default:
			out.WriteString("seat " + string(rune('0'+phrase.Seat)))
		}
	}
	return out.String()
}

// WithNames fills the placeholders in a message's arguments.
func WithNames(m msg.Msg, names []string) msg.Msg {
	return m.Replace(func(text string) any { return Named(text, names) })
}

// List joins words in English, for programs and the command line: "a, b and c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}
