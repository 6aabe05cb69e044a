package night

import (
	"slices"

	"quarterdeck/internal/msg"
)

// ClassList is a list on its way in.
type ClassList struct {
	// Typed and Order are what the form held.
	Typed, Order string
	// Read and Skipped are a plain form of Rows and Passed, which is used where those are empty.
	Read, Skipped []string
	Refusal       string

	// Rows holds the names, for the host to edit.
	Rows []ListRow
	// Passed holds the rows that were taken for no person, and PassedSheets the sheets that were not read.
	Passed       []PassedRow
	PassedSheets []string
	// Edited is set when the rows are the host's own, back from a refusal.
	Edited bool
	// KeepsEarlier is set if the host chose to add to the names that are not claimed yet.
	KeepsEarlier bool
	// Readings holds the other ways to read the same file.
	Readings Readings
}

// ListRow is one name of a preview.
type ListRow struct {
	Name   string
	Struck bool
	// Note asks the host to look at the row. With Faulty, the name cannot be used as it is.
	Note   msg.Msg
	Faulty bool
	// Rest is what else the file says of the person.
	Rest string
}

// PassedRow is a row that the host may take after all.
type PassedRow struct {
	// Text is the row, and Name what it is called if it is taken.
	Text, Name string
	Why        msg.Msg
	// Kept brings the row back if the confirmation is refused.
	Kept string
	// Expected is set for a heading, which gives the host no cause to look.
	Expected bool
}

// Readings are the choices that a file leaves. Any of them may be empty.
type Readings struct {
	// File is the file as text. The page holds it, so that the server need not.
	File                               string
	Encodings, Sheets, Orders, Columns []Reading
	// Parts has the column, or "", for each part of a name.
	Parts []string
	// Open names the field that must be chosen before there can be a preview.
	Open string
}

// Reading is one choice, with a sample of what it gives.
type Reading struct {
	Value  string
	Label  msg.Msg
	Sample []string
	Chosen bool
}

func (r Readings) exist() bool {
	return len(r.Encodings)+len(r.Sheets)+len(r.Orders)+len(r.Columns) > 0
}

// withRows fills the preview from the fields that outside programs set.
func (l ClassList) withRows() ClassList {
	if l.hasPreview() {
		return l
	}
	for _, name := range l.Read {
		l.Rows = append(l.Rows, ListRow{Name: name})
	}
	for _, text := range l.Skipped {
		l.Passed = append(l.Passed, PassedRow{Text: text, Name: text})
	}
	return l
}

func (l ClassList) hasPreview() bool { return len(l.Rows)+len(l.Passed) > 0 }

func (l ClassList) noted() (rows int) {
	for _, row := range l.Rows {
		if !row.Note.IsZero() {
			rows++
		}
	}
	return rows
}

// shownPassed is the most rows that are passed over in plain sight. More would push the button far down.
const shownPassed = 6

func (l ClassList) showsPassed() bool {
	return len(l.Rows) == 0 || len(l.Passed) <= shownPassed && slices.ContainsFunc(l.Passed, func(row PassedRow) bool { return !row.Expected })
}
