package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

const (
	// maxUnpacked bounds each part of a workbook, which a small file can inflate to any size.
	maxUnpacked = 4 << 20
	maxColumns  = 256
)

var errNoWorkbook = errors.New("the file is damaged, or is not an .xlsx workbook; save it as .xlsx or CSV, or paste the names")

// richText is a string that is written whole, or in runs of different styles.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

func (t richText) String() string { return t.Text + strings.Join(t.Runs, "") }

type sheet struct {
	Rows []struct {
		Number int `xml:"r,attr"`
		Cells  []struct {
			At     string   `xml:"r,attr"`
			Type   string   `xml:"t,attr"`
			Value  string   `xml:"v"`
			Inline richText `xml:"is"`
		} `xml:"c"`
	} `xml:"sheetData>row"`
}

func readPart(archive fs.FS, name string, into any) error {
	part, err := archive.Open(name)
	if err != nil {
		return errNoWorkbook
	}
	defer part.Close()
	limited := &io.LimitedReader{R: part, N: maxUnpacked}
	switch err := xml.NewDecoder(limited).Decode(into); {
	case limited.N == 0:
		return fmt.Errorf("the workbook is too large: the limit for a sheet is %d MB unpacked", maxUnpacked>>20)
	case err != nil:
		return errNoWorkbook
	}
	return nil
}

// maxSheets bounds the work, and is more than any class list has.
const maxSheets = 20

// workbookRows reads the one sheet of an .xlsx file that holds a list.
func workbookRows(file []byte) ([]row, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, errNoWorkbook
	}
	var book struct {
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			ID    string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := readPart(archive, "xl/workbook.xml", &book); err != nil {
		return nil, err
	}
	if len(book.Sheets) > maxSheets {
		return nil, fmt.Errorf("the workbook has %d sheets, and the limit is %d", len(book.Sheets), maxSheets)
	}
	parts, shared, err := workbookParts(archive)
	if err != nil {
		return nil, err
	}
	var found []listSheet
	for _, entry := range book.Sheets {
		if strings.Contains(strings.ToLower(entry.State), "hidden") {
			continue
		}
		rows, err := sheetRows(archive, parts[entry.ID], shared)
		if err != nil {
			return nil, err
		}
		if len(rows) > 0 {
			found = append(found, listSheet{entry.Name, rows})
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
	return nil, fmt.Errorf("the sheets %.40q and %.40q could both be the list; keep one, or paste its names", sheets[0].name, sheets[1].name)
}

// workbookParts gives each part's path by its id, and the strings that cells share.
func workbookParts(archive fs.FS) (parts map[string]string, shared []richText, err error) {
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := readPart(archive, "xl/_rels/workbook.xml.rels", &links); err != nil {
		return nil, nil, err
	}
	parts = map[string]string{}
	sharedPart := ""
	for _, link := range links.All {
		part, absolute := strings.CutPrefix(link.Target, "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		if parts[link.ID] = part; path.Base(link.Type) == "sharedStrings" {
			sharedPart = part
		}
	}
	var table struct {
		Strings []richText `xml:"si"`
	}
	if sharedPart != "" {
		err = readPart(archive, sharedPart, &table)
	}
	return parts, table.Strings, err
}

func sheetRows(archive fs.FS, part string, shared []richText) (rows []row, err error) {
	var content sheet
	if err := readPart(archive, part, &content); err != nil {
		return nil, err
	}
	size := 0 // One long shared string can stand in every cell.
	for i, line := range content.Rows {
		var cells []string
		for _, cell := range line.Cells {
			text := cell.Value + cell.Inline.String()
			if n, err := strconv.Atoi(cell.Value); cell.Type == "s" && err == nil && n >= 0 && n < len(shared) {
				text = shared[n].String()
			}
			if size += len(text); size > MaxBytes {
				return nil, fmt.Errorf("the workbook is too large: the limit for a sheet's text is %d KB", MaxBytes>>10)
			}
			if column := max(columnOf(cell.At), len(cells)); column < maxColumns {
				cells = append(append(cells, make([]string, column-len(cells))...), text)
			}
		}
		if rows, err = addRow(rows, max(line.Number, i+1), cells); err != nil {
			return nil, err
		}
	}
	return rows, nil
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
