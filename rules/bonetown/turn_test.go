package bonetown

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestTheRulebooksExampleOfPlay(t *testing.T) {
	var file struct {
		Seats    int
		Position json.RawMessage
		Dice     []int
		Moves    [][2]any
	}
	data, err := os.ReadFile("testdata/example.json")
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	tb := beginScene(t, gametest.Scene{Seats: file.Seats, Position: string(file.Position), Dice: file.Dice})
	for _, move := range file.Moves {
		tb.Do(game.Seat(move[0].(float64)), move[1].(string))
	}
	tb.expect("players", tb.Position().Players, "[{girl 5 false [rib]} {father 0 true []} {mother 5 false []} {mortician 3 false []}]")
	tb.items("3:arm 9:leg 20:window")
	tb.expect("round", tb.Position().Round, "3")
	tb.WaitsFor(0)
}

func TestTheWayIsChosenAfterRollingAndTheWholeRollIsWalked(t *testing.T) {
	for way, at := range map[string]int{"forward": 17, "back": 7} {
		tb := begin(t, "", `"at":12`, 5)
		tb.Refuses(0, way, "roll the die first")
		tb.Do(0, "roll")
		tb.Refuses(0, "roll", "you have rolled a 5")
		tb.expect("ways", tb.Moves(0), "[forward back]")
		tb.Do(0, way)
		tb.player(0, fmt.Sprintf("{girl %d false []}", at))
	}
}

func TestOnlyTheRollIsRoutine(t *testing.T) {
	tb := begin(t, "", "", 1)
	tb.expect("the roll is routine", tb.Prompts()[0].Routine, "true")
	tb.Do(0, "roll")
	tb.expect("the only way is routine", tb.Prompts()[0].Routine, "false")
}

func TestAnEmptySpaceEndsTheTurn(t *testing.T) {
	begin(t, "", "", 2).Do(0, "roll", "forward").WaitsFor(1)
}

func TestTheFirstRoundIsForwardOnly(t *testing.T) {
	tb := beginScene(t, gametest.Scene{Position: `{"players":[{"at":8},{"at":8}]}`, Dice: []int{1, 1, 1}})
	for seat := range game.Seat(2) {
		tb.Do(seat, "roll").Refuses(seat, "back", "first round")
		tb.Do(seat, "forward")
	}
	tb.Do(0, "roll", "back")
}

func TestTheFirstRoundGoesBackWhenForwardWouldOvershoot(t *testing.T) {
	tb := beginScene(t, gametest.Scene{Position: `{"players":[{"at":29},{}]}`, Dice: []int{2}})
	tb.expect("ways", tb.Do(0, "roll").Moves(0), "[back]")
	tb.Do(0, "back")
	tb.player(0, "{girl 27 false []}")
}

func TestAWayThatOvershootsEitherEndIsIllegal(t *testing.T) {
	begin(t, "", `"at":2`, 3).Do(0, "roll").Refuses(0, "back", "past ENTER")
	begin(t, "", `"at":28`, 3).Do(0, "roll").Refuses(0, "forward", "past space 30")
}

func TestBothEndsCanBeLandedOn(t *testing.T) {
	begin(t, "", `"at":3`, 3).Do(0, "roll", "back").WaitsFor(1)
	begin(t, "", `"at":27`, 3).Do(0, "roll", "forward").WaitsFor(1)
}

func TestPassingOverDoesNothing(t *testing.T) {
	tb := begin(t, `"2":"rib","3":"arm","5":"window"`, "", 6)
	tb.Do(0, "roll", "forward").WaitsFor(1)
	tb.player(0, "{girl 6 false []}")
	tb.items("2:rib 3:arm 5:window")
}

func TestTokensShareSpaces(t *testing.T) {
	tb := begin(t, "", "", 2, 2)
	tb.Do(0, "roll", "forward").Do(1, "roll", "forward")
	tb.expect("players", tb.Position().Players, "[{girl 2 false []} {father 2 false []}]")
}

func TestYourOwnBoneIsCollectedAtOnce(t *testing.T) {
	tb := begin(t, `"3":"foot"`, "", 3)
	tb.Do(0, "roll", "forward").WaitsFor(1)
	tb.player(0, "{girl 3 false [foot]}")
	tb.items("")
}

func TestABoneShiftedUnderItsSeekerIsCollectedOnlyOnLanding(t *testing.T) {
	tb := begin(t, `"2":"rib"`, `"at":6`, 1, 2, 1)
	tb.Do(0, "roll", "forward").Do(1, "roll", "forward", "shift 7").Do(0, "roll", "forward")
	tb.player(0, "{girl 8 false []}")
	tb.items("7:rib")
}

func TestAnotherBoneOrAnEarlyWindowMayBeShiftedOrLeft(t *testing.T) {
	for _, item := range []string{"arm", "femur", "window"} { // Nobody plays the mortician.
		for move, space := range map[string]string{"shift 30": "30:", "leave": "2:"} {
			tb := begin(t, `"2":"`+item+`"`, `"bones":["rib"]`, 2)
			tb.Do(0, "roll", "forward").Refuses(0, "roll", "shift the "+item)
			tb.Do(0, move).WaitsFor(1)
			tb.player(0, "{girl 2 false [rib]}")
			tb.items(space + item)
		}
	}
}

func TestAShiftGoesToAnEmptyOrdinarySpace(t *testing.T) {
	tb := begin(t, `"2":"arm","9":"window"`, "", 2).Do(0, "roll", "forward")
	for move, words := range map[string]string{
		"shift 0": "ENTER", "shift 2": "already holds the arm", "shift 9": "already holds the window",
		"shift 18": "cemetery space", "shift 31": "not a space", "shift": "say where", "leave 3": "no other words",
	} {
		tb.Refuses(0, move, words)
	}
	if moves := tb.Moves(0); len(moves) != 25 {
		t.Errorf("the moves are %v, want leave and 24 shifts", moves)
	}
}

func TestTheWindowWinsWithBothBones(t *testing.T) {
	tb := begin(t, `"5":"window"`, `"bones":["rib","foot"]`, 5)
	tb.Do(0, "roll", "forward").WaitsFor()
	tb.expect("winners", tb.Winners(), "[{0}]")
	tb.expect("ending", tb.Ending(), "{{0} reached the window with both bones. false}")
}

func TestTheWinnerIsAheadOfARivalWhoOnlyStandsOnTheWindow(t *testing.T) {
	position := `{"items":{"5":"window"},"players":[{"bones":["rib","foot"]},{"at":5,"bones":["arm","voice-box"]}]}`
	tb := beginScene(t, gametest.Scene{Position: position, Dice: []int{5}})
	tb.expect("ranks", tb.Do(0, "roll", "forward").Standing(), "[1 2]")
}

func TestACemeterySpaceSendsYouToTheCemeteryWithYourBones(t *testing.T) {
	for _, space := range []int{4, 11, 18, 25} {
		tb := begin(t, "", fmt.Sprintf(`"at":%d,"bones":["rib"]`, space+1), 1)
		tb.Do(0, "roll", "back").WaitsFor(1)
		tb.player(0, "{girl 0 true [rib]}")
	}
}

func TestOnlyASixLeavesTheCemeteryAndItEndsTheTurnOnEnter(t *testing.T) {
	tb := begin(t, "", `"cemetery":true`, 1, 1, 2, 1, 3, 1, 4, 2, 5, 1, 6)
	for range 5 {
		tb.Refuses(0, "forward", "you are in the cemetery")
		tb.Do(0, "roll").Do(1, "roll", "forward")
		tb.player(0, "{girl 0 true []}")
	}
	tb.Do(0, "roll").WaitsFor(1)
	tb.player(0, "{girl 0 false []}")
}

func TestWithMercyTheThirdFailedRollOfEachVisitFreesYou(t *testing.T) {
	tb := beginScene(t, gametest.Scene{
		Options: map[string]any{"mercy": true}, Position: `{"players":[{},{"at":12}]}`,
		Dice: []int{4, 1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 2, 5, 1, 5, 1},
	})
	for range 2 {
		tb.Do(0, "roll", "forward").Do(1, "roll", "forward")
		for range 3 {
			tb.player(0, "{girl 0 true []}")
			tb.Do(0, "roll").Do(1, "roll", "forward")
		}
		tb.player(0, "{girl 0 false []}")
	}
}

func TestAfterAHundredRoundsBonesDecideThenNearness(t *testing.T) {
	for name, c := range map[string]struct{ girl, winners string }{
		"more bones":                   {`"at":30,"bones":["foot"]`, "[{0}]"},
		"nearer":                       {`"at":5`, "[{0}]"},
		"further":                      {`"at":20`, "[{1}]"},
		"a tie is shared":              {`"at":6`, "[{0} {1}]"},
		"the cemetery counts as ENTER": {`"cemetery":true`, "[{0} {1}]"},
	} {
		position := `{"round":100,"turn":1,"items":{"3":"rib","10":"arm","20":"window","29":"voice-box"},"players":[{` + c.girl + `},{"at":6}]}`
		tb := beginScene(t, gametest.Scene{Position: position, Dice: []int{1}})
		tb.Do(1, "roll", "forward")
		tb.expect(name, tb.Winners(), c.winners)
		tb.expect("capped", tb.Ending().Capped, "true")
	}
}

func TestWithBothBonesTheNextGoalIsTheWindow(t *testing.T) {
	position := `{"items":{"20":"window"},"players":[{"at":9,"bones":["rib","foot"]},{"at":30,"bones":["arm","voice-box"]}]}`
	tb := beginScene(t, gametest.Scene{Position: position})
	tb.expect("ranks", tb.Standing(), "[2 1]")
}

func TestAPlayerWhoResignsIsPassedOverAndLeavesWhatTheyFound(t *testing.T) {
	tb := beginScene(t, gametest.Scene{Seats: 3, Position: `{"items":{"2":"arm"}}`, Dice: []int{2, 1, 1}})
	tb.Do(0, "roll", "forward", "resign").Do(1, "roll", "forward").Do(2, "roll", "forward").WaitsFor(1)
	tb.items("2:arm")
	tb.expect("round", tb.Position().Round, "2")
}

func TestTheLogAndTheAdviceSayWhatHappens(t *testing.T) {
	tb := begin(t, `"3":"arm","9":"rib"`, `"at":6`, 3)
	q := tb.Do(0, "roll").Ask(0, nil)
	tb.expect("advice", q.Hint(Move{Verb: Forward}).String(), "Go forward to space 9: you collect the rib.")
	tb.Do(0, "back", "shift 30")
	tb.expect("log", tb.Log, "[{0} rolls a 3. {0} pads back to 3 and stumbles on the arm that {1} needs. "+
		"{0} whisks the arm away to space 30, in the attic.]")
}
