package roster

import "strings"

// sectionEnd gives the index at which another table starts below the first, or the number of rows.
func sectionEnd(header row, rows []row) int {
	seen := 0
	for i, r := range rows {
		if seen > 0 && r.width > 1 && (r.gap || rows[i-1].width == 1) && !repeats(r, header) {
			if h := headingsOf(r); h.headNames() && h.is(nameHeading) || seen > 1 && i+1 < len(rows) && !rows[i+1].gap && startsTable(rows, i) {
				return withTitle(rows, i)
			}
		}
		if r.width > 1 || header.width < 2 {
			seen++
		}
	}
	return len(rows)
}

// withTitle steps back from a header to the title that opens its section, if it has one.
func withTitle(rows []row, header int) int {
	if before := rows[header-1]; header > 1 && before.width == 1 && before.gap {
		return header - 1
	}
	return header
}

// startsTable wants a header both for the rows below it and, unless its words are known, for those above.
func startsTable(rows []row, i int) bool {
	return headsByShape(rows[i], firstOf(rows[i+1:], fewRows)) && (headingsOf(rows[i]).known > 1 || headsByShape(rows[i], firstOf(rows[:i], fewRows+1)))
}

func repeats(r, header row) bool { return strings.EqualFold(r.text, header.text) }

// passOverStaff marks the rows under a title such as "Teachers", up to the next title or gap.
func passOverStaff(entries []entry) {
	people := 0
	for i := 0; i < len(entries); i++ {
		if e := entries[i]; e.width > 1 || !kindOf(e.text).is(staff) {
			if e.why == "" {
				people++
			}
			continue
		}
		entries[i].why = NotAName
		start := i + 1
		for start < len(entries) && entries[start].why == Heading {
			start++
		}
		end := min(start+1, len(entries))
		for end < len(entries) && !entries[end].gap && entries[end].why == "" {
			end++
		}
		// A list of nothing but teachers is for a night of teachers.
		if people == 0 && end == len(entries) {
			return
		}
		for i = start; i < end; i++ {
			entries[i].why = OtherSection
		}
		i--
	}
}

// passOverRepeats keeps one row for each person. Namesakes differ in their addresses, and
// without those are taken for two people, unless the table has a row for each visit.
func passOverRepeats(entries []entry, visits bool) {
	seen := map[[2]string]bool{}
	for i, e := range entries {
		if id := [2]string{e.name, strings.ToLower(e.email)}; e.why == "" && (e.email != "" || visits) {
			if seen[id] {
				entries[i].why = Repeated
			}
			seen[id] = true
		}
	}
}
