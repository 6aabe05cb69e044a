package cannonfodder

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/internal/testing/seed"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// beginnersMove asks the easy bot what it would do with what the API shows a seat.
func beginnersMove(t *testing.T, seen apptest.View, rng *rand.Rand) string {
	t.Helper()
	var v fodder.View
	if err := json.Unmarshal(seen.View, &v); err != nil {
		t.Fatal(err)
	}
	legal := make([]fodder.Move, len(seen.Moves))
	for i, text := range seen.Moves {
		if err := legal[i].UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return fodder.Easy(&v, game.Seat(*seen.Seat), legal, rng).String()
}

func TestAMatchOnTheLargeSeaIsPlayedOnAPhoneByTappingWithoutScrolling(t *testing.T) {
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: fodder.Game.ID, Seats: []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}}})
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	page.Audit("cannon-fodder-placing")
	player, rng := page.Player(nil), seed.Rand(t)
	for seen := match.View(0); seen.Status != "over"; seen = match.View(0) {
		if seen.Waiting[0] == 1 {
			match.Play(1, beginnersMove(t, match.View(1), rng))
			continue
		}
		board := page.WaitVersion(seen.Version)
		if seen.Version == 2 {
			page.Audit("cannon-fodder-turn")
			player.Pick(browsertest.Eval[string](page, `document.querySelector("a.card").dataset.pick`))
			page.Audit("cannon-fodder-preview")
		}
		const cramped = `[...document.querySelectorAll("#controls .card, #controls .btn")].filter(control => {
			const box = control.getBoundingClientRect();
			return Math.min(box.width, box.height) < 44 || box.left < 0 || box.right > innerWidth || scrollY + box.bottom > innerHeight;
		}).map(control => control.textContent)`
		if controls := browsertest.Eval[[]string](page, cramped); len(controls) > 0 {
			t.Fatalf("under %q, these are small or off the screen: %q", board.Prompt, controls)
		}
		player.Play(beginnersMove(t, seen, rng))
	}
	page.WaitStatus("over")
}

func TestASecondTapOnNewHandDoesNotSwapItButAShipTurnsTwice(t *testing.T) {
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: fodder.Game.ID, Seats: []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}}})
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	turn := page.FingerOn(`#controls a[aria-label^="Turn"]`, 0.5)
	once := turn.Tap()
	turn.Again(browsertest.DoubleTapGap)
	page.WaitBoard("a second turn", func(b browsertest.Board) bool { return b.Picked != once.Picked })

	for seat := range 2 {
		page.WaitVersion(match.Play(seat, match.View(seat).Moves[0]).Version)
	}
	if under := page.FingerOn(browsertest.PickLink("redraw"), 0.8).DoubleTap(); under != "redraw" || page.Board().Version != 2 {
		t.Errorf("the second tap lands on %q", under)
	}
}
