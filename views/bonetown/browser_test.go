package bonetown

import (
	"encoding/json"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	town "quarterdeck/rules/bonetown"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// nearerWay picks the way that ends nearest a goal and out of the cemetery.
func nearerWay(t *testing.T, seen apptest.View) string {
	t.Helper()
	var view town.View
	if err := json.Unmarshal(seen.View, &view); err != nil {
		t.Fatal(err)
	}
	house, best, fewest := view.State(), seen.Moves[0], int(town.LastSpace)
	for _, way := range seen.Moves {
		to := house.Landing(town.Verb(way))
		if _, steps := house.Goal(0, to); steps < fewest && house.Awaits(0, to) != town.Buried {
			best, fewest = way, steps
		}
	}
	return best
}

func expectButtonsInSight(t *testing.T, page *browsertest.Page) {
	t.Helper()
	const bottom = `scrollY + document.querySelector("#controls .actions").getBoundingClientRect().bottom`
	if got := browsertest.Eval[float64](page, bottom); got > float64(browsertest.Phone.Height) {
		t.Fatalf("under %q the buttons end at %.0f px", page.Board().Prompt, got)
	}
}

func TestAMatchIsPlayedOnAPhoneByTappingTheHouseWithoutScrolling(t *testing.T) {
	seats, options := []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}}, map[string]any{"placement": "players", "mercy": true}
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: "bone-town", Seats: seats, Options: options})
	// Ann's bones and the window lie close together, which keeps the match short.
	for i, space := range []town.Space{6, 9, 29, 30, 1, 2, 3, 5, 8, 10, 7} {
		match.Play(i%2, town.Move{Verb: town.Place, Item: town.Rib + town.Item(i), To: space}.String())
	}
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	page.Audit("bone-town-start")
	const narrowest = `Math.min(...[...document.querySelectorAll(".spot")].map(spot => spot.getBoundingClientRect().width))`
	if got := browsertest.Eval[float64](page, narrowest); got < 44 {
		t.Errorf("a space is %.1f px wide", got)
	}
	for seen := match.View(0); seen.Status != "over"; seen = match.View(0) {
		if len(seen.Moves) == 0 {
			match.Play(1, match.View(1).Moves[0])
			continue
		}
		move := page.WaitVersion(seen.Version).Moves[0]
		expectButtonsInSight(t, page)
		if move == "forward" || move == "back" {
			move = nearerWay(t, seen)
		}
		page.Tap("#chart " + browsertest.MoveButton(move))
		page.WaitVersion(seen.Version + 1)
	}
	page.WaitStatus("over")
	page.Audit("bone-town-end")
}

func TestPiecesArePlacedAndATurnIsTakenByKeyboardAndWithoutScripts(t *testing.T) {
	seats := []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}}
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: "bone-town", Seats: seats, Options: placedByPlayers})
	typist := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL).Player(nil)
	typist.Keyboard = true
	expectButtonsInSight(t, typist.Page)
	typist.Audit("bone-town-placing")
	typist.Play("place rib 7")
	plain := browsertest.Open(t, browsertest.Phone.WithoutScripts(), match.Seats[1].URL).Player(nil)
	plain.Play("place window 30")
	for seat := range 9 {
		match.Play(seat%2, match.View(seat % 2).Moves[0])
	}
	typist.Front()
	typist.WaitVersion(11)
	typist.Play("roll")
	typist.Audit("bone-town-rolled")
	if got := typist.Play("forward").Version; got != 13 {
		t.Errorf("the match is at version %d", got)
	}
	typist.Go(typist.Property(`a[href*="/rules"]`, "href"))
	typist.Audit("bone-town-rules")
}

func TestASecondTapOnRollDoesNotWalk(t *testing.T) {
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: "bone-town", Seats: []apptest.Seat{{Name: "Ann"}, {Name: "Ben"}}})
	page := browsertest.Open(t, browsertest.Phone, match.Seats[match.View(0).Waiting[0]].URL)
	if under := page.FingerOn("#controls "+browsertest.MoveButton("roll"), 0.8).DoubleTap(); under != "forward" {
		t.Errorf("the second tap lands on %q", under)
	}
}
