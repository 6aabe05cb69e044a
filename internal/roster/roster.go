// Package roster reads class lists as people really save or paste them.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"quarterdeck/internal/address"
	"quarterdeck/internal/names"
)

// MaxBytes is the largest file, and maxRows the most rows with anything in them.
const (
	MaxBytes = 1 << 20
	maxRows  = 2000
)

// Person is one entry. Email may be empty.
type Person struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

// List is what a file held.
type List struct {
	People []Person
	// Skipped holds the titles, totals and comments that were taken for no person.
	Skipped []string
}

// Order says which name comes first where a file has two columns and no header.
type Order string

// The orders. With none given, a file that does not show its own is refused.
const (
	FirstLast Order = "first-last"
	LastFirst Order = "last-first"
)

// ErrOrder refuses a file that can be read once it is given an Order.
var ErrOrder = errors.New("the list has two columns of names and no header, so it is not clear which holds the first names")

var errNoNames = errors.New("the list holds no names")

// row is a line of the file that has something in it.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) text() string { return strings.Join(r.filled(), " ") }

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "", "\x1a", "")

func addRow(rows []row, line int, cells []string) ([]row, error) {
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(invisible.Replace(cell)), " ")
	}
	switch next := (row{line, cells}); {
	case next.text() == "":
		return rows, nil
	case len(rows) == maxRows:
		return nil, fmt.Errorf("the list is too long: the limit is %d rows", maxRows)
	default:
		return append(rows, next), nil
	}
}

// Read finds the people in a file, in its order.
func Read(file []byte, order Order) (List, error) {
	if order != "" && order != FirstLast && order != LastFirst {
		return List{}, fmt.Errorf("order: %.40q is neither %s nor %s", order, FirstLast, LastFirst)
	}
	rows, err := rowsOf(file)
	if err != nil {
		return List{}, err
	}
	var list List
	var kept []row
	heading := slices.IndexFunc(rows, isHeader)
	for i, r := range rows {
		switch {
		case i == heading || (heading >= 0 && strings.EqualFold(r.text(), rows[heading].text())):
		case i < heading || isRemark(r) || (heading < 0 && len(kept) == 0 && isTitle(r, rows[i+1:])):
			list.Skipped = append(list.Skipped, r.text())
		default:
			kept = append(kept, r)
		}
	}
	if len(kept) == 0 {
		return List{}, errNoNames
	}
	var at columns
	if heading >= 0 {
		at, err = columnsUnder(rows[heading], kept, order)
	} else {
		at, err = guessColumns(kept, order)
	}
	if err != nil {
		return List{}, err
	}
	for _, r := range kept {
		if r.cell(at.first)+r.cell(at.last)+r.cell(at.email) == "" {
			list.Skipped = append(list.Skipped, r.text())
			continue
		}
		person, err := at.person(r, order)
		if err != nil {
			return List{}, fmt.Errorf("line %d: %w", r.line, err)
		}
		list.People = append(list.People, person)
	}
	if len(list.People) == 0 {
		return List{}, errNoNames
	}
	return list, nil
}

func rowsOf(file []byte) ([]row, error) {
	switch {
	case len(file) > MaxBytes:
		return nil, fmt.Errorf("the file is too large: the limit is %d KB", MaxBytes>>10)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return workbookRows(file)
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is an old or password-protected Office file; save it as .xlsx or CSV, or paste the names")
	}
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	return textRows(text)
}

var (
	remark = regexp.MustCompile(`(?i)^(#|//|\x60{3}|[-=_*+|: ]+$|(grand )?(total|count|summe|gesamt)\b|(exported|generated|printed)\b|end of |page \d|\(?\d+ (rows?|records?|pupils|students)\b)`)
	title  = regexp.MustCompile(`(?i):|^(class|classe|clase|klasse|klas|year|grade|form|group|period|room|roster|list|students|pupils)\b`)
	bullet = regexp.MustCompile(`^(\d{1,3}[.)]|[-*•–]) `)
	suffix = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

func isRemark(r row) bool { return remark.MatchString(r.text()) && !strings.Contains(r.text(), "@") }

// isTitle judges a row above the first person, in a list with no header.
func isTitle(r row, below []row) bool {
	if len(below) == 0 || strings.Contains(r.text(), "@") {
		return false
	}
	numbered := func(r row) bool { return strings.ContainsAny(bullet.ReplaceAllString(r.text(), ""), "0123456789") }
	return title.MatchString(r.text()) || (len(r.filled()) == 1 && numbered(r) && !most(below, func(r row) bool {
		return len(r.filled()) == 1 && numbered(r)
	}))
}

func most[T any](all []T, holds func(T) bool) bool {
	count := 0
	for _, one := range all {
		if holds(one) {
			count++
		}
	}
	return 2*count > len(all)
}

// splitAddress parts "Ann Lee <ann@example.org>" and its looser forms.
func splitAddress(cell string) (name, email string) {
	var words []string
	for word := range strings.FieldsSeq(strings.Replace(cell, "<", " <", 1)) {
		if parsed, _, err := address.Parse(strings.Trim(word, "<>()[],;")); err == nil {
			email = parsed
		} else if at := strings.Index(word, "@"); at <= 0 {
			words = append(words, word)
		}
	}
	if email == "" && !strings.Contains(cell, "@") {
		return cell, ""
	}
	return strings.Trim(strings.Join(words, " "), `" ,;-–`), email
}

// turned makes "Lee, Ann" into "Ann Lee".
func turned(name string, order Order) string {
	before, after, _ := strings.Cut(name, ",")
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	switch {
	case strings.Contains(after, ",") || suffix.MatchString(after):
		return name
	case order == FirstLast:
		return before + " " + after
	}
	return after + " " + before
}

func (at columns) person(r row, order Order) (Person, error) {
	name, email := splitAddress(bullet.ReplaceAllString(r.cell(at.first), ""))
	if at.last < 0 {
		name = turned(name, order)
	} else {
		last, beside := splitAddress(r.cell(at.last))
		name, email = name+" "+last, email+beside
	}
	if _, own := splitAddress(r.cell(at.email)); own != "" {
		email = own
	}
	if strings.TrimSpace(name) == "" {
		return Person{}, fmt.Errorf("%.60q has no name; add one, or delete the line", r.text())
	}
	name, err := names.Clean(name)
	return Person{name, email}, err
}
