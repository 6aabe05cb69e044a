package roster

import (
	"path"
	"regexp"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
)

// maxRowCells is the width of Excel's sheet.
const maxRowCells = 16_384

// book is an .xlsx file being read.
type book struct {
	*archive
	sheets []sheetEntry
	// shared holds the strings that cells refer to by number.
	shared []string
}

type sheetEntry struct {
	name, id, part string
	hidden         bool
}

// workbookSheets reads an .xlsx file.
func workbookSheets(a *archive) ([]sheet, error) {
	b := &book{archive: a}
	if err := b.listSheets(); err != nil {
		return nil, err
	}
	if err := b.followLinks(); err != nil {
		return nil, err
	}
	var (
		sheets []sheet
		held   int
	)
	for _, entry := range b.sheets {
		reader := sheetReader{book: b, grid: grid{held: &held}}
		if !entry.hidden {
			if err := b.walk(entry.part, reader.ended); err != nil {
				return nil, err
			}
		}
		sheets = append(sheets, sheet{entry.name, reader.rows, entry.hidden})
	}
	return sheets, nil
}

func (b *book) listSheets() error {
	count := 0
	err := b.walk("xl/workbook.xml", func(at []byte, e *element) error {
		if string(at) != "sheets/sheet" {
			return nil
		}
		if count++; count <= maxSheets {
			hidden := strings.Contains(strings.ToLower(e.attribute("state")), "hidden")
			b.sheets = append(b.sheets, sheetEntry{name: e.attribute("name"), id: e.attribute("id"), hidden: hidden})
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
			b.shared, text = append(b.shared, unescaped(string(text))), text[:0]
		}
		return nil
	})
}

// sheetReader gathers a sheet's rows as their elements end.
type sheetReader struct {
	*book
	grid
	// lines counts empty rows too.
	lines int
	// column and text belong to the cell that is open.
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
	text, column := unescaped(string(r.text)), max(columnOf(e.attribute("r")), r.column)
	r.text, r.column = r.text[:0], r.column+1
	if e.attribute("t") == "s" {
		if n, err := strconv.Atoi(text); err == nil && n >= 0 && n < len(r.shared) {
			text = r.shared[n]
		}
	}
	switch {
	case r.column > maxRowCells:
		return msg.Error("roster.limit.cells", "Count", maxRowCells)
	case column < maxColumns:
		r.column = column + 1
	}
	return r.put(column, text)
}

func (r *sheetReader) endRow(e *element) error {
	r.lines, r.column = r.lines+1, 0
	number, _ := strconv.Atoi(e.attribute("r")) // A row need not say which it is.
	hidden := e.attribute("hidden")
	return r.finishRow(max(number, r.lines), 1, hidden == "1" || hidden == "true")
}

// escape is how Excel writes a character that XML has no place for.
var escape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescaped(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape.ReplaceAllStringFunc(text, func(found string) string {
		code, _ := strconv.ParseUint(found[2:6], 16, 16) // The pattern admits only what parses.
		return string(rune(code))
	})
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
