package skyrose

import (
	"fmt"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	sky "quarterdeck/rules/skyrose"
)

// seenByOthers is every sheet of the third seat and of a spectator.
func seenByOthers(t *testing.T, m *game.Match) (all string) {
	for _, pick := range []string{"", tradeSheet, scoreSheet, cardsSheet, storeSheet, effectsSheet, reportSheet, "about s14", "accept 0"} {
		all += show(t, m, 2, pick) + show(t, m, game.Spectator, pick)
	}
	return all
}

func TestSecretsReachNoOtherPage(t *testing.T) {
	const position = `{"finds":[{"at":"s14","tile":"%s"}],"players":[{"hand":%s,"pieces":{"leader":"g14"}},{},{"hand":["f1"],"pieces":{"leader":"g13"}}]}`
	for revision := 1; revision <= sky.Game.Revision; revision++ {
		pages := func(hand, tile, offer, commit string) string {
			scene := gametest.Scene{Revision: revision, Seats: 3, Position: fmt.Sprintf(position, tile, hand), Seed: tile}
			return seenByOthers(t, gametest.Begin[*sky.View](t, sky.Game, scene).Do(0, offer, "attack g13", commit).Match)
		}
		if pages(`["w1","w2"]`, "axe", "offer 1 $25 for boat", "commit") != pages(`["w19","w20"]`, "rope", "offer 1 camel for $400", "commit w19 w20") {
			t.Errorf("in revision %d a hand, a deck, a face-down tile, an offer or committed cards show on another page", revision)
		}
	}
}

// A loan itself lies face up.
func TestAStolenCardAndTheOneThatRepaysALoanStaySecret(t *testing.T) {
	const position = `{"players":[{"allies":[1],"hand":["f17"],"pieces":{"leader":"g14","soldier1":"home"}},
		{"allies":[0],"loan":{"to":0,"card":"s20"}},{},{"hand":["%s"],"pieces":{"leader":"g13","soldier1":"home"}}]}`
	pages := func(stolen string) (string, sky.Card) {
		scene := gametest.Scene{Revision: sky.Game.Revision, Seats: 4, Position: fmt.Sprintf(position, stolen), Seed: stolen, Dice: []int{3, 3}}
		table := gametest.Begin[*sky.View](t, sky.Game, scene).Do(0, "cast f17 3")
		all := seenByOthers(t, table.Match)
		table.Do(0, "attack g13", "commit").Do(3, "commit")
		return all + seenByOthers(t, table.Match), table.Position().Players[1].Hand[0]
	}
	one, repaid := pages("w2")
	other, otherRepaid := pages("w19")
	if repaid == otherRepaid || one != other {
		t.Errorf("the lender drew %v and %v, and the pages are the same: %v", repaid, otherRepaid, one == other)
	}
}

func TestWhatIsScriedReachesOnlyItsCaster(t *testing.T) {
	const position = `{"finds":[{"at":"s14","tile":"%s"}],"players":[{"hand":["s5","s10"],"charms":["scouting"]},{"hand":["%v"]},{}]}`
	pages := func(viewer game.Seat, tile, held, seed string) (all string) {
		scene := gametest.Scene{Revision: sky.Game.Revision, Seats: 3, Position: fmt.Sprintf(position, tile, held), Seed: seed}
		table := gametest.Begin[*sky.View](t, sky.Game, scene).Do(0, "cast s5", "cast s10 1")
		for _, pick := range []string{"", effectsSheet, storeSheet, scoreSheet, tradeSheet, "cast w19", "lend 0 w19", "about s14"} {
			page := boardtest.Show(t, Board, table.Match, viewer, pick)
			all += page.Prompt + page.HTML
		}
		return all
	}
	for _, viewer := range []game.Seat{2, game.Spectator} {
		if pages(viewer, "axe", "w2", "one") != pages(viewer, "rope", "w19", "two") {
			t.Errorf("a hand, a deck or a face-down tile shows to viewer %d", int(viewer))
		}
	}
	if pages(1, "axe", "w2", "one") != pages(1, "rope", "w2", "two") {
		t.Error("a deck or a face-down tile shows to the player who is spied on")
	}
	seen := pages(0, "rope", "w19", "one")
	if !strings.Contains(seen, "Sunsplitter") || !strings.Contains(seen, "A face-down rope tile") || seen == pages(0, "rope", "w19", "two") {
		t.Error("the caster is not shown the hand, the tile and the decks")
	}
}
