package rattlebattle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
)

// richHaul leaves seat 0 a choice in every part: 3 of 4 to take, 2 to pay and 1 to leave behind.
const richHaul = `{"adventure":"spice-convoy","number":2,"phase":"settle","players":[
	{"haul":["rum","iron","silk","gems"],"share":3,"wrecks":2,"loot":["rum","rum","timber","timber","iron"],"offer":["gunner"]},
	{"haul":["rum","timber","silk"],"share":2}]}`

const wornOut = `{"adventure":"maelstrom","phase":"settle","players":[
	{"haul":["rum","silk","gems"],"share":2,"wrecks":5,"cards":[{"card":"sail"},{"card":"sail"},{"card":"cannon"},{"card":"gunner"}]},
	{"haul":["rum","silk"],"share":1}]}`

func settlementOf(t *testing.T, m *game.Match, text string) rb.Settlement {
	t.Helper()
	move, err := rb.Parse(strings.Fields(text))
	if err != nil {
		t.Fatal(err)
	}
	s, err := m.View(0).(*rb.View).Settlement(0, move)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func TestTheSensibleSettlementIsSpeltOutAndOneTapAcceptsIt(t *testing.T) {
	m := beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, richHaul).Match
	page, sensible := follow(t, m), settlementOf(t, m, "settle")
	offers(t, page, sensible.Move.String())
	for _, line := range []string{
		"You take " + sensible.Move.Taken.String(), "Repairs cost you " + sensible.Move.Loot.String(),
		"You leave " + sensible.Move.Spilt.String(), fmt.Sprintf("You sail on with %d loot.", sensible.Kept.Count()),
	} {
		if sheet := page.Find("[data-sheet]").Text(); !strings.Contains(sheet, line) {
			t.Errorf("the sheet reads %q, without %q", sheet, line)
		}
	}
	if !strings.Contains(page.HTML, "You sail on with "+sensible.Kept.String()) {
		t.Error("a line that is too long to print is not spoken in full")
	}
}

// reach follows the row's links from a pick, and gives the fewest taps to each settlement that is offered on the way.
func reach(t *testing.T, m *game.Match, start string) map[rb.Move]int {
	t.Helper()
	taps, depth := map[rb.Move]int{}, map[string]int{}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		draft, _, _ := strings.Cut(queue[0], "about")
		page := boardtest.Show(t, Board, m, 0, queue[0])
		for _, text := range page.Values("value") {
			if move := settlementOf(t, m, text).Move; taps[move] == 0 {
				taps[move] = max(depth[draft], 1)
			}
		}
		for _, link := range page.Find(".rattle-row a").EachIter() {
			pick := link.AttrOr("data-pick", "")
			if next, _, _ := strings.Cut(pick, "about"); depth[next] == 0 {
				depth[next], queue = depth[draft]+1, append(queue, pick)
			}
		}
	}
	return taps
}

func TestEveryPartOfASettlementCanBeChangedToAnyOtherInFewTaps(t *testing.T) {
	for _, c := range []struct {
		scenario, position, line string
		ways, taps               int
	}{
		{rb.AngryOcean, richHaul, "You take", 4, 1},
		// Any two of 2 rum, 2 timber, 2 iron, a silk and the gems, if the rum is left in the haul.
		{rb.AngryOcean, richHaul, "Repairs cost", 13, 4},
		{rb.AngryOcean, richHaul, "You leave", 4, 1},
		{rb.OldDogs, wornOut, "You take", 3, 1},
	} {
		m := beginAt(t, rb.Game.Revision, 2, c.scenario, c.position).Match
		start := follow(t, m, c.line).Pick
		if c.position == richHaul {
			start = map[string]string{"Repairs cost": "settle take iron silk gems ", "You leave": "settle take iron silk gems repair rum rum "}[c.line] + start
		}
		reached := reach(t, m, start)
		for move, taps := range reached {
			if taps > c.taps {
				t.Errorf("%q takes %d taps", move, taps)
			}
		}
		if len(reached) != c.ways {
			t.Errorf("the line %q leads to %d settlements, want %d: %v", c.line, len(reached), c.ways, reached)
		}
	}
}

func TestAllThreePartsAreChangedInOneAnswer(t *testing.T) {
	m := beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, richHaul).Match
	page := boardtest.Show(t, Board, m, 0, "settle take iron silk gems repair rum rum")
	for _, words := range []string{"You take", "Gems", "Repairs cost", "Silk", "You leave", "Iron"} {
		page = boardtest.Show(t, Board, m, 0, page.PickOf(words))
	}
	got := settlementOf(t, m, page.Values("value")[0]).Move
	if got.Taken[rb.Gems] != 0 || got.Loot[rb.Silk] != 1 || got.Spilt != (rb.Cargo{rb.Iron: 1}) {
		t.Errorf("the taps give %q", got)
	}
}

func TestAnOldDogPicksAnyCardsForRepairsAndSeesThemMeanwhile(t *testing.T) {
	m := beginAt(t, rb.Game.Revision, 2, rb.OldDogs, wornOut).Match
	var sets []rb.Tally
	for move := range reach(t, m, follow(t, m, "Repairs exhaust").Pick) {
		set := move.Cards
		if set[move.Card]++; !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	// Up to two Sails, the Cannon and the Gunner, but at least one card for a ship to sail.
	if len(sets) != 3*2*2-1 {
		t.Errorf("the taps reach %d sets of cards", len(sets))
	}

	page := boardtest.Show(t, Board, m, 0, "settle repair cannon about repair")
	page = boardtest.Show(t, Board, m, 0, page.PickOf("Gunner"))
	if sheet := page.Find("[data-sheet]").Text(); !strings.Contains(sheet, "Repairs exhaust your Cannon and Gunner.") || !strings.Contains(page.Prompt, "each that you want back. Gunner:") {
		t.Errorf("under %q the sheet reads %q", page.Prompt, sheet)
	}
	if page = boardtest.Show(t, Board, m, 0, "settle repair none"); len(page.Values("value")) > 0 || !strings.Contains(page.Prompt, "need one ship") {
		t.Errorf("with no ship repaired, the prompt is %q", page.Prompt)
	}
}

func TestTheChainShowsWhereEachPlayerIs(t *testing.T) {
	tb := beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, richHaul)
	for _, step := range []struct{ move, place, told string }{
		{"settle", "Question 1 of 3: Loot.", "Still deciding: Loot."},
		{"port", "Question 2 of 3: Port.", "Still deciding: Port."},
		{"send 2", "Question 3 of 3: Ships.", "Still deciding: Ships."},
	} {
		if own := follow(t, tb.Match); !strings.Contains(own.HTML, step.place) {
			t.Errorf("before %q the board does not say %q", step.move, step.place)
		}
		if told := boardtest.Show(t, Board, tb.Match, 1, "").Find(".rattle-galleons li").First().Text(); !strings.Contains(told, step.told) {
			t.Errorf("before %q the rival reads %q", step.move, told)
		}
		tb.Do(0, step.move)
	}
	if prompt := follow(t, tb.Match).Prompt; prompt != "Your answers are sealed. Waiting for Ben." {
		t.Errorf("afterwards the prompt is %q", prompt)
	}
	if prompt := follow(t, tb.Match, "My answers").Prompt; !strings.Contains(prompt, "you send 2 ships") {
		t.Errorf("the answers read %q", prompt)
	}
}

// Two matches that differ only in seat 0's answers must look the same to everyone else.
func TestNoSealedAnswerReachesAnotherViewer(t *testing.T) {
	for _, c := range []struct {
		scenario, position string
		answers            [][2]string
	}{
		{rb.AngryOcean, richHaul, [][2]string{{"settle", "settle take rum iron silk repair iron silk"}, {"port", "port buy sail keep rum"}, {"send 1", "send 4"}}},
		{rb.OldDogs, wornOut, [][2]string{{"settle repair sail cannon", "settle take rum silk repair gunner sail sail"}, {"send 1", "send 3"}}},
		{rb.OldDogs, "", [][2]string{{"parts 3 2 2", "parts 0 0 7"}}},
	} {
		one, other := beginAt(t, rb.Game.Revision, 2, c.scenario, c.position), beginAt(t, rb.Game.Revision, 2, c.scenario, c.position)
		differ := func(viewer game.Seat, pick string) bool {
			a, b := boardtest.Show(t, Board, one.Match, viewer, pick), boardtest.Show(t, Board, other.Match, viewer, pick)
			return a.HTML != b.HTML || a.Prompt != b.Prompt
		}
		for _, pair := range c.answers {
			one.Do(0, pair[0])
			other.Do(0, pair[1])
			for _, viewer := range []game.Seat{1, game.Spectator} {
				for _, pick := range []string{"", "about sealed", "about adventure", "about sail"} {
					if differ(viewer, pick) {
						t.Errorf("with the pick %q, viewer %d can tell %q from %q", pick, viewer, pair[0], pair[1])
					}
				}
			}
			// A shared device goes on showing the last seat that it asked.
			if answering := slices.Contains(one.Waiting(), 0); differ(0, "") != answering || !differ(0, "about sealed") {
				t.Errorf("after %q, seat 0 must see its answers while it is asked, and then only for a tap", pair[0])
			}
		}
	}
}

func TestOnceTheSealsAreBrokenEveryoneSeesWhatTheAnswersLedTo(t *testing.T) {
	tb := beginAt(t, rb.Game.Revision, 2, rb.AngryOcean, richHaul)
	tb.Do(0, "settle").Do(0, "port buy sail").Do(0, "send 4").Do(1, "settle").Do(1, "port").Do(1, "send 2")
	for _, viewer := range []game.Seat{0, 1, game.Spectator} {
		page := boardtest.Show(t, Board, tb.Match, viewer, "")
		for _, words := range []string{"Ann sends 4 ships.", "Buys Sail.", "Ben sends 2 ships."} {
			if sheet := page.Find("[data-sheet]").Text(); !strings.Contains(sheet, words) {
				t.Errorf("viewer %d reads %q, without %q", viewer, sheet, words)
			}
		}
		if panel := page.Find(".rattle-galleons li").First().Text(); !strings.Contains(panel, "Sent 4 ships.") {
			t.Errorf("beside Ann's galleon, viewer %d reads %q", viewer, panel)
		}
	}
}

func TestThePortCountsItsRebateInTheLedgerAndOnTheButton(t *testing.T) {
	tb := beginAt(t, 2, 2, rb.AngryOcean, `{"adventure":"storm","number":2,"phase":"port","players":[{"loot":["timber","gems"]},{}]}`)
	page, numbers := follow(t, tb.Match, "Cannon"), rb.Numbers(2)
	button := fmt.Sprintf("+%d coins", int(numbers.Pit[rb.Gems])+numbers.Rebate)
	if !strings.Contains(page.Find(".btn-primary").Text(), button) || !strings.Contains(page.Text(), "rebate") {
		t.Errorf("the board reads %q", page.Text())
	}
}
