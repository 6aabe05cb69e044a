package blackbones

import (
	"encoding/json"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestAnImpossiblePositionNamesItsField(t *testing.T) {
	for position, field := range map[string]string{
		`{"round":0}`:                                "position.round",
		`{"round":61}`:                               "position.round",
		`{"round":"two"}`:                            "position.round",
		`{"turn":2}`:                                 "position.turn",
		`{"turn":-1}`:                                "position.turn",
		`{"wind":"n"}`:                               "position.wind",
		`{"rocks":["g1"]}`:                           "position.rocks[0]",
		`{"rocks":["c3","c3"]}`:                      "position.rocks[1]",
		`{"rocks":["c3"],"tiles":{"c3":"fog"}}`:      "position.tiles.c3",
		`{"tiles":{"c7":"fog"}}`:                     "position.tiles.c7",
		`{"tiles":{"c3":"?"}}`:                       "position.tiles.c3",
		`{"deck":["laser","parrot"]}`:                "position.deck[1]",
		`{"discard":[null]}`:                         "position.discard[0]",
		`{"ships":[{}]}`:                             "position.ships",
		`{"ships":[{"hits":3},{"hits":3}]}`:          "position.ships",
		`{"ships":[{"at":"b2"},{"at":"b2"}]}`:        "position.ships[1].at",
		`{"ships":[{"at":""},{}]}`:                   "position.ships[0].at",
		`{"rocks":["b2"],"ships":[{"at":"b2"},{}]}`:  "position.ships[0].at",
		`{"ships":[{"at":"b2","hits":3},{}]}`:        "position.ships[0].at",
		`{"ships":[{"hits":4},{}]}`:                  "position.ships[0].hits",
		`{"ships":[{"on":"mine"},{}]}`:               "position.ships[0].on",
		`{"ships":[{},{"hand":["fog"]}]}`:            "position.ships[1].hand[0]",
		`{"ships":[{},{"hits":3,"hand":["armor"]}]}`: "position.ships[1].hand",
		`{"ships":[{},{"hits":3,"ball":true}]}`:      "position.ships[1].ball",
		`{"ships":[{},{"hits":3,"on":"fog"}]}`:       "position.ships[1].on",
		`{"tiles":{"f6":"fog"},"ships":[{},null]}`:   "position.ships[1].at",
	} {
		gametest.RefusesPosition(t, Game, position, field+":")
	}
}

func marshal(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAnEmptyPositionHasTheDefaultsAndNoNulls(t *testing.T) {
	got := marshal(t, gametest.Begin[*View](t, Game, gametest.Scene{Position: "{}"}).Position())
	want := `"rocks":[],"tiles":{},"turned":[],"deck":[],"discard":[],"ships":[{"at":"a1","hits":0,"ball":false,"on":"","hand":[]},{"at":"f6",`
	if !strings.HasPrefix(got, `{"round":1,"turn":0,`) || !strings.Contains(got, want) || strings.Contains(got, "null") {
		t.Errorf("got %s", got)
	}
}

func TestAFullViewCanBeUsedAsAPosition(t *testing.T) {
	scene := gametest.Scene{Seats: 3, Options: map[string]any{"map": "windmill"}}
	scene.Position = marshal(t, gametest.Begin[*View](t, Game, scene).Position())
	if got := marshal(t, gametest.Begin[*View](t, Game, scene).Position()); got != scene.Position {
		t.Errorf("got %s, want %s", got, scene.Position)
	}
}

func TestAViewHidesTilesTheDeckAndOtherHandsAndShowsTheAttack(t *testing.T) {
	tb := begin(t, `"tiles":{"b1":"mine"},"deck":["laser"]`, "a1 ball curve", "f6 armor")
	tb.Do(0, "fire ne")
	v := tb.SeenBy(1)
	tb.expect("secrets", []any{v.Tiles, v.Deck, v.Ships[0].Hand, v.Ships[1].Hand}, "[map[b1:?] [?] [?] [armor]]")
	tb.expect("a spectator's", tb.SeenBy(game.Spectator).Ships[1].Hand, "[?]")
	tb.expect("attack", marshal(t, v.Attack), `{"weapon":"cannon","from":0,"victims":[1],"defended":[],"route":["a1","f6"]}`)
	tb.expect("last", marshal(t, v.Last), `[{"seat":0,"move":"fire ne","route":["a1","f6"],"struck":["f6"]}]`)
}

func TestTheLogTellsATurnInSentences(t *testing.T) {
	tb := begin(t, `"tiles":{"a3":"cannonball","f1":"mine"},"deck":["armor"]`, "a1 curve", "c6 armor move move move")
	tb.Do(0, "sail a3", "fire n curve a6 e").Do(1, "armor").Do(0, "end")
	tb.expect("log", strings.Join(tb.Log, " "), "{0} sails to a3 and hauls up a cannonball. {0} fires north with a Curve on a6 at {1}! "+
		"{1} shrugs off the shot with an Armor. {0} ends the turn. {1} draws an Armor.")
}
