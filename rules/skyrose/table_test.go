package skyrose

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// Most tests play along row 14, where the spaces from the west are b14 and d14
// (the grey monsters), f14 (sea), g14 (beach), h14 (forest), i14 (mountains),
// j14 (river), k14 (fields), l14 (canyon) and m14 (the castle). Seat 0 is red,
// at home on b26, and seat 1 is blue, on b2.
type table = gametest.Table[*View]

func begin(t *testing.T, position string, dice ...int) *table {
	t.Helper()
	return gametest.Begin[*View](t, Game, gametest.Scene{Position: position, Dice: dice})
}

// facing sets the fields of the two players.
func facing(red, blue string) string { return `{"players":[{` + red + `},{` + blue + `}]}` }

// with adds top-level fields to a position.
func with(fields, position string) string { return "{" + fields + "," + position[1:] }

func player(tb *table, seat game.Seat) *Player { return &tb.Position().Players[seat] }

// expect compares values by how they print.
func expect(t *testing.T, what string, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		t.Errorf("%s: got %q, want %q", what, text, want)
	}
}

// fight has seat 0 attack, and both sides commit no cards.
func fight(tb *table, attack string) *table {
	tb.Do(0, attack, "commit")
	if b := tb.Position().Battle; b != nil {
		tb.Do(b.Defence.Seat, "commit")
	}
	return tb
}

// pass ends turns, drawing where that is asked, until it is the seat's turn again.
func pass(tb *table, until game.Seat) {
	for ended := false; !tb.Over(); ended = true {
		turn := tb.Position().Turn
		if turn.Choosing {
			tb.Do(turn.Seat, "draw fortune")
		}
		if ended && turn.Seat == until {
			return
		}
		tb.Do(turn.Seat, "end")
	}
}

// revised begins a match of revision 2, with a seat for each of the position's players.
func revised(t *testing.T, position string, dice ...int) *table {
	t.Helper()
	var seats struct{ Players []struct{} }
	if err := json.Unmarshal([]byte(position), &seats); err != nil {
		t.Fatal(err)
	}
	return gametest.Begin[*View](t, Game, gametest.Scene{Revision: 2, Seats: len(seats.Players), Position: position, Dice: dice})
}

// trio sets the fields of three players. The third is green.
func trio(red, blue, green string) string {
	return `{"players":[{` + red + `},{` + blue + `},{` + green + `}]}`
}

// holding is a player's fields with a hand of cards, and the leader and a soldier on these places.
func holding(hand string, places ...string) string {
	fields := `"hand":` + jsonList(strings.Fields(hand))
	if len(places) == 0 {
		return fields
	}
	pieces := `"soldier4":"home","soldier5":"home"`
	for i, at := range places {
		pieces += fmt.Sprintf(`,"%s":"%s"`, Leader+Piece(i), at)
	}
	return fields + `,"pieces":{` + pieces + `}`
}

func jsonList(words []string) string {
	if len(words) == 0 {
		return "[]"
	}
	return `["` + strings.Join(words, `","`) + `"]`
}

// decks is the field that stacks the decks with just these cards.
func decks(stacked string) string {
	var piles [DeckCount][]string
	for _, name := range strings.Fields(stacked) {
		deck := strings.Index("fwcs", name[:1])
		piles[deck] = append(piles[deck], name)
	}
	return fmt.Sprintf(`"decks":[%s,%s,%s,%s]`, jsonList(piles[0]), jsonList(piles[1]), jsonList(piles[2]), jsonList(piles[3]))
}
