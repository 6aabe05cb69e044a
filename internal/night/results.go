package night

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"quarterdeck/internal/msg"
	"quarterdeck/rules"
)

// CSV is the standings for a spreadsheet, which needs the byte order mark to read UTF-8.
func (r Record) CSV(language *msg.Language) ([]byte, error) {
	rows := [][]string{{
		language.T("night.results.rank"), language.T("night.results.name"), language.T("night.results.points"),
		language.T("night.results.wins"), language.T("night.results.opponents"), language.T("night.results.played"),
	}}
	for i, round := range r.Counted() {
		g, err := rules.Find(round.Game)
		if err != nil {
			return nil, err
		}
		rows[0] = append(rows[0],
			language.T("night.results.round-place", "Round", i+1, "Game", g),
			language.T("night.results.round-points", "Round", i+1, "Game", g))
	}
	if len(r.Crews) > 0 {
		rows[0] = append(rows[0], language.T("night.results.crew"))
	}
	for _, s := range r.Standings() {
		row := []string{
			strconv.Itoa(s.Rank), inert(s.Person.Name), strconv.Itoa(s.Points), strconv.Itoa(s.Wins),
			strconv.FormatFloat(s.Opponents, 'f', 2, 64), strconv.Itoa(s.Played),
		}
		for _, score := range s.Rounds {
			if score.Place == 0 {
				row = append(row, "", "")
			} else {
				row = append(row, strconv.Itoa(score.Place), strconv.Itoa(score.Points))
			}
		}
		if len(r.Crews) > 0 {
			row = append(row, inert(r.CrewName(s.Person)))
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return out.Bytes(), err
}

// inert puts an apostrophe before whatever could start a formula. Some
// spreadsheets split at semicolons, so a cell could begin after one too.
func inert(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(norm.NFKC.String(part), ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
