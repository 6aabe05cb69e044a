package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"quarterdeck/internal/msg"
)

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\ufeff", "")

func decode(file []byte) (string, error) {
	text, err := encodingOf(file).NewDecoder().Bytes(file)
	text = bytes.TrimRight(text, "\x00")
	switch {
	case err != nil || bytes.ContainsRune(text, 0) || bytes.HasPrefix(text, []byte("%PDF")) || bytes.HasPrefix(text, []byte(`{\rtf`)):
		return "", msg.Error("roster.not-text")
	case bytes.ContainsRune(text, utf8.RuneError):
		return "", msg.Error("roster.encoding")
	}
	return lineEndings.Replace(string(text)), nil
}

var utf8Letter = regexp.MustCompile(`[\x{a0}-\x{17f}]`)

func encodingOf(file []byte) encoding.Encoding {
	// Without a mark, UTF-16 shows itself by the zero half of each plain character.
	var zeros [2]int
	for i, b := range bytes.TrimRight(file, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}) || bytes.HasPrefix(file, []byte{0xfe, 0xff}) || zeros[1] > zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(file) || bytes.HasPrefix(file, []byte("\ufeff")) || utf8Letter.Match(file):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

var (
	separatorLine = regexp.MustCompile(`(?i)^\s*"?sep=([^\n"])"?[,;\t ]*\n`)
	// mailedTo is the gap between two people in a line copied from a mail.
	mailedTo = regexp.MustCompile(`>[,;] *([^,;\n<>]+<|"[^"\n]+" *<)`)
)

func textRows(text string) ([]row, error) {
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		separator, _ := utf8.DecodeRuneInString(declared[1])
		return splitRows(requoted("\n"+text[len(declared[0]):]), separator)
	}
	text = mailedTo.ReplaceAllString(text, ">\n$1")
	quoted := requoted(text)
	rows, err := splitRows(quoted, separatorOf(quoted, text))
	if err == nil && len(rows) == 1 && len(rows[0].filled()) > 2 && !isHeader(rows[0]) && !strings.Contains(text, "@") {
		return oneToARow(rows[0])
	}
	return rows, err
}

// oneToARow reads names that were typed along a single line.
func oneToARow(line row) (rows []row, err error) {
	for _, cell := range line.filled() {
		if rows, err = addRow(rows, line.line, []string{cell}); err != nil {
			break
		}
	}
	return rows, err
}

// noSeparator leaves each line whole.
const noSeparator = '\x1f'

// separatorOf prefers what makes a header, and then what splits the most lines.
func separatorOf(quoted, typed string) rune {
	best, bestScore := noSeparator, 0
	for _, separator := range "\t;|," {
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
		if heading := slices.IndexFunc(rows, isHeader); heading >= 0 {
			if len(rows[heading].cells) == 1 {
				continue
			}
			score += maxRows
		} else if separator == ',' && isLastCommaFirst(typed) {
			continue
		}
		// Commas also stand inside names, so they have to split clearly more.
		if score > bestScore && (best == noSeparator || score > 2*bestScore) {
			best, bestScore = separator, score
		}
	}
	return best
}

var commaInName = regexp.MustCompile(`^[^,@\d]+, [^,@\d]+(<[^,]*>)?\s*$`)

// isLastCommaFirst reports whether every comma is like that of "Lee, Ann".
func isLastCommaFirst(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.Contains(line, ",") && !commaInName.MatchString(line) {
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

func splitRows(text string, separator rune) (rows []row, err error) {
	limited, oddQuotes := &io.LimitedReader{R: strings.NewReader(text)}, strings.Count(text, `"`)%2 == 1
	reader := csv.NewReader(limited)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for reader.ReuseRecord = true; ; {
		// The reader passes over empty lines by itself, and they hold no cell.
		rest := text[reader.InputOffset():]
		limited.N = int64(maxLine + len(rest) - len(strings.TrimLeft(rest, "\n")))
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, msg.Wrap(err, "roster.unreadable", "Reason", err)
		}
		line, _ := reader.FieldPos(0)
		// A quote that never closes swallows the rest of the file, its last line break too.
		if oddQuotes && strings.Contains(cells[len(cells)-1], "\n") {
			return rows, msg.Error("roster.open-quote", "Line", line)
		}
		if limited.N == 0 {
			return nil, msg.Error("roster.limit.line", "Line", line, "Size", maxLine>>10)
		}
		if rows, err = addRow(rows, line, cells); err != nil {
			return nil, err
		}
	}
}
