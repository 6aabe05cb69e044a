package roster

import (
	"bytes"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
)

// documentPart holds all the sheets of an .ods file.
const documentPart = "content.xml"

// documentReader gathers an .ods file's sheets as their elements end.
type documentReader struct {
	sheets []sheet
	// hiddenStyles names the styles that hide a sheet.
	hiddenStyles  map[string]bool
	count         int
	isSpreadsheet bool
	// The rest belongs to the sheet, the row and the cell that are open.
	grid
	lines, column int
	text          []byte
}

// documentSheets reads an .ods file.
func documentSheets(a *archive) ([]sheet, error) {
	r := documentReader{hiddenStyles: map[string]bool{}, grid: grid{held: new(int)}}
	switch err := a.walk(documentPart, r.ended); {
	case err != nil:
		return nil, err
	case !r.isSpreadsheet:
		return nil, errNoWorkbook
	case r.count > maxSheets:
		return nil, msg.Error("roster.limit.sheets", "Count", r.count, "Most", maxSheets)
	}
	return r.sheets, nil
}

func (r *documentReader) ended(at []byte, e *element) error {
	switch string(at) {
	case "automatic-styles/style/table-properties":
		r.hiddenStyles[e.parent.attribute("name")] = e.attribute("display") == "false"
	case "body/spreadsheet":
		r.isSpreadsheet = true
	case "body/spreadsheet/table":
		if r.count++; r.count <= maxSheets {
			r.sheets = append(r.sheets, sheet{e.attribute("name"), r.rows, r.hiddenStyles[e.attribute("style-name")]})
		}
		r.grid, r.lines, r.column = grid{held: r.held}, 0, 0
	}
	// A chart or a frame can hold a table of its own.
	inSheet, found := bytes.CutPrefix(at, []byte("body/spreadsheet/table/"))
	if !found || bytes.Contains(inSheet, []byte("/table/")) {
		return nil
	}
	switch e.Name.Local {
	case "s", "tab", "line-break":
		e.parent.text = append(e.parent.text, ' ')
	case "span", "a":
		e.parent.text = append(e.parent.text, e.text...)
	case "p":
		// A comment's paragraphs lie deeper.
		if strings.HasSuffix(e.parent.Name.Local, "table-cell") {
			r.text = append(append(r.text, e.text...), ' ')
		}
	case "table-cell", "covered-table-cell":
		return r.endCell(e)
	case "table-row":
		times, visibility := repeated(e, "number-rows-repeated"), e.attribute("visibility")
		line := r.lines + 1
		r.lines, r.column = min(r.lines+times, mostRepeats), 0
		return r.finishRow(line, times, visibility == "collapse" || visibility == "filter")
	}
	return nil
}

func (r *documentReader) endCell(e *element) error {
	text, from := string(bytes.TrimSpace(r.text)), r.column
	r.text, r.column = r.text[:0], min(from+repeated(e, "number-columns-repeated"), maxColumns)
	for column := from; column < r.column && text != ""; column++ {
		if err := r.put(column, text); err != nil {
			return err
		}
	}
	return nil
}

// mostRepeats is more rows than any sheet has, and too few for a sum to overflow.
const mostRepeats = 1 << 25

// repeated is how many rows or cells an element stands for. Empty ones fill the sheet to its edge, and cost nothing.
func repeated(e *element, attribute string) int {
	times, _ := strconv.Atoi(e.attribute(attribute)) // It is 0 if absent, and the largest number if too large.
	return min(max(times, 1), mostRepeats)
}
