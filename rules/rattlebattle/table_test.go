package rattlebattle

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/rules/gametest"
)

// table is a match in a rule test.
type table struct {
	*gametest.Table[*View]
	t *testing.T
}

// setting is a position in few words.
type setting struct {
	adventure string
	// ships is a list with commas of "die x y face", and optionally a facing.
	ships string
	// players gives each seat's cards and loot by name. "sail-" is spent, "sail--"
	// exhausted, and a number is coins. The default is two seats with a Sail each.
	players []string
	// fields is more JSON for the position, and first more for seat 0.
	fields, first string
	dice          []int
	seed          string
	// revision is 1 if it is left out.
	revision int
}

const landed = `"phase":"landed"`

func begin(t *testing.T, s setting) table {
	t.Helper()
	if s.players == nil {
		s.players = []string{"sail", "sail"}
	}
	position := object(t, s.fields)
	var players, ships []map[string]any
	for _, words := range s.players {
		player, cards, loot := object(t, s.first), []Gear{}, []string{}
		for word := range strings.FieldsSeq(words) {
			if card, err := ParseCard(strings.TrimRight(word, "-")); err == nil {
				exhausted := strings.HasSuffix(word, "--")
				cards = append(cards, Gear{card, !exhausted && strings.HasSuffix(word, "-"), exhausted})
			} else if coins, err := strconv.Atoi(word); err == nil {
				player["coins"] = coins
			} else {
				loot = append(loot, word)
			}
		}
		player["cards"], player["loot"], s.first = cards, loot, ""
		players = append(players, player)
	}
	for text := range strings.SplitSeq(s.ships, ",") {
		if w := append(strings.Fields(text), "0"); len(w) > 1 {
			ships = append(ships, map[string]any{"die": w[0], "x": json.Number(w[1]), "y": json.Number(w[2]), "face": w[3], "facing": json.Number(w[4])})
		}
	}
	position["adventure"], position["players"], position["ships"] = s.adventure, players, ships
	data, err := json.Marshal(position)
	if err != nil {
		t.Fatal(err)
	}
	options := map[string]any{"scenario": Numbers(1).Adventure(s.adventure).Scenario}
	return table{gametest.Begin[*View](t, Game, gametest.Scene{Revision: s.revision, Seats: len(players), Position: string(data), Options: options, Dice: s.dice, Seed: s.seed}), t}
}

// revised begins in revision 2.
func revised(t *testing.T, s setting) table {
	t.Helper()
	s.revision = 2
	return begin(t, s)
}

// asks checks every seat's question, written as "0 settle, 1 send".
func (tb table) asks(want string) table {
	tb.t.Helper()
	var asked []string
	for _, prompt := range tb.Prompts() {
		asked = append(asked, fmt.Sprint(int(prompt.Seat), " ", prompt.Kind))
	}
	tb.expect("the questions", strings.Join(asked, ", "), want)
	return tb
}

func (tb table) logged(want string) {
	tb.t.Helper()
	if !slices.Contains(tb.Log, want) {
		tb.t.Errorf("the log lacks %q: %q", want, tb.Log)
	}
}

func object(t *testing.T, fields string) (decoded map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte("{"+fields+"}"), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

// launch sends two whole fleets.
func launch(t *testing.T, s setting) table {
	t.Helper()
	tb := begin(t, s)
	tb.Do(0, "send 5").Do(1, "send 5")
	return tb
}

func (tb table) expect(what string, got any, want string) {
	tb.t.Helper()
	if fmt.Sprint(got) != want {
		tb.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func (tb table) ship(name string) *Ship {
	tb.t.Helper()
	die, err := ParseDie(name)
	if err != nil {
		tb.t.Fatal(err)
	}
	return tb.Position().Ship(die)
}

func (tb table) at(name, want string) {
	tb.t.Helper()
	tb.expect("the place of "+name, tb.ship(name).Point, "{"+want+"}")
}

// steps lists the last move's steps of one kind.
func (tb table) steps(kind StepKind) []Step {
	return slices.DeleteFunc(slices.Clone(tb.Position().Last), func(step Step) bool { return step.Kind != kind })
}

// sank checks what the last move's steps of one kind sank, in order.
func (tb table) sank(kind StepKind, want string) {
	tb.t.Helper()
	var sunk []Die
	for _, step := range tb.steps(kind) {
		sunk = append(sunk, step.Sunk...)
	}
	tb.expect("sunk by "+string(kind), sunk, "["+want+"]")
}

func (tb table) kinds() (kinds []StepKind) {
	for _, step := range tb.Position().Last {
		kinds = append(kinds, step.Kind)
	}
	return kinds
}

func (tb table) player(seat int) *Player { return &tb.Position().Players[seat] }

// fight has both seats pass.
func (tb table) fight() table {
	tb.t.Helper()
	tb.Do(0, "pass").Do(1, "pass")
	return tb
}
