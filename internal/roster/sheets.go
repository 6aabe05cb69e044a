package roster

import (
	"errors"
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
)

// maxSheets is more than any class list has.
const maxSheets = 20

type sheet struct {
	name   string
	rows   []row
	hidden bool
}

// reading is what came of one sheet.
type reading struct {
	sheet
	table table
	list  List
	err   error
}

// readSpreadsheet reads the sheet that is asked for, or else the one that holds a list.
func readSpreadsheet(file []byte, options Options) (List, error) {
	sheets, err := sheetsOf(file)
	if err != nil {
		return List{}, err
	}
	var (
		readings []reading
		skipped  []string
		all      []row
	)
	for _, s := range sheets {
		if s.hidden {
			skipped = append(skipped, excerpt(s.name))
		} else if len(s.rows) > 0 {
			readings, all = append(readings, reading{sheet: s, table: tableOf(s.rows)}), append(all, s.rows...)
		}
	}
	if err := checkAddresses(all); err != nil {
		return List{}, err
	}
	if len(readings) == 0 {
		return List{}, errNoNames
	}
	if options.Sheet < 0 || options.Sheet > len(readings) {
		return List{}, msg.Error("roster.no-sheet", "Number", options.Sheet)
	}
	for i := range readings {
		r, own := &readings[i], options
		if options.Sheet != i+1 && len(readings) > 1 {
			own.Columns = nil
		}
		r.list, r.err = r.table.read(own)
	}
	found := []int{options.Sheet - 1}
	if options.Sheet == 0 {
		found = likeliestSheets(readings)
	}
	if len(found) > 1 {
		first, second := readings[found[0]].name, readings[found[1]].name
		return List{Sheets: sheetChoices(readings, -1), Open: WhichSheet}, msg.Error("roster.two-sheets", "First", msg.Quote(first, 40), "Second", msg.Quote(second, 40))
	}
	list := readings[found[0]].list
	for i, r := range readings {
		if i != found[0] {
			list.SkippedSheets = append(list.SkippedSheets, excerpt(r.name))
		}
	}
	list.SkippedSheets, list.Sheets = append(list.SkippedSheets, skipped...), sheetChoices(readings, found[0])
	return list, readings[found[0]].err
}

func sheetsOf(file []byte) ([]sheet, error) {
	a, err := openArchive(file)
	switch {
	case err != nil:
		return nil, err
	case a.has(documentPart):
		return documentSheets(a)
	}
	return workbookSheets(a)
}

// size is how many people a sheet plainly holds, or would once its columns are settled.
func (r reading) size() int {
	if errors.Is(r.err, errOrder) || r.list.Open == WhichColumns && r.isHeaded() {
		return len(r.table.body)
	}
	return count(r.list.People, func(p Person) bool { return !p.Doubtful && looksLikeName(p.Name) })
}

func (r reading) isHeaded() bool { return headingsOf(r.table.header).headNames() }

// likeliestSheets passes over covers and notes: sheets with no names, or with no header where another has one.
func likeliestSheets(readings []reading) []int {
	var found []int
	sizes := make([]int, len(readings))
	for i, r := range readings {
		found, sizes[i] = append(found, i), r.size()
	}
	found = preferring(found, func(i int) bool { return sizes[i] > 0 })
	found = preferring(found, func(i int) bool { return readings[i].isHeaded() })
	return preferring(found, func(i int) bool {
		return readings[i].isHeaded() || sizes[i] >= fewRows || slices.Max(sizes) <= fewRows*sizes[i]
	})
}

func sheetChoices(readings []reading, chosen int) (choices Choices) {
	if len(readings) < 2 {
		return nil
	}
	for i, r := range readings {
		sample := firstOf(r.list.Names(), sampleSize)
		if len(sample) == 0 {
			for _, row := range firstOf(r.rows, sampleSize) {
				sample = append(sample, excerpt(row.text))
			}
		}
		choices = append(choices, Choice{strconv.Itoa(i + 1), msg.Verbatim(excerpt(r.name)), sample, i == chosen})
	}
	return choices
}
