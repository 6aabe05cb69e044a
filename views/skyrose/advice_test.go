package skyrose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	sky "quarterdeck/rules/skyrose"
)

const lit = ".btn-primary"

// obey taps the one lit control of each board until it is a move, and gives that move.
// Where the prompt says what to tap, it must be that control.
func obey(t *testing.T, m *game.Match, seat game.Seat, pick string) string {
	t.Helper()
	for range 6 {
		page := boardtest.Show(t, Board, m, seat, pick)
		control := page.Find(lit)
		if control.Length() != 1 {
			t.Fatalf("under %q, the pick %q lights %d controls", page.Prompt, pick, control.Length())
		}
		_, told, _ := strings.Cut(page.Prompt, "Tap ")
		if name, _, names := strings.Cut(told, " to "); names && name[0] < 'a' && !strings.Contains(control.Text(), name) {
			t.Fatalf("under %q, %q is lit", page.Prompt, control.Text())
		}
		if move, isMove := control.Attr("value"); isMove {
			return move
		}
		pick = control.AttrOr("data-pick", "")
	}
	t.Fatalf("the lit controls go round in a circle at %q", pick)
	return ""
}

func TestTheLitControlsLeadToTheAdvisedMoveThroughBotsMatches(t *testing.T) {
	needs.Time(t)
	verbs := map[sky.Verb]bool{}
	for number, scene := range []gametest.Scene{{Seats: 2}, {Seats: 2, Revision: sky.Game.Revision}, {Seats: 4, Revision: sky.Game.Revision}} {
		m, rng := gametest.Begin[*sky.View](t, sky.Game, scene).Match, rand.New(rand.NewPCG(2, uint64(number)))
		for !m.Over() {
			prompt := m.Prompts()[0]
			if v := m.View(prompt.Seat).(*sky.View); prompt.Kind == sky.AskTurn && len(v.Offers) == 0 {
				want, pick := v.Advise(prompt.Seat).Move, ""
				// A weapon opens the odds of the attack that its player has in mind, advised or not.
				if v.Last.Verb == "cast" && v.Cast.Card.Deck() == sky.Weapon {
					pick = showMap
				}
				if got := obey(t, m, prompt.Seat, pick); got != want.String() || m.Check(prompt.Seat, got) != nil {
					t.Fatalf("the advice is %q, and the lit controls lead to %q: %v", want, got, m.Check(prompt.Seat, got))
				}
				verbs[want.Verb] = true
			}
			if _, err := m.Apply(prompt.Seat, m.Ask(prompt.Seat, nil).Easy(rng)); err != nil {
				t.Fatal(err)
			}
		}
	}
	for verb := range controlFor {
		if !verbs[verb] && verb != sky.Cast {
			t.Errorf("%q was never advised", verb)
		}
	}
}

func TestTheAdviceNamesItsControlAndLeadsToItsMove(t *testing.T) {
	const garrison = `{"pieces":{"leader":"b26","soldier1":"home"}}`
	for name, test := range map[string]struct{ position, says, move string }{
		"a held tile before a far gate": {`{"gates":["r14"],"players":[{"tiles":["axe"],"opened":["axe"],"pieces":{"leader":"g14","soldier1":"home"}},{}]}`,
			"Tap Tile to open the Frightful Forest", "place h14"},
		"a gate round the beach": {`{"gates":["i12"],"turn":{"land_roll":1},"players":[{"tiles":[],"money":0,"pieces":{"leader":"g14","soldier1":"home"}},{}]}`,
			"Tap March to reach a way in that is open, 3 spaces off", "march leader "},
		"a gate beside the piece": {`{"gates":["h14"],"turn":{"land_roll":1},"players":[{"tiles":["axe"],"opened":["axe"],"pieces":{"leader":"g14","soldier1":"home"}},{}]}`,
			"Tap March to enter the Frightful Forest", "march leader h14"},
		"a tile to buy": {`{"players":[{"tiles":[],"pieces":{"leader":"h14","soldier1":"home"}},{}]}`, "Tap Store to buy a horse tile", "buy horse"},
		"a tile to wish for": {`{"players":[{"tiles":[],"hand":["f18"],"pieces":{"leader":"h14","soldier1":"home"}},{}]}`,
			"Tap Cast a card to get a horse tile", "cast f18 horse"},
		"a ship to buy":      {`{"players":[{"ship":"","money":200},{}]}`, "Tap Store to buy a new ship", "buy ship"},
		"a ship to save for": {`{"players":[{"ship":"","money":100},{}]}`, "Next: save $200", "end"},
		"a garrison":         {`{"players":[{"castle":false,"pieces":{"leader":"home"}},` + garrison + `]}`, "Tap Attack to beat the garrison", "attack b26"},
		"a garrison, after the attack": {`{"turn":{"attacked":true},"players":[{"castle":false,"pieces":{"leader":"home"}},` + garrison + `]}`,
			"Tap End to finish your turn. Next: beat the garrison", "end"},
		"a garrison, and nobody to fight it": {`{"players":[{"castle":false,"pieces":{}},` + garrison + `]}`, "Tap Store to buy a soldier", "buy soldier"},
		// The only shore of f14 is g14.
		"a taken beach": {`{"players":[{"ship":"f14","pieces":{"leader":"ship","soldier1":"home"}},{"pieces":{"leader":"g14","soldier1":"home"}}]}`,
			"Tap Sail to find free beach", "sail "},
		"an ally beside the piece": {`{"turn":{"moved":true},"players":[{"allies":[1],"tiles":[],"money":0,"hand":["w20"],"pieces":{"leader":"g14","soldier1":"home"}},
			{"allies":[0],"pieces":{"leader":"g13","soldier1":"home"}}]}`, "Tap End", "end"},
		"a gift":    {`{"offers":[{"number":1,"from":1,"to":0,"terms":"$300 for nothing"}]}`, "Tap Trade to answer Ben's offer", "accept 1"},
		"a swindle": {`{"offers":[{"number":1,"from":1,"to":0,"terms":"nothing for $300"}]}`, "Tap Trade to answer Ben's offer", "decline 1"},
	} {
		t.Run(name, func(t *testing.T) {
			m := latest(t, 2, test.position).Match
			wantWords(t, follow(t, m, 0), test.says)
			if move := obey(t, m, 0, ""); !strings.HasPrefix(move, test.move) {
				t.Errorf("the lit controls lead to %q", move)
			}
		})
	}
}

func TestALessonsLitControlsLeadToARightMoveThatIsNotReadyMade(t *testing.T) {
	var taught []string
	for i, step := range firstQuest.Steps {
		start, err := step.Try(sky.Game, "")
		if err != nil {
			t.Fatal(err)
		}
		move := obey(t, start.Match, 0, step.Pick)
		if got, _ := step.Try(sky.Game, move); got.Verdict != lesson.Right {
			t.Errorf("step %d leads to %q, which is %s", i+1, move, got.Verdict)
		}
		// Ending a turn is one tap in any case.
		if ready := boardtest.Show(t, Board, start.Match, 0, step.Pick).Find(lit).AttrOr("value", "end"); ready != "end" {
			t.Errorf("step %d opens with %q ready", i+1, ready)
		}
		taught = append(taught, strings.Fields(move)[0])
	}
	if got := strings.Join(taught, " "); got != "board sail land place march end buy cast attack commit" {
		t.Errorf("the lesson teaches %s", got)
	}
}

func TestHeadingForTheBeachReachesItWheneverTheRollDoes(t *testing.T) {
	for roll := 1; roll <= sky.SeaDie; roll++ {
		// The open way in lies round the coast, which makes a later landfall the better one.
		table := latest(t, 2, fmt.Sprintf(`{"gates":["j9"],"turn":{"sea_roll":%d},"players":[{"tiles":[],"pieces":{"leader":"ship","soldier1":"home"}},{}]}`, roll))
		pick := follow(t, table.Match, 0, "Sail", "Head for the beach").Pick
		at, err := sky.ParseHex(strings.TrimPrefix(pick, "sail "))
		if inReach := slices.ContainsFunc(table.Position().Voyages(0), sky.Hex.Coastal); err != nil || at.Coastal() != inReach {
			t.Errorf("with a roll of %d the button proposes %q", roll, pick)
		}
	}
}

func TestAPromptSpeaksOfGoldOnlyWhereItShows(t *testing.T) {
	home := follow(t, latest(t, 2, `{"players":[{"pieces":{"leader":"ship","soldier1":"ship","soldier2":"home"}},{}]}`).Match, 0, "Land")
	wantWords(t, home, "Tap a gold space")
	light := strings.LastIndex(home.HTML, `d="`+outlines([]sky.Hex{sky.Red.Home()})+`" fill="`+gold)
	if castle := strings.LastIndex(home.HTML, "#castle"); castle < 0 || light < castle {
		t.Error("the gold space lies under the castle")
	}
	if prompt := follow(t, latest(t, 2, `{"turn":{"sea_roll":1},"players":[{"ship":"e20","pieces":{"leader":"ship","soldier1":"home"}},{}]}`).Match, 0, "Sail").Prompt; strings.Contains(prompt, "gold") {
		t.Errorf("on the open sea the prompt is %q", prompt)
	}
}
