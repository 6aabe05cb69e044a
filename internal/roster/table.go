package roster

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
)

var errNoNames = msg.Error("roster.no-names")

// table is a text's or a sheet's rows, sorted by where they stand.
type table struct {
	// header is empty where there is none.
	header                     row
	above, body, below, hidden []row
}

func tableOf(rows []row) (t table) {
	var shown []row
	for i, r := range rows {
		if r.hidden && (i > 0 || !headingsOf(r).headNames()) {
			t.hidden = append(t.hidden, r)
		} else {
			shown = append(shown, r)
		}
	}
	if lists, found := stacked(shown); found {
		lists.hidden = t.hidden
		return lists
	}
	if at := findHeader(shown); at >= 0 {
		t.above, t.header, shown = shown[:at], shown[at], shown[at+1:]
	}
	end := sectionEnd(t.header, shown)
	t.body, t.below = shown[:end], shown[end:]
	return t
}

// core is the rows that show what the columns hold.
func (t table) core() []row {
	rows := slices.DeleteFunc(slices.Clone(t.body), func(r row) bool { return isRemark(r) || repeats(r, t.header) })
	titled := func(r row) bool {
		return endsInColon(r.filled()[0]) || r.width == 1 && (isTitle(r.text) || strings.Contains(r.text, ":"))
	}
	if kept := slices.DeleteFunc(slices.Clone(rows), titled); len(kept) > 0 {
		rows = kept
	}
	if isWide(rows) && t.header.width == 0 {
		rows = slices.DeleteFunc(rows, func(r row) bool { return r.width == 1 })
	}
	return rows
}

// read finds the table's people.
func (t table) read(options Options) (list List, err error) {
	core := t.core()
	if len(core) == 0 {
		return t.sorted(columns{email: -1}, nil, options.Order), errNoNames
	}
	at, err := findColumns(t.header, core, options)
	if err == nil {
		list = t.sorted(at, t.sifted(at, options.Order), options.Order)
		list.Parts, list.Unclear = at.parts, at.unclear
	}
	list.Columns = t.columnChoices(core, at.parts)
	switch {
	case errors.Is(err, errOrder):
		list.Open, list.Orders = WhichOrder, orderChoices(at, core, nil)
	case err != nil && len(list.Columns) > 0:
		list.Open = WhichColumns
	case err == nil && len(list.People) == 0:
		err = errNoNames
	case err == nil:
		list.Orders = orderChoices(at, core, &options.Order)
	}
	return list, err
}

func (t table) sifted(at columns, order Order) []entry {
	entries := at.entries(t.body, order)
	sift(entries, at, t.header.width > 0)
	for i, e := range entries {
		if repeats(e.row, t.header) {
			entries[i].why = Heading
		}
	}
	passOverStaff(entries)
	passOverRepeats(entries, headingsOf(t.header).is(visit))
	siftRoles(entries, at, t.header)
	at.turnRound(entries, order)
	return entries
}

// sorted puts every row among the people or among those passed over.
func (t table) sorted(at columns, body []entry, order Order) (list List) {
	aside := map[Reason][]row{NotAName: t.above, OtherSection: t.below, Hidden: t.hidden}
	// A header that only its shape shows is a guess, like any title.
	if h := headingsOf(t.header); h.headNames() || h.known > 1 {
		aside[Heading] = []row{t.header}
	} else if t.header.width > 0 {
		aside[NotAName] = append(slices.Clip(t.above), t.header)
	}
	for why, rows := range aside {
		for _, e := range at.entries(rows, order) {
			e.why = why
			list.Skipped = append(list.Skipped, e.skipped())
		}
	}
	for _, e := range body {
		if e.why == "" {
			list.People = append(list.People, e.person(at))
		} else {
			list.Skipped = append(list.Skipped, e.skipped())
		}
	}
	slices.SortStableFunc(list.Skipped, func(a, b Skipped) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Why, b.Why)) })
	settleCapitals(list.People)
	for i, person := range list.People {
		if name, err := names.Clean(person.Name); err == nil {
			list.People[i].Name = name
		} else {
			list.People[i].Fault = cmp.Or(person.Fault, err)
		}
	}
	return list
}
