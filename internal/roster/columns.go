package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"quarterdeck/internal/msg"
)

// columns says where a row keeps what.
type columns struct {
	// parts are joined to make the name, first name first.
	parts []int
	// unclear were left out, but may hold a part of the name.
	unclear []int
	// email is -1 where there is none.
	email int
	// unheaded is set where only the order says which of the parts comes first.
	unheaded bool
	// surnameFirst is set where one column holds names that are to be turned round.
	surnameFirst bool
}

var errOrder = msg.Error("roster.order-unclear")

// findColumns takes an empty header where there is none.
func findColumns(header row, rows []row, options Options) (at columns, err error) {
	if len(options.Columns) > 0 {
		at.parts = firstOf(options.Columns, MaxParts)
	} else if at.parts, err = partsUnder(header, rows); err != nil {
		return columns{email: -1}, err
	} else if len(at.parts) > 0 {
		if at.parts, at.unclear = withNeighbours(at.parts, header, rows); len(at.unclear) > 0 && !options.LeaveUnclear {
			return columns{email: -1}, errUnclearPart(rows, at.unclear[0])
		}
	}
	at.surnameFirst = leadsWithSurnames(at.parts, header, rows)
	if at.email = emailUnder(header); at.email < 0 {
		at.email = addressColumn(rows)
	}
	if len(at.parts) > 0 {
		return at, nil
	}
	return guessColumns(header, rows, at.email, options.Order)
}

func emailUnder(header row) int {
	return slices.IndexFunc(header.searched(), func(cell string) bool { return headingOf(cell).is(emailAddress) })
}

// partsUnder gives nothing where the headings do not say where the names are.
func partsUnder(header row, rows []row) ([]int, error) {
	meanings := make([]heading, len(header.searched()))
	for column, cell := range header.searched() {
		if h := headingOf(cell); h.kind != 0 && slices.ContainsFunc(rows, func(r row) bool { return r.cell(column) != "" }) {
			// Under "Name", a login or a number gives way to any other column of names.
			if h.is(nameHeading) && !most(firstOf(valuesIn(rows, column), shapeRows), looksLikeName) {
				h.rank = codeRank
			}
			meanings[column] = h
		}
	}
	under := func(wanted kind) (int, error) { return columnUnder(wanted, meanings, header, rows) }
	whole, twoWhole := under(wholeName)
	first, twoFirst := under(firstName)
	last, twoLast := under(lastName)
	if first >= 0 && last >= 0 {
		twoWhole = nil
	}
	if err := cmp.Or(twoFirst, twoLast, twoWhole); err != nil {
		return nil, err
	}
	// A nickname is no match for the column that says whose the row is.
	if whole < 0 || meanings[whole].rank >= informalRank {
		for column, h := range meanings {
			if h.is(who) && holdsNames(rows, column) {
				whole = column
				break
			}
		}
	}
	// A nickname is no part of another name either.
	switch {
	case whole < 0 || first < 0:
	case meanings[whole].rank >= informalRank:
		whole = -1
	case meanings[first].rank >= informalRank && holdsWholeNames(rows, whole):
		first, last = -1, -1
	}
	// Beside "Vorname", "Name" is the surname, unless it already holds both.
	part := max(first, last)
	holdsPart := most(rows, func(r row) bool { return strings.Contains(key(r.cell(whole)), key(r.cell(part))) })
	switch {
	case first >= 0 && last >= 0:
	case whole >= 0 && holdsPart && (part >= 0 || !slices.ContainsFunc(meanings, func(h heading) bool { return h.is(secondLastName) })):
		return []int{whole}, nil
	case first >= 0:
		last = whole
	case whole >= 0:
		first = whole
	default:
		return nil, nil
	}
	// Of two columns for one of these, the first serves.
	between, _ := under(infix)
	second, _ := under(secondLastName)
	return slices.DeleteFunc([]int{first, between, last, second}, func(column int) bool { return column < 0 }), nil
}

// columnUnder gives the best column with a kind of heading, or -1, and an error if another is as good and differs.
func columnUnder(wanted kind, meanings []heading, header row, rows []row) (best int, err error) {
	best = -1
	for column, h := range meanings {
		switch {
		case !h.is(wanted):
		case best < 0 || h.rank < meanings[best].rank:
			best, err = column, nil
		case err == nil && h.rank == meanings[best].rank && slices.ContainsFunc(rows, func(r row) bool { return !sameWords(r.cell(column), r.cell(best)) }):
			err = msg.Error("roster.two-headings", "Line", header.line, "First", strconv.Quote(header.cells[best]), "Second", strconv.Quote(header.cells[column]))
		}
	}
	return best, err
}

// sameWords is true of "Ann Lee" and "Lee, Ann".
func sameWords(a, b string) bool { return a == b || turned(a, "") == turned(b, "") }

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

// holdsNames rules out a column of numbers, dates, addresses, initials or marks.
func holdsNames(rows []row, column int) bool {
	return most(firstOf(rows, shapeRows), func(r row) bool { return looksLikeName(r.cell(column)) && !isMark(r.cell(column)) })
}

// guessColumns goes by what the columns hold.
func guessColumns(header row, rows []row, email int, order Order) (columns, error) {
	var used, named, infixes []int
	for column := range widthOf(rows) {
		values := valuesIn(rows, column)
		if column == email || len(values) == 0 {
			continue
		}
		used = append(used, column)
		switch {
		case most(firstOf(values, shapeRows), isParticles):
			infixes = append(infixes, column)
		case holdsNames(rows, column) && (len(rows) <= fewRows || len(slices.Compact(values)) > 1):
			named = append(named, column)
		}
	}
	named = preferring(named, func(column int) bool { return !headingOf(header.cell(column)).is(label) })
	// Logins are in small letters, and a house or a teacher is shared by many.
	named = preferring(named, func(column int) bool {
		return most(valuesIn(rows, column), func(cell string) bool {
			return !strings.ContainsFunc(cell, unicode.IsLower) || strings.ContainsFunc(cell, unicode.IsUpper)
		})
	})
	if varied := preferring(named, func(column int) bool { return isVaried(valuesIn(rows, column)) }); len(varied) > 1 || len(varied) == 1 && holdsWholeNames(rows, varied[0]) {
		named = varied
	}
	switch {
	case len(used) == 1 && (len(named) == 1 || header.width == 0):
		return columns{parts: used, email: email}, nil
	case len(named) == 1:
		return columns{parts: named, email: email}, nil
	case len(named) == 0:
		return columns{email: email}, msg.Error("roster.no-column")
	case len(named) > 2:
		return columns{email: email}, msg.Error("roster.several-columns", "Count", len(named))
	}
	left, right := named[0], named[1]
	at := columns{parts: slices.Concat(named[:1], firstOf(infixes, 1), named[1:]), email: email, unheaded: true}
	switch {
	case order == FirstLast:
		return at, nil
	case order == LastFirst:
		return at.reversed(), nil
	case len(rows) > 1 && holdsSeveralWords(rows, left) && holdsSeveralWords(rows, right):
		return columns{email: email}, msg.Error("roster.two-lists", "Line", rows[0].line, "Row", msg.Quote(rows[0].text, 60))
	case leadsAddresses(rows, left, email), inCapitals(rows, right) && !inCapitals(rows, left):
		return at, nil
	case leadsAddresses(rows, right, email), inCapitals(rows, left) && !inCapitals(rows, right):
		return at.reversed(), nil
	}
	return at, msg.Wrap(errOrder, "roster.order-needed", "Line", rows[0].line, "Row", msg.Quote(rows[0].text, 60))
}

func (at columns) reversed() columns {
	at.parts = slices.Clone(at.parts)
	slices.Reverse(at.parts)
	return at
}

// preferring keeps the columns that pass a test, unless none does.
func preferring(all []int, passes func(int) bool) []int {
	if kept := slices.DeleteFunc(slices.Clone(all), func(column int) bool { return !passes(column) }); len(kept) > 0 {
		return kept
	}
	return all
}

func isVaried(values []string) bool {
	return 2*len(slices.Compact(slices.Sorted(slices.Values(values)))) > len(values)
}

func holdsWholeNames(rows []row, column int) bool {
	return most(rows, func(r row) bool { return wordCount(r.cell(column)) > 1 })
}

// holdsSeveralWords is true of too many of a column's names for it to hold first names.
func holdsSeveralWords(rows []row, column int) bool {
	values := valuesIn(rows, column)
	return 4*count(values, func(cell string) bool { return wordCount(cell) > 1 }) >= 3*len(values)
}

// inCapitals is how many registers mark the surnames.
func inCapitals(rows []row, column int) bool {
	return most(rows, func(r row) bool { return isCapitals(r.cell(column)) })
}

// leadsAddresses reports whether most addresses start with a column's names, as they do with first names.
func leadsAddresses(rows []row, column, email int) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.cell(email) == "" })
	return most(rows, func(r row) bool {
		name := key(r.cell(column))
		return utf8.RuneCountInString(name) > 1 && strings.HasPrefix(key(r.cell(email)), name)
	})
}
