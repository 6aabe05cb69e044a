package roster

import (
	"slices"
	"strings"
)

// siftRoles passes over the staff and guardians among a class, and doubts anyone else whose role is not that of most.
func siftRoles(entries []entry, at columns, header row) {
	var people []*entry
	var rows []row
	for i, e := range entries {
		if e.why == "" {
			people, rows = append(people, &entries[i]), append(rows, e.row)
		}
	}
	column := roleColumn(header, rows, at)
	isStaff := func(e *entry) bool { return kindOf(e.cell(column)).is(staff) || holdsWord(e.tag, staff) }
	isAdult := func(e *entry) bool { return isStaff(e) || kindOf(e.cell(column)).is(adult) || holdsWord(e.tag, adult) }
	// A list that is mostly of teachers is for a night of teachers.
	if class := slices.DeleteFunc(slices.Clone(people), isAdult); header.width > 0 && len(class) > 1 && !most(people, isStaff) {
		for _, e := range people {
			if isAdult(e) {
				e.why = OtherRole
			}
		}
		people = class
	}
	shared := map[string]int{}
	role := func(e *entry) string {
		if holdsWord(e.tag, staff|adult|helper) {
			return key(e.tag)
		}
		return key(e.cell(column))
	}
	for _, e := range people {
		shared[role(e)]++
	}
	usual := slices.IndexFunc(people, func(e *entry) bool { return 2*shared[role(e)] > len(people) })
	for _, e := range people {
		if own := role(e); own != "" && 2*shared[own] <= len(people) && (usual >= 0 || isAdult(e)) {
			e.doubtful = true
		}
	}
}

// roleColumn is the one headed "Role", or else one in which most rows say "Student" or the like. It is -1 where there is none.
func roleColumn(header row, rows []row, at columns) int {
	if column := slices.IndexFunc(header.searched(), func(cell string) bool { return kindOf(cell).is(roleHeading) }); column >= 0 {
		return column
	}
	rows = firstOf(rows, shapeRows)
	for column := range widthOf(rows) {
		if !slices.Contains(at.parts, column) && most(rows, func(r row) bool { return kindOf(r.cell(column)).is(who) }) {
			return column
		}
	}
	return -1
}

// splitTag parts a name from the "(Guest)" or "(Host, me)" that a meeting's report puts after it.
func splitTag(text string) (name, tag string) {
	at := strings.LastIndex(text, " (")
	if at <= 0 || !strings.HasSuffix(text, ")") {
		return text, ""
	}
	if first, _, _ := strings.Cut(text[at:], ","); kindOf(first).is(mark | staff | adult | helper) {
		return text[:at], first
	}
	return text, ""
}
