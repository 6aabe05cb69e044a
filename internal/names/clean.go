package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"quarterdeck/internal/msg"
)

const (
	// MaxLength is the longest name, in characters. The invisible parts of an emoji or a word do not count.
	MaxLength = 40
	// maxBytes bounds those parts too.
	maxBytes = 320
)

// ErrEmpty is the error for a name that shows nothing.
var ErrEmpty = msg.Error("name.empty")

// unprintable is the error for a character that no name may hold.
type unprintable rune

func (u unprintable) Error() string {
	return fmt.Sprintf("the name holds a character that cannot be printed (%U)", rune(u)) // For programs.
}

func (unprintable) Message() msg.Msg { return retype }

type damaged struct{}

func (damaged) Error() string { return "the name is not valid UTF-8 text" } // For programs.

func (damaged) Message() msg.Msg { return retype }

var retype = msg.New("name.retype")

// Clean trims a name, makes each run of spaces one space, drops the invisible
// characters that do nothing there, and says what is wrong with it, if anything.
func Clean(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", damaged{}
	}
	// A mark with nothing before it would settle on the text beside the name.
	name = strings.TrimLeftFunc(name, func(r rune) bool { return unicode.IsSpace(r) || isBlank(r) || isInvisible(r) || unicode.IsMark(r) })
	name = strings.TrimFunc(dropStrays([]rune(name)), func(r rune) bool { return unicode.IsSpace(r) || isBlank(r) })
	name = norm.NFC.String(strings.Join(strings.FieldsFunc(name, isBlank), " "))
	for _, r := range name {
		if !isPrintable(r) && !isInvisible(r) {
			return "", unprintable(r)
		}
	}
	switch count := length(name); {
	case count == 0:
		return "", ErrEmpty
	case count > MaxLength:
		return "", msg.Error("name.too-long", "Count", count, "Most", MaxLength)
	case len(name) > maxBytes:
		return "", msg.Error("name.too-many-emoji")
	}
	return name, nil
}

func length(name string) (count int) {
	for _, r := range name {
		if !isInvisible(r) {
			count++
		}
	}
	return count
}

// dropStrays keeps an invisible character only where it shapes its neighbours.
func dropStrays(text []rune) string {
	kept := make([]rune, 0, len(text))
	for i := 0; i < len(text); i++ {
		switch r := text[i]; {
		case r == blackFlag:
			end := i + 1 + regionLength(text[i+1:])
			kept, i = append(kept, text[i:end]...), end-1
		case !isInvisible(r):
			kept = append(kept, r)
		case len(kept) > 0:
			next := ' '
			if i+1 < len(text) {
				next = text[i+1]
			}
			if shapes(kept[len(kept)-1], r, next) {
				kept = append(kept, r)
			}
		}
	}
	return string(kept)
}

// shapes reports whether an invisible character has work to do between two others.
func shapes(before, r, after rune) bool {
	switch {
	case r == joiner && (isPictograph(before) || before == asEmoji):
		return isPictograph(after)
	case isInvisible(before):
		return false
	case r == joiner || r == nonJoiner:
		// A word of Malayalam may end in a virama and a joiner.
		return usesJoiners(before) && (usesJoiners(after) || isVirama(before))
	case r == asEmoji || r == asText:
		return isPictograph(before) || after == keycap
	case r == mongolianSeparator || unicode.Is(unicode.Variation_Selector, r):
		return unicode.In(before, unicode.Han, unicode.Mongolian, unicode.Myanmar)
	}
	return false
}

// regionLength counts the tags that make a black flag that of a region, such as Scotland.
func regionLength(text []rune) int {
	const longest = 8
	end := slices.IndexFunc(text[:min(len(text), longest)], func(r rune) bool { return r < firstTag || r >= cancelTag })
	if end > 0 && text[end] == cancelTag {
		return end + 1
	}
	return 0
}
