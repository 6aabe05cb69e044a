package blackbones

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quarterdeck/rules/gametest"
)

// table is a match in a rule test.
type table struct {
	*gametest.Table[*View]
	t *testing.T
}

// begin starts from a position in round 2, unless the fields say otherwise. A
// ship is its square, then any of: ball, 1hit, 2hits, fog, target, and its cards.
func begin(t *testing.T, fields string, ships ...string) table {
	t.Helper()
	position := map[string]any{"round": 2}
	if err := json.Unmarshal([]byte("{"+fields+"}"), &position); err != nil {
		t.Fatal(err)
	}
	var fleet []shipPosition
	for _, ship := range ships {
		fleet = append(fleet, describedShip(strings.Fields(ship)))
	}
	position["ships"] = fleet
	data, err := json.Marshal(position)
	if err != nil {
		t.Fatal(err)
	}
	scene := gametest.Scene{Seats: len(ships), Position: string(data), Options: map[string]any{"map": "narrows"}}
	return table{gametest.Begin[*View](t, Game, scene), t}
}

func describedShip(words []string) shipPosition {
	ship := shipPosition{At: &words[0]}
	for _, word := range words[1:] {
		switch word {
		case "ball":
			ship.Ball = true
		case "1hit", "2hits":
			ship.Hits = int(word[0] - '0')
		case "fog", "target":
			ship.On = word
		default:
			ship.Hand = append(ship.Hand, word)
		}
	}
	return ship
}

// ship checks a seat's ship against a description in the form that begin reads.
func (tb table) ship(seat int, want string) {
	tb.t.Helper()
	ship := tb.Position().Ships[seat]
	words := []string{ship.At.String(), [...]string{"", "1hit", "2hits", "sunk"}[ship.Hits], ship.On.String()}
	if ship.Ball {
		words = append(words, "ball")
	}
	for _, card := range ship.Hand {
		words = append(words, card.String())
	}
	if got := strings.Join(strings.Fields(strings.Join(words, " ")), " "); got != want {
		tb.t.Errorf("ship %d is %q, want %q", seat, got, want)
	}
}

// expect compares a value by its printed form.
func (tb table) expect(what string, got any, want string) {
	tb.t.Helper()
	if fmt.Sprint(got) != want {
		tb.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

// passRounds has two ships do nothing.
func (tb table) passRounds(rounds int) {
	tb.t.Helper()
	for range rounds {
		tb.Do(0, "end").Do(1, "end")
	}
}
