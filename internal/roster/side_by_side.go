package roster

import (
	"slices"
	"strings"
)

// maxAbreast is the most lists that are looked for side by side.
const maxAbreast = 8

// abreast says where lists stand side by side: so many of one width, from a column on.
type abreast struct{ start, width, lists int }

// stacked puts lists that stand side by side one below another, if a header shows that they do.
func stacked(rows []row) (t table, found bool) {
	for i, header := range firstOf(rows, openingRows) {
		// A row above may say that one side holds the parents.
		if header.width > 1 && holdsWord(header.text, staff|adult) && !hasColon(header.text) {
			break
		}
		below := rows[i+1:]
		a := abreastUnder(header, firstOf(below, shapeRows))
		if a.lists == 0 || a.lists*len(below) > maxRows {
			continue
		}
		end := sectionEnd(header, below)
		t = table{above: rows[:i], header: a.part(header, 0), below: below[end:]}
		for list := range a.lists {
			for _, r := range below[:end] {
				if part := a.part(r, list); part.width > 0 {
					t.body = append(t.body, part)
				}
			}
		}
		return t, true
	}
	return table{}, false
}

// abreastUnder wants the same headings again and again. Only those above the names may differ, as "Boys" and "Girls" do.
func abreastUnder(header row, rows []row) abreast {
	if header.width < 2 {
		return abreast{}
	}
	var named []int
	for column, cell := range header.searched() {
		if isGroup(cell) && most(valuesIn(rows, column), looksLikeName) || kindOf(cell).is(wholeName|who) && holdsWholeNamesWhereFilled(rows, column) {
			if named = append(named, column); len(named) > maxAbreast {
				return abreast{}
			}
		}
	}
	if len(named) < 2 {
		return abreast{}
	}
	a := abreast{slices.IndexFunc(header.cells, func(cell string) bool { return cell != "" }), named[1] - named[0], len(named)}
	for column := a.start; column < max(len(header.searched()), a.start+a.lists*a.width); column++ {
		own, first := header.cell(column), header.cell(a.start+(column-a.start)%a.width)
		switch {
		case column >= a.start+a.lists*a.width && own == "":
		case slices.Contains(named, column) && isGroup(own) && isGroup(first):
		case !strings.EqualFold(own, first):
			return abreast{}
		}
	}
	return a
}

func holdsWholeNamesWhereFilled(rows []row, column int) bool {
	return most(valuesIn(rows, column), looksLikeName) && holdsOnlyWholeNames(rows, column)
}

// isGroup is true of "Girls", "Team A" and "Class 7B".
func isGroup(cell string) bool {
	return kindOf(cell).is(group) || len(cell) <= longestEntry && counted.MatchString(cell) && isTitle(cell)
}

// part is one list's share of a row. What stands outside them all goes to the nearest.
func (a abreast) part(r row, list int) row {
	from, to := min(a.start+list*a.width, len(r.cells)), min(a.start+(list+1)*a.width, len(r.cells))
	if list == a.lists-1 {
		to = len(r.cells)
	}
	before := make([]string, a.start)
	if list == 0 {
		copy(before, r.cells)
	}
	r.cells = append(before, r.cells[from:to]...)
	filled := r.filled()
	r.text, r.width = strings.Join(filled, " "), len(filled)
	return r
}
