package bonetown

import (
	"fmt"
	"testing"

	"quarterdeck/rules/gametest"
)

// table is a match in a rule test.
type table struct {
	*gametest.Table[*View]
	t *testing.T
}

func beginScene(t *testing.T, scene gametest.Scene) table {
	t.Helper()
	return table{gametest.Begin[*View](t, Game, scene), t}
}

// begin starts round 2 with the girl on turn and the father on ENTER. The items
// and the girl are the insides of JSON objects.
func begin(t *testing.T, items, girl string, dice ...int) table {
	t.Helper()
	return beginScene(t, gametest.Scene{Position: fmt.Sprintf(`{"round":2,"items":{%s},"players":[{%s},{}]}`, items, girl), Dice: dice})
}

// expect compares a value by its printed form.
func (tb table) expect(what string, got any, want string) {
	tb.t.Helper()
	if fmt.Sprint(got) != want {
		tb.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

// player checks a seat as {character at cemetery [bones]}.
func (tb table) player(seat int, want string) {
	tb.t.Helper()
	tb.expect(fmt.Sprint("player ", seat), tb.Position().Players[seat], want)
}

func (tb table) items(want string) {
	tb.t.Helper()
	tb.expect("items", tb.Position().Items, "map["+want+"]")
}
