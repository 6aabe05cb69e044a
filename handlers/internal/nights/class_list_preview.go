package nights

import (
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/roster"
	nightview "quarterdeck/views/night"
)

// rowsOf numbers the namesakes as the night will, and marks each row that wants a look.
func rowsOf(people []roster.Person) []nightview.ListRow {
	usable, bearers := make([]string, len(people)), map[string]int{}
	for i, person := range people {
		if person.Fault == nil {
			usable[i] = person.Name
			bearers[names.Key(person.Name)]++
		}
	}
	rows := make([]nightview.ListRow, len(people))
	for i, name := range names.Distinct(usable) {
		person := people[i]
		row := nightview.ListRow{Name: name, Rest: person.Rest}
		switch {
		case person.Name == "":
			row.Note = msg.New("web.night.list-nameless")
		case person.Fault != nil:
			row.Name, row.Note, row.Faulty = person.Name, msg.Of(person.Fault), true
		case bearers[names.Key(person.Name)] > 1:
			row.Note = msg.New("web.night.list-namesake")
		case person.Doubtful:
			row.Note = msg.New("web.night.list-doubtful")
		}
		rows[i] = row
	}
	return rows
}

// keptPassed bounds the bytes of the passed-over rows that a confirmation carries, which must leave room for the names.
const keptPassed = 2 << 10

func passedOf(skipped []roster.Skipped) []nightview.PassedRow {
	rows, size := make([]nightview.PassedRow, len(skipped)), 0
	for i, row := range skipped {
		rows[i] = nightview.PassedRow{Text: row.Text, Name: row.Name, Why: row.Why.Message(), Expected: row.Why == roster.Heading}
		if kept := string(row.Why) + " " + row.Name; size+len(kept) <= keptPassed {
			rows[i].Kept, size = kept, size+len(kept)
		}
	}
	return rows
}

// shownParts is the fewest columns that the host can join: a first name and two surnames.
const shownParts = 3

func readingsOf(list roster.List, file []byte) nightview.Readings {
	readings := nightview.Readings{
		File: carriedEncoding.EncodeToString(file), Open: string(list.Open), Parts: make([]string, max(shownParts, len(list.Parts))),
		Encodings: choicesOf(list.Encodings), Sheets: choicesOf(list.Sheets), Orders: choicesOf(list.Orders), Columns: choicesOf(list.Columns),
	}
	for i, column := range list.Parts {
		readings.Parts[i] = strconv.Itoa(column)
	}
	return readings
}

func choicesOf(choices roster.Choices) []nightview.Reading {
	readings := make([]nightview.Reading, len(choices))
	for i, choice := range choices {
		readings[i] = nightview.Reading(choice)
	}
	return readings
}
