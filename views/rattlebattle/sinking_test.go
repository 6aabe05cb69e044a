package rattlebattle

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	rb "quarterdeck/rules/rattlebattle"
)

func tableOf(m *game.Match) *rb.Public { return &m.View(game.Spectator).(*rb.View).Public }

// newlySunk compares the dice alone, so it owes nothing to the steps or the story.
func newlySunk(before, after *rb.Public) (dice []rb.Die) {
	sea := after.Sea
	if after.Recap != before.Recap {
		sea = after.Recap.Sea
	}
	for _, ship := range sea.Ships {
		if was := before.Ship(ship.Die); ship.Status == rb.Sunk && (was == nil || was.Status != rb.Sunk || before.Adventure != sea.Adventure) {
			dice = append(dice, ship.Die)
		}
	}
	return dice
}

// checkCues fails unless the captions can follow the film to its end.
func checkCues(t *testing.T, page boardtest.Page, log []game.Event) {
	t.Helper()
	var cues [][2]any
	if err := json.Unmarshal([]byte(page.Find("[data-cues]").AttrOr("data-cues", "")), &cues); err != nil {
		t.Fatal(err)
	}
	for _, line := range log {
		if len(cues) > 0 && (cues[0][0] == "" || cues[0][0] == line.Says.Opening().Key()) {
			cues = cues[1:]
		}
	}
	if len(cues) > 0 {
		t.Errorf("the log %v has no lines for the cues %v", log, cues)
	}
}

// watchSinkings has bots finish a match, and counts its sinkings and its moves of more than two drops.
func watchSinkings(t *testing.T, m *game.Match, rng *rand.Rand) (sinkings, longMoves int) {
	t.Helper()
	for !m.Over() {
		seat, before := m.Waiting()[0], tableOf(m)
		played, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng))
		if err != nil {
			t.Fatal(err)
		}
		sunk := newlySunk(before, tableOf(m))
		if len(sunk) == 0 {
			continue
		}
		page := boardtest.Show(t, Board, m, seat, "")
		checkCues(t, page, played.Events)
		if size := boardtest.CompressedSize(page.HTML); size > budget {
			t.Errorf("a move that sinks %v gives %d compressed bytes", sunk, size)
		}
		for _, die := range sunk {
			if page.Find(fmt.Sprintf("[data-motion][data-close-up~=%s]", die)).Length() != 1 {
				t.Fatalf("the film leaves out the sinking of %s in %v", die, played.Events)
			}
		}
		die, topic := sunk[rng.IntN(len(sunk))], "about "
		if tableOf(m).Recap != before.Recap {
			topic = "about recap "
		}
		still := boardtest.Show(t, Board, m, seat, topic+die.String())
		why, _, _ := strings.Cut(still.Prompt, ". ")
		if still.Find(fmt.Sprintf("[data-close-up~=%s]:not([data-motion])", die)).Length() != 1 || !strings.Contains(page.Find(".rattle-report").Last().Text(), why) {
			t.Fatalf("the wreck of %s is explained by %q, and the list reads %q", die, still.Prompt, page.Find(".rattle-report").Text())
		}
		drops := slices.DeleteFunc(played.Events, func(line game.Event) bool { return line.Says.Key() != "rattle-battle.log.drops" })
		if sinkings += len(sunk); len(drops) > 2 {
			longMoves++
		}
	}
	return sinkings, longMoves
}

func TestEverySinkingInBotsMatchesIsFilmedListedAndExplained(t *testing.T) {
	// With no cards nobody can act, so one move runs through every drop.
	const unarmedHunt = `{"adventure":"kill-the-kraken","number":4}`
	everyRevision(t, func(t *testing.T, revision int) {
		sinkings, longMoves := 0, 0
		for i, c := range []struct {
			scenario, position string
			seats              int
		}{{rb.AngryOcean, "", 2}, {rb.AngryOcean, "", 5}, {rb.OldDogs, "", 3}, {rb.AngryOcean, unarmedHunt, 2}, {rb.AngryOcean, unarmedHunt, 5}} {
			scene := gametest.Scene{Revision: revision, Seats: c.seats, Options: map[string]any{"scenario": c.scenario, "length": rb.Short}, Position: c.position}
			sunk, long := watchSinkings(t, gametest.Begin[*rb.View](t, rb.Game, scene).Match, rand.New(rand.NewPCG(uint64(i), 17)))
			sinkings, longMoves = sinkings+sunk, longMoves+long
		}
		if t.Logf("%d sinkings, %d moves of many drops", sinkings, longMoves); sinkings < 100 || longMoves < 2 {
			t.Error("the matches show too little")
		}
	})
}

// duelling has one ship of Ann's against one enemy, and a Sail to keep her turn open.
func duelling(cards, ours, theirs string) string {
	return `{"adventure":"spice-convoy","players":[{"cards":[{"card":"sail"},{"card":"sail"},` + cards + `]},{"passed":true}],"ships":[
		{"die":"a1","x":100,"y":100,"face":"` + ours + `"},{"die":"yellow1","x":180,"y":100,"face":"` + theirs + `"}]}`
}

func TestEveryCardThatChangesAFightIsNamed(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		for _, c := range []struct{ card, ours, theirs, move, name, want string }{
			{"ram", "3", "3", "", "Ram", "Your 3 ties with the yellow 3, and the Ram wins the tie."},
			{"cutlasses", "cannon", "2", "", "Cutlasses", "Changed by: Cutlasses."},
			{"bosun", "3", "4", "use bosun a1", "Bosun", "Your 5 beats the yellow 4. Changed by: Bosun."},
			{"figurehead", "4", "4", "sail a1 110 100", "Figurehead", "Your 5 beats the yellow 4. Changed by: Figurehead."},
			{"siren", "3", "4", "use siren a1 yellow1", "Siren", "Your 3 beats the yellow 2. Changed by: Siren."},
		} {
			if c.card == "siren" && revision == 1 {
				continue // There she changes no strength.
			}
			tb := beginAt(t, revision, 2, rb.AngryOcean, duelling(`{"card":"`+c.card+`"}`, c.ours, c.theirs))
			if c.move != "" {
				tb.Do(0, c.move)
			}
			page := follow(t, tb.Do(0, "pass").Match)
			if list, shown := page.Find(".rattle-report").Text(), page.Find("[data-cards]").Text(); !strings.Contains(list, c.want) || !strings.Contains(shown, c.name) {
				t.Errorf("with the %s, the list reads %q and the film names %q", c.name, list, shown)
			}
			if log := strings.Join(tb.Log, " "); revision > 1 && !strings.Contains(log, strings.Replace(c.want, "Your", "{0}’s", 1)) {
				t.Errorf("with the %s, the log reads %q", c.name, log)
			}
			follow(t, tb.Match, "See why ships sank", c.want)
		}
	})
}

func TestAStoredMatchStillSaysWhatItKnowsOfAWreck(t *testing.T) {
	for revision, want := range map[int]string{1: "Red ship 1 sank earlier in this adventure.", 2: "Your Cannon fires, and sinks the red 5."} {
		position := strings.Replace(skirmish, `{"card":"sail"}`, `{"card":"sail"},{"card":"sail"}`, 1)
		m := beginAt(t, revision, 2, rb.AngryOcean, position).Do(0, "fire a1 red1").Do(0, "sail a2 60 200").Match
		saved, err := m.Save()
		if err == nil {
			m, err = rb.Game.Load(m.Setup, "any", saved)
		}
		if err != nil {
			t.Fatal(err)
		}
		if prompt := follow(t, m, "The wreck of red ship 1").Prompt; !strings.HasPrefix(prompt, want) {
			t.Errorf("in revision %d the prompt is %q, want %q", revision, prompt, want)
		}
	}
}

func TestEveryoneSeesWhoWillMeetWhom(t *testing.T) {
	m := beginAt(t, 2, 2, rb.AngryOcean, strings.Replace(skirmish, "whole-gale", "spice-convoy", 1)).Match
	for _, viewer := range []game.Seat{1, game.Spectator} {
		page := boardtest.Show(t, Board, m, viewer, "")
		// The red 5 sinks one ship and then meets another, and so does Ann's 5.
		first, later := page.Find("[data-pairings] > :not([stroke-dasharray])").Length(), page.Find("[data-pairings] > [stroke-dasharray]").Length()
		if list := page.Find(".rattle-report").Text(); first != 2 || later != 2 || !strings.Contains(list, "Ann’s 0 loses to the red 5.") {
			t.Errorf("viewer %d sees %d first fights, %d later ones, and the list %q", viewer, first, later, list)
		}
	}
}

func TestADieIsBlankUntilItsLastRoll(t *testing.T) {
	for adventure, blank := range map[string]bool{"storm": true, "spice-convoy": false} {
		page := follow(t, beginAt(t, 2, 2, rb.AngryOcean, strings.Replace(skirmish, "whole-gale", adventure, 1)).Do(0, "pass").Match)
		if got := page.Find(".rattle-camera text[data-motion]").Length() > 0; got != blank {
			t.Errorf("in %s, that numbers wait for a roll is %t", adventure, got)
		}
	}
}

func TestNoBlastCoversADieOfACloseUp(t *testing.T) {
	m := beginAt(t, 2, 2, rb.AngryOcean, duelling(`{"card":"ram"}`, "3", "3")).Do(0, "pass").Match
	html, _ := follow(t, m).Find("[data-close-up]").Html()
	if blast := strings.LastIndex(html, "#blast"); blast < 0 || blast > strings.Index(html, "#die-side") {
		t.Errorf("the close-up is %s", html)
	}
}

func TestNoDieIsDrawnOverAnothersFace(t *testing.T) {
	for _, card := range latest.Adventures {
		tb := beginAt(t, 2, 5, card.Scenario, `{"adventure":"`+card.ID+`"}`)
		for seat := range game.Seat(5) {
			tb.Do(seat, "send 4")
		}
		table := tableOf(tb.Match)
		places := layOut(&table.Sea, (*rb.Ship).Afloat)
		for a := range table.Afloat() {
			for b := range table.Afloat() {
				if apart := places[a.Die].at.Distance(places[b.Die].at); a != b && apart < drawnDie {
					t.Errorf("in %s, %s and %s are drawn %d apart", card.ID, a.Die, b.Die, apart)
				}
			}
		}
	}
}

func TestTheRepairQuestionOutlastsATap(t *testing.T) {
	for scenario, tapped := range map[string]string{rb.OldDogs: "Sail", rb.AngryOcean: "Rum"} {
		m := begin(t, scenario, `{"adventure":"`+map[string]string{rb.OldDogs: "maelstrom", rb.AngryOcean: "storm"}[scenario]+`","phase":"repair",
			"players":[{"wrecks":2,"loot":["rum","silk","gems"],"cards":[{"card":"sail"},{"card":"hold"}]},{}]}`).Match
		if question, after := follow(t, m).Prompt, follow(t, m, tapped).Prompt; !strings.HasPrefix(after, question) || !strings.Contains(after, tapped+":") {
			t.Errorf("a tap turns %q into %q", question, after)
		}
	}
	m := beginAt(t, 2, 2, rb.OldDogs, wornOut).Match
	if question, after := follow(t, m, "Repairs exhaust").Prompt, follow(t, m, "Repairs exhaust", "Cannon").Prompt; !strings.HasPrefix(after, question) {
		t.Errorf("in revision 2, a tap turns %q into %q", question, after)
	}
}
