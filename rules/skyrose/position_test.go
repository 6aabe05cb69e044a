package skyrose

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestAnImpossiblePositionNamesItsField(t *testing.T) {
	for position, field := range map[string]string{
		`{"colour":1}`:                                                   "colour",
		`{"round":0}`:                                                    "round",
		`{"elites":6}`:                                                   "elites",
		`{"conqueror":0}`:                                                "conqueror",
		`{"turn":{"seat":2}}`:                                            "turn.seat",
		`{"turn":{"sea_roll":13}}`:                                       "turn.sea_roll",
		`{"turn":{"doomed":["leader"]}}`:                                 "turn.doomed",
		`{"turn":{"landed":"Hw=="}}`:                                     "turn.landed",
		`{"players":[{"hand":"qQ=="}]}`:                                  "players[0].hand",
		`{"decks":["qQ==",[],[],[]]}`:                                    "decks[0]",
		`{"gates":["g14"]}`:                                              "gates",
		`{"gates":["z99"]}`:                                              "gates",
		`{"monsters":["f14"]}`:                                           "monsters",
		`{"finds":[{"at":"g14","tile":"?"}]}`:                            "finds",
		`{"decks":[["w1"],[],[],[]]}`:                                    "decks[0]",
		`{"decks":[[null],[],[],[]]}`:                                    "decks[0]",
		`{"offers":[{"from":0,"to":7}]}`:                                 "offers[0]",
		`{"battle":{}}`:                                                  "battle",
		`{"battle":{"at":"m14","duels":[{}]}}`:                           "battle",
		`{"players":[{},{},{}]}`:                                         "players",
		`{"players":[7]}`:                                                "players[0]",
		facing(`"money":-25`, ""):                                        "players[0].money",
		facing(`"kingdom":"green"`, ""):                                  "players[0].kingdom",
		facing(`"ship":"g14"`, ""):                                       "players[0].ship",
		facing("", `"ship":"c25"`):                                       "players[1].ship",
		facing(`"tiles":["spade"]`, ""):                                  "players[0].tiles",
		facing(`"allies":[1]`, ""):                                       "players[0].allies",
		facing(`"raided":[-1]`, ""):                                      "players[0].raided",
		facing(`"hand":["w1"]`, `"hand":["w1"]`):                         "players[1].hand",
		facing(`"pieces":{"leader":"f14"}`, ""):                          "players[0].pieces",
		facing(`"pieces":{"leader":"b2"}`, ""):                           "players[0].pieces",
		facing(`"pieces":{"zor":"g14"}`, ""):                             "players[0].pieces",
		facing(`"ship":"","pieces":{"leader":"ship"}`, ""):               "players[0].pieces",
		facing(`"pieces":{"leader":"g14"}`, `"pieces":{"leader":"g14"}`): "players[1].pieces",
		facing(`"pieces":{"undead1":"home"}`, `"pieces":{"undead1":"g14"}`): "players[1].pieces",
	} {
		gametest.RefusesPosition(t, Game, position, "position."+field)
	}
}

func TestTextInPlaceOfCommittedCardsIsRefused(t *testing.T) {
	const position = `{"players":[{"pieces":{"leader":"g14"}},{"pieces":{"leader":"g13"}}],"battle":{"kind":"land","at":"g13",
		"duels":[{"attacker":"leader","defender":"leader"}],"attack":{"seat":0,"committed":true,"cards":["qQ=="]},"defence":{"seat":1}}}`
	_, _, err := Game.Start(begin(t, "").Setup, game.Deal{Position: json.RawMessage(position)})
	expect(t, "the refusal", "position.battle: it must be a list of cards", err)
}

func TestEveryPositionOfAMatchCanBeStartedFromAndHasNoNullList(t *testing.T) {
	encode := func(v any) string {
		data, err := json.Marshal(v)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	tb, rng := begin(t, ""), rand.New(rand.NewPCG(5, 6))
	for !tb.Over() {
		printed := encode(tb.Position())
		if again := begin(t, printed).Position(); encode(again.Position) != encode(tb.Position().Position) {
			t.Fatalf("%s\nreads back as\n%s", printed, encode(again))
		}
		if seen := encode(tb.SeenBy(1)); strings.Contains(strings.NewReplacer(`"battle":null`, "", `"report":null`, "").Replace(seen), "null") {
			t.Fatalf("a null list in %s", seen)
		}
		seat := tb.Waiting()[0]
		tb.Do(seat, tb.Ask(seat, nil).Easy(rng).String())
	}
}
