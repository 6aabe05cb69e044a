package roster

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
)

const (
	// maxSheets is more than any class list has.
	maxSheets = 20
	// maxRowCells is the width of Excel's sheet.
	maxRowCells = 16_384
	// maxHeld bounds the memory of all the sheets' rows: their text, and cellSize for each cell up to a row's last.
	maxHeld  = 10 << 20
	cellSize = 16
)

// book is an .xlsx file being read.
type book struct {
	*archive
	sheets []sheetEntry
	// shared holds the strings that cells refer to by number.
	shared []string
	held   int
}

type sheetEntry struct{ name, id, part string }

// workbookRows reads the one sheet of an .xlsx file that holds a list.
func workbookRows(file []byte) ([]row, error) {
	archive, err := openArchive(file)
	if err != nil {
		return nil, err
	}
	b := &book{archive: archive}
	if err := b.listSheets(); err != nil {
		return nil, err
	}
	if err := b.followLinks(); err != nil {
		return nil, err
	}
	var found []listSheet
	for _, entry := range b.sheets {
		reader := sheetReader{book: b}
		if err := b.walk(entry.part, reader.ended); err != nil {
			return nil, err
		}
		if len(reader.rows) > 0 {
			found = append(found, listSheet{entry.name, reader.rows})
		}
	}
	return onlyList(found)
}

type listSheet struct {
	name string
	rows []row
}

func onlyList(sheets []listSheet) ([]row, error) {
	headed := slices.DeleteFunc(slices.Clone(sheets), func(s listSheet) bool { return !slices.ContainsFunc(s.rows, isHeader) })
	if len(headed) > 0 {
		sheets = headed
	}
	switch len(sheets) {
	case 0:
		return nil, errNoNames
	case 1:
		return sheets[0].rows, nil
	}
	return nil, msg.Error("roster.two-sheets", "First", msg.Quote(sheets[0].name, 40), "Second", msg.Quote(sheets[1].name, 40))
}

// listSheets finds the sheets that are not hidden.
func (b *book) listSheets() error {
	count := 0
	err := b.walk("xl/workbook.xml", func(at []byte, e *element) error {
		if string(at) != "sheets/sheet" {
			return nil
		}
		if count++; count <= maxSheets && !strings.Contains(strings.ToLower(e.attribute("state")), "hidden") {
			b.sheets = append(b.sheets, sheetEntry{name: e.attribute("name"), id: e.attribute("id")})
		}
		return nil
	})
	if err == nil && count > maxSheets {
		return msg.Error("roster.limit.sheets", "Count", count, "Most", maxSheets)
	}
	return err
}

// followLinks finds each sheet's part, and reads the shared strings.
func (b *book) followLinks() error {
	sharedPart := ""
	err := b.walk("xl/_rels/workbook.xml.rels", func(at []byte, e *element) error {
		if string(at) != "Relationship" { // For programs.
			return nil
		}
		id, part := e.attribute("Id"), e.attribute("Target") // For programs.
		if !path.IsAbs(part) {
			part = "xl/" + part
		}
		for i := range b.sheets {
			if b.sheets[i].id == id {
				b.sheets[i].part = part
			}
		}
		if path.Base(e.attribute("Type")) == "sharedStrings" { // For programs.
			sharedPart = part
		}
		return nil
	})
	if err != nil || sharedPart == "" {
		return err
	}
	var text []byte
	return b.walk(sharedPart, func(at []byte, e *element) error {
		switch string(at) {
		case "si/t", "si/r/t": // A string is written whole, or in runs of different styles.
			text = append(text, e.text...)
		case "si":
			b.shared, text = append(b.shared, string(text)), text[:0]
		}
		return nil
	})
}

// sheetReader gathers a sheet's rows as their elements end.
type sheetReader struct {
	*book
	rows []row
	// lines counts empty rows too. size counts the text, since one long shared string can stand in every cell.
	lines, size int
	// cells, column and text belong to the row and the cell that are open.
	cells  []string
	column int
	text   []byte
}

func (r *sheetReader) ended(at []byte, e *element) error {
	switch string(at) {
	case "sheetData/row/c/v", "sheetData/row/c/is/t", "sheetData/row/c/is/r/t":
		r.text = append(r.text, e.text...)
	case "sheetData/row/c":
		return r.endCell(e)
	case "sheetData/row":
		return r.endRow(e)
	}
	return nil
}

func (r *sheetReader) endCell(e *element) error {
	text, column := string(r.text), max(columnOf(e.attribute("r")), r.column)
	r.text, r.column = r.text[:0], r.column+1
	if e.attribute("t") == "s" {
		if n, err := strconv.Atoi(text); err == nil && n >= 0 && n < len(r.shared) {
			text = r.shared[n]
		}
	}
	switch r.size += len(text); {
	case r.size > MaxBytes:
		return msg.Error("roster.limit.text", "Size", MaxBytes>>10)
	case r.column > maxRowCells:
		return msg.Error("roster.limit.cells", "Count", maxRowCells)
	case column >= maxColumns:
		return nil
	}
	if r.column = column + 1; text != "" {
		r.held += len(text) + cellSize*(r.column-len(r.cells))
		r.cells = append(append(r.cells, make([]string, column-len(r.cells))...), text)
	}
	if r.held > maxHeld {
		return errHugeWorkbook
	}
	return nil
}

func (r *sheetReader) endRow(e *element) (err error) {
	r.lines++
	if len(r.cells) > 0 {
		number, _ := strconv.Atoi(e.attribute("r")) // A row need not say which it is.
		r.rows, err = addRow(r.rows, max(number, r.lines), r.cells)
	}
	r.cells, r.column = r.cells[:0], 0
	return err
}

// columnOf reads the letters of a reference such as "C7".
func columnOf(reference string) int {
	column := 0
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > maxColumns {
			break
		}
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}
