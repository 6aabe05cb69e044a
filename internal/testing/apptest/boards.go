package apptest

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	boardEnd = regexp.MustCompile(`^(?:<meta [^>]* data-base="(\w+)">)?<!--(\w+) ([^<>]*)-->$`)
	copyMark = regexp.MustCompile(`<!(\d+)\+(\d+)>`)
)

// Boards makes whole boards of the server's patches, as a page's script does. The zero Boards holds none.
type Boards struct {
	// Latest is the id of the last board that it made.
	Latest string
	held   map[string]heldBoard
}

type heldBoard struct{ html, word string }

// Whole reports false for a patch to a board that it lacks. Any other text comes back as it is.
func (b *Boards) Whole(text string) (html string, known bool) {
	from := strings.LastIndex(text, "<!--")
	if meta := strings.LastIndex(text, `<meta http-equiv="refresh"`); meta >= 0 {
		from = meta
	}
	end := boardEnd.FindStringSubmatch(text[max(from, 0):])
	if end == nil {
		return text, true
	}
	html, word := text[:from], end[3]
	if end[1] != "" {
		base, held := b.held[end[1]]
		if !held {
			return "", false
		}
		if base.word != "" {
			base.html = strings.ReplaceAll(base.html, base.word, word)
		}
		starts := pieceStarts(base.html)
		html = copyMark.ReplaceAllStringFunc(html, func(mark string) string {
			numbers := copyMark.FindStringSubmatch(mark)
			first, _ := strconv.Atoi(numbers[1]) // Both are digits.
			count, _ := strconv.Atoi(numbers[2])
			return base.html[starts[first]:starts[first+count]]
		})
	}
	if b.held == nil {
		b.held = map[string]heldBoard{}
	}
	b.Latest, b.held[end[2]] = end[2], heldBoard{html, word}
	return html, true
}

// pieceStarts ends with the text's length.
func pieceStarts(html string) []int {
	starts := []int{0}
	for i := 1; i < len(html); i++ {
		if html[i] == '<' && !strings.HasPrefix(html[i:], "</") {
			starts = append(starts, i)
		}
	}
	return append(starts, len(html))
}
