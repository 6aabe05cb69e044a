package roster

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
)

// entry is a row, read as if it were a person's.
type entry struct {
	row
	name, email string
	// tag is what stood in brackets after the name.
	tag string
	// parts counts the columns of the name that are filled.
	parts int
	// why is empty for a person.
	why      Reason
	doubtful bool
}

func (at columns) entries(rows []row, order Order) []entry {
	numbered := len(at.parts) > 0 && most(rows, func(r row) bool { return bareNumber.MatchString(r.cell(slices.Min(at.parts))) })
	entries := make([]entry, len(rows))
	for i, r := range rows {
		e := entry{row: r}
		var parts []string
		for _, column := range at.parts {
			cell := unbulleted(r.cell(column))
			if numbered {
				cell = without(bareNumber, cell)
			}
			part, email := splitAddress(cell)
			// A dash stands for a part that someone's name lacks.
			if e.email += email; part != "" && (len(at.parts) == 1 || strings.Trim(part, "-–—.") != "") {
				name, tag := splitTag(excerpt(part))
				parts, e.tag = append(parts, name), e.tag+tag
			}
		}
		if _, own := splitAddress(r.cell(at.email)); own != "" {
			e.email = own
		}
		if e.name, e.parts = joined(parts), len(parts); len(at.parts) == 1 {
			e.name = turned(e.name, order)
		}
		entries[i] = e
	}
	return entries
}

func (e entry) person(at columns) Person {
	var rest []string
	for column, cell := range e.searched() {
		if cell != "" && !slices.Contains(at.parts, column) {
			rest = append(rest, cell)
		}
	}
	person := Person{Name: e.name, Email: e.email, Line: e.line, Rest: excerpt(strings.Join(rest, " · ")), Doubtful: e.doubtful}
	if e.name == "" {
		person.Fault = msg.Error("roster.no-name", "Row", msg.Quote(e.text, 60))
	}
	return person
}

func (e entry) skipped() Skipped {
	if !hasLetter(e.name) {
		e.name = e.text
	}
	return Skipped{e.line, excerpt(e.text), excerpt(e.name), e.why}
}
