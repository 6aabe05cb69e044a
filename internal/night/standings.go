package night

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// winPoints is for beating the whole table, whatever its size.
const winPoints = 10

// Standing is how one person has done over all finished matches.
type Standing struct {
	Person models.NightPerson
	// Rank counts from 1, and is shared by those whom no tie-break parts.
	Rank, Points, Wins, Played int
	// Opponents is the mean of their opponents' points, to two decimals.
	Opponents float64
	// Rounds has an entry for each round. Its Place is zero if they finished no match in it.
	Rounds []Score
}

// Score is one person's part in one round.
type Score struct{ Place, Points int }

// score gives a seat its share of winPoints: whole for each seat behind it, half for each level with it.
func (t Table) score(seat models.NightSeat) (points int, won bool) {
	halves := 0
	for _, other := range t {
		if other.Seat != seat.Seat {
			halves += 1 + cmp.Compare(other.Place, seat.Place)
		}
	}
	most := 2 * (len(t) - 1)
	return int(math.Round(float64(winPoints*halves) / float64(most))), halves == most
}

// Standings ranks everyone who has joined: by points, then wins, then their opponents' points.
func (r Record) Standings() []Standing {
	players := r.Players()
	standings, of := make([]Standing, len(players)), make(map[string]*Standing, len(players))
	for i, person := range players {
		standings[i] = Standing{Person: person, Rounds: make([]Score, len(r.Rounds))}
		of[person.ID] = &standings[i]
	}
	opponents := map[string][]*Standing{}
	for _, seats := range r.allTables() {
		for _, seat := range seats {
			standing := of[seat.PersonID]
			if standing == nil || !seats.Over() || seat.Round > len(r.Rounds) {
				continue
			}
			points, won := seats.score(seat)
			standing.add(seat, points, won)
			for _, other := range seats {
				if opponent := of[other.PersonID]; opponent != nil && opponent != standing {
					opponents[seat.PersonID] = append(opponents[seat.PersonID], opponent)
				}
			}
		}
	}
	for id, met := range opponents {
		sum := 0
		for _, opponent := range met {
			sum += opponent.Points
		}
		of[id].Opponents = math.Round(100*float64(sum)/float64(len(met))) / 100
	}
	rank(standings)
	return standings
}

func (s *Standing) add(seat models.NightSeat, points int, won bool) {
	s.Rounds[seat.Round-1] = Score{seat.Place, points}
	s.Points += points
	s.Played++
	if won {
		s.Wins++
	}
}

func rank(standings []Standing) {
	order := func(a, b Standing) int {
		return cmp.Or(b.Points-a.Points, b.Wins-a.Wins, cmp.Compare(b.Opponents, a.Opponents))
	}
	slices.SortStableFunc(standings, order)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}

// Scored reports whether any match has ended.
func (r Record) Scored() bool {
	return slices.ContainsFunc(r.Seats, func(seat models.NightSeat) bool { return seat.Place != 0 })
}

// CSV is the standings for a spreadsheet, which needs the byte order mark to read UTF-8.
func (r Record) CSV(language *msg.Language) ([]byte, error) {
	rows := [][]string{{
		language.T("night.results.rank"), language.T("night.results.name"), language.T("night.results.points"),
		language.T("night.results.wins"), language.T("night.results.opponents"), language.T("night.results.played"),
	}}
	for _, round := range r.Rounds {
		g, err := rules.Find(round.Game)
		if err != nil {
			return nil, err
		}
		rows[0] = append(rows[0],
			language.T("night.results.round-place", "Round", round.Number, "Game", g),
			language.T("night.results.round-points", "Round", round.Number, "Game", g))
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
