// Package roster reads class lists as people really save or paste them.
package roster

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"quarterdeck/internal/address"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
)

// MaxBytes is the largest file, and maxRows the most rows with anything in them.
const (
	MaxBytes = 1 << 20
	maxRows  = 2000
	// maxColumns is how far along a row names are looked for.
	maxColumns = 256
	// maxAddresses bounds the parsing of e-mail addresses, which is the slowest part of reading.
	maxAddresses = 10 * maxRows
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
var ErrOrder = msg.Error("roster.order-unclear")

var errNoNames = msg.Error("roster.no-names")

// row is a line of the file that has something in it.
type row struct {
	line  int
	cells []string
	// text is the cells that are not empty, with spaces between.
	text string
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

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "", "\x1a", "")

// addRow adds a tidied copy of the cells, unless all are empty.
func addRow(rows []row, line int, cells []string) ([]row, error) {
	var text []byte
	for i, cell := range cells {
		if cells[i] = tidied(cell); cells[i] != "" {
			text = append(append(text, ' '), cells[i]...)
		}
	}
	switch {
	case text == nil:
		return rows, nil
	case len(rows) == maxRows:
		return nil, msg.Error("roster.limit.rows", "Count", maxRows)
	}
	return append(rows, row{line, slices.Clone(cells), string(text[1:])}), nil
}

func tidied(cell string) string {
	odd := func(r rune) bool { return !unicode.IsPrint(r) }
	if !strings.ContainsFunc(cell, odd) && !strings.Contains(cell, "  ") {
		return strings.Trim(cell, " ")
	}
	return strings.Join(strings.Fields(invisible.Replace(cell)), " ")
}

// Read finds the people in a file, in its order.
func Read(file []byte, order Order) (List, error) {
	if order != "" && order != FirstLast && order != LastFirst {
		return List{}, msg.Error("roster.unknown-order", "Order", msg.Quote(string(order), 40), "First", FirstLast, "Second", LastFirst)
	}
	rows, err := rowsOf(file)
	if err == nil {
		err = countAddresses(rows)
	}
	if err != nil {
		return List{}, err
	}
	var list List
	var kept []row
	heading := slices.IndexFunc(rows, isHeader)
	start := heading
	if heading < 0 {
		start = firstPerson(rows)
	}
	for i, r := range rows {
		switch {
		case i == heading || (heading >= 0 && strings.EqualFold(r.text, rows[heading].text)):
		case i < start || isRemark(r):
			list.Skipped = append(list.Skipped, r.text)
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
			list.Skipped = append(list.Skipped, r.text)
			continue
		}
		person, err := at.person(r, order)
		if err != nil {
			return List{}, msg.Wrap(err, "roster.in-line", "Line", r.line, "Reason", err)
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
		return nil, msg.Error("roster.limit.file", "Size", MaxBytes>>10)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return workbookRows(file)
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, msg.Error("roster.old-office")
	}
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	return textRows(text)
}

func countAddresses(rows []row) error {
	count := 0
	for _, r := range rows {
		count += strings.Count(r.text, "@")
	}
	if count > maxAddresses {
		return msg.Error("roster.limit.addresses", "Count", maxAddresses)
	}
	return nil
}

var (
	remark = regexp.MustCompile(`(?i)^(#|//|\x60{3}|[-=_*+|: ]+$|(grand )?(total|count|summe|gesamt)\b|(exported|generated|printed)\b|end of |page \d|\(?\d+ (rows?|records?|pupils|students)\b)`)
	title  = regexp.MustCompile(`(?i)^(class|classe|clase|klasse|klas|year|grade|form|group|period|room|roster|list|students|pupils)\b`)
	bullet = regexp.MustCompile(`^(\d{1,3}[.)]|[-*•–]) `)
	suffix = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

func isRemark(r row) bool { return remark.MatchString(r.text) && !strings.Contains(r.text, "@") }

// firstPerson passes over the titles and remarks that open a list with no header.
func firstPerson(rows []row) int {
	// A lone cell with a number in it is a title, unless most of the rows below are like it.
	numbered, numberedBelow := make([]bool, len(rows)), 0
	for i, r := range rows {
		if numbered[i] = slices.Contains(r.cells, r.text) && strings.ContainsAny(unbulleted(r.text), digits); numbered[i] {
			numberedBelow++
		}
	}
	for i, r := range rows {
		if numbered[i] {
			numberedBelow--
		}
		below := len(rows) - i - 1
		isTitle := below > 0 && !strings.Contains(r.text, "@") && (strings.Contains(r.text, ":") || title.MatchString(r.text) || numbered[i] && 2*numberedBelow <= below)
		if !isTitle && !isRemark(r) {
			return i
		}
	}
	return len(rows)
}

const digits = "0123456789"

func unbulleted(cell string) string {
	if !strings.Contains(cell, " ") {
		return cell
	}
	return cell[len(bullet.FindString(cell)):]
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
	if !strings.Contains(cell, "@") {
		return cell, ""
	}
	var words []string
	for word := range strings.FieldsSeq(strings.Replace(cell, "<", " <", 1)) {
		if !strings.Contains(word, "@") {
			words = append(words, word)
		} else if parsed, _, err := address.Parse(strings.Trim(word, "<>()[],;")); err == nil {
			email = parsed
		} else if word[0] == '@' {
			words = append(words, word)
		}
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
	name, email := splitAddress(unbulleted(r.cell(at.first)))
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
		return Person{}, msg.Error("roster.no-name", "Row", msg.Quote(r.text, 60))
	}
	name, err := names.Clean(name)
	return Person{name, email}, err
}
