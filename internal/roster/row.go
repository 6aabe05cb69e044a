package roster

import (
	"slices"
	"strings"
	"unicode"

	"quarterdeck/internal/msg"
)

// row is a line of the file that has something in it.
type row struct {
	line  int
	cells []string
	// text is the cells that are not empty, with spaces between, and width is how many they are.
	text  string
	width int
	// gap is set where an empty row comes before.
	gap, hidden bool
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

// searched is the cells in which names are looked for.
func (r row) searched() []string { return r.cells[:min(len(r.cells), maxColumns)] }

// rowList gathers a file's rows.
type rowList struct {
	rows []row
	// next is the line that follows the last row with no gap.
	next int
}

// add keeps a tidied copy of a row that takes up the lines from first to last, unless it is empty.
func (l *rowList) add(first, last int, cells []string, hidden bool) error {
	var text []byte
	width := 0
	for i, cell := range cells {
		if cells[i] = tidied(cell); cells[i] != "" {
			text, width = append(append(text, ' '), cells[i]...), width+1
		}
	}
	switch {
	case width == 0:
		return nil
	case len(l.rows) == maxRows:
		return msg.Error("roster.limit.rows", "Count", maxRows)
	}
	gap := len(l.rows) > 0 && first > l.next
	l.rows, l.next = append(l.rows, row{first, slices.Clone(cells), string(text[1:]), width, gap, hidden}), last+1
	return nil
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "", "\x1a", "")

func tidied(cell string) string {
	// Some exports write ="007", so that Excel keeps it as text.
	if len(cell) > 2 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
		cell = cell[2 : len(cell)-1]
	}
	odd := func(r rune) bool { return !unicode.IsPrint(r) }
	if !strings.ContainsFunc(cell, odd) && !strings.Contains(cell, "  ") {
		return strings.Trim(cell, " ")
	}
	return strings.Join(strings.Fields(invisible.Replace(cell)), " ")
}

// checkAddresses takes all of a file's rows that will be read.
func checkAddresses(rows []row) error {
	n := 0
	for _, r := range rows {
		n += strings.Count(r.text, "@")
	}
	if n > maxAddresses {
		return msg.Error("roster.limit.addresses", "Count", maxAddresses)
	}
	return nil
}

// widthOf is how many columns are searched.
func widthOf(rows []row) (width int) {
	for _, r := range rows {
		width = max(width, len(r.searched()))
	}
	return width
}

// valuesIn lists a column's cells that are not empty.
func valuesIn(rows []row, column int) (values []string) {
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

func count[T any](all []T, holds func(T) bool) (n int) {
	for _, one := range all {
		if holds(one) {
			n++
		}
	}
	return n
}

func most[T any](all []T, holds func(T) bool) bool { return 2*count(all, holds) > len(all) }

func firstOf[T any](all []T, n int) []T { return all[:min(len(all), n)] }
