package roster

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"quarterdeck/internal/msg"
)

// Western is the encoding of a file that is not Unicode, unless its words speak against it.
const Western = "windows-1252"

// legacyEncodings are those that a file is tried in. Of two that give the same text, the first is named.
var legacyEncodings = []string{
	Western, "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258",
	"windows-874", "macintosh", "iso-8859-2", "koi8-r", "ibm850", "ibm852", "ibm866", "shift_jis", "gbk", "big5", "euc-kr",
}

var westernEncodings = []string{Western, "macintosh", "ibm850"}

// guess is how a file reads in one encoding.
type guess struct {
	name string
	// words holds those that are not plain ASCII.
	words []string
	// oddness is the sum of theirs, and broken counts those that no language would write.
	oddness, broken int
}

// guessEncodings gives each different reading of a file, the likeliest first.
func guessEncodings(file []byte) (guesses []guess) {
	sample, seen := unusualWords(file), map[string]bool{}
	for _, name := range legacyEncodings {
		decoded, err := encodingNamed(name).NewDecoder().Bytes(sample)
		text := norm.NFC.String(string(decoded))
		if err != nil || seen[text] || strings.ContainsFunc(text, func(r rune) bool { return r == utf8.RuneError || 0x80 <= r && r < 0xa0 }) {
			continue
		}
		seen[text] = true
		g := guess{name: name}
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
			return r < 'A' || r == '\u3000' || strings.ContainsRune("[\\]^_`{|}~、，・（）", r)
		}) {
			if !isASCII(word) {
				oddness := oddnessOf(word)
				if g.words, g.oddness = append(g.words, word), g.oddness+oddness; oddness >= impossible {
					g.broken++
				}
			}
		}
		// A class in the West has names from many languages. Elsewhere, letters of several are a sign of the wrong encoding.
		if !slices.Contains(westernEncodings, name) {
			g.oddness += strangers(g.words)
		}
		guesses = append(guesses, g)
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(a.oddness, b.oddness) })
	return guesses
}

// unusualWords gives the first few hundred different words that are not ASCII, one to a line.
// No encoding has a byte below "@" in the second half of a letter.
func unusualWords(file []byte) (sample []byte) {
	const enough, longest = 4 << 10, 200
	seen := map[string]bool{}
	for word := range bytes.FieldsFuncSeq(file, func(r rune) bool { return r < '@' }) {
		if word = firstOf(word, longest); !isASCII(string(word)) && !seen[string(word)] {
			seen[string(word)] = true
			if sample = append(append(sample, word...), '\n'); len(sample) > enough {
				break
			}
		}
	}
	return sample
}

var utf8Letter = regexp.MustCompile(`[\x{a0}-\x{17f}]`)

// surest gives the encoding that a file can only be in, or nil.
func surest(guesses []guess, file []byte) encoding.Encoding {
	if len(guesses) == 0 {
		return nil
	}
	best := guesses[0]
	if best.name == Western {
		// A letter in UTF-8 shows a file that was pieced together from two.
		if 2*best.broken > len(best.words) || utf8Letter.Match(file) {
			return nil
		}
		return encodingNamed(Western)
	}
	// One odd word may be a rare name, so it takes more to overrule the usual encoding.
	for _, other := range guesses[1:] {
		if lead := other.oddness - best.oddness; lead == 0 || lead == unusual && (other.name == Western || best.oddness > 0) {
			return nil
		}
	}
	if 10*best.broken > len(best.words) || 2*best.oddness > len(best.words) {
		return nil
	}
	return encodingNamed(best.name)
}

// inOfferedOrder moves the encoding in use to the front, and after it the Western one, if it could be right.
func inOfferedOrder(guesses []guess, used encoding.Encoding) []guess {
	place := func(g guess) int {
		switch {
		case encodingNamed(g.name) == used:
			return 0
		case g.name == Western && g.broken == 0 && g.oddness <= guesses[0].oddness+unusual:
			return 1
		}
		return 2
	}
	return slices.SortedStableFunc(slices.Values(guesses), func(a, b guess) int { return cmp.Compare(place(a), place(b)) })
}

func likelyNames(guesses []guess) (names []string) {
	for _, g := range firstOf(guesses, sampleSize) {
		names = append(names, g.name)
	}
	if names == nil {
		return []string{Western}
	}
	return names
}

func encodingChoices(guesses []guess, used encoding.Encoding, usedName string) (choices Choices) {
	telling := tellingWords(guesses)
	for _, g := range guesses {
		choice := Choice{Value: g.name, Label: msg.New("roster.encoding." + strings.ReplaceAll(g.name, "_", "-")), Chosen: encodingNamed(g.name) == used}
		for _, i := range telling {
			if i < len(g.words) {
				choice.Sample = append(choice.Sample, excerpt(g.words[i]))
			}
		}
		choices = append(choices, choice)
	}
	if used != nil && choices.Chosen() == "" {
		choices = append(Choices{{Value: usedName, Label: msg.Verbatim(usedName), Chosen: true}}, choices...)
	}
	return choices
}

// tellingWords picks the words for the samples, first those on which the likeliest readings differ.
func tellingWords(guesses []guess) (telling []int) {
	if len(guesses) == 0 {
		return nil
	}
	best := guesses[0].words
	for _, other := range firstOf(guesses[1:], sampleSize) {
		for i, word := range firstOf(other.words, len(best)) {
			if word != best[i] && !slices.Contains(telling, i) {
				telling = append(telling, i)
				break
			}
		}
	}
	for i := 0; i < len(best) && len(telling) <= sampleSize; i++ {
		if !slices.Contains(telling, i) {
			telling = append(telling, i)
		}
	}
	slices.Sort(telling)
	return telling
}
