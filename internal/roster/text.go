package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quarterdeck/internal/msg"
)

func readText(file []byte, options Options) (List, error) {
	text, encodings, err := decode(file, options.Encoding)
	if err != nil {
		if len(encodings) > 0 {
			return List{Encodings: encodings, Open: WhichEncoding}, err
		}
		return List{}, err
	}
	rows, err := textRows(text)
	if err != nil {
		return List{}, err
	}
	if err := checkAddresses(rows); err != nil {
		return List{Encodings: encodings}, err
	}
	list, err := tableOf(rows).read(options)
	list.Encodings = encodings
	return list, err
}

var (
	separatorLine = regexp.MustCompile(`(?i)^\s*"?sep=([^\n"])"?[,;\t ]*\n`)
	// mailedTo is the gap between two people in a line copied from a mail.
	mailedTo = regexp.MustCompile(`>[,;] *([^,;\n<>]+(?:, [^,;\n<>@]+)?<|"[^"\n]+" *<)`)
	// padding lines up the columns of a printed report.
	padding = regexp.MustCompile(` {2,}`)
)

func textRows(text string) ([]row, error) {
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		separator, _ := utf8.DecodeRuneInString(declared[1])
		return splitRows(requoted("\n"+text[len(declared[0]):]), separator)
	}
	text = mailedTo.ReplaceAllString(text, ">\n$1")
	quoted := requoted(text)
	separator := separatorOf(quoted, text)
	if (separator == noSeparator || separator == ',') && isPadded(text) {
		quoted, separator = padding.ReplaceAllString(indent.ReplaceAllString(quoted, ""), "\t"), '\t'
	}
	rows, err := splitRows(quoted, separator)
	if err == nil && len(rows) == 1 && isLineOfNames(rows[0]) {
		return oneToARow(rows[0])
	}
	return rows, err
}

var indent = regexp.MustCompile(`(?m)^ +`)

// isPadded looks for a header whose headings are parted by nothing but runs of spaces.
func isPadded(text string) bool {
	lines := strings.SplitN(text, "\n", openingRows)
	for _, line := range lines[:len(lines)-1] {
		if len(line) < maxLine && strings.Contains(line, "  ") && !strings.Contains(line, ",") {
			if h := headingsOf(row{cells: padding.Split(line, maxColumns), text: line}); h.headNames() && h.known > 1 {
				return true
			}
		}
	}
	return false
}

// isLineOfNames tells "Ann, Bob, Cy" from one person's row.
func isLineOfNames(r row) bool {
	return r.width > 2 && !headingsOf(r).headNames() && !strings.Contains(r.text, "@") && count(r.cells, func(cell string) bool { return startsWith(unbulleted(cell), unicode.IsDigit) }) == 0
}

// oneToARow reads names that were typed along a single line.
func oneToARow(line row) ([]row, error) {
	var list rowList
	cells := line.filled()
	last := strings.Fields(cells[len(cells)-1])
	if at := slices.IndexFunc(last, func(word string) bool {
		return word == "&" || kindOf(word).is(conjunction) && word == strings.ToLower(word)
	}); at >= 0 {
		cells = append(cells[:len(cells)-1], strings.Join(last[:at], " "), strings.Join(last[at+1:], " "))
	}
	for _, cell := range cells {
		if err := list.add(line.line, line.line, []string{cell}, false); err != nil {
			return nil, err
		}
	}
	return list.rows, nil
}

// noSeparator leaves each line whole.
const noSeparator = '\x1f'

// separatorOf prefers what makes a header, and then what splits the most lines.
func separatorOf(quoted, typed string) rune {
	best, bestScore := noSeparator, 0
	for _, separator := range "\t;|,，、،" {
		if !strings.ContainsRune(quoted, separator) {
			continue
		}
		rows, _ := splitRows(quoted, separator) // A fault is reported when the choice is made.
		score := 0
		for _, r := range rows {
			if len(r.cells) > 1 {
				score++
			}
		}
		switch header := findHeader(firstOf(rows, 2*shapeRows)); {
		case header >= 0 && len(rows[header].cells) > 1 && headingsOf(rows[header]).known > 0:
			score += maxRows
		case separator == ',' && (header >= 0 && len(rows[header].cells) == 1 || isLastCommaFirst(typed)):
			continue
		}
		// Commas also stand inside names, so they have to split clearly more.
		if score > bestScore && (best == noSeparator || score > 2*bestScore) {
			best, bestScore = separator, score
		}
	}
	return best
}

var commaInName = regexp.MustCompile(`^(\d{1,3}[.)]? ?)?[^,@\d]+, [^,@\d]+(, (Jr|Sr|II|III|IV)\.?)?(<[^,]*>)?\s*$`)

// isLastCommaFirst reports whether every comma is like that of "Lee, Ann", or stands in a title.
func isLastCommaFirst(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.Contains(line, ",") && !commaInName.MatchString(line) && (strings.Count(line, ",") != strings.Count(line, ", ") || !isTitle(line)) {
			return false
		}
	}
	return true
}

// quotedName is how a mail program writes a name, and is no CSV.
var quotedName = regexp.MustCompile(`(?m)^ *"([^"\n]*)" *(<[^>\n]*>)[,; ]*$`)

func requoted(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return quotedName.ReplaceAllString(text, `"$1 $2"`)
}

// maxLine bounds the cells that are held at once. It is room for maxRows names along one line.
const maxLine = 128 << 10

func splitRows(text string, separator rune) ([]row, error) {
	var list rowList
	limited, oddQuotes := &io.LimitedReader{R: strings.NewReader(text)}, strings.Count(text, `"`)%2 == 1
	reader := csv.NewReader(limited)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for reader.ReuseRecord = true; ; {
		// The reader passes over empty lines by itself, and they hold no cell.
		rest := text[reader.InputOffset():]
		limited.N = int64(maxLine + len(rest) - len(strings.TrimLeft(rest, "\n")))
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return list.rows, nil
		}
		if err != nil {
			return nil, msg.Wrap(err, "roster.unreadable", "Reason", err)
		}
		line, _ := reader.FieldPos(0)
		// A quote that never closes swallows the rest of the file, its last line break too.
		if oddQuotes && strings.Contains(cells[len(cells)-1], "\n") {
			return list.rows, msg.Error("roster.open-quote", "Line", line)
		}
		if limited.N == 0 {
			return nil, msg.Error("roster.limit.line", "Line", line, "Size", maxLine>>10)
		}
		last, _ := reader.FieldPos(len(cells) - 1)
		if err := list.add(line, last+strings.Count(cells[len(cells)-1], "\n"), cells, false); err != nil {
			return nil, err
		}
	}
}
