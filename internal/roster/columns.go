package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"quarterdeck/internal/msg"
)

// columns says where a row keeps what. With no last, first is the whole name. A missing one is -1.
type columns struct{ first, last, email int }

type meaning int

const (
	wholeName meaning = iota + 1
	firstName
	lastName
	emailAddress
	// whoItIs heads a column of names, unless another says so more plainly.
	whoItIs
)

var headings = map[meaning][]string{
	wholeName:    strings.Fields("name names fullname displayname nom nomcomplet nombre nombrecompleto nome naam namn navn lastfirst lastnamefirstname firstandlastname"),
	firstName:    strings.Fields("first firstname firstnames given givenname givennames forename forenames fname vorname prenom voornaam fornamn fornavn"),
	lastName:     strings.Fields("last lastname surname family familyname lname nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam efternamn etternavn"),
	emailAddress: strings.Fields("email emails mail emailaddress mailaddress emailadresse courriel correo correoelectronico"),
	whoItIs:      strings.Fields("student pupil player child learner participant person schuler schulerin eleve alumno leerling"),
}

// letters drops accents, case and all but the letters.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text))
}

// meanings holds every heading, alone and after a word for whose it is.
var meanings = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{}
	for _, owner := range []string{"", "student", "students", "pupil", "pupils", "player", "child", "childs", "legal"} {
		for means, words := range headings {
			for _, word := range words {
				all[owner+word] = cmp.Or(all[owner+word], means)
			}
		}
	}
	return all
})

func meaningOf(cell string) meaning {
	if len(cell) < len("nom") || len(cell) > 60 || strings.ContainsAny(cell, "@"+digits) {
		return 0
	}
	cell, _, _ = strings.Cut(cell, "(")
	return meanings()[letters(cell)]
}

// isHeader wants a known heading. Beside someone's address or number, that is more likely a surname.
func isHeader(r row) bool {
	known := 0
	for _, cell := range r.cells {
		if meaningOf(cell) != 0 {
			known++
		}
	}
	return known > 0 && !strings.Contains(r.text, "@") && (known > 1 || !slices.ContainsFunc(r.cells, isSurname))
}

func isSurname(cell string) bool {
	return slices.Contains([]string{"child", "player", "person", "last"}, letters(cell))
}

func columnsUnder(header row, rows []row, order Order) (columns, error) {
	at := map[meaning]int{wholeName: -1, firstName: -1, lastName: -1, emailAddress: -1, whoItIs: -1}
	for column, cell := range header.cells[:min(len(header.cells), maxColumns)] {
		switch means := meaningOf(cell); {
		case means == 0:
		case at[means] < 0:
			at[means] = column
		case means <= lastName && slices.ContainsFunc(rows, func(r row) bool { return r.cell(column) != r.cell(at[means]) }):
			return columns{}, msg.Error("roster.two-headings", "Line", header.line, "First", strconv.Quote(header.cells[at[means]]), "Second", strconv.Quote(cell))
		}
	}
	whole, first, last, email := at[wholeName], at[firstName], at[lastName], at[emailAddress]
	if email < 0 {
		email = addressColumn(rows)
	}
	if whole < 0 && holdsNames(rows, at[whoItIs]) {
		whole = at[whoItIs]
	}
	// Beside "Vorname", "Name" is the surname, unless it already holds both.
	part := max(first, last)
	holdsPart := most(rows, func(r row) bool { return strings.Contains(r.cell(whole), r.cell(part)) })
	switch {
	case first >= 0 && last >= 0:
		return columns{first, last, email}, nil
	case whole >= 0 && holdsPart:
		return columns{whole, -1, email}, nil
	case first >= 0:
		return columns{first, whole, email}, nil
	case whole >= 0:
		return columns{whole, last, email}, nil
	}
	return guessColumns(rows, order)
}

func addressColumn(rows []row) int {
	for _, r := range rows {
		for column, cell := range r.cells {
			if name, email := splitAddress(cell); name == "" && email != "" {
				return column
			}
		}
	}
	return -1
}

// holdsNames rules out a column of numbers, dates, addresses or initials.
func holdsNames(rows []row, column int) bool {
	return most(rows, func(r row) bool {
		name, _ := splitAddress(unbulleted(r.cell(column)))
		return len(name) > 1 && !strings.ContainsAny(name, digits) && len(letters(name)) > 1
	})
}

func guessColumns(rows []row, order Order) (columns, error) {
	email, width := addressColumn(rows), 0
	for _, r := range rows {
		width = max(width, min(len(r.cells), maxColumns))
	}
	var used, named []int
	for column := range width {
		if column != email && slices.ContainsFunc(rows, func(r row) bool { return r.cell(column) != "" }) {
			used = append(used, column)
		}
		sameForAll := len(rows) > 3 && !slices.ContainsFunc(rows, func(r row) bool { return r.cell(column) != rows[0].cell(column) })
		if holdsNames(rows, column) && !sameForAll {
			named = append(named, column)
		}
	}
	switch {
	case len(used) == 1:
		return columns{used[0], -1, email}, nil
	case len(named) == 1:
		return columns{named[0], -1, email}, nil
	case len(named) == 0:
		return columns{}, msg.Error("roster.no-column")
	case len(named) > 2:
		return columns{}, msg.Error("roster.several-columns", "Count", len(named))
	}
	left, right := named[0], named[1]
	switch {
	case order == FirstLast || (order == "" && leadsAddresses(rows, left, email)):
		return columns{left, right, email}, nil
	case order == LastFirst || leadsAddresses(rows, right, email):
		return columns{right, left, email}, nil
	}
	return columns{}, msg.Wrap(ErrOrder, "roster.order-needed", "Line", rows[0].line, "Row", msg.Quote(rows[0].text, 60))
}

// leadsAddresses reports whether most addresses start with a column's names, as they do with first names.
func leadsAddresses(rows []row, column, email int) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.cell(email) == "" })
	return most(rows, func(r row) bool {
		name := letters(r.cell(column))
		return utf8.RuneCountInString(name) > 1 && strings.HasPrefix(letters(r.cell(email)), name)
	})
}
