package cannonfodder

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// table is a match in a rule test.
type table struct {
	*gametest.Table[*View]
	t *testing.T
}

// begin starts from a position. A ship is its square and facing, then any of:
// its hit points, +LOAD, and its cards.
func begin(t *testing.T, fields, first, second string) table {
	t.Helper()
	ships, err := json.Marshal([]shipPosition{describedShip(first), describedShip(second)})
	if err != nil {
		t.Fatal(err)
	}
	position := "{" + strings.TrimPrefix(fields+`,"ships":`, ",") + string(ships) + "}"
	return table{gametest.Begin[*View](t, Game, gametest.Scene{Position: position}), t}
}

func describedShip(description string) shipPosition {
	words := strings.Fields(description)
	ship := shipPosition{At: words[0], Facing: words[1]}
	for _, word := range words[2:] {
		card, _ := ParseCard(word)
		switch hp, err := strconv.Atoi(word); {
		case err == nil:
			ship.HP = &hp
		case word[0] == '+':
			ship.Load = word[1:]
		case card.Suit() == Order:
			ship.Order = append(ship.Order, word)
		default:
			ship.Fire = append(ship.Fire, word)
		}
	}
	return ship
}

func (tb table) play(seat game.Seat, moves ...string) table {
	tb.t.Helper()
	tb.Do(seat, moves...)
	return tb
}

// ships checks both ships' squares, facings and hit points: "d4 n 5, h8 s 4".
func (tb table) ships(want string) table {
	tb.t.Helper()
	a, b := tb.Position().Ships[0], tb.Position().Ships[1]
	return tb.expect("ships", fmt.Sprintf("%v %v %d, %v %v %d", a.At, a.Facing, a.HP, b.At, b.Facing, b.HP), want)
}

func (tb table) rocks(want string) table {
	tb.t.Helper()
	return tb.expect("rocks", tb.Position().Rocks, "["+want+"]")
}

func (tb table) swept(want string) table {
	tb.t.Helper()
	return tb.expect("swept", tb.Position().Latest().Swept.List(), "["+want+"]")
}

func (tb table) winners(want string) {
	tb.t.Helper()
	tb.expect("winners", fmt.Sprintf("%d", tb.Winners()), "["+want+"]")
}

// expect compares a value by its printed form.
func (tb table) expect(what string, got any, want string) table {
	tb.t.Helper()
	if fmt.Sprint(got) != want {
		tb.t.Errorf("%s: got %v, want %s", what, got, want)
	}
	return tb
}
