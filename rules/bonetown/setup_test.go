package bonetown

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestTwoToFiveMayPlay(t *testing.T) {
	for seats := 1; seats <= 6; seats++ {
		if _, err := Game.NewSetup(seats, nil); (err == nil) != (seats >= 2 && seats <= 5) {
			t.Errorf("%d seats: %v", seats, err)
		}
	}
}

func TestCharactersStartOnEnterInSeatOrderAndEachSeeksTwoBones(t *testing.T) {
	tb := beginScene(t, gametest.Scene{Seats: 5})
	var quests []string
	for _, player := range tb.Position().Players {
		quests = append(quests, fmt.Sprint(player, player.Character.Bones()))
	}
	tb.expect("quests", quests, "[{girl 0 false []} [rib foot] {father 0 false []} [voice-box arm] {mother 0 false []} [hand bone-chair] "+
		"{mortician 0 false []} [toes femur] {teacher 0 false []} [leg finger]]")
	tb.WaitsFor(0)
}

func TestPlayersChooseTheirCharacters(t *testing.T) {
	options := map[string]any{"characters": []any{"teacher", "girl"}}
	tb := beginScene(t, gametest.Scene{Options: options, Position: `{"items":{"3":"finger"}}`, Dice: []int{3}})
	tb.Do(0, "roll", "forward")
	tb.player(0, "{teacher 3 false [finger]}")
	tb.player(1, "{girl 0 false []}")
}

func TestAllTenBonesAndTheWindowGoOnRandomOrdinarySpaces(t *testing.T) {
	used := map[Space]bool{}
	for seed := range 40 {
		items := beginScene(t, gametest.Scene{Seed: strconv.Itoa(seed)}).Position().Items
		if len(items) != 11 {
			t.Errorf("the house holds %v", items)
		}
		for space := range items {
			used[space] = true
		}
	}
	if len(used) != 26 || used[0] || used[4] || used[11] || used[18] || used[25] {
		t.Errorf("the spaces used are %v", used)
	}
}

func TestPlayersInTurnPlaceAnyItemAndThenSeatZeroStarts(t *testing.T) {
	tb := beginScene(t, gametest.Scene{Seats: 3, Options: map[string]any{"placement": "players"}})
	tb.Refuses(0, "roll", "place a bone")
	tb.Do(0, "place window 30")
	tb.Refuses(1, "place window 7", "space 30 already holds the window")
	tb.Refuses(1, "place rib 30", "space 30 already holds the window")
	tb.Refuses(1, "place rib 4", "cemetery space")
	tb.Refuses(1, "place rib 0", "ENTER")
	for i, space := range []Space{1, 2, 3, 5, 6, 7, 8, 9, 10, 12} {
		tb.Do(game.Seat((i+1)%3), Move{Verb: Place, Item: Rib + Item(i), To: space}.String())
	}
	tb.expect("seat 0's moves", tb.Moves(0), "[roll]")
	tb.expect("round", tb.Position().Round, "1")
}

func TestAPrintedPositionReadsBack(t *testing.T) {
	tb := begin(t, `"5":"rib","20":"window"`, `"cemetery":true,"bones":["foot"]`, 1, 3)
	tb.Do(0, "roll").Do(1, "roll", "forward")
	want := tb.Position()
	data, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	want.Last, want.Before = Deed{}, Deed{}
	tb.expect("position", beginScene(t, gametest.Scene{Position: string(data)}).Position(), fmt.Sprint(want))
}

func TestAnEmptyPositionTakesTheDefaults(t *testing.T) {
	tb := beginScene(t, gametest.Scene{Position: `{}`})
	data, err := json.Marshal(tb.SeenBy(game.Spectator))
	if err != nil {
		t.Fatal(err)
	}
	tb.expect("view", string(data), `{"round":1,"turn":0,"phase":"roll","roll":0,"mercy":false,"rules":1,"items":{},"players":[`+
		`{"character":"girl","at":0,"cemetery":false,"bones":[]},{"character":"father","at":0,"cemetery":false,"bones":[]}],`+
		`"misses":[0,0],"out":[false,false]}`)
}

func TestAnImpossiblePositionNamesTheField(t *testing.T) {
	for position, field := range map[string]string{
		`{"round":0}`:                                            "round",
		`{"round":101}`:                                          "round",
		`{"turn":2}`:                                             "turn",
		`{"turn":-1}`:                                            "turn",
		`{"ghosts":1}`:                                           "ghosts",
		`{"items":{"0":"rib"}}`:                                  "items.0",
		`{"items":{"4":"rib"}}`:                                  "items.4",
		`{"items":{"31":"rib"}}`:                                 "items.31",
		`{"items":{"hall":"rib"}}`:                               "items.hall",
		`{"items":{"5":"skull"}}`:                                "items.5",
		`{"items":{"5":"?"}}`:                                    "items.5",
		`{"items":{"5":"rib","6":"rib"}}`:                        "items.6",
		`{"items":{"05":"arm","5":"rib"}}`:                       "items.5",
		`{"players":[{}]}`:                                       "players",
		`{"players":[{"character":"cat"},{}]}`:                   "players[0].character",
		`{"players":[{},{"character":"girl"}]}`:                  "players[1].character",
		`{"players":[{"at":31},{}]}`:                             "players[0].at",
		`{"players":[{"at":-1},{}]}`:                             "players[0].at",
		`{"players":[{"at":11},{}]}`:                             "players[0].at",
		`{"players":[{"at":3,"cemetery":true},{}]}`:              "players[0].at",
		`{"players":[{"bones":["arm"]},{}]}`:                     "players[0].bones[0]",
		`{"players":[{"bones":["window"]},{}]}`:                  "players[0].bones[0]",
		`{"players":[{"bones":["rib","rib"]},{}]}`:               "players[0].bones[1]",
		`{"items":{"5":"rib"},"players":[{"bones":["rib"]},{}]}`: "players[0].bones[0]",
		`{"misses":[1]}`:                                         "misses[0]",
		`{"misses":[0,0,0]}`:                                     "misses",
	} {
		gametest.RefusesPosition(t, Game, position, "position."+field)
	}
}

func TestWithMercyNobodyIsStillInTheCemeteryAfterThreeFailedRolls(t *testing.T) {
	scene := gametest.Scene{Options: map[string]any{"mercy": true}, Position: `{"misses":[3],"players":[{"cemetery":true},{}]}`}
	if _, err := scene.Start(Game); err == nil || !strings.Contains(err.Error(), "position.misses[0]") {
		t.Errorf("got error %v", err)
	}
	scene.Position, scene.Dice = `{"misses":[2],"players":[{"cemetery":true},{}]}`, []int{1}
	tb := beginScene(t, scene)
	tb.Do(0, "roll")
	tb.player(0, "{girl 0 false []}")
}
