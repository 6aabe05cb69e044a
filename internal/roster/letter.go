package roster

import (
	"slices"
	"strings"
)

// passOverLetter takes the greeting and the signature of a mail that a list was pasted with.
// Each is a short paragraph before or after the names, in any language.
func (p pattern) passOverLetter(entries []entry) {
	paragraphs := paragraphsOf(entries)
	if len(paragraphs) < 2 || most(entries, func(e entry) bool { return e.width > 1 }) {
		return
	}
	list := slices.MaxFunc(paragraphs, func(a, b []entry) int { return len(a) - len(b) })
	if len(list) < fewRows || slices.ContainsFunc(list, endsInComma) {
		return
	}
	bulleted := count(list, hasBullet) == len(list)
	for _, lines := range paragraphs {
		if len(lines) >= fewRows || slices.ContainsFunc(lines, hasBullet) {
			continue
		}
		// "Hi Janet," stands alone. "Thanks," has a name below it, and is not like the names itself.
		first := lines[0]
		opens := endsInComma(first) && (len(lines) == 1 || wordCount(first.name) != p.words)
		for i := range lines {
			if lines[i].why == "" && (bulleted || opens) {
				lines[i].why = NotAName
			}
		}
	}
}

// paragraphsOf cuts the entries at their gaps. The parts share the entries' memory.
func paragraphsOf(entries []entry) (paragraphs [][]entry) {
	start := 0
	for end := 1; end <= len(entries); end++ {
		if end == len(entries) || entries[end].gap {
			paragraphs, start = append(paragraphs, entries[start:end]), end
		}
	}
	return paragraphs
}

func hasBullet(e entry) bool { return unbulleted(e.text) != e.text }

// endsInComma also holds where the comma was taken for a separator.
func endsInComma(e entry) bool {
	return strings.HasSuffix(e.text, ",") || len(e.cells) == 2 && e.cells[1] == ""
}
