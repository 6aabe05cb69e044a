package cannonfodder

import (
	"encoding/json"
	"strings"
	"testing"

	"quarterdeck/rules/gametest"
)

func TestAnImpossiblePositionNamesItsField(t *testing.T) {
	const ships = `"ships":[{"at":"d4"},{"at":"h8"}]`
	for fields, field := range map[string]string{
		``:                                 "ships",
		`"turn":2,` + ships:                "turn",
		`"wind":1,` + ships:                "wind",
		`"rocks":["m1"],` + ships:          "rocks[0]",
		`"rocks":["a1","a1"],` + ships:     "rocks[1]",
		`"rocks":["h8"],` + ships:          "ships[1].at",
		`"order_deck":["port"],` + ships:   "order_deck[0]",
		`"fire_deck":["bow","?"],` + ships: "fire_deck[1]",

		`"bombs":[{},{},{},{},{}],` + ships:                    "bombs",
		`"bombs":[{}],` + ships:                                "bombs[0].at",
		`"bombs":[{"at":"a1","owner":-1}],` + ships:            "bombs[0].owner",
		`"bombs":[{"at":"a1"},{"at":"a1"}],` + ships:           "bombs[1].at",
		`"rocks":["a1"],"bombs":[{"at":"a1"}],` + ships:        "bombs[0].at",
		`"ships":[{"at":"d4"},{"at":"d4"}]`:                    "ships[1].at",
		`"ships":[{"at":"d4"},null]`:                           "ships[1].at",
		`"ships":[{"at":"d4","facing":"ne"},{"at":"h8"}]`:      "ships[0].facing",
		`"ships":[{"at":"d4","hp":6},{"at":"h8"}]`:             "ships[0].hp",
		`"ships":[{"at":"d4","load":"bomb"},{"at":"h8"}]`:      "ships[0].load",
		`"ships":[{"at":"d4","fire":["tack"]},{"at":"h8"}]`:    "ships[0].fire[0]",
		`"ships":[{"at":"d4"},{"at":"h8","order":["anchor"]}]`: "ships[1].order[0]",
	} {
		gametest.RefusesPosition(t, Game, "{"+fields+"}", "position."+field+":")
	}
}

func TestAPositionMustFitTheChosenSea(t *testing.T) {
	scene := gametest.Scene{Options: map[string]any{"size": 8}, Position: `{"ships":[{"at":"d4"},{"at":"i8"}]}`}
	if _, err := scene.Start(Game); err == nil || !strings.Contains(err.Error(), "ships[1].at") {
		t.Errorf("got error %v", err)
	}
}

func TestAPrintedPositionReadsBackAndHasNoNulls(t *testing.T) {
	printed := func(tb *gametest.Table[*View]) string {
		data, err := json.Marshal(tb.Position())
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	first := printed(begin(t, `"turn":1,"rocks":["e5"],"bombs":[{"at":"d4","owner":1}],"order_deck":["tack"]`, "d4 n 3 +longshot drift port", "h8 s").Table)
	if again := printed(gametest.Begin[*View](t, Game, gametest.Scene{Position: first})); again != first || strings.Contains(first, "null") {
		t.Errorf("%s\nreads back as\n%s", first, again)
	}
}

func TestAMalformedMoveIsShownTheRightForm(t *testing.T) {
	tb := begin(t, "", "d4 n drift tack", "h8 s")
	for move, words := range map[string]string{
		"tack": "tack port", "tack bow": "tack port", "fire stern": "fire bow", "load bomb": "load grapeshot", "drift 2": "whole move",
		"detonate": "one square", "slip z9": "not a square", "place a5": "a facing", "board": "not a move",
	} {
		tb.Refuses(0, move, words)
	}
}
