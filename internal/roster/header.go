package roster

import (
	"slices"
	"strings"
	"unicode"
)

const (
	// openingRows is how far down a header may stand with no gap or title just above it.
	openingRows = 30
	// shapeRows is how many rows show what a table's columns are like.
	shapeRows = 40
	// fewRows is the most that a form above a list, or a cover sheet, is taken to have.
	fewRows = 3
)

// mayBeHeader spares most rows of a long table the search for headings.
func mayBeHeader(rows []row, i int) bool {
	return i < openingRows || rows[i].gap || rows[i-1].width == 1
}

// findHeader gives the index of the row that heads the names, or -1.
func findHeader(rows []row) int {
	if at := headerByWords(rows); at >= 0 {
		return at
	}
	return headerByShape(rows)
}

// headerByWords takes the first row of known headings that has names below it. One
// with only a few gives way to a fuller one, since it is a field of a form above the list.
func headerByWords(rows []row) int {
	var candidates []int
	known := map[int]headings{}
	for i, r := range rows {
		if len(candidates) < openingRows && mayBeHeader(rows, i) {
			if h := headingsOf(r); h.headNames() && !isField(r, h) {
				candidates, known[i] = append(candidates, i), h
			}
		}
	}
	best, bestNames := -1, 0
	for n, at := range candidates {
		end := len(rows)
		if n+1 < len(candidates) {
			end = candidates[n+1]
		}
		below := firstOf(rows[at+1:end], shapeRows)
		names := namesBelow(rows[at], below)
		if !known[at].is(nameHeading) && known[at].known == 1 && (isAside(rows[:at], rows[at], below) || known[end].is(nameHeading) && isForm(rows[at:end], rows[end])) {
			continue
		}
		if names > 0 && (best < 0 || bestNames <= fewRows && names >= bestNames && known[at].known > known[best].known && rows[at].width > 1) {
			best, bestNames = at, names
		}
	}
	if best < 0 {
		// The names may be numbers or codes, or there may be none.
		if n := slices.IndexFunc(candidates, func(at int) bool { return known[at].is(nameHeading) }); n >= 0 {
			return candidates[n]
		}
	}
	return best
}

// isAside is true where "Student" heads no column: it is a title above a table or in the midst of a list, or someone's role.
func isAside(above []row, r row, below []row) bool {
	if r.width == 1 && isWide(below) || count(above, func(r row) bool { return looksLikeName(r.filled()[0]) }) > fewRows {
		return true
	}
	column := slices.IndexFunc(r.cells, func(cell string) bool { return headingOf(cell).is(who) })
	return slices.Contains(valuesIn(slices.Concat(above, below), column), r.cell(column))
}

// isForm is true of a report's title and settings, each a label and a value, above the header of a wider table.
func isForm(rows []row, header row) bool {
	if header.width <= 2 || slices.ContainsFunc(rows, func(r row) bool { return r.width > 2 }) {
		return false
	}
	// Where the first row heads a real list, the next one follows with no gap, and none is a label.
	return len(rows) > 1 && rows[1].gap && len(rows) <= 1+fewRows ||
		slices.ContainsFunc(rows[1:], func(r row) bool { return r.width == 2 && kindOf(r.filled()[0]).is(label) && !isAlsoName(r.filled()[0]) })
}

// isField is true of "Name:" beside "Mrs Jones".
func isField(r row, h headings) bool {
	cells := r.filled()
	return h.known == 1 && len(cells) > 1 && endsInColon(cells[0]) && !endsInColon(cells[1])
}

func endsInColon(cell string) bool {
	return strings.HasSuffix(cell, ":") || strings.HasSuffix(cell, "：")
}

func isWide(rows []row) bool { return most(rows, func(r row) bool { return r.width > 1 }) }

func namesBelow(header row, rows []row) (names int) {
	for column, cell := range header.searched() {
		if headingOf(cell).is(nameHeading | who) {
			names = max(names, count(valuesIn(rows, column), func(cell string) bool {
				return looksLikeName(cell) && !kindOf(cell).is(anyHeading|staff|mark|summary)
			}))
		}
	}
	return names
}

// headerByShape looks at the first row that is about as wide as the table.
func headerByShape(rows []row) int {
	if len(rows) < 2 {
		return -1
	}
	usual := rows[min(len(rows)/2, shapeRows)].width
	for i, r := range firstOf(rows[:len(rows)-1], openingRows) {
		below := firstOf(rows[i+1:], shapeRows)
		switch {
		case usual == 1 && i == 0:
			// "Nimi" is a name among first names, and a heading above whole ones.
			if headingOf(r.text).is(nameHeading|who) && most(below, func(r row) bool { return wordCount(r.text) > 1 }) {
				return i
			}
		case r.width == 1 || 2*r.width < usual || endsInColon(r.filled()[0]):
		case below[0].gap && len(below) > 1 && !below[1].gap && headsByShape(below[0], below[1:]):
		case headsByShape(r, below):
			return i
		default:
			return -1
		}
	}
	return -1
}

// isData is true of numbers, dates, codes and addresses.
func isData(cell string) bool { return hasDigit(cell) || strings.Contains(cell, "@") }

// headsByShape reports whether a row has words where a table's rows have data, in whatever language.
func headsByShape(r row, table []row) bool {
	if r.width < 2 || strings.Contains(r.text, "@") {
		return false
	}
	// What follows a gap may be a footer or another table.
	if end := slices.IndexFunc(table[min(2, len(table)):], func(r row) bool { return r.gap }); end >= 0 {
		table = table[:2+end]
	}
	table = slices.DeleteFunc(slices.Clone(table), func(r row) bool { return r.width < 2 })
	capitals := slices.ContainsFunc(r.searched(), func(cell string) bool { return startsWith(cell, unicode.IsUpper) })
	unlike, alike := 0, 0
	for column, cell := range r.searched() {
		values := valuesIn(table, column)
		switch {
		case cell == "" || len(values) == 0:
		case slices.Contains(values, cell):
			alike++
		case headingOf(cell).kind != 0 && !isAlsoName(cell) && !isMark(cell):
			unlike += 2
		case len(values) < 2:
		case count(values, isData) == len(values):
			// Among capitals, a small word is a remark in a person's row, as "absent" is.
			if remark := kindOf(cell).is(mark) || capitals && startsWith(cell, unicode.IsLower) || !hasLetter(cell) && cell != "#"; isData(cell) {
				alike++
			} else if !remark {
				unlike++
			}
		case count(values, isMark) == len(values) && !isMark(cell) && len([]rune(cell)) > 3 && len(values) > 2:
			unlike++
		}
	}
	return unlike > alike
}

// isMark is true of a tick, a letter or a word such as "present".
func isMark(cell string) bool {
	return len(cell) <= 3 && len([]rune(cell)) == 1 && !startsWith(cell, isEastAsian) || kindOf(cell).is(mark|who|staff) && !isAlsoName(cell)
}
